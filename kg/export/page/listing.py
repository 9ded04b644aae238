"""The graph as a plain list, for readers without scripts."""

from typing import NamedTuple

import numpy as np

from kg.export.page.table import NODE_KINDS, Row, Table

# A large graph lists only each node's closest neighbours, or the list would outweigh the rest of the page.
LINK_BUDGET = 30_000
MIN_NEIGHBOURS = 3


class Entry(NamedTuple):
    number: int
    row: Row
    neighbours: list[tuple[int, int]]  # Each with the count of mentions between the two.
    unlisted: int


def list_by_kind(table: Table) -> dict[str, list[Entry]]:
    mentions = table.edges._replace(weight=table.edges.weight * table.edges_of("mentions"))
    source, target, count = mentions.both_ways().summed()
    order = np.lexsort((-count, source))
    bounds = np.searchsorted(source, np.arange(table.count + 1)).tolist()
    neighbours, counts = target[order].tolist(), count[order].astype(np.int64).tolist()
    limit = len(source) if len(source) <= LINK_BUDGET else max(MIN_NEIGHBOURS, LINK_BUDGET // table.count)

    sections: dict[str, list[Entry]] = {kind: [] for kind in NODE_KINDS}
    for number, row in enumerate(table.rows):
        start, end = bounds[number], bounds[number + 1]
        cut = min(end, start + limit)
        listed = list(zip(neighbours[start:cut], counts[start:cut], strict=True))
        sections[row.kind].append(Entry(number, row, listed, end - cut))
    return {kind: entries for kind, entries in sections.items() if entries}
