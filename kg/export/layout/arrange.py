"""From sizes, groups and links to final positions."""

import numpy as np

from kg.export.layout.arrays import Flags, Floats, Ints, Links, Points, point_totals, totals
from kg.export.layout.forces import spread
from kg.export.layout.overlap import push_apart, settle
from kg.export.layout.repulsion import EXACT_LIMIT

GAP = 1.5  # Around every disc; also covers the rounding of positions to whole numbers.
LOOSENESS = 2.1  # Springs and cohesion squeeze a region to about half its free width.


def arrange(radius: Floats, group: Ints, leads: Flags, links: Links, opening: Flags) -> Points:
    """Whole-number positions at which no two discs overlap.

    The opening nodes are laid out alone, so the first picture has no holes. The rest then fill the gaps.
    """
    points = np.zeros(len(radius), dtype=np.complex128)
    if not len(points):
        return points
    random = np.random.default_rng(0)
    if opening.any():
        number = np.where(opening, np.cumsum(opening) - 1, -1)
        nodes = radius[opening], group[opening], leads[opening]
        points[opening] = _arrange_opening(*nodes, links.between(number), random)
    return np.round(settle(_beside_neighbours(points, opening, links), radius + GAP, opening, random))


def _arrange_opening(radius: Floats, group: Ints, leads: Flags, links: Links, random: np.random.Generator) -> Points:
    # A small picture leaves room for a label at each node; a large one is read by its regions.
    room = radius + np.interp(len(radius), [150, 1500], [11, 3]) * np.where(leads, 2.8, 1)
    unit = float(np.median(room))
    points = spread((room / unit) ** 2, group, leads, links, random) * unit * LOOSENESS
    points = push_apart(points, room, rounds=60 if len(radius) <= EXACT_LIMIT else 10)
    return settle(points, radius + GAP, np.zeros(len(radius), dtype=np.bool_), random)


def _beside_neighbours(points: Points, known: Flags, links: Links) -> Points:
    """Put each other node at the mean of its known neighbours, working outwards for a few steps."""
    arcs = links.both_ways()
    for _ in range(4):
        pull = arcs.where(~known[arcs.source] & known[arcs.target])
        weight = totals(pull.source, pull.weight, len(points))
        reached = weight > 0
        sums = point_totals(pull.source, points[pull.target] * pull.weight, len(points))
        points = np.where(reached, sums / np.where(reached, weight, 1), points)
        known = known | reached
    return points
