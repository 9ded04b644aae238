"""Let one command at a time use a folder."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

LOCK_FILE = "lock"

# On a Mac's FAT and exFAT disks SQLite puts one byte in an empty file. Outside Windows it reads such a file as empty.
_EMPTY_SIZE = 0 if sys.platform == "win32" else 1


@contextmanager
def locked(folder: Path, create: Callable[[Path], None]) -> Iterator[None]:
    """Wait for and hold an operating-system lock, which ends with the process however that ends."""
    lock = folder / LOCK_FILE
    while True:
        create(folder)
        # The command that held the lock may have deleted it, and a lock on a deleted file keeps nobody out.
        if (identity := _identity(lock)) is None:
            with suppress(FileNotFoundError):
                lock.touch(0o600)
            continue
        with ExitStack() as stack:
            if _try_lock(lock, stack) and _identity(lock) == identity:
                yield
                return


def _identity(lock: Path) -> tuple[int, int] | None:
    try:
        status = lock.stat()
    except FileNotFoundError:
        return None
    if status.st_size > _EMPTY_SIZE:
        os.truncate(lock, 0)  # SQLite refuses a file with anything else in it.
    return status.st_ino, status.st_mtime_ns


def _try_lock(lock: Path, stack: ExitStack) -> bool:
    """SQLite's locks work on every system, and between threads. A short wait lets Ctrl-C through."""
    try:
        connection = stack.enter_context(closing(sqlite3.connect(lock, timeout=0.2, isolation_level=None)))
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY and lock.exists():
            raise
        return False
    return True
