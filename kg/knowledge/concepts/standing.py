"""Keep the concepts that a large Chinese vault dwells on. There, almost any phrase is marked once and used again."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from math import log2

from kg.knowledge.concepts.definitions import DEFINED
from kg.knowledge.concepts.introductions import Introduction
from kg.knowledge.concepts.mentions import USES_THAT_DWELL, Uses
from kg.knowledge.concepts.model import CHINESE, ENGLISH, Concept, Name
from kg.knowledge.concepts.reading import Reading

_HIGHEST_BAR = 3.7
_BYTES_AT_BAR_ZERO = 1_250_000
# Here the bar is too low to stop anything worth the time.
_BYTES_WITH_NO_BAR = 900_000
_BAR_OF_ONE_USER = 1.5
# Many short notes make a large vault, and a few long ones do not.
_LEAST_BYTES_OF_A_NOTE, _MOST_BYTES_OF_A_NOTE = 1500, 6000
_MOST_USES_IN_A_NOTE = 16
_DWELLERS_TO_A_DISCUSSION = 5
_DWELLERS_ON_A_SUBJECT = 8
_PASSERS_TO_A_DWELLER = 4
_PASSERS_TO_A_POINT = 20
_LONG_NAME = 5


def bar_for(readings: Iterable[Reading]) -> float | None:
    """Return the points that a concept needs, if any. They rise with the amount of Chinese, ever more slowly."""
    lengths = (len(each.stream.text) for each in readings if each.offer.is_in_chinese)
    size = sum(min(max(length, _LEAST_BYTES_OF_A_NOTE), _MOST_BYTES_OF_A_NOTE) for length in lengths)
    return _HIGHEST_BAR * (1 - (_BYTES_AT_BAR_ZERO / size) ** 2) if size > _BYTES_WITH_NO_BAR else None


class Standing:
    """The signs that a concept is a term. Those that are counted earn a point each time they double."""

    def __init__(self, concept: Concept, uses: Uses, introductions: Sequence[Introduction]) -> None:
        self._introductions = introductions
        self._introducers = {each.note for each in introductions}
        self._chinese = [name for name in concept.names if name.form == CHINESE]
        # What one note puts in brackets may be a well-known product or example, whose uses say nothing of the term.
        self._names = self._chinese if self._chinese and len(self._introducers) == 1 else concept.names
        self._counts: Counter[int] = Counter()
        for name in self._names:
            self._counts |= Counter(uses.get(name.key, {}))
        self._dwellers = {note for note, count in self._counts.items() if count >= USES_THAT_DWELL}

    def clears(self, bar: float, titled: Container[str]) -> bool:
        """`titled` holds the keys of the names that occur in the titles of notes."""
        # Two characters in a title are often part of a longer word.
        is_titled = any(name.key in titled and len(name.text) > 2 for name in self._names)
        points = self._burstiness() + self._attention() + 1.5 * is_titled - self._ubiquity() - self._doubt()
        return points >= bar * (1 if len(self._counts) > 1 else _BAR_OF_ONE_USER)

    def _burstiness(self) -> float:
        """A note that uses a term repeats it, while a turn of phrase comes once here and once there."""
        total = sum(min(count, _MOST_USES_IN_A_NOTE) for count in self._counts.values())
        # As if two more notes had been asked, since one or two prove little.
        return log2(max(total, 1) / (len(self._counts) + 2))

    def _attention(self) -> float:
        """Headings and bold labels that nothing follows up earn nothing, however many there are."""
        definers = {each.note for each in self._introductions if each.role == DEFINED}
        discussions = len(self._dwellers & self._introducers) + len(self._dwellers) / _DWELLERS_TO_A_DISCUSSION
        return log2(1 + len(definers)) + log2(1 + discussions)

    def _ubiquity(self) -> float:
        """A phrase that hundreds of notes use in passing picks up a title and a definition or two by chance."""
        passing = sum(count == 1 for count in self._counts.values())
        return log2(1 + max(0, passing - _PASSERS_TO_A_DWELLER * len(self._dwellers)) / _PASSERS_TO_A_POINT)

    def _doubt(self) -> float:
        of_words = min(each.doubt for each in self._introductions) / 2
        if self._chinese:
            name = self._chinese[0]
            return of_words + name.commonness / 3 - (len(name.text) >= _LONG_NAME) / 2
        return of_words + (self._doubt_of_untranslated(self._names[0]) if len(self._names) == 1 else 0)

    def _doubt_of_untranslated(self, name: Name) -> float:
        """English that no note translates is mostly a passing product or an identifier, unless many are about it."""
        is_identifier = len(name.text) <= 2 or (name.text[0].islower() and " " not in name.text)
        lack_of_dwellers = max(0, log2(_DWELLERS_ON_A_SUBJECT / (1 + len(self._dwellers))))
        return 1.5 * (name.form == ENGLISH) + 3 * is_identifier + lack_of_dwellers
