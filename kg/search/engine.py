"""Answer a query."""

from collections.abc import Collection
from contextlib import closing

from kg.cache.session import Session
from kg.knowledge.concepts.thesaurus import prepare
from kg.knowledge.filters import Filters
from kg.search.clues import Clue, clues_of
from kg.search.index import Index
from kg.search.matching import Matcher
from kg.search.other_names import with_other_names
from kg.search.passages import find_passages, opening
from kg.search.query import Query, all_of, has_text
from kg.search.ranking import rank
from kg.search.results import Hit, SearchResult
from kg.search.searchable import searchable
from kg.system.workers import batches


def search(
    session: Session, query: Query | None, filters: Filters, limit: int, by_date: bool, all_passages: bool
) -> SearchResult:
    with closing(Index(session.cache)) as index:
        matcher = Matcher(session, index)
        among = _by_tag_and_path(session, filters)
        if query and has_text(query):
            index.open(meanwhile=lambda: prepare(session.cache, session.settings))
        query = with_other_names(query, session) if query else all_of([])
        keys, undated = _by_kind_and_date(matcher, filters, matcher.select(query, matcher.candidates(query, among)))
        corrections = None
        if not keys and not (undated or matcher.undated):
            from kg.search.near import near_query

            if near := near_query(query, matcher, _by_kind_and_date(matcher, filters, among)[0]):
                query, corrections = near
                keys, _ = _by_kind_and_date(matcher, filters, matcher.select(query, among))
        clues = clues_of(query, matcher)
        scores = rank(session.cache, keys, clues)
        order = _newest_first(session, scores) if by_date or not clues else list(scores)
        hits = tuple(
            hit for part in batches(order[: limit or None]) for hit in _hits(matcher, part, scores, clues, all_passages)
        )
        names = tuple(
            clue.term.text.written for clue in clues if clue.role == "name" and clue.term.counts.keys() & keys
        )
        return SearchResult(
            len(keys), corrections is not None, hits, names, corrections or {}, undated + len(matcher.undated)
        )


def _by_tag_and_path(session: Session, filters: Filters) -> Collection[int]:
    if not (filters.tag or filters.exclude_tag or filters.path or filters.exclude_path):
        return session.cache.lengths
    notes = session.cache.notes()
    filters.check_names(notes.values())
    return filters.by_tag_and_path(notes)


def _by_kind_and_date(matcher: Matcher, filters: Filters, keys: Collection[int]) -> tuple[Collection[int], int]:
    is_needed = filters.kind or filters.since or filters.until
    return filters.by_kind_and_date(matcher.notes(keys)) if is_needed else (keys, 0)


def _newest_first(session: Session, keys: Collection[int]) -> list[int]:
    notes = session.cache.notes(keys)
    return sorted(keys, key=lambda key: notes[key].date or "", reverse=True)


def _hits(
    matcher: Matcher, keys: Collection[int], scores: dict[int, float], clues: list[Clue], all_passages: bool
) -> list[Hit]:
    cache = matcher.session.cache
    quotables, texts = dict(cache.quotables(keys)), cache.per_note(searchable, keys)
    hits = []
    for key, note in matcher.notes(keys).items():
        present = [clue for clue in clues if clue.role == "neighbours" or key in clue.term.counts]
        passages = find_passages(quotables[key], texts[key], present, all_passages)
        passages = passages or opening(cache.contents([key])[key])
        hits.append(
            Hit(note.id, note.path, note.title, note.kind, note.tags, note.date, round(scores[key], 4), passages)
        )
    return hits
