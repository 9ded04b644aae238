"""Time whole commands, taking turns so that a busy moment hits each side alike."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

HEADER = "| Work | kg, s | Peak, MB | Peer, s | Ratio | Target |\n|---|--:|--:|--:|--:|--:|"

Command = Sequence[str]

# A child starts with its parent's memory on its account, so a small process starts it.
_LAUNCHER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_SETTLING_SECONDS = 2.1


class Measure(NamedTuple):
    seconds: float
    megabytes: float = 0


class Row(NamedTuple):
    work: str
    kg: Measure
    peer: Measure | None = None
    target: float | None = None

    def __str__(self) -> str:
        peer = f"{self.peer.seconds:.3f} | {self.kg.seconds / self.peer.seconds:.2f}" if self.peer else " | "
        peak = f"{self.kg.megabytes:.0f}" if self.kg.megabytes else ""
        return f"| {self.work} | {self.kg.seconds:.3f} | {peak} | {peer} | {(self.peer and self.target) or ''} |"


def run(commands: Sequence[Command], environment: Mapping[str, str]) -> Measure:
    """Return the time of the commands together, and the peak memory of their largest process."""
    seconds = megabytes = 0.0
    for command in commands:
        printed = subprocess.check_output([sys.executable, "-S", "-c", _LAUNCHER, *command], env=environment)
        taken, memory, status = map(float, printed.split())
        if status and "check" not in command:
            raise SystemExit(f"{' '.join(command)} failed with status {status:.0f}")
        seconds, megabytes = seconds + taken, max(megabytes, memory * _RSS_UNIT / 1e6)
    return Measure(seconds, megabytes)


def medians(sides: Sequence[Callable[[], Measure]], runs: int, before: Callable[[], object]) -> list[Measure]:
    rounds = []
    for _ in range(runs):
        before()
        rounds.append([side() for side in sides])
    return [
        Measure(median(each.seconds for each in side), max(each.megabytes for each in side))
        for side in zip(*rounds, strict=True)
    ]


def let_files_settle() -> None:
    """kg rereads files that changed in the last two seconds, which is not the case being timed."""
    os.sync()
    time.sleep(_SETTLING_SECONDS)
