"""One word or phrase of a query: the notes that may hold it, and those that do."""

import math
import re
from collections.abc import Collection
from functools import cached_property

from kg.search.finder import Finder, forms_pattern, has_as_typed, prefix_pattern
from kg.search.index import Index
from kg.search.query import Text
from kg.search.searchable import LONGEST_WORD, searchable
from kg.text.folding import fold
from kg.text.words import LATIN, WORD, alphabet_of

_POSSESSIVE = re.compile(rf"(?<=[a-z])'s(?![{LATIN}])")
_OTHER_FORM_WEIGHT = 0.6
_MOST_COMPLETIONS = 300


class Term:
    def __init__(self, text: Text, index: Index) -> None:
        self.text, self._index = text, index
        self.typed = fold(text.written).strip()
        self._words = list(WORD.finditer(_POSSESSIVE.sub("", self.typed)))
        self.counts: dict[int, float] = {}
        """How much of it each note holds that it has been looked for in, and found."""

    @cached_property
    def is_one_word(self) -> bool:
        """Tell whether the index alone knows where it is."""
        is_plain = [word[0] for word in self._words] == [self.typed] and not (
            self.text.in_title or self.text.keeps_case
        )
        return is_plain and self._indexed_forms(0) is not None

    @property
    def is_open_ended(self) -> bool:
        """Tell whether it is a prefix or has no words, so that the index does not know how rare it is."""
        return self.text.is_prefix or not self._words

    def candidates(self, among: Collection[int]) -> set[int]:
        """Return those of the notes that hold all its words, in any order."""
        return {key for key in self._candidates if key in among}

    def select(self, among: Collection[int]) -> set[int]:
        """Return those of the notes that hold it."""
        keys = self.candidates(among)
        if self.is_one_word:
            self.counts.update((key, self._candidates[key]) for key in keys)
            return keys
        if unread := sorted(keys - self.counts.keys()):
            counts = self._index.cache.tally(searchable, unread, self.finder.count_in)
            found = {key: count for key, count in counts.items() if count}
            self.counts.update(self._with_case(found) if self.text.keeps_case else found)
        return self.counts.keys() & keys

    @property
    def rarity(self) -> float:
        """BM25's inverse document frequency, from live notes only."""
        holders = len(self.counts if self.is_open_ended else self._candidates)
        return math.log(1 + (len(self._index.cache.lengths) - holders + 0.5) / (holders + 0.5))

    @cached_property
    def finder(self) -> Finder:
        words = [
            prefix_pattern(word[0]) if self._is_prefix(number) else forms_pattern(self._forms(word[0]))
            for number, word in enumerate(self._words)
        ]
        return Finder(self.typed, self._words, words, self.text.in_title)

    @cached_property
    def _candidates(self) -> dict[int, float]:
        """The notes that hold every word, with the weight of the last one looked up."""
        found: dict[int, float] | None = None
        for number in range(len(self._words)):
            if found != {} and (holders := self._holders(number)) is not None:
                found = holders if found is None else {key: holders[key] for key in found.keys() & holders.keys()}
        return dict.fromkeys(self._index.cache.lengths, 1.0) if found is None else found

    def _holders(self, number: int) -> dict[int, float] | None:
        if (forms := self._indexed_forms(number)) is None:
            return None
        if forms == [self._words[number][0]]:
            return self._index.postings(forms[0])
        holders: dict[int, float] = {}
        for form in forms:
            share = 1 if form == self._words[number][0] or self._is_prefix(number) else _OTHER_FORM_WEIGHT
            for key, weight in self._index.postings(form).items():
                holders[key] = holders.get(key, 0) + weight * share
        return holders

    def _indexed_forms(self, number: int) -> list[str] | None:
        """Return None where reading every note is the only way, or the quicker one."""
        word = self._words[number][0]
        forms = self._index.completions(word) if self._is_prefix(number) else self._forms(word)
        return forms if len(word) <= LONGEST_WORD and len(forms) <= _MOST_COMPLETIONS else None

    def _forms(self, word: str) -> list[str]:
        # The stemmer leaves the s of PCRs and MLEs.
        return list(dict.fromkeys([*self._index.forms(word), *[f"{word}s"] * self.text.keeps_case]))

    def _is_prefix(self, number: int) -> bool:
        return self.text.is_prefix and number == len(self._words) - 1 and bool(alphabet_of(self._words[number][0]))

    def _with_case(self, counts: dict[int, float]) -> dict[int, float]:
        notes = self._index.cache.quotables(counts)
        return {key: counts[key] for key, note in notes if has_as_typed(note.text(), self.text.written)}
