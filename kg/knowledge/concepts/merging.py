"""Join names into concepts. The finder and the thesaurus both go through here, so they agree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kg.knowledge.concepts.groups import Group, Groups
from kg.knowledge.concepts.keys import GAP, term_key
from kg.knowledge.concepts.model import CHINESE, SHORT, Concept, Name, Pair
from kg.notes.model import Note
from kg.notes.settings import Settings

TEMPLATE_NOTES = 5
"""A heading in this many notes may be part of a template."""

_SHARED_START = 6


class Merged(NamedTuple):
    concepts: list[Concept]
    barred: frozenset[str]
    """The keys of names that are no concept: removed ones, places and ambiguous abbreviations."""


def merge(pairs: Iterable[Sequence[Pair]], notes: Mapping[int, Note], settings: Settings) -> Merged:
    """Merge each note's pairs with what kg.yaml and the concept and place notes among `notes` declare."""
    groups = Groups()
    for key, note in notes.items():
        if note.kind == "concept":
            groups.declare_note(key, (note.title, *note.aliases))
    for names in (*settings.concepts.add, *settings.concepts.merge):
        groups.declare(names)
    places = [name for note in notes.values() if note.kind == "place" for name in (note.title, *note.aliases)]
    places += [name for names in (*settings.places.add, *settings.places.merge) for name in names]
    barred = set(map(term_key, places))
    expansions: defaultdict[str, list[Pair]] = defaultdict(list)
    for pair in _best_first(pairs, barred):
        if pair.second.form == SHORT or pair.first.form == SHORT:
            full, short = (pair.first, pair.second) if pair.second.form == SHORT else (pair.second, pair.first)
            expansions[short.key].append(Pair(full, short, pair.line))
        else:
            _join_names(groups, pair.first, pair.second)
    for key, meanings in expansions.items():
        if not _join_abbreviation(groups, meanings):
            barred.add(key)
    removed = {key for name in settings.concepts.remove for key in (term_key(name), term_key(name.upper()))}
    removed |= {key.lower() for key in removed}
    return Merged(groups.concepts(removed), frozenset(barred | removed | groups.keys_with(removed)))


def _best_first(pairs: Iterable[Sequence[Pair]], barred: set[str]) -> list[Pair]:
    """Return each pair once, those that most notes give first."""
    first_given: dict[tuple[str, str], Pair] = {}
    given: Counter[tuple[str, str]] = Counter()
    headed: Counter[tuple[str, str]] = Counter()
    for of_note in pairs:
        for pair in of_note:
            keys = pair.first.key, pair.second.key
            if keys[0] not in barred and keys[1] not in barred:
                first_given.setdefault(keys, pair)
                given[keys] = given.get(keys, 0) + 1
                headed[keys] = headed.get(keys, 0) + pair.heads
    kept = [keys for keys in first_given if headed[keys] < TEMPLATE_NOTES or given[keys] > headed[keys]]
    # Of two Chinese names cut from sentences, the longer is likelier to have taken in a word too many.
    kept.sort(key=lambda keys: (-given[keys], -headed[keys], len(keys[1])))
    return [first_given[keys] for keys in kept]


def _join_names(groups: Groups, first: Name, second: Name) -> None:
    """Join two names, unless that gives a concept two unlike names in a language: that is how glosses chain."""
    one, other = groups.find(first), groups.find(second)
    are_synonyms = first.form == second.form and min(len(one.names), len(other.names)) == 1
    if one is not other and not (one.declared and other.declared) and (are_synonyms or _agree(one, other)):
        groups.join(one, other)


def _join_abbreviation(groups: Groups, meanings: list[Pair]) -> bool:
    """Give an abbreviation to its one meaning, and tell whether it has only one."""
    short = groups.find(meanings[0].second)
    found = list({id(group): group for group in (groups.find(pair.first) for pair in meanings)}.values())
    # Initials vouch for an English meaning. A Chinese one that contradicts it is likelier a remark than a meaning.
    rivals = found if short.declared or short in found else [*found, short]
    first = rivals[0]
    is_clear = all(_agree(first, other) for other in rivals[1:]) and all(
        _agree(one, other) for one, other in zip(rivals[1:], rivals[2:], strict=False)
    )
    if short.declared:
        rivals = [short, *(group for group in found if group is not short and _agree(short, group))] if is_clear else []
    if not is_clear or sum(bool(group.declared) for group in rivals) > 1:
        for pair in meanings:
            if pair.first.form != CHINESE:
                groups.keep(groups.find(pair.first))
        return False
    for other in rivals[1:]:
        groups.join(rivals[0], other)
    groups.keep(rivals[0])
    return True


def _agree(one: Group, other: Group) -> bool:
    """Tell whether two groups' names are variants of each other, in each language that both have."""
    for form in {name.form for name in one.names} & {name.form for name in other.names} - {SHORT}:
        mine, theirs = ([name.key for name in group.names if name.form == form] for group in (one, other))
        alike = _alike_in_chinese if form == CHINESE else _alike_in_english
        if not any(alike(key, other_key) for key in mine for other_key in theirs):
            return False
    return True


def _alike_in_english(one: str, other: str) -> bool:
    """As `likelihood estimation` and `likelihood estimator` are."""
    words, others = one.split(GAP), other.split(GAP)
    if len(words) != len(others):
        return "".join(words) == "".join(others)
    return all(
        a[:_SHARED_START] == b[:_SHARED_START] or b in (f"{a}d", f"{a}ed") or a in (f"{b}d", f"{b}ed")
        for a, b in zip(words, others, strict=True)
    )


def _alike_in_chinese(one: str, other: str) -> bool:
    """As 极大似然估计 and 最大似然估计 are, or 最小二乘 and 最小二乘法."""
    if len(one) == len(other):
        return len(one) >= 4 and sum(a != b for a, b in zip(one, other, strict=True)) == 1
    return one[:-1] == other or other[:-1] == one
