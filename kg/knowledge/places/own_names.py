"""Find the names that only this vault gives to places."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from kg.cache.store import Cache
from kg.knowledge.places.gazetteer import place_key
from kg.knowledge.places.labels import tag_levels
from kg.knowledge.places.offsets import fold_in_place
from kg.knowledge.places.sightings import DECLARED, NOT_IN_PROSE, Sighting, sighting
from kg.notes.model import Content, Note
from kg.system.workers import batches

_MEMO = "own place names"


class _Scan(NamedTuple):
    """Where some names are in some notes. What is found of one name never depends on the others."""

    patterns: frozenset[str]
    notes: frozenset[int]
    found: dict[int, list[Sighting]]


def own_sightings(cache: Cache, spellings: Mapping[str, str], keys: Collection[int]) -> dict[int, list[Sighting]]:
    """Return the sightings of these names, reading only the notes that have not been searched for them yet."""
    patterns = frozenset(fold_in_place(name) for name in spellings.values() if len(name) > 1)
    if not patterns:
        return {}
    scan = cache.memo(_MEMO, "", lambda: _Scan(patterns, frozenset(), {}))
    if not patterns <= scan.patterns:
        scan = _Scan(patterns, frozenset(), {})
    if unread := [key for key in keys if key not in scan.notes]:
        found = {key: seen for key, seen in scan.found.items() if key in cache.lengths}
        found.update(_read(cache, sorted(scan.patterns), unread))
        scan = _Scan(scan.patterns, scan.notes.union(unread).intersection(cache.lengths), found)
        cache.remember(_MEMO, "", scan)

    def is_wanted(seen: Sighting) -> bool:
        if seen.key not in spellings or seen.start == NOT_IN_PROSE:
            return seen.key in spellings and fold_in_place(spellings[seen.key]) in patterns
        spelling = spellings[seen.key]
        has_lost_its_capital = spelling[0].isupper() and seen.written[0].islower()  # `home` is not the note Home.
        return fold_in_place(seen.written) == fold_in_place(spelling) and not has_lost_its_capital

    return {key: list(filter(is_wanted, scan.found[key])) for key in keys if key in scan.found}


def _read(cache: Cache, patterns: list[str], keys: list[int]) -> Iterator[tuple[int, list[Sighting]]]:
    from ahocorasick_rs import AhoCorasick

    from kg.knowledge.places.prose import Prose

    automaton, name_keys = AhoCorasick(patterns), [place_key(pattern) for pattern in patterns]
    tag_keys = set(name_keys)
    for batch in batches(keys):
        notes = cache.notes(batch)
        for key, content in cache.contents(batch).items():
            prose = Prose(notes[key], content)
            hits = automaton.find_matches_as_indexes(prose.folded, overlapping=True)
            in_prose = prose.of_names((start, end, name_keys[index]) for index, start, end in hits)
            if found := [*_in_tags(notes[key], content, tag_keys), *in_prose]:
                yield key, found


def _in_tags(note: Note, content: Content, keys: set[str]) -> Iterator[Sighting]:
    for level, _, line in tag_levels(note, content):
        if (key := place_key(level)) in keys:
            yield sighting(key, level, line, DECLARED)
