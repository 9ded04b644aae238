"""The graph as a plain list, for readers without scripts."""

from html import escape
from typing import NamedTuple

import numpy as np

from kg.export.page.table import KINDS_IN_PAGE_ORDER, Row, Table

# A large graph lists only each node's closest neighbours, or the list would outweigh the rest of the page.
LINK_BUDGET = 30_000
MIN_NEIGHBOURS = 3


class Entry(NamedTuple):
    number: int
    row: Row
    neighbours_html: str
    unlisted: int


def list_by_kind(table: Table, times: str) -> dict[str, list[Entry]]:
    """`times` words a count of mentions."""
    mentions = table.edges._replace(weight=table.edges.weight * table.edges_of("mentions"))
    source, target, count = mentions.both_ways().summed()
    order = np.lexsort((-count, source))
    bounds = np.searchsorted(source, np.arange(table.count + 1)).tolist()
    neighbours, counts = target[order].tolist(), count[order].astype(np.int64).tolist()
    limit = len(source) if len(source) <= LINK_BUDGET else max(MIN_NEIGHBOURS, LINK_BUDGET // table.count)
    # Escaped once here: in the template, once for each use, it was the slowest step of a large export.
    links = [f'<li><a href="#n{number}">{escape(row.title)}</a> ' for number, row in enumerate(table.rows)]

    sections: dict[str, list[Entry]] = {kind: [] for kind in KINDS_IN_PAGE_ORDER}
    for number, row in enumerate(table.rows):
        start, end = bounds[number], bounds[number + 1]
        listed = range(start, min(end, start + limit))
        items = "".join(links[neighbours[at]] + (times.format(counts[at]) if counts[at] else "") for at in listed)
        sections[row.kind].append(Entry(number, row, items, end - listed.stop))
    return {kind: entries for kind, entries in sections.items() if entries}
