"""Carry out a plan so that it can be stopped at any point and run again."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kg.errors import KgError
from kg.importers.digests import digest, file_digest
from kg.importers.folder.file_names import ATTACHMENTS
from kg.importers.folder.plan import Plan, Write
from kg.importers.folder.record import RECORD_FOLDER, Entry, save_record
from kg.importers.model import UnreadableError
from kg.importers.report import EditedFile
from kg.notes.names import folder_of
from kg.system.atomic import DRAFTS, move, replacing
from kg.system.progress import Progress

TRASH = ".trash"


class _ChangedMeanwhileError(Exception):
    pass


def apply(dest: Path, plan: Plan, progress: Progress) -> list[EditedFile]:
    """Return the files that someone changed after the plan was made. They are left alone."""
    removals, writes = plan.removals, plan.writes
    trashed = [f"{TRASH}/{entry.path}" for entry in removals]
    _refuse_links_out(dest, [*(entry.path for entry in [*plan.after, *removals]), *trashed])
    # Both versions of each file are on record before either is touched.
    save_record(dest, dict.fromkeys([*plan.before, *plan.after]))
    spared = {entry.path: entry for entry in removals if not _move_to_trash(dest, entry)}
    edited = [EditedFile(path, "gone") for path in spared]
    for done, write in enumerate(writes, 1):
        try:
            _write(dest, write)
        except _ChangedMeanwhileError:
            edited.append(EditedFile(write.entry.path, "changed"))
        progress("Writing", done, len(writes))
    missed = {each.path for each in edited}
    kept = [entry for entry in plan.before if entry.path in missed]
    save_record(dest, [*kept, *(entry for entry in plan.after if entry.path not in missed)])
    return edited


def remove_half_written(dest: Path, record: list[Entry]) -> None:
    """Delete the temporary files of an import that was killed."""
    for folder in {RECORD_FOLDER, *(folder_of(entry.path) for entry in record)}:
        for leftover in (dest / folder).glob(DRAFTS):
            leftover.unlink(missing_ok=True)


def _refuse_links_out(dest: Path, paths: list[str]) -> None:
    for folder in sorted(set(map(folder_of, paths))):
        if not Path(os.path.realpath(dest / folder)).is_relative_to(dest):
            raise KgError(f"{dest / folder} leads out of {dest} through a symbolic link; import writes only inside it")


def _write(dest: Path, write: Write) -> None:
    path = dest / write.entry.path
    found = file_digest(path)
    if found == write.entry.sha256:
        return
    if found not in (write.replaces, None):
        raise _ChangedMeanwhileError
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:

        def copied() -> Iterator[bytes]:
            for chunk in write.chunks():
                file.write(chunk)
                yield chunk

        try:
            if digest(copied()) != write.entry.sha256:
                raise UnreadableError
        except UnreadableError as error:
            raise KgError(f"{write.entry.origin} changed while it was imported; import it again") from error
        if found:
            # The slow part comes first, so that the last look is as near to the replacing as can be.
            file.flush()
            os.fsync(file.fileno())
        if file_digest(path) not in (write.replaces, None):
            raise _ChangedMeanwhileError


def _move_to_trash(dest: Path, entry: Entry) -> bool:
    path, target = dest / entry.path, dest / TRASH / entry.path
    if (found := file_digest(path)) != entry.sha256:
        return found is None
    target.parent.mkdir(parents=True, exist_ok=True)
    number = 1
    while os.path.lexists(target):
        number += 1
        target = target.with_name(f"{path.stem} {number}{path.suffix}")
    move(path, target)
    with suppress(OSError):  # A folder that still holds something stays.
        for folder in path.parents:
            if folder.is_relative_to(dest / ATTACHMENTS):
                folder.rmdir()
    return True
