"""Import a source into a folder of notes."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kg.errors import KgError
from kg.importers.archive import close_archives
from kg.importers.folder.apply import apply, remove_half_written
from kg.importers.folder.matching import source_name
from kg.importers.folder.plan import Plan
from kg.importers.folder.record import RECORD_FOLDER, load_record
from kg.importers.folder.survey import survey
from kg.importers.model import Harvest
from kg.importers.naming import with_titles
from kg.importers.report import EditedFile, ImportReport
from kg.importers.sources import read_source
from kg.notes.discovery import shown_path
from kg.notes.model import Problem
from kg.notes.names import NOTE_SUFFIXES
from kg.system.files import is_same_file
from kg.system.lock import locked
from kg.system.progress import Progress, silent


def import_notes(
    source: str | os.PathLike[str], dest: str | os.PathLike[str], *, dry_run: bool = False, progress: Progress = silent
) -> ImportReport:
    """Write the notes of a Bear backup, a textpack, merged text or a folder of these into `dest`, or update them there.

    A file that kg did not write, or that was edited since, is never changed. With `dry_run` nothing is written.
    """
    source, dest = (Path(os.path.realpath(os.path.expanduser(path))) for path in (source, dest))
    try:
        with _failing_as(f"cannot write to {dest}"):
            _check(source, dest)
        with _failing_as(f"cannot import {source}"):
            harvest = read_source(source, dest, progress)
            harvest.drafts = with_titles(harvest.drafts)
        if source.is_relative_to(dest) and source.suffix.lower() in NOTE_SUFFIXES:
            message = "it lies in the destination, so kg would find its notes twice; move it elsewhere"
            harvest.problems.append(Problem("merged", shown_path(source.name), None, message))
        with _failing_as(f"cannot write to {dest}"):
            return _update(dest, source_name(source), harvest, dry_run, progress)
    finally:
        close_archives()


def _check(source: Path, dest: Path) -> None:
    if is_same_file(source, dest):
        raise KgError(f"cannot import {source} into itself; name another folder to write to")
    if dest.exists() and not dest.is_dir():
        raise KgError(f"{dest} is a file; name a folder to write to")
    load_record(dest)  # One from a newer kg is refused before the long read.


def _update(dest: Path, source: str, harvest: Harvest, dry_run: bool, progress: Progress) -> ImportReport:
    with ExitStack() as stack:
        if not dry_run:
            stack.enter_context(locked(dest / RECORD_FOLDER, _create))
        record = load_record(dest)
        plan = Plan(dest, source, harvest, survey(dest, record))
        if dry_run:
            return _report(harvest, plan, [], dry_run)
        remove_half_written(dest, record)
        return _report(harvest, plan, apply(dest, plan, progress), dry_run)


def _create(record_folder: Path) -> None:
    # The record names private notes. Parents get the usual mode.
    record_folder.mkdir(0o700, parents=True, exist_ok=True)


def _report(harvest: Harvest, plan: Plan, edited_meanwhile: list[EditedFile], dry_run: bool) -> ImportReport:
    missed = {each.path for each in edited_meanwhile}
    return ImportReport(
        dry_run=dry_run,
        notes=tuple(note._replace(status="edited") if note.path in missed else note for note in plan.notes),
        attachments=sum(len(draft.attachments) for draft in harvest.drafts),
        edited=tuple(sorted({*plan.edited, *edited_meanwhile})),
        removed=tuple(sorted(entry.path for entry in plan.removals if entry.path not in missed)),
        from_other_sources=sum(not entry.attachment for entry in plan.others),
        trashed=harvest.trashed,
        encrypted=harvest.encrypted,
        problems=tuple(harvest.problems),
    )


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise KgError(f"{what}: {getattr(error, 'strerror', None) or error}") from error
    except UnicodeEncodeError as error:
        raise KgError(f"{what}: this locale's {error.encoding} cannot spell a file's name; set PYTHONUTF8=1") from error
    except MemoryError as error:
        raise KgError(f"{what}: there is not enough memory") from error
