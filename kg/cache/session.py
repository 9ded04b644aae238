"""Open a vault's cache for one piece of work: locked, fresh, and rebuilt if it is damaged."""

import os
import sqlite3
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from kg.cache.folder import OWNER_ONLY_FILE, cache_folder, create, empty
from kg.cache.packing import DamagedCacheError
from kg.cache.reading import NO_NEEDS, Needs
from kg.cache.refresh import Changes, refresh
from kg.cache.store import DATABASE, SCHEMA, Cache
from kg.errors import KgError
from kg.notes.editors import parse_settings, read_settings_files
from kg.notes.settings import Settings
from kg.system.lock import LOCK_FILE, locked
from kg.system.workers import Workers

Result = TypeVar("Result")

_NO_ROOM_OR_RIGHT = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)


class Session(NamedTuple):
    root: Path
    cache: Cache
    settings: Settings
    changes: Changes


def with_session(
    root: Path, workers: Workers, work: Callable[[Session], Result], needs: Needs = NO_NEEDS, rebuild: bool = False
) -> Result:
    """Run `work` on a fresh cache. It may be run twice, and must not print: other commands are waiting."""
    folder = cache_folder(root)
    with _in_use(folder):
        if not rebuild:
            try:
                return _run(root, folder, workers, work, needs)
            except (DamagedCacheError, sqlite3.DatabaseError) as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NO_ROOM_OR_RIGHT:
                    raise
        empty(folder)
        return _run(root, folder, workers, work, needs)


def clear_cache(root: Path) -> Path:
    folder = cache_folder(root)
    if folder.exists():
        with _in_use(folder):
            empty(folder)
            with suppress(OSError):  # Windows keeps a locked file; it is empty.
                (folder / LOCK_FILE).unlink()
                folder.rmdir()
    return folder


@contextmanager
def _in_use(folder: Path) -> Iterator[None]:
    try:
        with locked(folder, create):
            yield
    except (OSError, sqlite3.Error, DamagedCacheError) as error:
        cause = getattr(error, "strerror", None) or str(error) or "it does not keep what is written"
        raise KgError(f"cannot use the cache in {folder}: {cause}; KG_CACHE_DIR can name another folder") from error


def _run(root: Path, folder: Path, workers: Workers, work: Callable[[Session], Result], needs: Needs) -> Result:
    with closing(_connect(root, folder)) as db:
        cache = Cache(db, folder, workers)
        files = read_settings_files(root)
        settings = cache.memo("settings", repr(files), lambda: parse_settings(files, root.name))
        changes = refresh(cache, root, settings, needs)
        db.commit()
        result = work(Session(root, cache, settings, changes))
        db.commit()
        return result


def _connect(root: Path, folder: Path) -> sqlite3.Connection:
    path, version = folder / DATABASE, _version(root)
    is_new = not path.exists()
    if is_new:
        empty(folder)
        path.touch(OWNER_ONLY_FILE)
    db = sqlite3.connect(path)
    try:
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL")
        if is_new:
            db.executescript(f"PRAGMA page_size = 16384; BEGIN; {SCHEMA} PRAGMA user_version = {version}; COMMIT")
        if db.execute("PRAGMA user_version").fetchone() != (version,):
            raise DamagedCacheError
    except BaseException:
        db.close()
        raise
    return db


def _version(root: Path) -> int:
    """A number for this vault, Python and copy of kg. Any change to kg's files makes its old caches void."""
    stamps: list[object] = [sys.version, os.fsencode(root)]
    waiting = [os.path.dirname(os.path.dirname(__file__))]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in sorted(entries, key=lambda each: each.name):
                if not entry.is_dir():
                    stamps.append((entry.name, entry.stat().st_size, entry.stat().st_mtime_ns))
                elif entry.name not in ("__pycache__", "cli", "export", "importers"):
                    waiting.append(entry.path)
    return zlib.crc32(repr(stamps).encode()) >> 1
