"""The names that notes give, and the concepts that they add up to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from kg.text.words import is_cjk

ENGLISH, CHINESE, SHORT = "english", "chinese", "short"
FEW_NOTES = 50
"""Up to this many notes can seldom bear each other out, so less evidence is asked of them."""


class Name(NamedTuple):
    key: str
    text: str
    form: str
    """ENGLISH, CHINESE, or SHORT for an abbreviation."""
    everyday: bool = False
    """Whether it is also a common word, as `rank` is."""
    plain: bool = False
    """Whether all its words are common ones, as those of `sample space` are."""
    commonness: int = 0
    """How often general writing has a Chinese name, in doublings: 0 for most terms, 7 for 方差, 11 for 期望."""


class Pair(NamedTuple):
    """Two names that a note gives for one thing. The fuller or English one is first."""

    first: Name
    second: Name
    line: int
    heads: bool = False
    """Whether the pair is a heading or title."""
    doubtful: bool = False
    """Whether the wording leaves room for a remark, or for a term cut a word too long or too short."""
    clashes: bool = False
    """Whether their words mean different things. Such a pair is an idiom or a remark."""
    literal: bool = False
    """Whether the table of general words bears out each of their words."""
    passage: int = 0
    """A checksum of its line, if that says enough besides for two alike to be copies."""


class Concept(NamedTuple):
    names: tuple[Name, ...]
    """The title first."""
    declared: frozenset[str] = frozenset()
    """The keys of the names that a concept note or kg.yaml gives it."""
    note: int | None = None


def form_of(text: str) -> str:
    if not text.isascii() and any(map(is_cjk, text)):
        return CHINESE
    return SHORT if text.isupper() and text.isalnum() else ENGLISH


def without_copies(pairs: Mapping[int, Sequence[Pair]]) -> Iterator[Pair]:
    """Yield the pairs of all notes. A sentence that is pasted into a second note is no second witness."""
    seen: set[tuple[str, str, int]] = set()
    for pair in chain.from_iterable(pairs.values()):
        witness = (pair.first.key, pair.second.key, pair.passage)
        if not pair.passage or witness not in seen:
            seen.add(witness)
            yield pair


def spellings_of(concepts: Iterable[Concept]) -> dict[str, str]:
    return {name.key: name.text for concept in concepts for name in concept.names}
