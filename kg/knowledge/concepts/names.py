"""Make a name of a phrase in either language, and judge whether two can translate each other."""

import re

from kg.knowledge.concepts import chinese, english
from kg.knowledge.concepts.abbreviations import is_abbreviation, without_plural
from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, SHORT, Name, form_of
from kg.notes.scaffolding import is_scaffolding

_CONTENT_WORD = re.compile(r"\b(?!(?:of|in|and|the|s)\b)\w+")


def name_of(phrase: str, vouched: bool = False) -> Name | None:
    """Return the name in a phrase that is shaped like a term."""
    if is_abbreviation(phrase):
        return Name(term_key(phrase), without_plural(phrase), SHORT, english.is_everyday(phrase))
    if form_of(phrase) == CHINESE:
        if not chinese.is_term(phrase, vouched) or is_scaffolding(phrase):
            return None
        return Name(term_key(phrase), phrase, CHINESE, chinese.is_everyday(phrase))
    phrase = english.without_article(phrase)
    if not english.is_term(phrase, vouched) or is_scaffolding(phrase):
        return None
    return Name(term_key(phrase), phrase, ENGLISH, english.is_everyday(phrase))


def translated_lengths(name: Name) -> range:
    """Return how many characters a Chinese name for the same thing may have."""
    if name.form == SHORT:
        return range(max(2, len(name.text)), 2 * len(name.text) + 3)
    words = _CONTENT_WORD.findall(name.text)
    return range(2 * len(words) - 1 - len(words) // 4, sum(2 + len(word) // 4 for word in words) + 2)


def may_translate(name: Name, translation: Name) -> bool:
    if translation.form != CHINESE or name.form == CHINESE or (name.everyday and translation.everyday):
        return False
    borrowed = "".join(filter(str.isascii, translation.text)).strip()
    if borrowed.lower() not in name.text.lower() or borrowed.lower() == name.text.lower():
        return False
    return len(translation.text) - len(borrowed) + min(len(borrowed), 2) in translated_lengths(name)


def is_common_noun(phrase: str, prose: str) -> bool:
    """Tell a term from the name of a person or product: by its case here or elsewhere in the note, or its ending."""
    last = phrase.split()[-1]
    if last.islower() or english.looks_like_noun(last):
        return True
    return last[1:].islower() and ((" " in phrase and english.is_everyday(last)) or f" {last.lower()}" in prose)
