"""Random mixes of marks must never crash a parser, move a line, or lose a privacy mark."""

from itertools import pairwise
from random import Random

import pytest

from kg.errors import KgError
from kg.export.excerpts import excerpt_of
from kg.notes.config_file import parse_config
from kg.notes.dates import is_date_alone, parse_date
from kg.notes.markdown.scanner import MASK, scan
from tests.support import parse

MARKS = [
    *("[[", "]]", "[", "](", ")", "(", "]:", "|", "\\", "#", "# ", "$", "$$", "\\(", "\\)", "\\[", "\\]", "**", "`"),
    *(
        "%%",
        "<!--",
        "-->",
        "<b>",
        "<code>",
        "://",
        "\n",
        "\n",
        "\n\n",
        "    ",
        "\t",
        "---\n",
        "+++\n",
        "- ",
        "> ",
        ": ",
    ),
    *(
        "::",
        "tags: ",
        "title: ",
        "&a ",
        "*a",
        "{",
        '"',
        "x = f(",
        "1. ",
        "a",
        "B",
        " ",
        "中",
        "，",
        "é",
        "\x1b",
        "## 2020-01-02\n",
    ),
]


def soup(random, marks=MARKS, most=40):
    return "".join(random.choices(marks, k=random.randint(0, most)))


@pytest.mark.parametrize("seed", range(4))
def test_any_text_is_read_line_for_line(seed):
    random = Random(seed)
    for _ in range(500):
        text = soup(random, [*MARKS, "```", "\n```\n"])
        assert all(earlier.start < earlier.end <= later.start for earlier, later in pairwise(scan(text))), text
        notes = parse(text, "diary/a.md").notes
        assert "".join(each.content.text for each in notes) == text
        for note, _, content in notes:
            assert note.title.strip(), text
            assert all(shown in (MASK, written) for shown, written in zip(content.prose, content.text, strict=True))
            assert content.prose.count("\n") == content.text.count("\n")
            assert "\x1b" not in excerpt_of(content, lambda _: True)


@pytest.mark.parametrize("seed", range(4))
def test_a_closing_private_tag_counts_whatever_was_left_open(seed):
    random = Random(seed)
    for _ in range(500):
        text = soup(random, [*MARKS, "```", "\n```\n"]) + "\n\n#private\n"
        assert all(each.note.private for each in parse(text).notes), text


def test_any_date_is_a_real_one_or_none():
    random = Random(0)
    for _ in range(3000):
        text = soup(random, ["2020", "1", "13", "31", "0", "-", "/", ".", " ", "年", "月", "May", "w", "²", "٣"], 7)
        date = parse_date(text)
        assert date is None or (len(date) in (4, 7, 10) and date[5:7] <= "12" and date[8:] <= "31"), text
        assert is_date_alone(text) in (True, False)


def test_any_config_is_read_or_refused_with_its_line():
    random = Random(0)
    keys = [
        "private:",
        "kinds:",
        "urls:",
        "concepts:",
        "ignore:",
        "\n  tags:",
        "\n  add:",
        "\n  diary:",
        " [",
        "]",
        "\n",
        " ",
    ]
    for _ in range(1500):
        text = soup(random, keys * 3 + MARKS, 8)
        try:
            parse_config(text.encode(), "vault")
        except KgError as error:
            assert str(error).startswith("kg.yaml:"), text
