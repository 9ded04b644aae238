"""Recognise an abbreviation, and check it against the words that it is said to stand for."""

import re
from collections.abc import Sequence

from kg.knowledge.concepts import english
from kg.knowledge.concepts.keys import LONGEST_ABBREVIATION, term_key
from kg.knowledge.concepts.lexicon import lexicon
from kg.knowledge.concepts.model import ENGLISH, SHORT, Name

_SHAPE = re.compile(r"(?=(?:[a-z0-9]*+[A-Z]){2})[A-Za-z][A-Za-z0-9]{1,6}")
_ROMAN_NUMBER = re.compile(r"[IVX]+")
_NOT_NAMES = ("TBD", "TBC", "TODO", "WIP", "OK", "NB", "PS", "FAQ", "NOTE", "NEW")
_IN_CITATIONS = ("conference", "symposium", "journal", "proceedings", "workshop", "university")
_WORD_BREAK = re.compile(r"[ \-–]")
_MOST_SKIPPED = 3


def is_abbreviation(text: str) -> bool:
    if not _SHAPE.fullmatch(text) or _ROMAN_NUMBER.fullmatch(text) or text in _NOT_NAMES or text[-3:].isdigit():
        return False
    if text.isupper() and len(text) > LONGEST_ABBREVIATION:
        return False
    return 2 * sum(map(str.islower, text.removesuffix("s"))) <= len(text)


def without_plural(abbreviation: str) -> str:
    """CPUs is a plural, and DevOps is not."""
    return abbreviation if abbreviation[-2:].islower() else abbreviation.removesuffix("s")


def stands_for(abbreviation: str, phrase: str) -> bool:
    """Tell whether each word gives its initial, in order, and the other letters lie within the words."""
    letters, words = without_plural(abbreviation).lower(), _WORD_BREAK.split(phrase.lower())
    function = lexicon("english").function
    # A short word holds three letters in order by chance: `prostate (PSA)`.
    shortest = len(letters) + 4 if len(words) > 1 else 3 * max(3, len(letters)) + 1
    if len(phrase) < shortest or phrase.lower().split()[0] in function or words[-1] in function:
        return False
    return len(words) <= len(letters) + _MOST_SKIPPED and _spells(letters, words)


def abbreviated(full: str, short: str) -> tuple[Name, Name] | None:
    """The initials vouch for the phrase, so it need not be shaped like other terms."""
    full = english.without_article(full)
    if " ".join(english.closing_words(full)) != full or not full or not stands_for(short, full):
        return None
    if english.is_everyday(full) or not {short.lower(), *_IN_CITATIONS}.isdisjoint(full.lower().split()):
        return None
    short = without_plural(short)
    return Name(term_key(full), full, ENGLISH), Name(term_key(short), short, SHORT, english.is_everyday(short))


def expansion(abbreviation: str, words: Sequence[str]) -> str:
    """Return the last of these words that the abbreviation stands for, or nothing."""
    endings = (" ".join(words[start:]) for start in range(len(words)))
    fitting = [phrase for phrase in endings if stands_for(abbreviation, phrase)]
    # The longest takes the most letters from initials, and the fewest from within words.
    return fitting[0] if fitting else ""


def _spells(letters: str, words: Sequence[str]) -> bool:
    if not words:
        return not letters
    word, rest = words[0], words[1:]
    if word in lexicon("english").function and _spells(letters, rest):
        return True
    if not letters or not word.startswith(letters[0]):
        return False
    position = 0
    for used, letter in enumerate(letters, 1):
        position = word.find(letter, position) + 1
        if not position:
            return False
        if _spells(letters[used:], rest):
            return True
    return False
