"""The fingerprints by which import knows its own files."""

import hashlib
import stat
from collections.abc import Iterable
from pathlib import Path

from kg.system.icloud import has_stub

_FOREIGN = "not a file that kg could have written"


def digest(chunks: Iterable[bytes]) -> str:
    hashed = hashlib.sha256()
    for chunk in chunks:
        hashed.update(chunk)
    return hashed.hexdigest()


def file_digest(path: Path) -> str | None:
    """Return None if nothing is there. A link, a folder, a stub or an unreadable file matches no content."""
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            return _FOREIGN
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return _FOREIGN if has_stub(path) else None
    except PermissionError:
        return _FOREIGN
