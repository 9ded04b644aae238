"""The kinds of edge, and what each means to `show`, `path` and the page."""

from typing import NamedTuple


class EdgeKind(NamedTuple):
    """Each pair of words is for the source, and then for the target."""

    relations: tuple[str, str]
    """What `show` calls the nodes at the other end. `{}` stands for the kind of topic."""
    verbs: tuple[str, str]
    cost: float
    """Of a step along it, in a path."""
    cost_of_crowd: float
    """Added for each doubling of the edges to its target: the more notes meet in a node, the less it says."""
    kinship: float
    """How much a neighbour that is shared through it makes two nodes related."""
    pull: float
    """How closely it binds its ends on the page."""


EDGE_KINDS = {
    "link": EdgeKind(("links", "backlinks"), ("links to", "is linked from"), 1.0, 0.1, kinship=1.0, pull=1.0),
    "next": EdgeKind(("next", "previous"), ("comes before", "comes after"), 1.3, 0.0, kinship=0.0, pull=1.5),
    "mentions": EdgeKind(("{}s", "mentioned_in"), ("mentions", "is mentioned in"), 1.1, 0.1, kinship=1.0, pull=0.35),
    "tagged": EdgeKind(("tags", "tagged"), ("is tagged", "is a tag of"), 2.0, 1.0, kinship=0.5, pull=0.6),
    "subtag": EdgeKind(("parent", "subtags"), ("is under", "is above"), 2.0, 1.0, kinship=0.0, pull=0.3),
}
