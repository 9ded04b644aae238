"""The data that the page's scripts draw."""

from typing import Any, NamedTuple

import numpy as np

from kg.export.layout.arrange import Discs, arrange
from kg.export.layout.arrays import NO_GROUP, Flags, Links, Points
from kg.export.page.groups import find_groups
from kg.export.page.importance import radii, ties
from kg.export.page.labels import group_names, short_label
from kg.export.page.opening import opening_view
from kg.export.page.table import Table
from kg.notes.node_kinds import TOPIC_KINDS


class Picture(NamedTuple):
    nodes: list[dict[str, Any]]
    edges: list[int]  # Source, target, kind and weight of each edge in turn: a third the size of objects.
    groups: list[dict[str, Any]]


def compose(table: Table, lang: str) -> Picture:
    links = ties(table)
    groups = find_groups(table, links)
    opening = opening_view(table, groups)
    radius = radii(table, links)
    bridges = table.nodes_of(*TOPIC_KINDS) & (groups.of_node == NO_GROUP)
    label_room = np.select([groups.leads, bridges], [4.0, 2.0], 1.0)
    points = arrange(Discs(radius, label_room, groups.of_node, groups.leads), links, opening)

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
    names = group_names([table.rows[head] for head in groups.heads], lang)
    named = [{"head": head, "name": name} for head, name in zip(groups.heads, names, strict=True)]
    return Picture(nodes, _edges_by_merit(table, links, points, opening), named)


def _edges_by_merit(table: Table, links: Links, points: Points, opening: Flags) -> list[int]:
    """Strong, short edges first: when there are too many to draw, the page stops early."""
    length = np.abs(points[links.source] - points[links.target])
    visible = opening[links.source] & opening[links.target]
    order = np.argsort(length / links.weight * np.where(visible, 1, 100), kind="stable")
    # Each node's best edge goes ahead of them all, so that no connected node looks alone.
    first_ends = np.unique(np.column_stack([links.source, links.target])[order], return_index=True)[1]
    is_best = np.isin(np.arange(len(order)), first_ends // 2)
    order = np.concatenate([order[is_best], order[~is_best]])
    columns = [links.source, links.target, table.edge_kind, table.edges.weight.astype(np.int64)]
    edges: list[int] = np.column_stack(columns)[order].ravel().tolist()
    return edges
