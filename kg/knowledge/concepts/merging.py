"""Join names into concepts. The finder and the thesaurus both go through here, so they agree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from kg.knowledge.concepts.abbreviations import stands_for
from kg.knowledge.concepts.groups import Group, Groups
from kg.knowledge.concepts.keys import GAP, keys_of_typed, term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, FEW_NOTES, SHORT, Concept, Name, Pair, without_copies
from kg.notes.model import Note
from kg.notes.settings import Settings

TEMPLATE_NOTES = 5
"""A heading in this many notes may be part of a template."""
TEMPLATE_NOTES_IN_DOUBT = 3
"""This many are enough if something else points to a template too."""

_NO_BRACKETS = str.maketrans("()（）", "    ")
_MOST_PARTNERS = 2
_MOST_SYNONYMS = 5
_SHARED_START = 6


class Merged(NamedTuple):
    concepts: list[Concept]
    barred: frozenset[str]
    """The keys of names that are no concept: removed ones, places and ambiguous abbreviations."""


def merge(pairs: Mapping[int, Sequence[Pair]], notes: Mapping[int, Note], settings: Settings, size: int) -> Merged:
    """Merge each note's pairs with what kg.yaml and the concept and place notes among `notes` declare.

    `size` is how many notes were read for pairs. Diary entries do not count, since they bear out no term.
    """
    groups = _declared(pairs, notes, settings)
    places = [name for note in notes.values() if note.kind == "place" for name in (note.title, *note.aliases)]
    places += [name for names in (*settings.places.add, *settings.places.merge) for name in names]
    barred = set(map(term_key, places))
    meanings: defaultdict[str, list[tuple[Name, Name]]] = defaultdict(list)
    for first, second, *_ in _best_first(pairs, barred, size):
        if SHORT in (first.form, second.form):
            short, full = (first, second) if first.form == SHORT else (second, first)
            meanings[short.key].append((short, full))
        else:
            _join_names(groups, first, second)
    unconfirmed = _unconfirmed_translations(pairs, size)
    for key, given in meanings.items():
        fulls = [full for _, full in given if (key, full.key) not in unconfirmed]
        if not _join_abbreviation(groups, given[0][0], fulls):
            barred.add(key)
    removed = {key for name in settings.concepts.remove for key in keys_of_typed(name)}
    return Merged(groups.concepts(removed), frozenset(barred | removed | groups.keys_with(removed)))


def _declared(pairs: Mapping[int, Sequence[Pair]], notes: Mapping[int, Note], settings: Settings) -> Groups:
    groups = Groups()
    for key, note in notes.items():
        if note.kind == "concept":
            groups.declare_note(key, (note.title, *note.aliases, *_halves(note.title, pairs.get(key, ()))))
    for names in (*settings.concepts.add, *settings.concepts.merge):
        groups.declare(names)
    return groups


def _halves(title: str, pairs: Iterable[Pair]) -> tuple[str, ...]:
    """Return the two names in a title such as `Entropy 熵` or `Mean squared error (MSE)`."""
    for first, second, *_ in pairs:
        orders = (f"{first.text} {second.text}", f"{second.text} {first.text}")
        if term_key(title.translate(_NO_BRACKETS)) in map(term_key, orders):
            return first.text, second.text
    return ()


def _best_first(pairs: Mapping[int, Sequence[Pair]], barred: set[str], size: int) -> list[Pair]:
    """Return each pair once, those that most notes give first. Templates, catch-alls and lone doubts are left out."""
    alike: defaultdict[tuple[str, str], list[Pair]] = defaultdict(list)
    for pair in without_copies(pairs):
        if pair.first.key not in barred and pair.second.key not in barred:
            alike[pair.first.key, pair.second.key].append(pair)
    support: Counter[str] = Counter()
    partners: Counter[str] = Counter()
    for (first, second), given in alike.items():
        if given[0].second.form == CHINESE and given[0].first.form == ENGLISH:
            for key in (first, second):
                support[key] += len(given)
                partners[key] += 1
    templates = _templates(pairs)
    ranked: list[tuple[int, int, bool, int, int, Pair]] = []
    for keys, given in alike.items():
        if _lacks_support(given, size):
            continue
        headed = sum(pair.heads for pair in given)
        # 插件 is followed by the name of a different plugin each time.
        is_catch_all = any(partners[key] > _MOST_PARTNERS and 2 * len(given) < support[key] for key in keys)
        is_template = keys in templates or (given[0].first.plain and headed >= max(TEMPLATE_NOTES_IN_DOUBT, size / 2))
        if not (is_catch_all and given[0].second.form == CHINESE) and not (is_template and headed == len(given)):
            singular = min(given, key=lambda pair: len(pair.first.text))
            is_weak = singular.second.everyday or len(keys[1]) <= len(singular.first.text.split())
            # Of two names cut from sentences, the longer is likelier to have taken in a word too many.
            ranked.append((-len(given), -headed, is_weak, len(keys[1]), len(ranked), singular))
    return [each[-1] for each in sorted(ranked)]


def _lacks_support(given: Sequence[Pair], size: int) -> bool:
    pair, is_in_doubt = given[0], size > FEW_NOTES and all(each.doubtful for each in given)
    if len(given) == 1:
        return pair.clashes or is_in_doubt
    # A second `Worker 线程` is no more a translation than the first.
    return (
        is_in_doubt and pair.first.form == ENGLISH and " " not in pair.first.text and all(each.heads for each in given)
    )


def _templates(pairs: Mapping[int, Sequence[Pair]]) -> set[tuple[str, str]]:
    """Return the keys of the pairs that head many notes, or the same few notes as another heading does."""
    headed: defaultdict[tuple[str, str], dict[int, int]] = defaultdict(dict)
    for note, given in pairs.items():
        for pair in given:
            if pair.heads:
                headed[pair.first.key, pair.second.key][note] = pair.line
    repeated = {keys: lines for keys, lines in headed.items() if len(lines) >= TEMPLATE_NOTES_IN_DOUBT}
    # One heading may give two pairs, which then share their lines.
    headings = Counter(frozenset(dict(lines)) for lines in {frozenset(each.items()) for each in repeated.values()})
    return {keys for keys, lines in repeated.items() if len(lines) >= TEMPLATE_NOTES or headings[frozenset(lines)] > 1}


def _unconfirmed_translations(pairs: Mapping[int, Sequence[Pair]], size: int) -> set[tuple[str, str]]:
    """Find abbreviations that one note glosses in Chinese and only others spell out, where the two may well differ.

    Two letters are easily shared, as RR is by 时间片轮转 and Resource Records; in a large vault, so are more.
    """
    spelt_in: defaultdict[str, set[int]] = defaultdict(set)
    glossed_in: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for note, given in pairs.items():
        for first, second, *_ in given:
            short, full = (first, second) if first.form == SHORT else (second, first)
            if short.form == SHORT and (len(short.text) == 2 or size > FEW_NOTES):
                (glossed_in[short.key, full.key] if full.form == CHINESE else spelt_in[short.key]).add(note)
    return {keys for keys, notes in glossed_in.items() if keys[0] in spelt_in and notes.isdisjoint(spelt_in[keys[0]])}


def _join_names(groups: Groups, first: Name, second: Name) -> None:
    """Join two names, unless that gives a concept two unlike names in a language: that is how glosses chain."""
    one, other = groups.find(first), groups.find(second)
    if one is other or (one.declared and other.declared):
        return
    fewer, more = sorted((len(one.names), len(other.names)))
    if (first.form == second.form and fewer == 1 and more < _MOST_SYNONYMS) or _agree(one, other):
        groups.join(one, other)


def _join_abbreviation(groups: Groups, short: Name, meanings: list[Name]) -> bool:
    """Give an abbreviation to its meaning, and tell whether it has no more than one."""
    own = groups.find(short)
    found = [groups.find(full) for full in meanings if full.form != CHINESE or _may_spell(short, groups.find(full))]
    found = list(dict.fromkeys(found))
    if own.declared:
        found = list(dict.fromkeys([own, *found]))
    is_clear = len(found) <= _MOST_SYNONYMS and all(_agree(*two) for two in combinations(found, 2))
    if not is_clear or sum(bool(group.declared) for group in found) > 1:
        for full in meanings:
            if full.form != CHINESE:
                groups.keep(groups.find(full))
        return False
    for other in dict.fromkeys([*found, own]) if found else ():
        if other is not found[0]:
            groups.join(found[0], other)
    return True


def _may_spell(short: Name, group: Group) -> bool:
    """Initials cannot be checked against Chinese, but they can against its English: UDP is not the transport layer."""
    spellings = [name.text.split() for name in group.names if name.form == ENGLISH]
    starts = (" ".join(words[:end]) for words in spellings for end in range(1, len(words) + 1))
    return not spellings or any(stands_for(short.text, start) for start in starts)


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
    shorter, longer = sorted((one, other), key=len)
    return longer[:-1] == shorter and (len(shorter) >= 4 or longer.endswith("法"))
