"""Where a vault's cache lives, and the lock that lets one command at a time use it."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kg.errors import KgError

OWNER_ONLY_FOLDER = 0o700
OWNER_ONLY_FILE = 0o600

_LOCK = "lock"


def cache_folder(root: Path) -> Path:
    base = os.environ.get("KG_CACHE_DIR")
    if not base:
        from platformdirs import user_cache_dir

        base = user_cache_dir("kg", appauthor=False)
    # Should two vaults ever share a checksum, the cache notices and rebuilds.
    return Path(base).expanduser().absolute() / f"{root.name[:40]}-{zlib.crc32(os.fsencode(root)):08x}"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold an operating-system lock, which ends with the process however that ends."""
    folder.parent.mkdir(OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    folder.mkdir(OWNER_ONLY_FOLDER, exist_ok=True)
    _keep_to_owner(folder)
    lock = folder / _LOCK
    if not lock.exists():
        lock.touch(OWNER_ONLY_FILE)
    elif lock.stat().st_size:
        os.truncate(lock, 0)
    # SQLite's locks work on every system, and between threads.
    with closing(sqlite3.connect(lock, timeout=0.2, isolation_level=None)) as connection:
        while not _try_lock(connection):
            continue  # Short waits let Ctrl-C through.
        yield


def empty(folder: Path) -> None:
    """Delete all but the lock, which other commands may be waiting on."""
    import shutil

    for entry in folder.iterdir():
        if entry.is_dir():
            shutil.rmtree(entry, ignore_errors=True)
        elif entry.name != _LOCK:
            entry.unlink(missing_ok=True)


def _keep_to_owner(folder: Path) -> None:
    if not hasattr(os, "getuid"):
        return
    status = folder.stat()
    if status.st_uid != os.getuid():
        # The cache holds pickles, so opening a stranger's would run their code.
        raise KgError(f"the cache folder {folder} belongs to another user; set KG_CACHE_DIR to a folder of your own")
    if status.st_mode & 0o077:
        folder.chmod(status.st_mode & OWNER_ONLY_FOLDER)


def _try_lock(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
