"""Compare the record with what is in the folder now."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kg.importers.digests import file_digest
from kg.importers.folder.record import Entry
from kg.notes.discovery import list_files
from kg.notes.settings import Settings


class Known(NamedTuple):
    """A file that an earlier import wrote, and that is still there."""

    entry: Entry
    is_edited: bool


def survey(dest: Path, record: list[Entry]) -> list[Known]:
    """After an interrupted import a path has two entries, the old and the new; a file that fits either is kg's."""
    by_path: dict[str, list[Entry]] = defaultdict(list)
    for entry in record:
        by_path[entry.path].append(entry)
    known, missing = [], {}
    for path, entries in by_path.items():
        if found := file_digest(dest / path):
            own = [entry for entry in entries if entry.sha256 == found]
            known.append(Known(own[-1] if own else entries[0], is_edited=not own))
        else:
            missing.update({entry.sha256: entry for entry in entries if not entry.attachment})
    return [*known, *_moved(dest, missing, set(by_path))] if missing else known


def _moved(dest: Path, missing: dict[str, Entry], recorded: set[str]) -> Iterator[Known]:
    """Follow the notes that their owner has renamed or filed elsewhere, perhaps to keep them private."""
    for path in sorted(set(list_files(str(dest), Settings()).files).difference(recorded)):
        if entry := missing.pop(file_digest(dest / path) or "", None):
            yield Known(entry._replace(path=path), is_edited=False)
