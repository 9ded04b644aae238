"""How much each edge and node matters to the picture."""

import numpy as np

from kg.export.layout.arrays import Floats, Links
from kg.export.page.table import EDGE_KINDS, Table

_STRENGTH = {"link": 1.0, "next": 1.5, "mentions": 0.35, "tagged": 0.6, "subtag": 0.3}
_RADIUS_RANGE = {
    ("course",): (10.0, 13.0),
    ("lecture", "note", "diary"): (4.5, 9.0),
    ("concept",): (4.5, 8.5),
    ("place",): (6.5, 10.0),
    ("tag", "missing"): (4.0, 7.0),
}


def ties(table: Table) -> Links:
    """The edges, weighted by how closely they bind their ends. An edge to a catch-all says little."""
    source, target, count = table.edges
    degree = np.bincount(np.concatenate([source, target]), minlength=table.count)
    strength = np.array([_STRENGTH[kind] for kind in EDGE_KINDS])[table.edge_kind]
    # Where a day was spent says more about it than its tags do.
    strength[table.nodes_of("diary")[source] & table.nodes_of("place")[target]] = max(_STRENGTH.values())
    busier_end = np.maximum(degree[source], degree[target])
    return Links(source, target, strength * (1 + np.log(np.maximum(count, 1))) / np.sqrt(2 + busier_end))


def radii(table: Table, links: Links) -> Floats:
    """Larger for better connected nodes, within a range for each kind."""
    standing = np.sqrt(links.degrees(table.count))
    # Hubs need more size to stand out among thousands.
    headroom = np.interp(table.count, [300, 3000], [1, 3.5])
    radius = np.zeros(table.count)
    for kinds, (least, most) in _RADIUS_RANGE.items():
        chosen = table.nodes_of(*kinds)
        if chosen.any():
            above = standing[chosen] - np.quantile(standing[chosen], 0.25)
            radius[chosen] = least + (most - least) * headroom * np.maximum(above, 0) / max(standing.max() * 0.7, 1)
    return np.round(radius, 1)
