"""Run batches of work on several cores when there is enough of it."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from kg.errors import KgError
from kg.system.aside import may_fork
from kg.system.progress import Progress, silent

Item = TypeVar("Item")
Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_PROCESSES = 8
NOTES_PER_BATCH = 200

_START_METHOD = "fork" if sys.platform == "linux" else "spawn"


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_PROCESSES)


def batches(items: Sequence[Item], size: int = NOTES_PER_BATCH) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Workers(NamedTuple):
    """How many processes may share a piece of work, and who hears of its progress."""

    processes: int = 1
    progress: Progress = silent

    def run(self, label: str, work: Callable[[Job], Result], jobs: Iterable[Job], count: int) -> Iterator[Result]:
        """Yield the result of each of the `count` jobs, in order."""
        processes = min(self.processes, count)
        results = _in_processes(work, jobs, processes) if processes > 1 and _may_start() else map(work, jobs)
        if count:
            self.progress(label, 0, count)
        for done, result in enumerate(results, 1):
            yield result
            self.progress(label, done, count)


def _may_start() -> bool:
    import multiprocessing

    return not multiprocessing.current_process().daemon and (_START_METHOD != "fork" or may_fork())


def _in_processes(work: Callable[[Job], Result], jobs: Iterable[Job], processes: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    context = multiprocessing.get_context(_START_METHOD)
    pool = ProcessPoolExecutor(processes, context, initializer=_start_worker)
    # Only a few jobs are under way at once, so memory does not grow with the vault.
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            with _ctrl_c_deferred():
                running.append(pool.submit(work, job))
            if len(running) > processes + 1:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor as error:
        raise KgError("a worker process was killed, perhaps for lack of memory; run the command again") from error
    finally:
        # Spawned workers share named semaphores, and Python warns of any that are left at exit.
        pool.shutdown(wait=not running or _START_METHOD == "spawn", cancel_futures=True)


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """A worker started in this block inherits the mask, so Ctrl-C cannot make it print a traceback as it loads."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker() -> None:
    import threading

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # The jobs make millions of objects and no cycles.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Keep a killed command from leaving its workers waiting for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
