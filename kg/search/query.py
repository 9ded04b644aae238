"""The parts that a query is made of."""

from typing import NamedTuple


class Text(NamedTuple):
    """A word, or words that must follow each other."""

    written: str
    is_quoted: bool = False
    is_prefix: bool = False
    in_title: bool = False
    keeps_case: bool = False


class Field(NamedTuple):
    """A test of something other than the text, such as `tag:x`."""

    name: str
    value: str


class Not(NamedTuple):
    part: "Query"


class AtLeast(NamedTuple):
    """Some of the parts: all for words side by side, one for OR."""

    needed: int
    parts: "tuple[Query, ...]"


class OtherNames(NamedTuple):
    """What was typed, or another name for it."""

    typed: "Query"
    names: tuple[Text, ...]
    place: str | None = None
    """Set if the names are a place's: a note must then mean the place by them."""


Query = Text | Field | Not | AtLeast | OtherNames


def all_of(parts: list[Query]) -> Query:
    return parts[0] if len(parts) == 1 else AtLeast(len(parts), tuple(parts))


def any_of(parts: list[Query]) -> Query:
    return parts[0] if len(parts) == 1 else AtLeast(1, tuple(parts))


def required_parts(query: Query) -> tuple[Query, ...]:
    return query.parts if isinstance(query, AtLeast) and query.needed == len(query.parts) else (query,)


def has_text(query: Query) -> bool:
    if isinstance(query, AtLeast):
        return any(map(has_text, query.parts))
    return has_text(query.part) if isinstance(query, Not) else not isinstance(query, Field)
