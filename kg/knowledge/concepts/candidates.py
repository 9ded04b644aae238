"""The phrases of one note that would be concepts if other notes used them."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.knowledge.concepts import chinese, english
from kg.knowledge.concepts.bilingual import split_languages
from kg.knowledge.concepts.definitions import DEFINED, LABELLED, STRESSED, marked_terms
from kg.knowledge.concepts.headings import bare, clauses, heading_lines, is_titled_by_author, listed, without_asides
from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, Name
from kg.knowledge.concepts.names import name_of
from kg.notes.model import Content, Note

HEADED, LISTED = "headed", "listed"
ROLES = (HEADED, DEFINED, LISTED, LABELLED, STRESSED)
"""From the best way to introduce a term to the least. LISTED is one of several in a heading."""

Candidate = tuple[str, str, str, int, bool]
"""A key, its spelling, its role, its line, and whether its words are plain. Bare tuples load three times as fast."""


class Offer(NamedTuple):
    candidates: tuple[Candidate, ...]
    title_keys: tuple[str, ...]
    """The key of the title that the author gave, or of each half of one that gives two names."""


def offer_of(note: Note, content: Content) -> Offer:
    best: dict[str, Candidate] = {}
    judged: dict[str, Name | None] = {}
    for line, phrase, role in _phrases(note, content):
        if phrase not in judged:
            judged[phrase] = name_of(phrase) if phrase else None
        name = judged[phrase]
        if name and (name.key not in best or ROLES.index(role) < ROLES.index(best[name.key][2])):
            if not name.everyday:
                best[name.key] = (name.key, name.text, role, line, _is_plain(name))
    return Offer(tuple(best.values()), _title_keys(note) if is_titled_by_author(note, content) else ())


def _phrases(note: Note, content: Content) -> Iterator[tuple[int, str, str]]:
    keeps_a_log = note.kind in ("diary", "place")
    for line, heading in () if keeps_a_log else heading_lines(note, content):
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
        yield from ((item, HEADED if len(items) == len(parts) == 1 else LISTED) for item in items)


def _is_plain(name: Name) -> bool:
    """Tell whether nothing in a name's own words marks it as a term."""
    if name.form == CHINESE:
        return len(name.text) == 2 or chinese.is_verb_alone(name.text) or chinese.is_made_of_everyday_words(name.text)
    if name.form != ENGLISH:
        return True
    words = name.text.split()
    if len(words) == 1:
        return not english.looks_like_noun(words[0])
    return all(map(english.is_everyday, words))


def _title_keys(note: Note) -> tuple[str, ...]:
    title = note.title
    start, bracket, aside = title.replace("（", "(").rstrip(")）").partition("(")
    if bracket:
        return term_key(start), term_key(aside)
    halves = None if title.isascii() or bare(title) != title else split_languages(title)
    return tuple(map(term_key, halves or (title,)))
