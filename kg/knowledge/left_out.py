"""The notes that kg does not read as part of the vault: ignored, skipped or trashed. Links to them are not missing."""

from contextlib import suppress

from kg.cache.session import Session
from kg.knowledge.resolver import Resolver
from kg.notes.discovery import list_files, shown_path
from kg.notes.model import Note
from kg.notes.names import BUNDLE_SUFFIX, file_name
from kg.notes.settings import Settings


def left_out_resolver(session: Session) -> Resolver:
    notes = session.cache.memo(
        "left out",
        left_out_state(session),
        lambda: [note for path in _files(session) for note in _names(session, path)],
    )
    return Resolver(dict(enumerate(notes)))


def left_out_state(session: Session) -> str:
    """Return a text that changes whenever one of these files does."""
    stamps = []
    for path in _files(session):
        with suppress(OSError):
            status = (session.root / path).lstat()
            stamps.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return repr(stamps)


def _files(session: Session) -> list[str]:
    files = session.cache.files_without_notes()
    for path in session.changes.left_out:
        location = session.root / path
        is_folder = location.is_dir() and not location.is_symlink() and not path.lower().endswith(BUNDLE_SUFFIX)
        files += list_files(str(session.root), Settings(), path).files if is_folder else [path]
    return sorted(files)


def _names(session: Session, path: str) -> list[Note]:
    from kg.notes.reader import parse_raw, read_raw

    location = session.root / path
    with suppress(OSError):
        if not location.is_symlink() and (location.is_file() or location.is_dir()):
            parsed = parse_raw(path, read_raw(str(session.root), path), session.settings.rules)
            if parsed.notes:
                return [each.note for each in parsed.notes]
    shown = shown_path(path)
    return [Note(shown, shown, file_name(shown), (), "note", False, True, (), None, None, (), 0)]
