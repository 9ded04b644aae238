"""Search must return exactly what reading every note does. The reading here shares no code with kg."""

import re
from random import Random

import pytest
from Stemmer import Stemmer

from kg import Vault
from tests.random_notes import CHARACTERS, TAGS, WORDS, edit, random_vault, sentence
from tests.support import write_files

stem = Stemmer("english").stemWord


def folded(text):
    return text.lower().replace("é", "e").replace("機", "机")


def tokens(text):
    return re.findall(r"[a-z0-9]+|[一-鿿]", folded(text))


def has_sequence(paragraphs, words):
    wanted = [stem(word) for word in tokens(" ".join(words))]
    stems = [[stem(word) for word in tokens(paragraph)] for paragraph in paragraphs]
    return any(each[start : start + len(wanted)] == wanted for each in stems for start in range(len(each)))


def random_term(random):
    """Return a query, and a test of a note's path and paragraphs."""
    words, tag = random.choices(WORDS, k=2), random.choice(TAGS)
    run, prefix = "".join(random.choices(CHARACTERS, k=random.randint(1, 3))), folded(words[0])[: random.randint(1, 5)]
    return random.choice(
        [
            (words[0], lambda _, text: has_sequence(text, words[:1])),
            (f'"{words[0]} {words[1]}"', lambda _, text: has_sequence(text, words)),
            ("-".join(words), lambda _, text: has_sequence(text, words)),
            (run, lambda _, text: any(folded(run) in folded(each) for each in text)),
            (f"{prefix}*", lambda _, text: any(word.startswith(prefix) for word in tokens(" ".join(text)))),
            (f"#{tag}", lambda _, text: any(f"{each}/".lower().startswith(f"#{tag}/".lower()) for each in text)),
            ("path:deep", lambda path, _: "deep" in path),
        ]
    )


def random_query(random, depth=2):
    if depth == 0 or random.random() < 0.3:
        return random_term(random)
    (left, has_left), (right, has_right) = random_query(random, depth - 1), random_query(random, depth - 1)
    return random.choice(
        [
            (f"({left} {right})", lambda *note: has_left(*note) and has_right(*note)),
            (f"({left} OR {right})", lambda *note: has_left(*note) or has_right(*note)),
            (f"({left} -{right})", lambda *note: has_left(*note) and not has_right(*note)),
            (f"(-{left})", lambda *note: not has_left(*note)),
        ]
    )


def plain_note(random):
    return "\n\n".join([*(sentence(random) for _ in range(random.randint(0, 4))), f"#{random.choice(TAGS)}"])


@pytest.mark.parametrize("seed", range(8))
def test_search_finds_what_reading_every_note_finds(tmp_path, seed):
    random = Random(seed)
    root = write_files(tmp_path / "vault", random_vault(random, 25, plain_note))
    vault = Vault(root)
    for _ in range(12):
        edit(random, root, plain_note)
        notes = {
            path.relative_to(root).as_posix(): [path.stem, *path.read_text(encoding="utf-8").split("\n\n")]
            for path in root.rglob("*.md")
        }
        for _ in range(8):
            query, holds = random_query(random)
            result = vault.search(query, limit=0)
            exact = [] if result.approximate else [hit.path for hit in result.hits]
            assert sorted(exact) == sorted(path for path, text in notes.items() if holds(path, text)), query
            assert vault.search(query, limit=3).hits == result.hits[:3], query


def test_no_query_is_a_syntax_error(make_vault):
    random = Random(0)
    vault = make_vault(random_vault(random, 10))
    marks = [
        *'()"-*#\\${}[]|.:',
        " ",
        " ",
        " OR ",
        "title:",
        "tag:",
        "after:",
        "place:",
        "run",
        "均值",
        "θ",
        "\0",
        "\udcff",
        "\u0301",
    ]
    for _ in range(400):
        result = vault.search("x" * random.randint(0, 1) + "".join(random.choices(marks, k=random.randint(1, 8))) + ".")
        for passage in (passage for hit in result.hits for passage in hit.passages):
            assert all(0 <= start <= end <= len(passage.text) for start, end in passage.highlights)
