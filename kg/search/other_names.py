"""Let a query that names a concept or place find its other names too."""

from kg.cache.session import Session
from kg.knowledge.concepts.thesaurus import concept_names
from kg.knowledge.places.lookup import place_names
from kg.search.query import AtLeast, OtherNames, Query, Text, all_of, required_parts
from kg.text.folding import fold
from kg.text.words import stem, words


def with_other_names(query: Query, session: Session) -> Query:
    if isinstance(query, AtLeast) and query.needed < len(query.parts):
        return query._replace(parts=tuple(with_other_names(part, session) for part in query.parts))
    parts = required_parts(query)
    texts = [part for part in parts if isinstance(part, Text) and not part.in_title]
    others = [
        with_other_names(part, session) if isinstance(part, AtLeast) else part for part in parts if part not in texts
    ]
    if not texts or any(text.is_quoted or text.is_prefix for text in texts):
        return all_of([*texts, *others])
    name = " ".join(text.written for text in texts)
    names = concept_names(session.cache, session.settings, name)
    place = None if names else name
    distinct = {_stems(each): each for each in names or place_names(session.cache, session.settings, name)}
    distinct.pop(_stems(name), None)
    if not distinct:
        return all_of([*texts, *others])
    # An abbreviation such as MAP must not bring in every map.
    found = tuple(Text(each, keeps_case=each.isascii() and each.isupper()) for each in distinct.values())
    return all_of([OtherNames(all_of([*texts]), found, place), *others])


def _stems(name: str) -> tuple[str, ...]:
    return tuple(map(stem, words(fold(name))))
