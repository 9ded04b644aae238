"""The lines of a merged file that hold something, each with what it could be: tags, a title, a section."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kg.notes.front_matter import read_front_matter
from kg.notes.kinds import COURSE_TAGS, Filing
from kg.notes.markdown.plain import plain_text
from kg.notes.markdown.scanner import MASK, masked, scan
from kg.notes.markdown.sections import SECTION_NUMBER
from kg.notes.markdown.source import LONGEST_NAME
from kg.notes.marks import possible_tags
from kg.notes.names import has_tag
from kg.notes.settings import Rules

_RULE = re.compile(r"[-*_= ]*")
_BESIDE_TAGS = re.compile(r"(?:[\s\0,，、;；.。]|#\d+)*+")
_TITLE = re.compile(r"# +(?P<heading>.+)|(?P<bold>\*\*(?:[^*]|\*(?!\*))+\*\*(?: ?\w[^*>]{0,60})?) *(?:>.*)?")
_SENTENCE_ENDS = tuple("。；;，,：:")
_PROPERTY_BLOCK = re.compile(r"^---\n(?:(?:[\w-]+:| *- )[^\n]{0,500}\n){1,50}---$", re.MULTILINE)
_NOTE_PROPERTIES = frozenset({"title", "tags", "date", "private", "publish", "published", "draft"})


class Row(NamedTuple):
    start: int
    """The index of the line at which a note that opens with this row begins: its own, or its front matter's."""
    text: str
    tags: tuple[str, ...] = ()
    """Those of a line that holds nothing else, or that ends in a diary's."""
    names_diary: bool = False
    is_code: bool = False
    has_text_before_tags: bool = False

    @property
    def closes_entry(self) -> bool:
        return bool(self.tags) and self.names_diary

    @property
    def names_course(self) -> bool:
        return has_tag(self.tags, COURSE_TAGS)

    @property
    def section_number(self) -> str:
        found = SECTION_NUMBER.match(self.text.lstrip("*# "))
        return found[0].strip(".)、 ") if found else ""

    @property
    def title(self) -> str:
        """The words of a bold line or `# Heading`, unless it is a section or a sentence."""
        found = None if self.is_code or self.section_number else _TITLE.fullmatch(self.text[: 2 * LONGEST_NAME])
        title = plain_line(found["heading"] or found["bold"]) if found else ""
        return "" if title.endswith(_SENTENCE_ENDS) or len(title) > LONGEST_NAME else title


def plain_line(line: str) -> str:
    return plain_text(line, scan(line), 0, len(line))


def find_rows(text: str) -> list[Row]:
    """`text` is cleaned."""
    code = masked(text, (span for span in scan(text) if span.kind in ("block", "guessed-code") and not span.value))
    front_matter = dict(_front_matter_blocks(text))
    rows: list[Row] = []
    start, skip_until = None, 0
    for index, (line, shown) in enumerate(zip(text.split("\n"), code.split("\n"), strict=True)):
        if index in front_matter and start is None:
            start, skip_until = index, front_matter[index]
        if index >= skip_until and not _RULE.fullmatch(line := line.strip()):
            rows.append(_row(index if start is None else start, line, shown.endswith(MASK)))
            start = None
    # `#comment` above pasted code is no tag. But code hides no diary's or course's tags: a fence may have lost its end.
    return [
        row._replace(tags=()) if (row.is_code or below.is_code) and not (row.names_diary or row.names_course) else row
        for row, below in pairwise([*rows, Row(0, "")])
    ]


def _row(start: int, line: str, is_code: bool) -> Row:
    if "#" not in line:
        return Row(start, line, is_code=is_code)
    spans = scan(line)
    names_diary = Filing("", [name for name, _ in possible_tags(line, 0, spans)]).is_diary(Rules())
    tags = [span for span in spans if span.kind == "tag"]
    # Only a diary's tags count at the end of a line of text.
    beside = masked(line, tags)
    rest = beside[tags[0].start if tags and names_diary else 0 :]
    names = tuple(span.value for span in tags) if _BESIDE_TAGS.fullmatch(rest) else ()
    return Row(start, line, names, names_diary, is_code, bool(names) and not _BESIDE_TAGS.fullmatch(beside))


def _front_matter_blocks(text: str) -> Iterator[tuple[int, int]]:
    """Yield the first line of each note's own front matter, and the line after it."""
    line = position = 0
    for block in _PROPERTY_BLOCK.finditer(text):
        line += text.count("\n", position, block.start())
        position = block.start()
        if _NOTE_PROPERTIES & {each.key for each in read_front_matter(block[0]).properties}:
            yield line, line + block[0].count("\n") + 1
