"""Do one piece of work on another core while this process does something else."""

import os
import pickle
import selectors
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from typing import BinaryIO, NoReturn, TypeVar, cast

Result = TypeVar("Result")
Chore = Callable[[], object]
"""Work that a process can get ahead with while it waits for others."""


def may_fork() -> bool:
    """Forking is safe only on Linux, and only while no other thread could be holding a lock."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)


def aside(work: Callable[[], Result], meanwhile: Chore | None = None, if_time: Iterable[Chore] = ()) -> Result:
    """Return the result of `work`, which must be safe to repeat. A pool takes longer to import than this saves.

    Here, `meanwhile` is done, and then those of `if_time` that can be started before the result is ready.
    """
    reading, writing = os.pipe()
    with open(reading, "rb") as answer:
        with open(writing, "wb") as pipe:
            if (child := _fork()) == 0:
                _send(work, pipe, answer)
        try:
            if meanwhile:
                meanwhile()
            for chore in takewhile(lambda _: not _is_ready(answer), if_time):
                chore()
            data = answer.read()
        finally:
            _end(child)
    with suppress(EOFError, pickle.UnpicklingError):
        return cast(Result, pickle.loads(data))
    return work()  # If it failed there, failing here raises the real error.


def _is_ready(answer: BinaryIO) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(answer, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))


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
