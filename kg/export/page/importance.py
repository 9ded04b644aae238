"""How much each edge and node matters to the picture."""

import numpy as np

from kg.export.layout.arrays import Floats, Links
from kg.export.page.table import Table
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.notes.node_kinds import KINDS


def ties(table: Table) -> Links:
    """The edges, weighted by how closely they bind their ends. An edge to a catch-all says little."""
    source, target, count = table.edges
    degree = np.bincount(np.concatenate([source, target]), minlength=table.count)
    pulls = np.array([kind.pull for kind in EDGE_KINDS.values()])
    strength = pulls[table.edge_kind]
    # Where a day was spent says more about it than its tags do.
    strength[table.nodes_of("diary")[source] & table.nodes_of("place")[target]] = pulls.max()
    busier_end = np.maximum(degree[source], degree[target])
    return Links(source, target, strength * (1 + np.log(np.maximum(count, 1))) / np.sqrt(2 + busier_end))


def radii(table: Table, links: Links) -> Floats:
    """Larger for better connected nodes, within a range for each kind."""
    standing = np.sqrt(links.degrees(table.count))
    # Hubs need more size to stand out among thousands.
    headroom = np.interp(table.count, [300, 3000], [1, 3.5])
    radius = np.zeros(table.count)
    for least, most in {kind.radius for kind in KINDS.values()}:
        chosen = table.nodes_of(*(name for name, kind in KINDS.items() if kind.radius == (least, most)))
        if chosen.any():
            above = standing[chosen] - np.quantile(standing[chosen], 0.25)
            radius[chosen] = least + (most - least) * headroom * np.maximum(above, 0) / max(standing.max() * 0.7, 1)
    return np.round(radius, 1)
