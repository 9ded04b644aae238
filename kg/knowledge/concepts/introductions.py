"""Where the notes head, define, gloss or stress each name."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from kg.knowledge.concepts.candidates import HEADED
from kg.knowledge.concepts.definitions import DEFINED
from kg.knowledge.concepts.model import Concept, Pair
from kg.knowledge.concepts.reading import Reading


class Introduction(NamedTuple):
    role: str
    note: int
    line: int


class Introductions:
    def __init__(
        self, keys: Container[str], readings: Mapping[int, Reading], pairs: Mapping[int, Sequence[Pair]]
    ) -> None:
        self._of_key: defaultdict[str, list[Introduction]] = defaultdict(list)
        for note, reading in readings.items():
            for key, _, role, line, *_ in reading.offer.candidates:
                if key in keys:
                    self._of_key[key].append(Introduction(role, note, line))
            for pair in pairs.get(note, ()):
                introduction = Introduction(HEADED if pair.heads else DEFINED, note, pair.line)
                for name in (pair.first, pair.second):
                    self._of_key[name.key].append(introduction)

    def of(self, concept: Concept) -> list[Introduction]:
        return [each for name in concept.names for each in self._of_key[name.key]]
