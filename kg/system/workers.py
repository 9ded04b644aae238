"""Run batches of work on several cores when there is enough of it."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple, TypeVar

from kg.errors import KgError
from kg.system.aside import Chore, aside, may_fork
from kg.system.progress import Progress, silent

Item = TypeVar("Item")
Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_PROCESSES = 8
NOTES_PER_BATCH = 200
_NOTES_PER_JOB = 64

_START_METHOD = "fork" if sys.platform == "linux" else "spawn"


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_PROCESSES)


def batches(items: Sequence[Item], size: int = NOTES_PER_BATCH) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def shares(notes: Sequence[Item]) -> list[Sequence[Item]]:
    """Cut notes into jobs: one if they are too few to be worth a pool, else small ones that keep every core busy."""
    return batches(notes, NOTES_PER_BATCH if len(notes) <= NOTES_PER_BATCH else _NOTES_PER_JOB)


class Workers(NamedTuple):
    """How many processes may share a piece of work, and who hears of its progress."""

    processes: int = 1
    progress: Progress = silent

    def has_spare_core(self) -> bool:
        """Tell whether `aside` may be used."""
        return self.processes > 1 and may_fork()

    def side_by_side(self, *, here: Chore, elsewhere: Callable[[], Result], is_worthwhile: bool = True) -> Result:
        """Do both, and return the result of `elsewhere`. That may run twice, and whatever else it changes is lost."""
        if is_worthwhile and self.has_spare_core():
            return aside(elsewhere, meanwhile=here)
        here()
        return elsewhere()

    def in_halves(
        self, work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], is_worthwhile: bool
    ) -> list[Result]:
        """Return what `work` finds among the items, in their order. It must be safe to repeat."""
        if not is_worthwhile:
            return work(items)
        found: list[Result] = []
        first, second = items[: len(items) // 2], items[len(items) // 2 :]
        rest = self.side_by_side(here=lambda: found.extend(work(first)), elsewhere=lambda: work(second))
        return found + rest

    def run(
        self, label: str, work: Callable[[Job], Result], jobs: Iterable[Job], count: int, meanwhile: Chore | None = None
    ) -> Iterator[Result]:
        """Yield the result of each of the `count` jobs, in order. `meanwhile` is done only if workers take them."""
        is_shared = self.processes > 1 and count > (0 if meanwhile else 1) and _may_start()
        results = _in_processes(work, jobs, min(self.processes, count), meanwhile) if is_shared else map(work, jobs)
        if count:
            self.progress(label, 0, count)
        for done, result in enumerate(results, 1):
            yield result
            self.progress(label, done, count)


def _may_start() -> bool:
    import multiprocessing

    return not multiprocessing.current_process().daemon and (_START_METHOD != "fork" or may_fork())


def _in_processes(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int, meanwhile: Chore | None
) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    context = multiprocessing.get_context(_START_METHOD)
    pool = ProcessPoolExecutor(processes, context, initializer=_start_worker)
    # Only a few jobs are under way at once, so memory does not grow with the vault.
    running: deque[Future[Result]] = deque()
    waiting = iter(jobs)

    def top_up() -> None:
        for job in islice(waiting, 2 * processes - len(running)):
            with _ctrl_c_deferred():
                running.append(pool.submit(work, job))

    try:
        top_up()
        if meanwhile:
            meanwhile()
        while running:
            result = running.popleft().result()
            top_up()
            yield result
    except BrokenExecutor as error:
        raise KgError("a worker process was killed, perhaps for lack of memory; run the command again") from error
    except BlockingIOError as error:
        raise KgError("the system allows no more processes; close some, and run the command again") from error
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
