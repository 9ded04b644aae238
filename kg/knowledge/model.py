"""The graph of a set of notes, as plain values."""

from typing import NamedTuple


class Node(NamedTuple):
    id: str
    kind: str
    title: str
    aliases: tuple[str, ...] = ()
    path: str | None = None
    date: str | None = None


class Edge(NamedTuple):
    source: str
    target: str
    kind: str
    lines: tuple[int, ...] = ()
    """The lines of the source note that give rise to it."""

    @property
    def weight(self) -> int:
        return max(1, len(self.lines)) if self.kind == "mentions" else 1

    def other_end(self, id_: str) -> str:
        return self.target if self.source == id_ else self.source


class AmbiguousLink(NamedTuple):
    source: str
    line: int
    name: str
    candidates: tuple[str, ...]
    """The paths that answer it, the one that was chosen first."""


class Knowledge(NamedTuple):
    nodes: dict[str, Node]
    edges: list[Edge]
    keys: dict[str, int]
    """The cache's key for each node that is a note."""
    topics: dict[str, str]
    """`concept` or `place` for each node that is one, or is a note that stands for one."""
    introductions: dict[str, tuple[str, int]]
    """The note and line that introduce a concept."""
    ambiguous: list[AmbiguousLink]
