"""The notes that kg does not read as part of the vault: ignored, skipped or trashed. Links to them are not missing."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from kg.cache.session import Session
from kg.knowledge.resolver import Resolver
from kg.notes.discovery import list_files, shown_path
from kg.notes.model import Link, Note
from kg.notes.names import BUNDLE_SUFFIX, file_name
from kg.notes.settings import Settings
from kg.system.files import literal_path


class LeftOut:
    """Making one walks the hidden and ignored folders, so a command makes only one."""

    def __init__(self, session: Session) -> None:
        self._session, self._files = session, _files(session)
        self.state = repr([(path, _stamps(_location(session, path))) for path in self._files])
        """A text that changes whenever one of these files does."""

    def answers(self, link: Link, source: Note) -> bool:
        return bool(self._resolver.resolve(link, source).keys)

    @cached_property
    def _resolver(self) -> Resolver:
        def read() -> list[Note]:
            return [note for path in self._files for note in _names(self._session, path)]

        return Resolver(dict(enumerate(self._session.cache.memo("left out", self.state, read))))


def _location(session: Session, path: str) -> Path:
    return Path(literal_path(str(session.root), path))


def _stamps(location: Path) -> list[tuple[int, int, int]]:
    """Editing a bundle's text leaves the stamps of its folder as they were."""
    try:
        is_bundle = location.name.lower().endswith(BUNDLE_SUFFIX) and location.is_dir()
        statuses = [part.lstat() for part in (sorted(location.iterdir()) if is_bundle else [location])]
    except OSError:
        return []
    return [(status.st_size, status.st_mtime_ns, status.st_ctime_ns) for status in statuses]


def _files(session: Session) -> list[str]:
    files = session.cache.files_without_notes()
    for path in session.changes.left_out:
        location = _location(session, path)
        is_folder = location.is_dir() and not location.is_symlink() and not path.lower().endswith(BUNDLE_SUFFIX)
        files += list_files(str(session.root), Settings(), path).files if is_folder else [path]
    return sorted(files)


def _names(session: Session, path: str) -> list[Note]:
    from kg.notes.raw import read_raw
    from kg.notes.reader import parse_raw

    location = _location(session, path)
    with suppress(OSError):
        if not location.is_symlink() and (location.is_file() or location.is_dir()):
            parsed = parse_raw(path, read_raw(str(session.root), path), session.settings.rules)
            if parsed.notes:
                return [each.note for each in parsed.notes]
    shown = shown_path(path)
    return [Note(shown, shown, file_name(shown), (), "note", False, True, (), None, None, (), 0)]
