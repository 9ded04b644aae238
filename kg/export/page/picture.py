"""The data that the page's scripts draw."""

from typing import Any, NamedTuple

import numpy as np

from kg.export.layout.arrange import arrange
from kg.export.layout.arrays import NO_GROUP, Links, Points
from kg.export.page.groups import find_groups
from kg.export.page.importance import radii, ties
from kg.export.page.labels import short_label
from kg.export.page.opening import opening_view
from kg.export.page.table import Table


class Picture(NamedTuple):
    nodes: list[dict[str, Any]]
    edges: list[int]  # Source, target, kind and weight of each edge in turn: a third the size of objects.
    heads: list[int]  # The node that each group is named after.


def compose(table: Table, lang: str) -> Picture:
    links = ties(table)
    groups = find_groups(table, links)
    opening = opening_view(table, groups)
    radius = radii(table, links)
    points = arrange(radius, groups.of_node, groups.leads, links, opening)

    nodes = []
    columns = (table.rows, points.tolist(), radius.tolist(), groups.of_node.tolist(), opening.tolist())
    for number, (row, point, size, group, opens) in enumerate(zip(*columns, strict=True)):
        label = short_label(row, lang)
        optional = {
            "label": label if label != row.title else None,
            "aliases": row.aliases or None,
            "date": row.date,
            "url": row.url,
            "excerpt": row.excerpt,
            "group": group if group != NO_GROUP else None,
            "waits": None if opens else True,
        }
        node = {"id": number, "kind": row.kind, "title": row.title, "x": int(point.real), "y": int(point.imag)}
        nodes.append(node | {"size": size} | {key: value for key, value in optional.items() if value is not None})
    return Picture(nodes, _edges_by_merit(table, links, points), groups.heads)


def _edges_by_merit(table: Table, links: Links, points: Points) -> list[int]:
    """Strong, short edges first: when there are too many to draw, the page stops early."""
    length = np.abs(points[links.source] - points[links.target])
    order = np.argsort(length / links.weight, kind="stable")
    columns = [links.source, links.target, table.edge_kind, table.edges.weight.astype(np.int64)]
    edges: list[int] = np.column_stack(columns)[order].ravel().tolist()
    return edges
