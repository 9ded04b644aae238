"""The kinds of node. A row in KINDS makes one known to `type:`, kg.yaml, `--kind`, every export and the page."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.text.wording import counted

# What nodes of a kind are to the graph.
WRITING = "writing"  # Notes that tell the story.
TOPIC = "topic"  # What those are about. It may have a note, which lends its names to an export that leaves it out.
MARKER = "marker"  # Never a note.

DISC = "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0"
_RINGED_DISC = DISC + "M.78 0A.78.78 0 0 0-.78 0A.78.78 0 0 0 .78 0M.58 0A.58.58 0 0 1-.58 0A.58.58 0 0 1 .58 0"
_RING = "M.85 0A.85.85 0 0 1-.85 0A.85.85 0 0 1 .85 0M.6 0A.6.6 0 0 0-.6 0A.6.6 0 0 0 .6 0"
_SQUARE = "M-.35-.85h.7q.5 0 .5.5v.7q0 .5-.5.5h-.7q-.5 0-.5-.5v-.7q0-.5.5-.5"
_HEXAGON = "M0-1L.87-.5V.5L0 1L-.87.5V-.5Z"
_STAR = "M0-1Q.36-.36 1 0Q.36.36 0 1Q-.36.36-1 0Q-.36-.36 0-1"
_PIN = "M0 1L-.58.16A.72.72 0 1 1 .58.16ZM.26-.27A.26.26 0 0 0-.26-.27A.26.26 0 0 0 .26-.27"
_LABEL = "M-.85-.55H.35L1 0L.35.55H-.85Z"
_UNWRITTEN = ("Not yet written", "Not yet written")


class Kind(NamedTuple):
    role: str
    one: str
    several: str
    chinese: str
    shape: str = DISC
    """An SVG path within the unit circle. A hole is wound the other way."""
    radius: tuple[float, float] = (4.5, 9.0)
    """On the page, from the least to the best connected. Kinds with the same range share a scale."""
    prominence: int = 0
    """The page lists kinds by this, highest first, and then as they stand here."""
    is_hollow: bool = False
    """Whether edges stop at its outline, and do not show through its holes."""
    captions: tuple[str, str] | None = None
    """The English page's words for one and for several, if they are not the nouns."""


# Commands list kinds in this order, and of two that kg.yaml gives a note, the earlier wins.
KINDS = {
    "note": Kind(WRITING, "note", "notes", "笔记"),
    "lecture": Kind(WRITING, "lecture", "lectures", "讲义", _SQUARE, prominence=1),
    "course": Kind(WRITING, "course", "courses", "课程", _RINGED_DISC, (10.0, 13.0), prominence=2, is_hollow=True),
    "diary": Kind(WRITING, "diary entry", "diary entries", "日记", _HEXAGON, captions=("Diary entry", "Diary")),
    "concept": Kind(TOPIC, "concept", "concepts", "概念", _STAR, (4.5, 8.5)),
    "place": Kind(TOPIC, "place", "places", "地点", _PIN, (6.5, 10.0)),
    "tag": Kind(MARKER, "tag", "tags", "标签", _LABEL, (4.0, 7.0)),
    "missing": Kind(
        MARKER, "missing note", "missing notes", "尚未写成", _RING, (4.0, 7.0), is_hollow=True, captions=_UNWRITTEN
    ),
}


def kinds_of(*roles: str) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.role in roles)


def tally_kinds(kinds: Iterable[str]) -> dict[str, int]:
    """Count the kinds that occur, in the order of KINDS."""
    counts = Counter(kinds)
    return {kind: counts[kind] for kind in KINDS if counts[kind]}


def kind_counts(counts: Mapping[str, int]) -> str:
    return ", ".join(counted(count, KINDS[name].one, KINDS[name].several) for name, count in counts.items())


WRITING_KINDS, TOPIC_KINDS = kinds_of(WRITING), kinds_of(TOPIC)
