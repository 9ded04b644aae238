"""Do one piece of work on another core while this process does something else."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO, NoReturn, TypeVar, cast

Result = TypeVar("Result")


def may_fork() -> bool:
    """Forking is safe only on Linux, and only while no other thread could be holding a lock."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)


def aside(work: Callable[[], Result], meanwhile: Callable[[], object]) -> Result:
    """Return the result of `work`, which must be safe to repeat. A pool takes longer to import than this saves."""
    reading, writing = os.pipe()
    with open(reading, "rb") as answer:
        with open(writing, "wb") as pipe:
            if (child := _fork()) == 0:
                _send(work, pipe, answer)
        try:
            meanwhile()
            data = answer.read()
        finally:
            _end(child)
    with suppress(EOFError, pickle.UnpicklingError):
        return cast(Result, pickle.loads(data))
    return work()  # If it failed there, failing here raises the real error.


def _fork() -> int | None:
    if sys.platform != "win32":
        with suppress(OSError):  # At a limit on processes, this one does all the work.
            return os.fork()
    return None


def _send(work: Callable[[], object], pipe: BinaryIO, other_end: BinaryIO) -> NoReturn:
    try:
        other_end.close()
        pipe.write(pickle.dumps(work()))
        pipe.flush()
    finally:
        os._exit(0)


def _end(child: int | None) -> None:
    if sys.platform != "win32" and child:
        with suppress(ChildProcessError, ProcessLookupError):  # A program that ignores SIGCHLD has none to wait for.
            if not os.waitpid(child, os.WNOHANG)[0]:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
