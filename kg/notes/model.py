"""What one file says, before any other note is looked at."""

from bisect import bisect_right
from typing import NamedTuple

from kg.notes.node_kinds import TOPIC, WRITING, kinds_of

NOTE_KINDS = kinds_of(WRITING, TOPIC)


class Link(NamedTuple):
    line: int
    target: str
    """What stands between the double brackets, escapes and all, or a Markdown link's decoded path."""
    is_wikilink: bool = True


class Note(NamedTuple):
    """A note's names and marks. A diary file with several date headings holds several."""

    id: str
    path: str
    title: str
    aliases: tuple[str, ...]
    kind: str
    """The kind that the file alone gives it."""
    may_be_course: bool
    """Whether its links may yet make it a course."""
    private: bool
    tags: tuple[str, ...]
    date: str | None
    url: str | None
    places: tuple[str, ...]
    """The places that its front matter names, as written: a link keeps its brackets."""
    length: int
    doubtful_tags: tuple[str, ...] = ()
    """What may have been meant as tags too. They can keep the note out of an export, but never bring it in."""
    title_links: tuple[Link, ...] = ()
    """The links whose text is part of the title."""
    most_lecture_links: int = 0
    """How many of its links, at most, spell the title of a lecture."""


class Section(NamedTuple):
    line: int
    title: str
    level: int
    """1 to 6 for a `#` heading; 0 for a numbered or bold line that stands alone."""


class Content(NamedTuple):
    """A note's text, and where things are in it. Lines count from 1 in the file."""

    first_line: int
    text: str
    body_start: int
    """The offset in `text` at which front matter ends."""
    prose: str
    """`text` with MASK over front matter, code, maths, comments, markup, addresses, tags and links to notes."""
    sections: tuple[Section, ...]
    tag_lines: tuple[int, ...]
    """The line on which each of the note's tags is first written."""

    def heading_at(self, line: int) -> str | None:
        index = bisect_right(self.sections, line, key=lambda section: section.line)
        return self.sections[index - 1].title if index else None


class Problem(NamedTuple):
    """Something wrong with a file that its owner should hear of."""

    kind: str
    """`skipped`, `encoding`, `front-matter` or `merged`."""
    path: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}" if self.line else f"{self.path}: {self.message}"


class ParsedNote(NamedTuple):
    note: Note
    links: tuple[Link, ...]
    content: Content


class ParsedFile(NamedTuple):
    notes: tuple[ParsedNote, ...] = ()
    problems: tuple[Problem, ...] = ()
