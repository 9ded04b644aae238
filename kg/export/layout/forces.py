"""A force layout in which each group forms a region of its own.

Gravity grows with distance and repulsion falls with it, so with no links the nodes fill an ellipse evenly.
That is what keeps islands and lone nodes close by, with no separate packing step.
"""

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Flags, Floats, Ints, Links, Points, point_totals, scatter, totals
from kg.export.layout.repulsion import EXACT_LIMIT, repulsion

FLATTENING = 1.35  # Stronger gravity from above and below makes the picture wider than tall.
COHESION = 1.1
LEADER_COHESION = 12.0
SPRING = 2.2
ACROSS_GROUPS = 0.15
MOMENTUM = 0.6


def spread(charge: Floats, group: Ints, leads: Flags, links: Links, random: np.random.Generator) -> Points:
    """Positions in units where a node of charge 1 has about a unit disc to itself. Leaders sit amid their groups."""
    # Placing the groups first saves the many steps it takes for two crowds to pass through each other.
    cluster = np.unique(group, return_inverse=True)[1]
    mass = totals(cluster, charge, int(cluster.max()) + 1)
    between = links.between(cluster)
    between = between.where(between.source != between.target)
    start = scatter(len(mass), random) * np.sqrt(mass.sum())
    centres = _simulate(start, mass, np.zeros(len(mass), dtype=np.int64), np.zeros(len(mass)), between, steps=60)
    start = centres[cluster] + scatter(len(charge), random) * np.sqrt(mass[cluster]) * 0.7

    source, target = group[links.source], group[links.target]
    crosses = (source != target) & (source != NO_GROUP) & (target != NO_GROUP)
    links = links._replace(weight=links.weight * np.where(crosses, ACROSS_GROUPS, 1))
    cohesion = np.select([leads, group != NO_GROUP], [LEADER_COHESION, COHESION], 0)
    return _simulate(start, charge, cluster, cohesion, links, steps=200 if len(charge) <= EXACT_LIMIT else 60)


def _simulate(points: Points, charge: Floats, cluster: Ints, cohesion: Floats, links: Links, steps: int) -> Points:
    count = len(points)
    springs = _springs(links, count)
    # With no group to hold it, a node needs stronger springs to stay between its neighbours.
    springs = springs._replace(weight=springs.weight * np.where(cohesion[springs.source] == 0, 1.8, 1))
    members = np.bincount(cluster)
    tension = totals(springs.source, springs.weight, count)
    stiffness = 2 * (FLATTENING + cohesion) + tension
    velocity = np.zeros_like(points)
    for limit in np.geomspace(np.sqrt(charge.sum()) / 3, 0.05, steps):
        centres = point_totals(cluster, points, len(members)) / members
        force = repulsion(points, charge) - points.real - 1j * FLATTENING * points.imag
        force += cohesion * (centres[cluster] - points)
        force += point_totals(springs.source, points[springs.target] * springs.weight, count) - tension * points
        velocity = MOMENTUM * velocity + force / stiffness
        velocity *= limit / np.maximum(np.abs(velocity), limit)
        points = points + velocity
    return points


def _springs(links: Links, count: int) -> Links:
    """Share one budget of pull among each node's links, so that dense parts do not collapse into a knot."""
    arcs = links.both_ways()
    return arcs._replace(weight=SPRING * arcs.weight / links.degrees(count)[arcs.source])
