"""Match untitled lectures to the links of their course that no note answers. A wrong name is worse than none."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kg.importers.model import Draft
from kg.importers.terms import Terms, all_terms
from kg.knowledge.resolver import Resolver
from kg.notes.kinds import COURSE_TAGS, lecture_number
from kg.notes.model import Note
from kg.notes.names import has_tag, tag_key
from kg.notes.scaffolding import is_scaffolding, without_number
from kg.text.folding import loose_key

_LEAST_FIT = 0.65
_CLEAR_LEAD = 0.1
_LEADING_HEADINGS = 2
_RECURRING_HEADINGS = 3
_MOST_RIVALS = 50
_LECTURE_PREFIX = re.compile(r"\W?(?:lecture[ _-]?\d+|第.{1,6}?[讲講])\W*", re.IGNORECASE)


class _Outline(NamedTuple):
    """What an untitled note says about its subject."""

    leading: list[Terms]
    """Its first headings, and lines that stand under `Objectives` as a title would."""
    headings: list[Terms]
    vocabulary: frozenset[str]
    number: int | None
    """As in `1. Lecture 4 overview`."""


def names_from_links(drafts: Sequence[Draft]) -> dict[int, str]:
    """Return titles by position. Private notes neither give nor take one."""
    resolver = Resolver({index: _as_note(draft) for index, draft in enumerate(drafts) if draft.title})
    names: dict[str, dict[str, str]] = defaultdict(dict)
    untitled: dict[str, dict[int, _Outline]] = defaultdict(dict)
    for index, draft in enumerate(drafts):
        for course in () if draft.is_private else _courses(draft.tags):
            names[course].update((loose_key(name), name) for name in _unanswered(draft, resolver))
            if not draft.title:
                untitled[course][index] = _outline(draft)
    fits = {pair: fit for course, notes in untitled.items() for pair, fit in _fits(notes, names[course].values())}
    # Notes that bear a link's very words are settled first, and then compete for no other.
    exact = _clear_pairs({pair: fit for pair, fit in fits.items() if fit == 1})
    given = set(exact.values())
    return exact | _clear_pairs(
        {(i, name): fit for (i, name), fit in fits.items() if i not in exact and name not in given}
    )


def _courses(tags: Iterable[str]) -> set[str]:
    return {tag_key(tag) for tag in tags if has_tag([tag], COURSE_TAGS)}


def _as_note(draft: Draft) -> Note:
    path = f"{draft.title}.md"
    return Note(path, path, draft.title, draft.aliases, "note", False, False, (), None, None, (), 0)


def _unanswered(draft: Draft, resolver: Resolver) -> Iterator[str]:
    targets = (resolver.resolve(link, _as_note(draft)) for link in draft.links)
    return (" ".join(target.name.split()) for target in targets if target.name and not target.keys)


def _outline(draft: Draft) -> _Outline:
    headings = [without_number(heading) for heading in draft.headings]
    telling = [all_terms(heading) for heading in headings if not is_scaffolding(heading)]
    first_lines = [line.strip("* ") for line in draft.opening[:3]]
    unmarked = [all_terms(line) for line in first_lines if line[-1:].isalnum() and line == without_number(line)]
    numbers = (lecture_number(heading) for heading in headings[:_LEADING_HEADINGS] if is_scaffolding(heading))
    stems, pairs = all_terms(" ".join([*headings, *map(without_number, draft.opening)]))
    return _Outline(telling[:_LEADING_HEADINGS] + unmarked, telling, stems | pairs, next(filter(None, numbers), None))


def _fits(notes: dict[int, _Outline], names: Iterable[str]) -> Iterator[tuple[tuple[int, str], float]]:
    holders: dict[str | int | None, list[int]] = defaultdict(list)
    for index, outline in notes.items():
        for term in (*outline.vocabulary, outline.number):
            holders[term].append(index)
    for name in names:
        number, subject = lecture_number(name), _subject(name)
        rarest = [min((holders[term] for term in words), key=len) for words in map(_words, subject) if words]
        rivals = [*rarest, holders[number] if number else []]
        for index in {index for group in rivals if len(group) <= _MOST_RIVALS for index in group}:
            if number and notes[index].number:
                yield (index, name), float(number == notes[index].number)
            else:
                yield (index, name), max(_fit(terms, side, notes[index]) for side, terms in enumerate(subject))


def _subject(name: str) -> Terms:
    stems, pairs = all_terms(_LECTURE_PREFIX.sub("", name, 1))
    # The T of T检验 is no English title.
    return (frozenset(), pairs | stems) if pairs and len(stems) == 1 and len(min(stems)) < 5 else (stems, pairs)


def _words(terms: frozenset[str]) -> set[str]:
    """A note seldom says that it is part 2, and a stray 2 in it proves nothing."""
    return {term for term in terms if not term.isdigit()}


def _fit(terms: frozenset[str], side: int, outline: _Outline) -> float:
    """Rate, from 0 to 1, how well a note's headings say what a link's name does in one language."""
    if not _words(terms) or not _words(terms) <= outline.vocabulary:
        return 0
    best = max((2 * len(terms & line[side]) / (len(terms) + len(line[side])) for line in outline.leading), default=0)
    recurs = sum(terms <= stems | pairs for stems, pairs in outline.headings) >= _RECURRING_HEADINGS
    return max(best, _LEAST_FIT + _CLEAR_LEAD if recurs else 0)


def _clear_pairs(fits: dict[tuple[int, str], float]) -> dict[int, str]:
    """Keep the pairs in which the note and the name each fit the other clearly best."""
    ranked: dict[int | str, list[float]] = defaultdict(lambda: [0.0])
    for pair, fit in fits.items():
        for side in pair:
            ranked[side] = sorted([*ranked[side], fit], reverse=True)[:2]
    return {
        index: name
        for (index, name), fit in fits.items()
        if fit >= _LEAST_FIT and all(fit - ranked[side][1] >= _CLEAR_LEAD for side in (index, name))
    }
