"""The phrases of one note that would be concepts if other notes used them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.concepts import chinese, english
from kg.knowledge.concepts.bilingual import split_languages
from kg.knowledge.concepts.definitions import DEFINED, DESCRIBED, LABELLED, STRESSED, marked_terms
from kg.knowledge.concepts.headings import (
    bare,
    clauses,
    heading_lines,
    is_titled_by_author,
    listed,
    shares_its_last_word,
    without_asides,
)
from kg.knowledge.concepts.keys import UNSPACED, term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, Name
from kg.knowledge.concepts.names import name_of
from kg.notes.model import Content, Note

HEADED, LISTED = "headed", "listed"
ROLES = (HEADED, DEFINED, LISTED, DESCRIBED, LABELLED, STRESSED)
"""From the best way to introduce a term to the least. LISTED is one of several in a heading."""

Candidate = tuple[str, str, str, int, int, int]
"""A key, its spelling, its role, its line, the doubt that its words raise, and its commonness. Tuples load fastest."""

_SLUG = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)+")
_CHINESE_PHRASE = re.compile(f"{UNSPACED}{{6}}")
_OPENING = 2000


class Offer(NamedTuple):
    candidates: tuple[Candidate, ...]
    title_keys: tuple[str, ...]
    """The key of the title that the author gave, or of each half of one that gives two names."""
    is_in_chinese: bool


def offer_of(note: Note, content: Content) -> Offer:
    best: dict[str, Candidate] = {}
    is_in_chinese = bool(_CHINESE_PHRASE.search(content.prose, 0, _OPENING))
    for line, phrase, role in _phrases(note, content):
        name = name_of(phrase) if phrase else None
        if not name or name.everyday or (role != DEFINED and _is_adjective(name)):
            continue
        if name.key not in best or ROLES.index(role) < ROLES.index(best[name.key][2]):
            # In Chinese, a word in small letters that heads a section is a command or a keyword: `vim`, `int`.
            is_command = is_in_chinese and role in (HEADED, LISTED) and _is_lone_word(name)
            best[name.key] = (name.key, name.text, role, line, 2 if is_command else _doubt(name), name.commonness)
    return Offer(tuple(best.values()), _title_keys(note) if is_titled_by_author(note, content) else (), is_in_chinese)


def _phrases(note: Note, content: Content) -> Iterator[tuple[int, str, str]]:
    keeps_a_log = note.kind in ("diary", "place")
    for line, heading in () if keeps_a_log else heading_lines(note, content):
        if not _SLUG.fullmatch(heading):
            yield from ((line, phrase, role) for phrase, role in _parts(heading))
    line, counted = content.first_line, 0
    for offset, phrase, role in sorted(marked_terms(content.prose)):
        line, counted = line + content.prose.count("\n", counted, offset), offset
        if role == DEFINED or not keeps_a_log:
            yield line, without_asides(phrase), role


def _parts(heading: str) -> Iterator[tuple[str, str]]:
    halves = None if heading.isascii() else split_languages(heading)
    # The English half of a translated heading counts by itself. One word before Chinese is part of its phrase.
    whole = halves[0] if halves and " " in halves[0] else without_asides(heading)
    parts = clauses(whole)
    for clause in parts:
        items = listed(clause)
        role = HEADED if len(items) == len(parts) == 1 else LISTED
        yield from ((item, role) for item in (items[1:] if shares_its_last_word(items) else items))


def _is_lone_word(name: Name) -> bool:
    return name.form == ENGLISH and name.text.isalpha() and name.text.islower()


def _is_adjective(name: Name) -> bool:
    return name.form == ENGLISH and " " not in name.text and english.looks_like_modifier(name.text)


@lru_cache(maxsize=1 << 14)
def _doubt(name: Name) -> int:
    """Return 0 if a name's own words mark it as a term, 1 if they do not, and 2 if they speak against it."""
    if name.form == CHINESE:
        return _doubt_in_chinese(name)
    if " " not in name.text:
        return int(not english.looks_learned(name.text))
    if english.is_graded(name.text) or english.is_twin(name.text):
        return 2
    return name.plain + english.has_loose_head(name.text)


def _doubt_in_chinese(name: Name) -> int:
    text, is_short = name.text, len(name.text) == 2
    if text[0].isascii() or (is_short and chinese.is_familiar(text)):
        return 2
    if chinese.is_graded(text) or chinese.is_predicate(text):
        return 2
    is_long = sum(length > 1 for length in chinese.word_lengths(text)) > 2
    return min(2, is_short + (is_long or name.plain) + chinese.has_loose_head(text) + chinese.opens_with_verb(text))


def _title_keys(note: Note) -> tuple[str, ...]:
    title = note.title
    start, bracket, aside = title.replace("（", "(").rstrip(")）").partition("(")
    if bracket:
        return term_key(start), term_key(aside)
    halves = None if title.isascii() or bare(title) != title else split_languages(title)
    return tuple(map(term_key, halves or (title,)))
