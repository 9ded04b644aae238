"""What a search gives back."""

from typing import NamedTuple


class Passage(NamedTuple):
    line: int
    heading: str | None
    text: str
    highlights: tuple[tuple[int, int], ...] = ()
    """The start and end in `text` of each match."""


class Hit(NamedTuple):
    id: str
    path: str
    title: str
    kind: str
    tags: tuple[str, ...]
    date: str | None
    score: float
    passages: tuple[Passage, ...]
    """The best one first."""


class SearchResult(NamedTuple):
    total: int
    """How many notes match, shown or not."""
    approximate: bool
    """Whether nothing matched exactly, and these are near hits."""
    hits: tuple[Hit, ...]
    other_names: tuple[str, ...]
    """The other names of the concept or place that were searched for too."""
    corrections: dict[str, str]
    """For near hits, the word that was taken for each typo."""
    undated: int
    """How many matching notes a date filter left out for having no date."""
