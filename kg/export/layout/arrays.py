"""The arrays that the layout works on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Points = NDArray[np.complex128]  # x + iy

NO_GROUP = -1


class Links(NamedTuple):
    """Weighted pairs of node numbers."""

    source: Ints
    target: Ints
    weight: Floats

    def where(self, keep: Flags) -> "Links":
        return Links(self.source[keep], self.target[keep], self.weight[keep])

    def both_ways(self) -> "Links":
        return Links(
            np.concatenate([self.source, self.target]),
            np.concatenate([self.target, self.source]),
            np.tile(self.weight, 2),
        )

    def neighbours(self) -> "Links":
        """A link of weight 1 each way between any two nodes that are joined, however often."""
        source, target, _ = self.both_ways().summed()
        return Links(source, target, np.ones(len(source)))

    def between(self, label: Ints) -> "Links":
        """Relabel the ends and add up parallel links. An end with a negative label drops its link."""
        source, target = label[self.source], label[self.target]
        return Links(source, target, self.weight).where((source >= 0) & (target >= 0)).summed()

    def summed(self) -> "Links":
        """One link for each ordered pair, sorted by source and then target."""
        span = int(self.target.max(initial=0)) + 1
        pairs, slot = np.unique(self.source * span + self.target, return_inverse=True)
        return Links(pairs // span, pairs % span, totals(slot, self.weight, len(pairs)))

    def heaviest(self) -> "Links":
        """The heaviest link of each source, the first among equals. The links must be sorted by source."""
        if not len(self.source):
            return self
        opens = np.diff(self.source, prepend=-1) != 0
        best = np.maximum.reduceat(self.weight, np.flatnonzero(opens))
        winners = self.where(self.weight == best[np.cumsum(opens) - 1])
        return winners.where(np.diff(winners.source, prepend=-1) != 0)

    def degrees(self, count: int) -> Floats:
        return totals(self.source, self.weight, count) + totals(self.target, self.weight, count)


def totals(slot: Ints, values: Floats, count: int) -> Floats:
    """The sum of the values in each of `count` slots."""
    return np.bincount(slot, values, count).astype(np.float64, copy=False)


def point_totals(slot: Ints, points: Points, count: int) -> Points:
    return totals(slot, points.real, count) + 1j * totals(slot, points.imag, count)


def scatter(count: int, random: np.random.Generator) -> Points:
    """Random points, even over the unit disc."""
    points: Points = np.sqrt(random.random(count)) * np.exp(2j * np.pi * random.random(count))
    return points
