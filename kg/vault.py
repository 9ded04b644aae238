"""The library's front door. Each method imports what it needs, so that a search does not wait for networkx."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection, Sequence
from functools import cache as once
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar, Unpack

from kg.cache.reading import NO_NEEDS, Needs
from kg.cache.refresh import Changes
from kg.cache.session import Session, clear_cache, with_session
from kg.errors import UsageError
from kg.knowledge.concepts.thesaurus import prepare
from kg.knowledge.filters import FilterOptions, Filters
from kg.needs import for_graph, for_path, for_search
from kg.notes.location import find_vault, within
from kg.notes.model import Note, Problem
from kg.notes.node_kinds import tally_kinds
from kg.system.progress import Progress, silent
from kg.system.workers import Workers, usable_cores

if TYPE_CHECKING:
    import networkx as nx

    from kg.graph.details import Details
    from kg.graph.health import Health
    from kg.graph.listing import Listing
    from kg.graph.paths import Route
    from kg.search.results import SearchResult

Result = TypeVar("Result")
Warn = Callable[[Sequence[Problem], Sequence[Problem]], None]
"""Called after each refresh with all the vault's problems, and those among them that are new."""


class IndexReport(NamedTuple):
    notes: int
    kinds: dict[str, int]
    private: int
    read: int
    """How many files were new or changed."""
    removed: int
    problems: tuple[Problem, ...]
    cache: str


def _log_problems(problems: Sequence[Problem], new: Sequence[Problem]) -> None:
    import logging

    for problem in [each for each in problems if each.kind == "skipped" or each in new]:
        logging.getLogger("kg").warning("%s", problem)


class Vault:
    """A folder of notes. Every call picks up edits first, and none changes a note.

    `processes` is how many may share long work. By default that is one outside Linux, where starting
    more would run an unguarded script again.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        processes: int | None = None,
        progress: Progress = silent,
        warn: Warn = _log_problems,
    ) -> None:
        self.root = find_vault(path)
        self._workers = Workers(processes or (usable_cores() if sys.platform == "linux" else 1), progress)
        self._warn = warn

    def __repr__(self) -> str:
        return f"Vault({str(self.root)!r})"

    def search(
        self,
        query: str = "",
        *,
        limit: int = 10,
        sort: Literal["relevance", "date"] = "relevance",
        all_passages: bool = False,
        **filters: Unpack[FilterOptions],
    ) -> SearchResult:
        """Return the notes that answer a query, with their passages. A limit of 0 gives them all."""
        from kg.search.engine import search
        from kg.search.parser import parse_query
        from kg.search.query import has_text

        parsed, chosen = parse_query(query), Filters.of(filters, self.root)
        if parsed is None and not any(chosen):
            raise UsageError("give something to search for, or a filter")
        if limit < 0 or sort not in ("relevance", "date"):
            raise UsageError("the limit must be 0 or more, and the order relevance or date")
        needs = for_search() if parsed and has_text(parsed) else NO_NEEDS
        return self._run(lambda session: search(session, parsed, chosen, limit, sort == "date", all_passages), needs)

    def graph(
        self,
        *,
        around: str | None = None,
        depth: int = 1,
        include_private: bool = False,
        include_missing: bool = False,
        excerpts: bool = False,
        base_url: str | None = None,
        **filters: Unpack[FilterOptions],
    ) -> nx.MultiDiGraph[str]:
        """Return the graph of the selected notes, built as if the vault held no others."""
        from kg.export.publication import Choices, publish

        choices = Choices(
            Filters.of(filters, self.root), around, depth, include_private, include_missing, excerpts, base_url
        )
        return self._run(lambda session: publish(session, choices))

    def show(self, name: str) -> Details:
        """Return a node with its connections, the lines behind them, and related nodes."""
        from kg.graph.details import details_of

        return self._run(lambda session: details_of(session, within(self.root, name)))

    def list(self, **filters: Unpack[FilterOptions]) -> Listing:
        """Return the nodes of the given kinds that the notes passing the other filters are, or lead to."""
        from kg.graph.listing import list_nodes

        chosen = Filters.of(filters, self.root)
        return self._run(lambda session: list_nodes(session, chosen))

    def path(self, start: str, end: str) -> Route:
        """Return how two nodes connect, preferring links and concepts to catch-all tags."""

        def find(session: Session) -> Route:
            from kg.graph.paths import find_route

            return find_route(session, within(self.root, start), within(self.root, end))

        return self._run(find, for_path())

    def check(self) -> Health:
        """Return the missing and ambiguous links, the orphans, and the files that could not be read whole."""
        from kg.graph.health import check_vault

        return with_session(find_vault(self.root), self._workers, check_vault, for_graph())

    def index(self, *, rebuild: bool = False) -> IndexReport:
        """Do now all that the next search would have to do first."""
        return self._run(_index, for_search(), rebuild)

    def clear_cache(self) -> Path:
        """Delete this vault's cache, and return where it was."""
        return clear_cache(self.root)

    def _run(self, work: Callable[[Session], Result], needs: Needs | None = None, rebuild: bool = False) -> Result:
        changes: Changes | None = None

        def noting_changes(session: Session) -> Result:
            nonlocal changes
            changes = session.changes
            return work(session)

        try:
            return with_session(find_vault(self.root), self._workers, noting_changes, needs or for_graph(), rebuild)
        finally:
            if changes and changes.problems:
                self._warn(changes.problems, changes.new_problems)


def _index(session: Session) -> IndexReport:
    from kg.knowledge.kinds import with_kinds_in_vault
    from kg.search.indexing import fresh_segments

    cache, changes = session.cache, session.changes

    @once
    def study() -> Collection[Note]:
        prepare(cache, session.settings)
        return with_kinds_in_vault(cache, cache.notes()).values()

    fresh_segments(cache, meanwhile=study)
    notes = study()
    kinds = tally_kinds(note.kind for note in notes)
    private = sum(note.private for note in notes)
    return IndexReport(
        len(notes), kinds, private, changes.read, changes.removed, (*changes.problems,), str(cache.folder)
    )
