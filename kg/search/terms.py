"""One word or phrase of a query: the notes that may hold it, and the pattern that finds it in their text."""

import math
import os
import re
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise

from kg.search.index import Index
from kg.search.query import Text
from kg.search.searchable import HEADING_WEIGHT, LONGEST_WORD, NAME_WEIGHT, Searchable, searchable
from kg.system.workers import batches
from kg.text.folding import fold
from kg.text.words import LATIN, WORD, alphabet_of, is_run

_POSSESSIVE = re.compile(rf"(?<=[a-z])'s(?![{LATIN}])")
_PUNCTUATION = r"(?:[^\w\n\r]|_)*+"
_WRAP = r"\n(?![ \t>]*+(?:[-*+•] |[#|]))"
_STYLE_TAG = "</?(?:b|i|u|em|strong|mark)>"
_BETWEEN_WORDS = rf"(?:'s(?![{LATIN}])|\]\([^\s()]*\)|{_STYLE_TAG})?{_PUNCTUATION}(?:{_WRAP}{_PUNCTUATION})?"
_EMPHASIS = rf"(?:[*_~]|==|\[\[|\]\](?!\[)|{_STYLE_TAG})*+"
_INSIDE_RUN = rf"{_EMPHASIS}(?: *+{_WRAP}[ \t>]*+{_EMPHASIS})?"
_OPERATORS = "|+=<>"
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

    @cached_property
    def has_punctuation(self) -> bool:
        return any(not (character.isalnum() or character.isspace()) for character in self.typed)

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
        texts = self._index.cache.each(searchable, [key for key in keys if key not in self.counts])
        found = {key: count for key, text in texts if (count := self.count_in(text))}
        self.counts.update(self._with_case(found) if self.text.keeps_case else found)
        return self.counts.keys() & keys

    def count_in(self, text: Searchable) -> float:
        find = self.pattern.findall
        if self.text.in_title:
            return len(find(text.titles)) * NAME_WEIGHT
        count = len(find(text.names)) * NAME_WEIGHT
        for page in text.pages():
            count += len(find(page))
        if count and self.has_punctuation:
            count += self.count_as_typed(text) * NAME_WEIGHT
        return count and count + len(find(text.headings)) * HEADING_WEIGHT

    def count_as_typed(self, text: Searchable) -> int:
        return text.names.count(self.typed) + text.encoded_body.count(self.typed.encode())

    @property
    def rarity(self) -> float:
        """BM25's inverse document frequency, from live notes only."""
        holders = len(self.counts if self.is_open_ended else self._candidates)
        return math.log(1 + (len(self._index.cache.lengths) - holders + 0.5) / (holders + 0.5))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        if not self._words:
            return re.compile(re.escape(self.typed) or "(?!)")
        pieces = [self._word_pattern(0)]
        for number, (before, word) in enumerate(pairwise(self._words), 1):
            pieces += [_gap(before, word), self._word_pattern(number)]
        return re.compile("".join(pieces))

    def _word_pattern(self, number: int) -> str:
        word = self._words[number][0]
        if self._is_prefix(number):
            return _starting([word], f"[{alphabet_of(word)}]*+")
        by_first_letter: dict[str, list[str]] = {}
        for form in self._forms(word):
            by_first_letter.setdefault(form[0], []).append(form)
        choices = [
            _starting(forms, f"(?![{alphabet}])") if (alphabet := alphabet_of(first)) else first
            for first, forms in by_first_letter.items()
        ]
        return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"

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
        contents = (each for part in batches(list(counts)) for each in self._index.cache.contents(part).items())
        return {key: counts[key] for key, content in contents if has_as_typed(content.text, self.text.written)}


def _gap(before: re.Match[str], after: re.Match[str]) -> str:
    """Any punctuation stands for any other, but for a decimal point and the operators of a formula."""
    typed = before.string[before.end() : after.start()]
    if is_run(before, after):
        return _INSIDE_RUN
    if typed == "." and before[0][-1].isdigit() and after[0][0].isdigit():
        return r"\\?\."
    return "".join(rf"(?=(?:[^\w\r]|_)*?\{each})" for each in _OPERATORS if each in typed) + _BETWEEN_WORDS


def has_as_typed(text: str, written: str) -> bool:
    return re.search(f"{re.escape(written)}(?<![A-Za-z].{{{len(written)}}})s?(?![A-Za-z])", text) is not None


def _starting(forms: list[str], ending: str) -> str:
    """Match any of the forms at the start of a word. `re` is many times faster when a pattern opens with plain text."""
    shared = os.path.commonprefix(forms)  # noqa: RUF071 (these are words, not paths)
    rests = "|".join(form[len(shared) :] for form in forms)
    return f"{shared}(?<![{alphabet_of(shared)}].{{{len(shared)}}})(?:{rests}){ending}"
