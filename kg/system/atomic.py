"""Replace a file in one step, so that no reader ever sees half of it."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

DRAFTS = ".kg-????????????.tmp"
"""Matches what a killed process leaves behind."""

_PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` once the block ends without an error."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".kg-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            # Windows has only a read-only flag to copy, which would keep the draft from being deleted.
            if sys.platform != "win32" and target.is_file():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        move(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Windows refuses while either file is open, as it often is for a moment in a virus scanner or sync client."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)
