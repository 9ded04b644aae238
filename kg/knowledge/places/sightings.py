"""A place's name as seen in a note, before it is judged to mean the place or not."""

from typing import NamedTuple

from kg.knowledge.places.gazetteer import SHARED, find

# What the surroundings of a name say, from worst to best.
AGAINST = -5  # Part of something else: Manhattan distance, Paris Hilton, 北京大学.
PERSONAL = -4  # with X, X said.
NAMESAKE = -3  # As likely a thing named after the place: TCP Reno, 曼彻斯特编码, 重庆火锅.
MODIFIER = -2  # Only a noun after it, which may or may not be in the place: 泰山投资, 舟山海鲜.
DOUBTED = -1  # Nothing, in a note with formulas or code; or a capitalised neighbour in a heading.
BARE = 0
HINTED = 1  # to X, 从 X, a heading of its own.
LOCATED = 2  # in X, 去 X, in a list of places.
TRAVELLED = 3  # flew to X, X airport, 抵达 X.
DECLARED = 4  # Front matter, a travel tag, X市.

NOT_IN_PROSE = -1


class Span(NamedTuple):
    """Where in a text a name stands."""

    start: int
    end: int
    key: str
    evidence: int


class Sighting(NamedTuple):
    key: str
    place: str
    """The gazetteer's key for the place, or the name's own if the gazetteer lacks it."""
    grade: str
    written: str
    line: int
    evidence: int
    start: int = NOT_IN_PROSE
    is_link: bool = False


def sighting(key: str, written: str, line: int, evidence: int, start: int = NOT_IN_PROSE) -> Sighting:
    entry = find(key)
    return Sighting(
        key, entry.place if entry else key, entry.grade if entry else SHARED, written, line, evidence, start
    )
