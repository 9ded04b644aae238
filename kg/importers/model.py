"""What a source holds, before any of it is written."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kg.errors import KgError
from kg.notes.model import Link, Problem
from kg.system.progress import Progress, silent

MOST_NOTES = 200_000
CHUNK = 1024 * 1024


class UnreadableError(ValueError):
    """One file of the source cannot be used; the message says why."""


class Member(NamedTuple):
    """A file of the source, on the disk or in an archive."""

    size: int
    chunks: Callable[[], Iterable[bytes]]
    """Reads it from the start; raises UnreadableError."""

    @classmethod
    def on_disk(cls, path: Path) -> "Member":
        return cls(path.stat().st_size, partial(_file_chunks, path))


class Attachment(NamedTuple):
    name: str
    """The path by which its note refers to it."""
    member: Member
    digest: str


class Draft(NamedTuple):
    """A note as the source has it, and what kg reads in it."""

    origin: str
    """The file or bundle that it comes from."""
    text: str
    title: str
    """Empty for a note that has none yet."""
    title_in_text: str
    """The title that kg finds in the text alone."""
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    tags_to_add: tuple[str, ...]
    """The tags that kg would not find in the text alone."""
    is_private: bool
    links: tuple[Link, ...]
    headings: tuple[str, ...]
    opening: tuple[str, ...]
    """Its first lines of prose."""
    doubt: str | None = None
    """Why it is private though nothing marks it so."""
    date: str | None = None
    lines: tuple[int, int] | None = None
    identifier: str = ""
    modified: str = ""
    attachments: tuple[Attachment, ...] = ()

    def doubted(self, doubt: str | None) -> "Draft":
        return self._replace(is_private=True, doubt=doubt) if doubt else self


@dataclass
class Harvest:
    """Collects the notes of a source, and a count or message for each that is left out."""

    progress: Progress = silent
    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    trashed: int = 0
    encrypted: int = 0
    withdrawn: set[str] = field(default_factory=set)
    """The identifiers of the trashed and encrypted notes."""

    def skip(self, origin: str, cause: object, line: int | None = None) -> None:
        self.problems.append(Problem("skipped", origin, line, f"skipped: {cause}"))

    def expect(self, notes: int, origin: str) -> None:
        if len(self.drafts) + notes > MOST_NOTES:
            raise KgError(f"{origin} holds more than {MOST_NOTES:,} notes, which is the most that kg imports")


def _file_chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from iter(partial(file.read, CHUNK), b"")
    except OSError as error:
        raise UnreadableError(error.strerror) from error
