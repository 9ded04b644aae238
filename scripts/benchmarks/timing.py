"""Time whole commands, taking turns so that a busy moment hits each side alike."""

import math
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

HEADER = "| Work | Runs | kg, s | Peak, MB | Peer, s | Ratio | Target |\n|---|--:|--:|--:|--:|--:|--:|"

Command = Sequence[str]

_LAUNCHER = str(Path(__file__).with_name("launcher.py"))
_SETTLING_SECONDS = 2.1
# A peer that has taken five times as long as kg has settled every target.
_PEER_PATIENCE = 5
_LEAST_PEER_SECONDS = 60


class Measure(NamedTuple):
    seconds: float
    megabytes: float = 0
    status: int = 0
    is_cut_off: bool = False


class Row(NamedTuple):
    work: str
    runs: int
    kg: Measure
    peer: Measure | None = None
    target: float | None = None

    def __str__(self) -> str:
        peak = f"{self.kg.megabytes:.0f}" if self.kg.megabytes else ""
        cells = (self.work, self.runs, f"{self.kg.seconds:.3f}", peak, *self._comparison(), self.target or "")
        return f"| {' | '.join(map(str, cells))} |"

    def _comparison(self) -> tuple[str, str]:
        if not self.peer:
            return "", ""
        seconds, ratio = self.peer.seconds, self.kg.seconds / self.peer.seconds
        if self.peer.is_cut_off:
            return f"over {seconds:.0f}", f"under {math.ceil(ratio * 100) / 100:.2f}"
        return (f"failed after {seconds:.0f}", "") if self.peer.status else (f"{seconds:.3f}", f"{ratio:.2f}")


def run(commands: Sequence[Command], environment: Mapping[str, str], limit: float = math.inf) -> Measure:
    """Return the time of the commands together, and the peak memory of any one with all its processes."""
    seconds = megabytes = 0.0
    for command in commands:
        launch = [sys.executable, "-I", "-S", _LAUNCHER, str(limit - seconds), *command]
        taken, memory, status = map(float, subprocess.check_output(launch, env=environment).split())
        seconds, megabytes = seconds + taken, max(megabytes, memory / 1e6)
        if status:
            return Measure(seconds, megabytes, int(status), is_cut_off=seconds > limit)
    return Measure(seconds, megabytes)


def medians(
    command: Command, peer: Sequence[Command], environment: Mapping[str, str], runs: int, before: Callable[[], object]
) -> tuple[Measure, Measure | None]:
    """Time a command of kg's and the peer's. A peer that fails or is cut off is not run again."""
    ours: list[Measure] = []
    theirs: list[Measure] = []
    for _ in range(runs):
        before()
        ours.append(own := run([command], environment))
        if own.status and "check" not in command:  # `check` exits with 1 when it finds a fault.
            raise SystemExit(f"{' '.join(command)} failed with status {own.status}")
        if peer and not any(each.status for each in theirs):
            theirs.append(run(peer, environment, max(_LEAST_PEER_SECONDS, _PEER_PATIENCE * own.seconds)))
    if not theirs:
        return _median(ours), None
    return _median(ours), theirs[-1] if theirs[-1].status else _median(theirs)


def _median(measures: list[Measure]) -> Measure:
    return Measure(median(each.seconds for each in measures), max(each.megabytes for each in measures))


def let_files_settle() -> None:
    """kg rereads files that changed in the last two seconds, which is not the case being timed."""
    os.sync()
    time.sleep(_SETTLING_SECONDS)
