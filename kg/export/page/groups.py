"""The groups that colour shows: courses where there are any, and otherwise communities."""

from typing import NamedTuple

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Flags, Floats, Ints, Links, totals
from kg.export.layout.communities import find_communities
from kg.export.page.courses import course_heads
from kg.export.page.labels import MAX_COLUMNS
from kg.export.page.table import Table
from kg.notes.node_kinds import TOPIC_KINDS, WRITING_KINDS

MAX_GROUPS = 16  # The style sheets have a colour for each.
CLEAR_MAJORITY = 0.8
# How much of a community a node must reach to name it.
SUBJECT_SHARE = 0.08
MEMBER_SHARE = 0.15
INDEX_SHARE = 0.3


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
    bonds = links.where(outside[links.source] & outside[links.target] & ~table.edges_of("subtag"))
    group = np.where(notes, _numbered(head, kept, bonds), NO_GROUP)
    # A shared word does not put a note in a course, but a concept that one group uses takes its colour.
    telling = links.where(~table.edges_of("mentions"))
    group = np.where(notes & (group == NO_GROUP), _majority(telling, group), group)
    group = np.where(notes, group, _majority(links, group))

    # What a community has adopted can change which node describes it.
    heads: list[int] = kept.tolist()
    for number, better in enumerate(_describers(table, links, usable, group)[: len(kept)].tolist()):
        if outside[kept[number]] and better not in (NO_GROUP, *kept, *heads):
            heads[number] = better
    group[heads] = np.arange(len(heads))
    return Groups(group, heads)


def _numbered(head: Ints, kept: Ints, bonds: Links) -> Ints:
    """Each node's group. A community that missed the cut joins the kept one that it is most tied to."""
    number = np.full(len(head) + 1, NO_GROUP)  # The extra slot maps NO_GROUP to itself.
    number[kept] = np.arange(len(kept))
    between = bonds.both_ways().between(head)
    adopted = between.where((number[between.source] == NO_GROUP) & (number[between.target] != NO_GROUP)).heaviest()
    number[adopted.source] = number[adopted.target]
    return number[head]


def _largest(head_of_notes: Ints, is_community: Flags) -> Ints:
    """A course is a group however short; a community has to be large enough to be more than chance."""
    heads, sizes = np.unique(head_of_notes[head_of_notes != NO_GROUP], return_counts=True)
    enough = sizes >= np.where(is_community[heads], max(3, len(head_of_notes) // 70), 2)
    return heads[enough][np.argsort(-sizes[enough], kind="stable")[:MAX_GROUPS]]


def _describers(table: Table, links: Links, usable: Links, community: Ints) -> Ints:
    """For each community, the node that reaches most of it and least else. Several may share one."""
    arcs = usable.neighbours()
    arcs = arcs.where(community[arcs.target] != NO_GROUP)
    reaches = arcs._replace(target=community[arcs.target]).summed()
    sizes = np.bincount(community[community != NO_GROUP])
    # A date, or a note that nobody wrote, makes a poor name; a subject makes a good one.
    is_subject = table.nodes_of("tag", *TOPIC_KINDS)
    aptness = np.select([table.nodes_of("diary", "missing"), is_subject], [0.1, 1.3], 1)
    aptness /= np.maximum([len(row.title) for row in table.rows], MAX_COLUMNS)
    degree = np.bincount(links.neighbours().source, minlength=table.count)

    def best(among: Links, least_share: Floats | float) -> Ints:
        candidates, named, reach = among.where(among.weight >= least_share * sizes[among.target])
        merits = Links(named, candidates, reach * (reach / degree[candidates]) * aptness[candidates])
        return _targets(merits.summed().heaviest(), table.count)

    # An index that lists several communities may belong to another than the one it best describes.
    own = reaches.heaviest()
    # Small clusters that share only an index go by that index, and not by one of their own few members.
    fair_share = np.where(is_subject[own.source], SUBJECT_SHARE, MEMBER_SHARE)
    choices = best(own, fair_share), best(reaches, INDEX_SHARE), best(own, 0)
    return np.select([choice != NO_GROUP for choice in choices], choices, NO_GROUP)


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
