"""Keeping discs apart."""

import numpy as np

from kg.export.layout.arrays import Flags, Floats, Ints, Points, point_totals, scatter

SEARCH_GROWTH = 1.2


def push_apart(points: Points, radius: Floats, rounds: int) -> Points:
    """Ease overlapping discs away from each other. This evens out crowds, but may leave some overlaps."""
    for _ in range(rounds):
        first, second = overlapping_pairs(points, radius)
        if not len(first):
            break
        apart = points[first] - points[second]
        push = np.exp(1j * np.angle(apart)) * (radius[first] + radius[second] - np.abs(apart)) * 0.6
        points = points + point_totals(first, push, len(points)) - point_totals(second, push, len(points))
    return points


def settle(wanted: Points, radius: Floats, fixed: Flags, random: np.random.Generator) -> Points:
    """Give each disc that is not fixed a free spot near the one it wants. No overlap remains.

    Discs try random spots, ever further out; when two want the same room, the larger gets it.
    """
    points, placed = wanted.copy(), fixed.copy()
    grain, reach = float(radius.min()), 0.0
    while not placed.all():
        trying = np.flatnonzero(~placed)
        trying = trying[np.argsort(-radius[trying], kind="stable")]
        points[trying] = wanted[trying] + reach * scatter(len(trying), random)
        # One try for each small cell: a pile on one spot would make the number of pairs quadratic.
        trying = trying[np.sort(np.unique(_cells(points[trying], grain)[0], return_index=True)[1])]
        present = np.concatenate([np.flatnonzero(placed), trying])
        losers = np.maximum(*overlapping_pairs(points[present], radius[present]))
        placed[np.setdiff1d(trying, present[losers])] = True
        reach = reach * SEARCH_GROWTH + grain
    return points


def overlapping_pairs(points: Points, radius: Floats) -> tuple[Ints, Ints]:
    """Each pair of discs that overlap, once, found through a grid."""
    cell, column_height = _cells(points, 2 * float(radius.max()))
    order = np.argsort(cell, kind="stable")
    cell, points, radius = cell[order], points[order], radius[order]
    nodes = np.arange(len(points))
    # Cells are numbered up each column, so the later neighbours form two runs: in this column and in the next.
    starts = np.concatenate([nodes + 1, np.searchsorted(cell, cell + column_height - 1)])
    ends = np.searchsorted(cell, np.concatenate([cell + 1, cell + column_height + 1]), side="right")
    lengths = ends - starts
    first = np.repeat(np.tile(nodes, 2), lengths)
    second = np.arange(len(first)) + np.repeat(ends - np.cumsum(lengths), lengths)
    touching = np.abs(points[first] - points[second]) < radius[first] + radius[second]
    return order[first[touching]], order[second[touching]]


def _cells(points: Points, size: float) -> tuple[Ints, int]:
    """The grid cell of each point, and the number of cells in a column."""
    column = ((points.real - points.real.min()) / size).astype(np.int64)
    row = ((points.imag - points.imag.min()) / size).astype(np.int64)
    height = int(row.max()) + 3
    return column * height + row, height
