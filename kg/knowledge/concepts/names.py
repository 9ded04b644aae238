"""Make a name of a phrase in either language, and judge whether two can translate each other."""

from functools import lru_cache
from itertools import pairwise

from kg.knowledge.concepts import chinese, english
from kg.knowledge.concepts.abbreviations import is_abbreviation, without_plural
from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, SHORT, Name, form_of
from kg.notes.scaffolding import is_scaffolding

_LEADS = ("the", " a", " an", " of", " and")
_MOST_USES = 20


@lru_cache(maxsize=1 << 14)
def name_of(phrase: str, vouched: bool = False) -> Name | None:
    """Return the name in a phrase that is shaped like a term."""
    if is_abbreviation(phrase):
        return Name(term_key(phrase), without_plural(phrase), SHORT, english.is_everyday(phrase))
    if form_of(phrase) == CHINESE:
        if not chinese.is_term(phrase, vouched) or is_scaffolding(phrase):
            return None
        everyday, plain = chinese.is_everyday(phrase), chinese.is_plain(phrase)
        return Name(term_key(phrase), phrase, CHINESE, everyday, plain, chinese.commonness(phrase))
    phrase = english.without_article(phrase)
    if not english.is_term(phrase, vouched) or is_scaffolding(phrase):
        return None
    return Name(term_key(phrase), phrase, ENGLISH, english.is_everyday(phrase), english.is_plain(phrase))


def translated_lengths(name: Name) -> range:
    """Return how many characters a Chinese name for the same thing may have."""
    if name.form == SHORT:
        return range(max(4, len(name.text) + 1), 2 * len(name.text) + 4)
    words = english.content_words(name.text)
    if len(words) == 1:
        return range(1, 4 + len(words[0]) // 4)
    return range(len(words) + 1, 2 * len(words) + 3 + sum(len(word) > 9 for word in words) + len(words) // 3)


def usual_length(name: Name) -> int:
    """Return the likeliest of those lengths: two characters a word, and more for one long word."""
    if name.form == SHORT:
        return 2 * len(name.text)
    words = len(english.content_words(name.text))
    return 2 * words if words > 1 else 2 + len(name.text) // 10


def may_translate(name: Name, translation: Name, is_whole: bool = False) -> bool:
    """A translation that is known to be whole may be as short as a character a word: `Exchange rate 汇率`."""
    if translation.form != CHINESE or name.form == CHINESE or not english.is_spoken(name.text):
        return False
    if name.everyday and (translation.everyday or chinese.is_familiar(translation.text)):
        return False
    # After a compound, one short word of English glosses only a part of it: 对齐异常（load）.
    is_slight = name.everyday or english.looks_like_modifier(name.text)
    if is_slight and name.form == ENGLISH and name.text.isalpha() and not chinese.is_one_word(translation.text):
        return False
    # Common words say little each, so a true translation made of them has about the usual length.
    excess = len(translation.text) - usual_length(name)
    leeway = 1 if " " in name.text or name.everyday else 2
    if translation.plain and (excess > leeway or (excess < 0 and name.form == SHORT)):
        return False
    borrowed = "".join(filter(str.isascii, translation.text)).strip()
    if borrowed.lower() not in name.text.lower() or borrowed.lower() == name.text.lower():
        return False
    length = len(translation.text) - len(borrowed) + min(len(borrowed), 2)
    return length in translated_lengths(name) or (is_whole and length == len(english.content_words(name.text)))


def is_common_noun(phrase: str, prose: str) -> bool:
    """Tell a term from the name of a person or product: by its case here or elsewhere in the note, or its ending."""
    *others, last = phrase.split()
    if last.islower() or english.looks_like_noun(last):
        return True
    if not last[1:].islower():
        return False
    return (bool(others) and english.is_everyday(last)) or any(f"{lead} {last.lower()}" in prose for lead in _LEADS)


def is_used_in_chinese(phrase: str, prose: str) -> bool:
    """Tell whether a capitalised phrase stands inside a Chinese sentence, as the name of a product does."""
    if phrase.islower():
        return False
    pieces = prose.split(phrase, _MOST_USES)
    sides = ((before[-2:].strip()[-1:], after[:2].strip()[:1]) for before, after in pairwise(pieces))
    return any(
        form_of(left) == CHINESE and (form_of(right) == CHINESE or right in "，。") for left, right in sides if right
    )
