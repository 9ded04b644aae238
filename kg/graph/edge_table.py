"""Edges in a form that loads at once, and gives those of one node without a look at the rest."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain

from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge

_KINDS = tuple(EDGE_KINDS)


class _Rows:
    """Many short lists of numbers, as two long ones."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._numbers = array("i", chain.from_iterable(rows))
        self._starts = array("i", accumulate(map(len, rows), initial=0))

    def __getitem__(self, row: int) -> Sequence[int]:
        return self._numbers[self._starts[row] : self._starts[row + 1]]


class EdgeTable:
    def __init__(self, ids: Iterable[str], edges: Iterable[Edge]) -> None:
        self._ids = list(ids)
        places = {id_: place for place, id_ in enumerate(self._ids)}
        sources, targets, kinds, lines = [*zip(*edges, strict=True)] or [()] * len(Edge._fields)
        self._sources, self._targets = (array("i", map(places.__getitem__, ends)) for ends in (sources, targets))
        self._kinds, self._lines = bytes(map(_KINDS.index, kinds)), _Rows(lines)
        touching: list[list[int]] = [[] for _ in self._ids]
        for number, ends in enumerate(zip(self._sources, self._targets, strict=True)):
            for end in ends:
                touching[end].append(number)
        self._touching = _Rows(touching)
        self._arrivals = array("i", map(Counter(targets).__getitem__, self._ids))

    def __iter__(self) -> Iterator[Edge]:
        return map(self._edge, range(len(self._kinds)))

    def at(self, id_: str) -> list[Edge]:
        """Return the edges from and to a node, in their order."""
        return [*map(self._edge, self._touching[self._places[id_]])]

    def ties(self, id_: str) -> Iterator[tuple[str, str, str]]:
        """Yield the other end, the target and the kind of each of those edges, which is several times quicker."""
        place = self._places[id_]
        for number in self._touching[place]:
            source, target = self._sources[number], self._targets[number]
            yield self._ids[target if source == place else source], self._ids[target], _KINDS[self._kinds[number]]

    def count_to(self, id_: str) -> int:
        return self._arrivals[self._places[id_]]

    def _edge(self, number: int) -> Edge:
        source, target = self._ids[self._sources[number]], self._ids[self._targets[number]]
        return Edge(source, target, _KINDS[self._kinds[number]], tuple(self._lines[number]))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {id_: place for place, id_ in enumerate(self._ids)}
