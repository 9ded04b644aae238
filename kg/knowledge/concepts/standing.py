"""Keep the concepts that a large Chinese vault dwells on. There, almost any phrase is marked once and used again."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from math import log2
from typing import NamedTuple

from kg.knowledge.concepts.definitions import DEFINED
from kg.knowledge.concepts.introductions import Introduction
from kg.knowledge.concepts.lexicon import lexicon
from kg.knowledge.concepts.mentions import USES_THAT_DWELL, Uses
from kg.knowledge.concepts.model import CHINESE, SHORT, Concept
from kg.knowledge.concepts.reading import Reading

_HIGHEST_BAR = 3.8
_BYTES_WITH_NO_BAR = 1_000_000
# Many short notes make a large vault, and a few long ones do not.
_LEAST_BYTES_OF_A_NOTE, _MOST_BYTES_OF_A_NOTE = 1500, 6000
_MOST_USES_IN_A_NOTE = 16
_PASSERS_TO_A_DWELLER = 4
_PASSERS_TO_A_POINT = 20


def bar_for(readings: Iterable[Reading]) -> float | None:
    """Return the points that a concept needs, if any. They rise with the amount of Chinese, ever more slowly."""
    lengths = (len(each.stream.text) for each in readings if each.offer.is_in_chinese)
    size = sum(min(max(length, _LEAST_BYTES_OF_A_NOTE), _MOST_BYTES_OF_A_NOTE) for length in lengths)
    return _HIGHEST_BAR * (1 - (_BYTES_WITH_NO_BAR / size) ** 2) if size > _BYTES_WITH_NO_BAR else None


class Surroundings(NamedTuple):
    """What the whole vault shows of its names."""

    uses: Uses
    titled: Container[str]
    """The keys of the names that occur in the titles of notes."""
    folders: Mapping[int, str]


class Standing:
    """The signs that a concept is a term. Those that are counted earn their points each time they double."""

    def __init__(self, concept: Concept, introductions: Sequence[Introduction], surroundings: Surroundings) -> None:
        self._introductions, self._surroundings = introductions, surroundings
        self._introducers = {each.note for each in introductions}
        self._chinese = [name for name in concept.names if name.form == CHINESE]
        self._others = [name for name in concept.names if name.form != CHINESE]
        # What one note puts in brackets may be a well-known product or example, whose uses say nothing of the term.
        self._names = self._chinese if self._chinese and len(self._introducers) == 1 else concept.names
        self._counts: Counter[int] = Counter()
        for name in self._names:
            self._counts |= Counter(surroundings.uses.get(name.key, {}))

    def points(self) -> float:
        of_use = self._burstiness() + self._nearness() + self._use_of_both_languages() - self._ubiquity()
        return self._attention() + of_use + self._wording()

    def _attention(self) -> float:
        """Headings and bold labels that nothing follows up earn nothing, however many there are."""
        definitions = sum(each.role == DEFINED for each in self._introductions)
        ways = len({each.role for each in self._introductions})
        follow_up = min(max((self._counts[note] for note in self._introducers), default=0), _MOST_USES_IN_A_NOTE)
        # Two characters in a title are often part of a longer word.
        is_titled = any(name.key in self._surroundings.titled and len(name.text) > 2 for name in self._names)
        return log2(1 + definitions) + (ways - 1) + log2(1 + follow_up) / 2 + is_titled

    def _burstiness(self) -> float:
        """A note that uses a term repeats it, while a turn of phrase comes once here and once there."""
        total = sum(min(count, _MOST_USES_IN_A_NOTE) for count in self._counts.values())
        # As if two more notes had been asked, since one or two prove little.
        return log2(max(total, 1) / (len(self._counts) + 2))

    def _nearness(self) -> float:
        """A subject's terms stay in its folder. This is the share of the other users there, and a third with none."""
        folders = self._surroundings.folders
        homes = {folders[note] for note in self._introducers}
        others = self._counts.keys() - self._introducers
        return (sum(folders[note] in homes for note in others) + 0.5) / (len(others) + 1.5)

    def _use_of_both_languages(self) -> float:
        uses = self._surroundings.uses
        languages = (self._chinese, self._others)
        users = (max((len(uses.get(name.key, ())) for name in names), default=0) for names in languages)
        return log2(1 + min(users)) / 2

    def _ubiquity(self) -> float:
        """A phrase that hundreds of notes use in passing picks up a title and a definition or two by chance."""
        passers = sum(count == 1 for count in self._counts.values())
        dwellers = sum(count >= USES_THAT_DWELL for count in self._counts.values())
        return 1.5 * log2(1 + max(0, passers - _PASSERS_TO_A_DWELLER * dwellers) / _PASSERS_TO_A_POINT)

    def _wording(self) -> float:
        if self._chinese:
            name, known = self._chinese[0], lexicon("chinese")
            endings = {name.key[-size:] for size in range(1, min(4, len(name.key)))}
            has_technical_head = len(name.text) > 2 and not endings.isdisjoint(known.technical)
            return has_technical_head - (not endings.isdisjoint(known.loose)) - name.commonness / 3
        if len(self._others) > 1:
            return 0
        name = self._others[0]
        is_identifier = len(name.text) <= 2 or (name.text[0].islower() and " " not in name.text)
        # English that no note translates is often a passing product.
        return 1.5 * (name.form == SHORT) - 2 * is_identifier - 0.5
