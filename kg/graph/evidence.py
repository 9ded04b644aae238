"""The lines behind edges."""

from collections.abc import Iterable
from typing import NamedTuple

from kg.cache.store import Cache
from kg.graph.atlas import Atlas
from kg.knowledge.model import Edge
from kg.knowledge.tags import tag_id
from kg.text.controls import printable
from kg.text.folding import fold, unfolded_offset

_WIDTH = 200


class Line(NamedTuple):
    path: str
    line: int
    heading: str | None
    text: str


class Evidence:
    def __init__(self, cache: Cache, atlas: Atlas, sources: Iterable[str]) -> None:
        """Load the text of the notes, given by id, whose lines will be asked for."""
        self._atlas = atlas
        keys = {atlas.keys[id_] for id_ in sources if id_ in atlas.keys}
        self._notes, self._contents = cache.notes(keys), cache.contents(keys)
        self._lines: dict[int, list[str]] = {}

    def behind(self, edge: Edge) -> tuple[Line, ...]:
        numbers = edge.lines
        if edge.kind == "tagged":
            key = self._atlas.keys[edge.source]
            tags = zip(self._notes[key].tags, self._contents[key].tag_lines, strict=True)
            numbers = tuple(line for tag, line in tags if tag_id(tag) == edge.target)
        return tuple(self.line(edge.source, number, edge.target) for number in dict.fromkeys(numbers))

    def line(self, source: str, number: int, about: str) -> Line:
        """Return a note's line; of a long one, the part that names the node `about`."""
        key = self._atlas.keys[source]
        content = self._contents[key]
        if key not in self._lines:
            self._lines[key] = content.text.split("\n")
        # A tag that all entries of a diary file share is written above this one's text.
        text = "".join(self._lines[key][number - content.first_line :][:1]) if number >= content.first_line else ""
        text = printable(text.strip())
        if len(text) > _WIDTH:
            node, folded = self._atlas.nodes[about], fold(text)
            positions = (folded.find(fold(name)) for name in (node.title, *node.aliases))
            first = min((each for each in positions if each >= 0), default=0)
            start = max(0, unfolded_offset(text, first) - _WIDTH // 4)
            text = "…" * (start > 0) + text[start : start + _WIDTH] + "…" * (start + _WIDTH < len(text))
        return Line(self._notes[key].path, number, content.heading_at(number), text)
