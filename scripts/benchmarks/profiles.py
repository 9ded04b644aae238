"""Split a command's CPU time into the interpreter's start, each library, and kg's own layers."""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import Command, run

HEADER = "| Work | CPU, s | kg's own | Where it goes, ms |\n|---|--:|--:|---|"

_SAMPLER = str(Path(__file__).with_name("sampler.py"))
_LEAST_SHARE_SHOWN = 0.015


class Profile(NamedTuple):
    work: str
    seconds: Counter[str]

    def __str__(self) -> str:
        total = self.seconds.total()
        own = sum(seconds for name, seconds in self.seconds.items() if name.removeprefix("import ").startswith("kg"))
        shown = {name: seconds for name, seconds in self.seconds.most_common() if seconds >= total * _LEAST_SHARE_SHOWN}
        shown["the rest"] = total - sum(shown.values())
        parts = ", ".join(f"{name} {seconds * 1000:.0f}" for name, seconds in shown.items())
        return f"| {self.work} | {total:.3f} | {own / total:.0%} | {parts} |"


def profile(
    work: str, arguments: Command, environment: Mapping[str, str], runs: int, before: Callable[[], object]
) -> Profile:
    """Return the mean of the runs."""
    seconds: Counter[str] = Counter()
    for _ in range(runs):
        before()
        with tempfile.NamedTemporaryFile("r", encoding="utf-8") as report:
            run([[sys.executable, "-P", _SAMPLER, report.name, *arguments]], environment)
            seconds.update({name: float(spent) / runs for name, spent in (line.split("\t") for line in report)})
    return Profile(work, seconds)
