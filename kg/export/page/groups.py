"""The groups that colour shows: courses where there are any, and otherwise communities."""

from typing import NamedTuple

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Flags, Ints, Links, totals
from kg.export.layout.communities import find_communities
from kg.export.page.courses import course_heads
from kg.export.page.table import NOTE_KINDS, Table

MAX_GROUPS = 16
CLEAR_MAJORITY = 0.8


class Groups(NamedTuple):
    of_node: Ints  # A group's number, largest first, or NO_GROUP.
    heads: list[int]  # For each group, the node that it is named after.


def find_groups(table: Table, links: Links) -> Groups:
    notes = table.nodes_of(*NOTE_KINDS) | np.array([row.written for row in table.rows], dtype=np.bool_)
    head = course_heads(table)
    if (table.nodes_of(*NOTE_KINDS) & (head == NO_GROUP)).any() or (head == NO_GROUP).all():
        head = _add_communities(head, notes, table, links)
    heads, sizes = np.unique(head[notes & (head != NO_GROUP)], return_counts=True)
    largest = np.argsort(-sizes, kind="stable")[:MAX_GROUPS]
    kept = heads[largest][sizes[largest] >= max(2, notes.sum() // 200)]

    number = np.full(table.count + 1, NO_GROUP)  # The extra slot maps NO_GROUP to itself.
    number[kept] = np.arange(len(kept))
    group = np.where(table.nodes_of(*NOTE_KINDS), number[head], NO_GROUP)
    group = np.where(group == NO_GROUP, _majority(links, group, CLEAR_MAJORITY), group)
    group = np.where(table.nodes_of(*NOTE_KINDS).any() or notes, group, number[head])
    group[kept] = number[kept]
    return Groups(group, kept.tolist())


def _add_communities(head: Ints, notes: Flags, table: Table, links: Links) -> Ints:
    """Give the notes outside every course the head of their community."""
    community = find_communities(table.count, links)
    # A community that is mostly one course lends that course its other notes.
    members = np.flatnonzero(notes)
    in_course = members[head[members] != NO_GROUP]
    votes = Links(community[in_course], head[in_course], np.ones(len(in_course))).summed().heaviest()
    votes = votes.where(2 * votes.weight >= np.bincount(community[members], minlength=table.count)[votes.source])
    named = _best_names(community, (head == NO_GROUP), table, links)
    named[votes.source] = votes.target
    return np.where(head == NO_GROUP, named[community], head)


def _best_names(community: Ints, free: Flags, table: Table, links: Links) -> Ints:
    """For each community, the member that reaches most of it and least else."""
    inside = links.where(community[links.source] == community[links.target])
    reach = inside._replace(weight=np.ones(len(inside.weight))).degrees(table.count)
    loyalty = inside.degrees(table.count) / np.maximum(links.degrees(table.count), 1e-9)
    # A date, or a note that nobody wrote, makes a poor name; a subject makes a good one.
    aptness = np.select([table.nodes_of("diary", "missing"), table.nodes_of("tag", "concept", "place")], [0.1, 1.3], 1)
    candidates = np.flatnonzero(free & (reach > 0))
    best = Links(community[candidates], candidates, (reach * loyalty * aptness)[candidates]).summed().heaviest()
    named = np.full(table.count, NO_GROUP)
    named[best.source] = best.target
    return named


def _majority(links: Links, group: Ints, share: float) -> Ints:
    """For each node, the group that holds that share of its ties to grouped nodes, if one does."""
    arcs = links.both_ways()
    arcs = arcs.where(group[arcs.target] != NO_GROUP)
    best = arcs._replace(target=group[arcs.target]).summed().heaviest()
    best = best.where(best.weight >= share * totals(arcs.source, arcs.weight, len(group))[best.source])
    majority = np.full(len(group), NO_GROUP)
    majority[best.source] = best.target
    return majority
