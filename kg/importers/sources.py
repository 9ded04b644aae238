"""The formats that kg imports, and folders of them."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from kg.errors import KgError
from kg.importers.archive import read_archive
from kg.importers.merged.reader import read_merged_text
from kg.importers.model import Draft, Harvest, UnreadableError
from kg.importers.textbundle import read_bundle_folder
from kg.notes.discovery import shown_path
from kg.notes.model import Problem
from kg.notes.names import BACKUP, BUNDLE_SUFFIX, NOTE_SUFFIXES, TEXTPACK
from kg.system.files import is_same_file
from kg.system.icloud import EVICTED, has_stub, stands_for
from kg.system.progress import Progress, silent

Reader = Callable[[Path, str, Harvest], None]
"""Adds the notes at a path to a harvest, under the name by which messages know that path."""

FILE_FORMATS: dict[str, Reader] = {
    BACKUP: read_archive,
    TEXTPACK: read_archive,
    ".zip": read_archive,
    **dict.fromkeys(NOTE_SUFFIXES, read_merged_text),
}
FOLDER_FORMATS: dict[str, Reader] = {BUNDLE_SUFFIX: read_bundle_folder}


def read_source(source: Path, dest: Path, progress: Progress) -> Harvest:
    """Both paths are resolved."""
    harvest = Harvest(progress)
    if reader := _reader(source):
        try:
            reader(source, shown_path(source.name), harvest)
        except UnreadableError as error:
            raise KgError(f"cannot import {source}: {error}") from error
    elif source.is_dir():
        _read_folder(source, dest, harvest)
        harvest.drafts = _newest_copies(harvest)
    else:
        raise KgError(f"cannot import {source}: {_why_unknown(source)}")
    if not (harvest.drafts or harvest.trashed or harvest.encrypted):
        raise KgError(f"found no notes in {source}" + "".join(f"; {problem}" for problem in harvest.problems[:1]))
    return harvest


def _reader(path: Path) -> Reader | None:
    formats = FOLDER_FORMATS if path.is_dir() else FILE_FORMATS if path.is_file() else {}
    return formats.get(path.suffix.lower())


def _why_unknown(source: Path) -> str:
    if source.exists():
        return f"kg reads {', '.join(FILE_FORMATS)} files, and folders of them"
    return EVICTED if has_stub(source) else "there is no such file or folder"


def _read_folder(source: Path, dest: Path, harvest: Harvest) -> None:
    def origin(path: Path) -> str:
        # The folder's own name counts: it may be Diary.
        inside_backup = source.suffix.lower() == BACKUP and path != source
        return shown_path(path.relative_to(source if inside_backup else source.parent).as_posix())

    def refused(error: OSError) -> None:
        harvest.skip(origin(Path(error.filename)), error.strerror)

    progress, harvest.progress = harvest.progress, silent
    paths = sorted(_walk(source, dest, refused))
    for done, path in enumerate(paths, 1):
        try:
            if not path.resolve().is_relative_to(source):
                raise UnreadableError("it is a symbolic link that leaves the folder")
            if not (reader := _reader(path)):
                raise UnreadableError(EVICTED if has_stub(path) else "it is not a regular file")
            if not path.is_symlink():
                reader(path, origin(path), harvest)
        except (UnreadableError, OSError, RuntimeError) as error:  # Python 3.11 reports a loop of links as the last.
            harvest.skip(origin(path), getattr(error, "strerror", None) or error)
        progress("Reading", done, len(paths))


def _walk(source: Path, dest: Path, refused: Callable[[OSError], None]) -> Iterator[Path]:
    for folder, subfolders, files in os.walk(source, onerror=refused):
        inner = [Path(folder, name) for name in subfolders if not name.startswith(".")]
        inner = [path for path in inner if not is_same_file(path, dest)]
        subfolders[:] = [path.name for path in inner if path.suffix.lower() not in FOLDER_FORMATS]
        yield from (path for path in inner if path.suffix.lower() in FOLDER_FORMATS)
        paths = {Path(folder, stands_for(name)) for name in files if not name.startswith("._")}
        yield from (path for path in paths if path.suffix.lower() in FILE_FORMATS | FOLDER_FORMATS)


def _newest_copies(harvest: Harvest) -> list[Draft]:
    """A folder of backups holds the same note several times. Copies of one age that differ are all kept."""
    newest: dict[str, str] = {}
    for draft in harvest.drafts:
        newest[draft.identifier] = max(draft.modified, newest.get(draft.identifier, ""))
    kept = {}
    for number, draft in enumerate(harvest.drafts):
        if draft.identifier and draft.identifier in harvest.withdrawn:
            harvest.problems.append(_superseded(draft, "another copy of it is trashed or encrypted"))
        elif draft.identifier and draft.modified < newest[draft.identifier]:
            harvest.problems.append(_superseded(draft, "the folder holds a newer copy of it"))
        else:
            kept[draft.identifier or number, draft.text] = draft
    return list(kept.values())


def _superseded(draft: Draft, cause: str) -> Problem:
    return Problem("superseded", draft.origin, None, f"skipped: {cause}")
