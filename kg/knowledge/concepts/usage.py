"""Where each concept is mentioned, and where it is best introduced."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from kg.knowledge.concepts.candidates import ROLES
from kg.knowledge.concepts.introductions import Introductions
from kg.knowledge.concepts.mentions import Matcher
from kg.knowledge.concepts.model import CHINESE, Concept, spellings_of
from kg.knowledge.concepts.reading import Reading

Mentions = dict[int, tuple[int, ...]]

_CLEAR_LEAD = 1.5


class Usage:
    def __init__(
        self, concepts: Sequence[Concept], readings: Mapping[int, Reading], introductions: Introductions
    ) -> None:
        matcher = Matcher(spellings_of(concepts))
        self._readings = readings
        self._order = {note: place for place, note in enumerate(readings)}
        self._lines: defaultdict[str, dict[int, list[int]]] = defaultdict(dict)
        self._introductions = introductions
        for note, reading in readings.items():
            for key, lines in matcher.lines_in(reading.stream).items():
                self._lines[key][note] = lines
        in_chinese: Counter[bool] = Counter()
        for name in (name for concept in concepts for name in concept.names):
            in_chinese[name.form == CHINESE] += len(self._lines[name.key])
        self.is_mostly_chinese = in_chinese[True] > _CLEAR_LEAD * in_chinese[False]

    def mentions(self, concept: Concept) -> Mentions:
        """Return the lines that name a concept, by note, in the order of the notes."""
        introduced = {each.note: each.line for each in reversed(self._introductions.of(concept))}
        found: dict[int, list[int]] = {}
        for name in sorted(concept.names, key=lambda each: each.everyday):
            for note, lines in self._lines[name.key].items():
                if note in found:
                    found[note] = sorted(found[note] + lines)
                # An everyday word means the concept only in a note that also names it in a surer way.
                elif not name.everyday or note in introduced:
                    found[note] = lines
        for note, line in introduced.items():
            found.setdefault(note, [line])
        return {note: tuple(found[note]) for note in sorted(found, key=self._order.__getitem__)}

    def introduction(self, concept: Concept, own: int | None, mentions: Mentions) -> tuple[int, int] | None:
        """Return its own note, else the one that heads or defines it and says most about it, with the line."""
        if own is not None and own in self._readings:
            return own, mentions.get(own, (self._readings[own].stream.first_line,))[0]
        best = min(
            self._introductions.of(concept),
            key=lambda each: (ROLES.index(each.role), -len(mentions[each.note]), self._order[each.note], each.line),
            default=None,
        )
        return (best.note, best.line) if best else None
