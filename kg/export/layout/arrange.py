"""From sizes, groups and links to final positions."""

from typing import NamedTuple

import numpy as np

from kg.export.layout.arrays import Flags, Floats, Ints, Links, Points, point_totals, totals
from kg.export.layout.forces import spread
from kg.export.layout.overlap import push_apart, settle
from kg.export.layout.repulsion import EXACT_LIMIT

GAP = 1.5  # Around every disc; also covers the rounding of positions to whole numbers.
LOOSENESS = 2.1  # Springs and cohesion squeeze a region to about half its free width.
GATHERING_STEPS = 40
ASPECT = 1.4


class Discs(NamedTuple):
    """What the layout knows about each node."""

    radius: Floats
    label_room: Floats  # 1 for an ordinary node; more for one whose label should always fit.
    group: Ints
    leads: Flags  # Its group is named after it.


def arrange(discs: Discs, links: Links, opening: Flags) -> Points:
    """Whole-number positions at which no two discs overlap.

    The opening nodes are laid out alone, so the first picture has no holes. The rest then fill the gaps.
    """
    points = np.zeros(len(opening), dtype=np.complex128)
    if not len(points):
        return points
    random = np.random.default_rng(0)
    if opening.any():
        number = np.where(opening, np.cumsum(opening) - 1, -1)
        shown = Discs._make(column[opening] for column in discs)
        among = links.between(number)
        # A force layout can get stuck with a group on the wrong side. A small one is cheap enough to try again.
        tries = [_arrange_opening(shown, among, random) for _ in range(4 if opening.sum() <= 120 else 1)]
        points[opening] = min(tries, key=lambda tried: _strain(tried, among))
    return np.round(settle(_beside_neighbours(points, opening, links), discs.radius + GAP, opening, random))


def _arrange_opening(discs: Discs, links: Links, random: np.random.Generator) -> Points:
    radius, label_room, group, leads = discs
    # A small picture leaves room for a label at each node; a large one is read by its regions.
    room = radius + np.interp(len(radius), [150, 1500], [11, 3]) * label_room
    unit = float(np.median(room))
    points = spread((room / unit) ** 2, group, leads, links, random) * unit * LOOSENESS
    points = _gather(points, room) if len(radius) <= EXACT_LIMIT else push_apart(points, room, rounds=10)
    return settle(points, radius + GAP, np.zeros(len(radius), dtype=np.bool_), random)


def _strain(points: Points, links: Links) -> float:
    return float((links.weight * np.abs(points[links.source] - points[links.target]) ** 2).sum())


def _gather(points: Points, room: Floats) -> Points:
    """Draw outlying groups in until the nodes are evenly spaced: on a phone, every gap makes the rest smaller."""
    for _ in range(GATHERING_STEPS):
        points = points - points.mean()
        reach = np.hypot(points.real / ASPECT, points.imag)
        points = push_apart(points * (1 - 0.025 * (reach / max(reach.max(), 1)) ** 2), room * 1.2, rounds=2)
    return points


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
