"""What an import did, or in a dry run would do."""

from typing import Literal, NamedTuple

from kg.notes.model import Problem

Status = Literal["new", "updated", "unchanged", "edited"]


class ImportedNote(NamedTuple):
    path: str
    """Relative to the destination."""
    title: str
    tags: tuple[str, ...]
    origin: str
    """The file or bundle that it comes from."""
    lines: tuple[int, int] | None
    """Its first and last line in a text file."""
    private: bool
    """For an edited file, as it now stands."""
    doubt: str | None
    """Why it could belong to the diary, if no tag says so."""
    status: Status


class EditedFile(NamedTuple):
    """A file that kg wrote and someone has changed since. It stays as it is."""

    path: str
    source: Literal["unchanged", "changed", "private", "gone"]
    """What became of it in the source. `private` means that it is private there and not here."""


class ImportReport(NamedTuple):
    dry_run: bool
    notes: tuple[ImportedNote, ...]
    attachments: int
    edited: tuple[EditedFile, ...]
    removed: tuple[str, ...]
    """The files that were moved to `.trash/`."""
    from_other_sources: int
    """How many notes in the destination came from other sources, and were left alone."""
    trashed: int
    encrypted: int
    problems: tuple[Problem, ...]
