"""Tell a Chinese term from a phrase, and find where one starts in a sentence."""

import re
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.concepts.keys import UNSPACED
from kg.knowledge.concepts.lexicon import lexicon
from kg.text.folding import fold
from kg.text.words import is_cjk

LONGEST = 12

# A name or letter may open a term: Jensen不等式, P 值.
_TERM = re.compile(rf"(?:[A-Za-z\u0391-\u03c9][A-Za-z-]*+ ?)?({UNSPACED}++)")
# Counts in rjieba's dictionary, where 方差 has 84, 期望 1,326 and 方法 18,046.
_EVERYDAY_COUNT = {1: 0, 2: 600}
_EVERYDAY_COUNT_OF_LONGER = 2500
_COMMON_VERB_COUNT = 1500
_FUNCTION_TAGS = ("r", "c", "p", "u", "y", "e", "o", "t")
_NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt")


class _Word(NamedTuple):
    text: str
    tag: str


def is_term(phrase: str, vouched: bool = False) -> bool:
    """Tell whether a phrase is shaped like a term. One that a gloss vouches for may use more general words."""
    found = _TERM.fullmatch(phrase)
    if not found or len(found[1]) > LONGEST or not all(map(_is_han, found[1])):
        return False
    words, known = _words(found[1]), lexicon("chinese")
    first, last = words[0], words[-1]
    if any(map(_is_function, words)) or _is_verb(first) or last.text in known.generic or phrase.endswith("们"):
        return False
    if vouched:
        return True
    if first.text in known.vague or first.tag == "m" or last.tag in ("f", "d", "m", "q", "a", "ad", "z", "b"):
        return False
    return not any(map(_is_verb, words[1:])) and not (len(words) > 1 and _is_common_verb(first))


def is_everyday(phrase: str) -> bool:
    return len(phrase) == 1 or _count(fold(phrase)) > _EVERYDAY_COUNT.get(len(phrase), _EVERYDAY_COUNT_OF_LONGER)


def is_made_of_everyday_words(phrase: str) -> bool:
    return all(_count(word.text) > _EVERYDAY_COUNT_OF_LONGER for word in _words(phrase))


def is_verb_alone(phrase: str) -> bool:
    return [word.tag for word in _words(phrase)] == ["v"]


def is_proper_name(phrase: str) -> bool:
    return all(word.tag in _NAME_TAGS for word in _words(phrase))


def closing_term(text: str, longest: int) -> str:
    """Return the term of at most `longest` characters that ends a text, or nothing if its start is in doubt."""
    start = len(text)
    while start and _is_han(text[start - 1]):
        start -= 1
    words = list(_words(text[start:]))
    breaks = [index for index, word in enumerate(words) if _is_function(word) or _is_verb(word)]
    kept = words[breaks[-1] + 1 :] if breaks else words
    while len(kept) > 1 and _length(kept) > longest and (kept[0].tag in ("v", "d", "m", "q", "f")):
        del kept[0]
    if not 0 < _length(kept) <= longest:
        return ""
    name = re.search(r"[A-Za-z\u0391-\u03c9][A-Za-z-]*$", text[:start]) if len(kept) == len(words) else None
    return (name[0] if name else "") + text[-_length(kept) :]


def _length(words: list[_Word]) -> int:
    return sum(len(word.text) for word in words)


def _is_han(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff" or (character > "\U0001ffff" and is_cjk(character))


def _is_function(word: _Word) -> bool:
    # The tag of a lone character says little: the 然 of 似然 passes for a conjunction.
    return word.text in lexicon("chinese").function or (len(word.text) > 1 and word.tag in _FUNCTION_TAGS)


def _is_verb(word: _Word) -> bool:
    known = lexicon("chinese")
    return word.text in known.verb and word.text not in known.verbal


def _is_common_verb(word: _Word) -> bool:
    return word.tag == "v" and len(word.text) > 1 and _count(word.text) > _COMMON_VERB_COUNT


@lru_cache(maxsize=1 << 14)
def _words(phrase: str) -> tuple[_Word, ...]:
    import rjieba

    # Guessing at unknown words would glue function words to them: 和行 空间.
    return tuple(_Word(*tagged) for tagged in rjieba.tag(fold(phrase), False))


def _count(word: str) -> int:
    import rjieba

    return int(rjieba.suggest_freq(word)) if rjieba.has_word(word) else 0
