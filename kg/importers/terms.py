"""The words by which two titles are compared."""

import re

from kg.text.folding import fold
from kg.text.words import CJK, LATIN, OTHER_ALPHABETS, stem

Terms = tuple[frozenset[str], frozenset[str]]
"""Word stems and pairs of Chinese characters, apart, since a title often says the same in two languages."""

_WORD = re.compile(rf"(?<!')[{LATIN}{OTHER_ALPHABETS}]+")
_PAIR = re.compile(rf"(?=([{CJK}]{{2}}))")
_JOINING_WORDS = frozenset(
    {"a", "an", "and", "at", "between", "by", "for", "from", "in", "of", "on", "the", "to", "with"}
)
_JOINING_CHARACTERS = re.compile("[的与及]")


def all_terms(text: str) -> Terms:
    folded = fold(text)
    stems = frozenset(map(stem, set(_WORD.findall(folded)) - _JOINING_WORDS))
    return stems, frozenset(_PAIR.findall(_JOINING_CHARACTERS.sub(" ", folded)))
