"""Run a command, and print its seconds, peak bytes and exit status. The first argument is a limit in seconds.

A child starts with its parent's memory on its account, so this small process starts it.
"""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_SHORTEST_PAUSE = 0.02
# Weighing a large process takes long, and must not take a core from what is being timed.
_PAUSE_PER_WEIGHING = 50


def tree_bytes(process: int | str) -> int:
    """Return the memory of a process and all its descendants, a shared page counting once. Only Linux tells."""
    try:
        rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
        lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
        own = int(rollup.partition("\nPss:")[2].partition("kB")[0]) * 1024
    except (OSError, ValueError):
        return 0
    return own + sum(map(tree_bytes, " ".join(lists).split()))


class Watch(Thread):
    """Weighs a command until it has finished, and ends it if it runs past its deadline."""

    def __init__(self, process: int, deadline: float) -> None:
        super().__init__(daemon=True)
        self.process, self.deadline = process, deadline
        self.peak, self.finished = 0, Event()

    def run(self) -> None:
        pause = _SHORTEST_PAUSE
        while not self.finished.wait(pause):
            start = time.thread_time()
            self.peak = max(self.peak, tree_bytes(self.process))
            pause = max(_SHORTEST_PAUSE, _PAUSE_PER_WEIGHING * (time.thread_time() - start))
            if time.perf_counter() > self.deadline:
                self.end_command()

    def end_command(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process, signal.SIGKILL)


def main(limit: float, command: list[str]) -> None:
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)]
    start = time.perf_counter()
    process = os.posix_spawnp(command[0], command, os.environ, file_actions=quiet, setpgroup=0)
    watch = Watch(process, start + limit)
    watch.start()
    try:
        _, status, usage = os.wait4(process, 0)
    except KeyboardInterrupt:
        watch.end_command()  # Ctrl-C does not reach a group of its own.
        raise
    seconds = time.perf_counter() - start
    watch.finished.set()
    print(seconds, max(watch.peak, usage.ru_maxrss * _RSS_UNIT), os.waitstatus_to_exitcode(status))


main(float(sys.argv[1]), sys.argv[2:])
