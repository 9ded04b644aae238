"""What is wrong with a vault."""

from typing import NamedTuple

from kg.cache.session import Session
from kg.graph.atlas import Atlas, from_atlas
from kg.graph.lookup import names_of
from kg.notes.model import Problem
from kg.notes.names import file_name
from kg.text.folding import fold

_LEAST_LIKENESS = 85


class MissingLink(NamedTuple):
    path: str
    line: int
    target: str
    suggestion: str | None
    """The path of the note that it most likely means."""


class Ambiguity(NamedTuple):
    path: str
    line: int
    target: str
    candidates: tuple[str, ...]
    """The paths that answer it; kg takes the first."""


class Health(NamedTuple):
    missing: tuple[MissingLink, ...]
    ambiguous: tuple[Ambiguity, ...]
    orphans: tuple[str, ...]
    """The paths of the notes, other than diary entries, that have no link, backlink or tag."""
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not (self.missing or self.ambiguous or self.problems)


def check_vault(session: Session) -> Health:
    health = from_atlas(session, "health", _check_links)
    return health._replace(problems=tuple(session.changes.problems))


def _check_links(atlas: Atlas) -> Health:
    nodes = atlas.nodes
    suggestions = _likely_targets(atlas)
    missing = (
        MissingLink(nodes[edge.source].path or "", line, nodes[edge.target].title, suggestions[edge.target])
        for edge in atlas.edges
        if edge.target in suggestions
        for line in dict.fromkeys(edge.lines)
    )
    ambiguous = (Ambiguity(nodes[each.source].path or "", *each[1:]) for each in dict.fromkeys(atlas.ambiguous))
    joined = {id_ for edge in atlas.edges if edge.kind in ("link", "tagged") for id_ in edge[:2]}
    orphans = (node.path for node in nodes.values() if node.path and node.id not in joined and node.kind != "diary")
    return Health(tuple(sorted(missing, key=lambda each: each[:3])), tuple(ambiguous), tuple(orphans))


def _likely_targets(atlas: Atlas) -> dict[str, str | None]:
    from rapidfuzz import fuzz, process

    notes = [node for node in atlas.nodes.values() if node.path]
    paths = {fold(name): node.path for node in notes for name in names_of(node)}
    names = list(paths)

    def likely(title: str) -> str | None:
        name = fold(file_name(title))
        found = process.extractOne(name, names, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS - 10 * (len(name) < 7))
        # Lecture 4 is not a slip for Lecture 5.
        return paths[found[0]] if found and _digits(found[0]) == _digits(name) else None

    return {node.id: likely(node.title) for node in atlas.nodes.values() if node.kind == "missing"}


def _digits(name: str) -> list[str]:
    return [character for character in name if character.isdigit()]
