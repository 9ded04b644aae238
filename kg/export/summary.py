"""What an export holds, and what was held back."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from kg.knowledge.tags import tag_id
from kg.notes.node_kinds import tally_kinds

if TYPE_CHECKING:
    import networkx as nx

    from kg.knowledge.selection import Selection


class Summary(NamedTuple):
    kinds: dict[str, int]
    """How many nodes there are of each kind."""
    root_tags: dict[str, int]
    """How many notes are under each root tag."""
    edges: int
    held_back: int
    """How many private notes passed the filters and were left out."""
    undated: int


def summary_of(graph: nx.MultiDiGraph[str], selection: Selection) -> Summary:
    roots = Counter(
        root for note in selection.notes.values() for root in sorted({tag_id(tag.split("/")[0]) for tag in note.tags})
    )
    return Summary(
        tally_kinds(attributes["kind"] for attributes in graph.nodes.values()),
        {graph.nodes[root]["title"]: count for root, count in roots.most_common()},
        graph.number_of_edges(),
        selection.held_back,
        selection.undated,
    )
