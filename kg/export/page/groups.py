"""The groups that colour shows: courses where there are any, and otherwise communities."""

from typing import NamedTuple

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Flags, Ints, Links, totals
from kg.export.layout.communities import find_communities
from kg.export.page.courses import course_heads
from kg.export.page.labels import MAX_COLUMNS
from kg.export.page.table import Table
from kg.notes.node_kinds import TOPIC_KINDS, WRITING_KINDS

MAX_GROUPS = 16
CLEAR_MAJORITY = 0.8


class Groups(NamedTuple):
    of_node: Ints  # A group's number, largest first, or NO_GROUP.
    heads: list[int]  # For each group, the node that it is named after.

    @property
    def leads(self) -> Flags:
        return np.isin(np.arange(len(self.of_node)), self.heads)


def find_groups(table: Table, links: Links) -> Groups:
    notes = table.nodes_of(*WRITING_KINDS)
    if 2 * notes.sum() < table.written.sum():  # A glossary or a gazetteer, with few other notes.
        notes = notes | table.written
    head = course_heads(table)
    outside = head == NO_GROUP
    among = outside & ~table.catch_all_tags()
    usable = links.where(among[links.source] & among[links.target])
    if (notes & outside).any():
        community = find_communities(table.count, usable)
        head = np.where(outside, _describers(table, links, usable, community)[community], head)

    kept = _largest(head[notes], outside)

    number = np.full(table.count + 1, NO_GROUP)  # The extra slot maps NO_GROUP to itself.
    number[kept] = np.arange(len(kept))
    # A community that missed the cut joins the kept one that its notes are most tied to.
    bonds = (
        links.where(outside[links.source] & outside[links.target] & ~table.edges_of("subtag")).both_ways().between(head)
    )
    adopted = bonds.where((number[bonds.source] == NO_GROUP) & (number[bonds.target] != NO_GROUP)).heaviest()
    number[adopted.source] = number[adopted.target]
    group = np.where(notes, number[head], NO_GROUP)
    # A shared word does not put a note in a course, but a concept that one group uses takes its colour.
    telling = links.where(~table.edges_of("mentions"))
    group = np.where(notes & (group == NO_GROUP), _majority(telling, group), group)
    group = np.where(notes, group, _majority(links, group))
    # What a community has adopted can change which node describes it.
    renamed = _describers(table, links, usable, group)[: len(kept)]
    is_apt = outside[kept] & (renamed != NO_GROUP) & ~np.isin(renamed, kept)
    kept = np.where(is_apt, renamed, kept)
    group[kept] = np.arange(len(kept))
    return Groups(group, kept.tolist())


def _largest(head_of_notes: Ints, is_community: Flags) -> Ints:
    """A course is a group however short; a community has to be large enough to be more than chance."""
    heads, sizes = np.unique(head_of_notes[head_of_notes != NO_GROUP], return_counts=True)
    enough = sizes >= np.where(is_community[heads], max(3, len(head_of_notes) // 70), 2)
    return heads[enough][np.argsort(-sizes[enough], kind="stable")[:MAX_GROUPS]]


def _describers(table: Table, links: Links, usable: Links, community: Ints) -> Ints:
    """For each community, the node that reaches most of it and least else."""
    arcs = usable.both_ways()._replace(weight=np.ones(2 * len(usable.weight)))
    arcs = arcs.where(community[arcs.target] != NO_GROUP)
    # An index that lists several communities may belong to another than the one it best describes.
    candidates, named, reach = arcs._replace(target=community[arcs.target]).summed().heaviest()
    loyalty = reach / links._replace(weight=np.ones(len(links.weight))).degrees(table.count)[candidates]
    # A date, or a note that nobody wrote, makes a poor name; a subject makes a good one.
    aptness = np.select([table.nodes_of("diary", "missing"), table.nodes_of("tag", *TOPIC_KINDS)], [0.1, 1.3], 1)
    aptness /= np.maximum([len(row.title) for row in table.rows], MAX_COLUMNS)
    merits = Links(named, candidates, reach * loyalty * aptness[candidates])
    return _targets(merits.summed().heaviest(), table.count)


def _majority(links: Links, group: Ints) -> Ints:
    """For each node, the group that holds nearly all of its ties to grouped nodes, if one does."""
    arcs = links.both_ways()
    arcs = arcs.where(group[arcs.target] != NO_GROUP)
    best = arcs._replace(target=group[arcs.target]).summed().heaviest()
    clear = best.weight >= CLEAR_MAJORITY * totals(arcs.source, arcs.weight, len(group))[best.source]
    return _targets(best.where(clear), len(group))


def _targets(choices: Links, count: int) -> Ints:
    chosen = np.full(count, NO_GROUP)
    chosen[choices.source] = choices.target
    return chosen
