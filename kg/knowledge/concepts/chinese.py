"""Tell a Chinese term from a phrase, and find where one starts in a sentence."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.concepts.keys import UNSPACED
from kg.knowledge.concepts.lexicon import lexicon
from kg.text.folding import fold
from kg.text.words import is_cjk

LONGEST = 12

# A name or letter may open a term: Jensen不等式, P 值.
_TERM = re.compile(rf"(?:[A-Za-z\u0391-\u03c9][A-Za-z-]*+ ?)?({UNSPACED}++)")
_NAME_BEFORE = re.compile(r"[A-Za-z\u0391-\u03c9][A-Za-z-]*$")
# Counts in rjieba's dictionary, where 方差 has 84, 期望 1,326 and 方法 18,046.
_EVERYDAY_COUNT = {1: 0, 2: 600}
_EVERYDAY_COUNT_OF_LONGER = 2500
_FAMILIAR_COUNT = 100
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
    if any(map(_is_function, words)) or _is_verb(first) or phrase.endswith("们"):
        return False
    if last.text in known.generic or last.text[-2:] in known.generic:
        return False
    if vouched:
        return True
    if (
        {first.text, first.text[:2]} & known.vague
        or first.tag == "m"
        or last.tag in ("f", "d", "m", "q", "a", "ad", "z", "b")
    ):
        return False
    return not any(map(_is_verb, words[1:])) and not (len(words) > 1 and _is_common_verb(first))


def is_everyday(phrase: str) -> bool:
    return len(phrase) == 1 or _count(fold(phrase)) > _EVERYDAY_COUNT.get(len(phrase), _EVERYDAY_COUNT_OF_LONGER)


def is_plain(phrase: str) -> bool:
    return all(_count(word.text) > _EVERYDAY_COUNT[2] for word in _words(phrase))


def is_familiar(phrase: str) -> bool:
    """Tell whether a phrase is a short word that a newspaper would use without explaining it."""
    return len(phrase) <= 3 and _count(fold(phrase)) > _FAMILIAR_COUNT


def has_loose_head(phrase: str) -> bool:
    words = _words(phrase)
    return words[-1].text in lexicon("chinese").loose or [word.tag for word in words] == ["v"]


def is_proper_name(phrase: str) -> bool:
    return all(word.tag in _NAME_TAGS for word in _words(phrase))


def closing_term(text: str, lengths: range) -> str:
    """Return the term of such a length that ends a text, or nothing if its start is in doubt."""
    start = len(text)
    while start and len(text) - start < 2 * LONGEST and _is_han(text[start - 1]):
        start -= 1
    words = list(_words(text[start:]))
    kept = _after_last(words, lambda word: _is_function(word) or _is_verb(word))
    fits_whole = len(kept) == len(words) and _length(kept) < lengths.stop
    if 2 * _length(kept) > lengths.start + lengths.stop and not (fits_whole and _is_common_verb(kept[0])):
        shorter = _after_last(kept, lambda word: _is_common_verb(word) or word.text in lexicon("chinese").vague)
        kept = shorter if _length(shorter) >= max(2, lengths.start) else kept
    # A lone character is never cut off: without its 不, a term means the opposite.
    while kept[1:] and _length(kept) >= lengths.stop and kept[0].text[1:] and kept[0].tag in ("v", "d", "m", "q", "f"):
        kept = kept[1:]
    if not 0 < _length(kept) < lengths.stop:
        return ""
    term, before = text[-_length(kept) :], text[: -_length(kept)]
    if len(kept) < len(words):
        cuts_a_word = len(kept[0].text) == len(words[-len(kept) - 1].text) == 1 and _count(fold(before[-1] + term[0]))
        return "" if cuts_a_word or (len(term) == 1 and _is_verb(words[-2])) else term
    if name := _NAME_BEFORE.search(before):
        return name[0] + term
    return "" if before[-1:].isalnum() else term


def _after_last(words: list[_Word], is_break: Callable[[_Word], bool]) -> list[_Word]:
    return words[max((index + 1 for index, word in enumerate(words) if is_break(word)), default=0) :]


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
