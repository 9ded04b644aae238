"""What in a query speaks for a note or a passage, and how strongly."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kg.search.fields import PLACE_FIELD
from kg.search.matching import Matcher
from kg.search.query import AtLeast, Field, OtherNames, Query, Text
from kg.search.terms import Term

# Typed words that stand side by side count twice, so another name ranks just below them.
_OTHER_NAME_WEIGHT = 0.8
_MOST_NEIGHBOURS = 8


class Clue(NamedTuple):
    term: Term
    weight: float
    role: str = "word"
    """`word`, another `name`, or `neighbours`: typed words side by side, which no note needs to have."""


def clues_of(query: Query, matcher: Matcher) -> list[Clue]:
    """Call this after matching: a clue's weight depends on how many notes have it."""
    return list({clue.term.text: clue for clue in reversed(list(_clues(query, matcher)))}.values())[::-1]


def _clues(query: Query, matcher: Matcher) -> Iterator[Clue]:
    if isinstance(query, Text):
        yield Clue(matcher.term(query), matcher.term(query).rarity)
    elif isinstance(query, Field) and query.name == PLACE_FIELD:
        yield from (Clue(matcher.term(name), 1.0) for name in matcher.place_texts(query.value))
    elif isinstance(query, OtherNames):
        typed = list(_clues(query.typed, matcher))
        weight = _OTHER_NAME_WEIGHT * sum(clue.weight for clue in typed)
        yield from typed
        yield from (Clue(matcher.term(name), weight, "name") for name in query.names)
    elif isinstance(query, AtLeast):
        yield from (clue for part in query.parts for clue in _clues(part, matcher))
        if query.needed > 1:
            texts = [part for part in query.parts if isinstance(part, Text) and not part.in_title]
            yield from _neighbours(texts[:_MOST_NEIGHBOURS], matcher)


def _neighbours(texts: list[Text], matcher: Matcher) -> Iterator[Clue]:
    runs = [list(pair) for pair in pairwise(texts)] + ([texts] if len(texts) > 2 else [])
    for run in runs:
        phrase = Text(" ".join(text.written for text in run), is_prefix=run[-1].is_prefix)
        weight = sum(matcher.term(text).rarity for text in run)
        yield Clue(matcher.term(phrase), weight if len(run) == len(texts) else weight / len(texts), "neighbours")
