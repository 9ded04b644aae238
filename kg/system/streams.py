"""What lies behind standard output: a terminal, or a pipe whose reader may have left."""

import errno
import os
import sys
from typing import TextIO


def shows_colour(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from kg.system.windows import enable_colour

        return enable_colour(stream.fileno())
    return True


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)
