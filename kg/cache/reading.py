"""Share the reading of changed files, and the imports that follow it, among the cores."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kg.cache.facts import Fact
from kg.cache.store import Cache
from kg.notes.settings import Rules
from kg.system.aside import aside
from kg.system.workers import Workers, shares

if TYPE_CHECKING:
    from kg.cache.rows import FileRow

Result = TypeVar("Result")

PARSER = "kg.notes.reader"

_MOST_BYTES_HELD = 4_000_000


class Needs(NamedTuple):
    """What the work after a refresh will need."""

    modules: Callable[[Sequence[bytes]], Sequence[str]]
    """Given the files found edited so far, names slow ones. They load while another core looks for edits or parses.

    If PARSER is among them, that core only decodes.
    """
    facts: Callable[[], tuple[Fact[Any], ...]] = tuple
    """Names those to work out as each of many notes is parsed, which spares loading it again."""


NO_NEEDS = Needs(lambda _: ())


def while_importing(modules: Iterable[str], workers: Workers, work: Callable[[], Result]) -> Result:
    unloaded = [module for module in modules if module not in sys.modules]
    # On one core, a module that turns out not to be needed would be a loss.
    if unloaded and workers.has_spare_core():
        return aside(work, if_time=(partial(import_module, module) for module in unloaded))
    return work()


def read_changed(cache: Cache, root: Path, rules: Rules, paths: list[str], needs: Needs) -> "Iterable[FileRow]":
    from kg.cache.rows import edits_among, read_files, rows_of, with_texts

    jobs = shares([(path, _digest(cache, path)) for path in sorted(paths)])
    if len(jobs) > 1:
        read = partial(read_files, str(root), rules, _with_tables(cache, needs))
        load = partial(_import_all, needs.modules(()))
        return chain.from_iterable(cache.workers.run("Reading notes", read, jobs, len(jobs), meanwhile=load))
    unread, edits, texts = edits_among(str(root), jobs[0]), [], []
    for edit in unread:
        edits.append(edit)
        texts += [edit.raw.data] if edit.raw else []
        if sum(map(len, texts)) > _MOST_BYTES_HELD:  # Beside so much parsing, imports count for little.
            return rows_of(str(root), rules, _with_tables(cache, needs), chain(edits, unread))
    parse, modules = partial(rows_of, str(root), rules, ()), needs.modules(texts) if texts else ()
    if PARSER in modules:
        return parse(while_importing(modules, cache.workers, partial(with_texts, edits)))
    return while_importing(modules, cache.workers, partial(parse, edits))


def _import_all(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(module)


def _with_tables(cache: Cache, needs: Needs) -> tuple[Fact[Any], ...]:
    facts = needs.facts()
    for fact in facts:
        cache.fact_table(fact)
    return facts


def _digest(cache: Cache, path: str) -> bytes | None:
    row = cache.db.execute("SELECT digest FROM files WHERE file = ?", [os.fsencode(path)]).fetchone()
    return row[0] if row else None
