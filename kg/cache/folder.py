"""The folder of a vault's cache: where it is, and whose."""

import os
import zlib
from pathlib import Path

from kg.errors import KgError
from kg.system.lock import LOCK_FILE

OWNER_ONLY_FOLDER = 0o700
OWNER_ONLY_FILE = 0o600


def cache_folder(root: Path) -> Path:
    base = os.environ.get("KG_CACHE_DIR")
    if not base:
        from platformdirs import user_cache_dir

        base = user_cache_dir("kg", appauthor=False)
    # Should two vaults ever share a checksum, the cache notices and rebuilds.
    return Path(base).expanduser().absolute() / f"{root.name[:40]}-{zlib.crc32(os.fsencode(root)):08x}"


def empty(folder: Path) -> None:
    """Delete all but the lock, which other commands may be waiting on."""
    import shutil

    for entry in folder.iterdir():
        if entry.is_dir():
            shutil.rmtree(entry, ignore_errors=True)
        elif entry.name != LOCK_FILE:
            entry.unlink(missing_ok=True)


def create(folder: Path) -> None:
    """Make the folder if need be, and see that it is this user's alone."""
    folder.parent.mkdir(OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    folder.mkdir(OWNER_ONLY_FOLDER, exist_ok=True)
    if not hasattr(os, "getuid"):
        return
    status = folder.stat()
    if status.st_uid != os.getuid():
        # The cache holds pickles, so opening a stranger's would run their code.
        raise KgError(f"the cache folder {folder} belongs to another user; set KG_CACHE_DIR to a folder of your own")
    if status.st_mode & 0o077:
        folder.chmod(status.st_mode & OWNER_ONLY_FOLDER)
