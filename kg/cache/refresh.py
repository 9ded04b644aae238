"""Bring the cache into line with the files."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kg.cache.packing import pack, unpack
from kg.cache.store import Cache, Fact
from kg.notes.discovery import list_files
from kg.notes.model import Problem
from kg.notes.settings import Rules, Settings
from kg.notes.signatures import Signature, signatures_of
from kg.system.aside import aside
from kg.system.workers import Workers, shares

if TYPE_CHECKING:
    from kg.cache.rows import FileRow

Result = TypeVar("Result")

PARSER = "kg.notes.reader"

_SIGNATURE_BYTES_OF_A_LONG_SCAN = 60_000  # About a thousand files.
_FILES_WORTH_TWO_PROCESSES = 5000
_MOST_BYTES_HELD = 4_000_000


class Changes(NamedTuple):
    """What a refresh found."""

    read: int
    removed: int
    problems: list[Problem]
    """Every problem in the vault, by path."""
    new_problems: list[Problem]
    left_out: list[str]


class Needs(NamedTuple):
    """What the work after a refresh will need."""

    modules: Callable[[Sequence[bytes]], Sequence[str]]
    """Given the files found edited so far, names slow ones. They load while another core looks for edits or parses.

    If PARSER is among them, that core only decodes.
    """
    facts: Callable[[], tuple[Fact[Any], ...]] = tuple
    """Names those to work out as each of many notes is parsed, which spares loading it again."""


NO_NEEDS = Needs(lambda _: ())


class _Scan(NamedTuple):
    signatures: dict[str, Signature] | None
    """None if all are as known, which spares sending them back and comparing them one by one."""
    left_out: list[str]
    problems: list[Problem]


def refresh(cache: Cache, root: Path, settings: Settings, needs: Needs) -> Changes:
    basis = repr(settings.rules)
    if (known := cache.recall("signatures", basis)) is None:
        cache.db.execute("DELETE FROM files")
    scan = partial(_scan, cache.workers, str(root), settings, known)
    is_long = known is not None and len(known) >= _SIGNATURE_BYTES_OF_A_LONG_SCAN
    found = _while_importing(needs.modules(()) if is_long else (), cache.workers, scan)
    read, removed, new_problems = 0, 0, list[Problem]()
    if (signatures := found.signatures) is not None:
        before = dict(zip(*unpack(known), strict=True)) if known else {}
        gone = [[os.fsencode(path)] for path in before.keys() - signatures.keys()]
        cache.db.executemany("DELETE FROM files WHERE file = ?", gone)
        removed = len(gone)
        changed = [path for path, signature in signatures.items() if signature is None or before.get(path) != signature]
        for file in _read(cache, root, settings.rules, changed, needs) if changed else ():
            _store(cache, file)
            if file.digest is None:
                signatures[file.path] = None  # The disk may answer next time.
            read += 1
            new_problems += file.problems
        cache.remember("signatures", basis, (list(signatures), list(signatures.values())))
    stored = cache.db.execute("SELECT problems FROM files WHERE problems IS NOT NULL")
    problems = [*found.problems, *(problem for (packed,) in stored for problem in unpack(packed))]
    problems.sort(key=lambda problem: problem.path)
    return Changes(read, removed, problems, new_problems, found.left_out)


def _scan(workers: Workers, root: str, settings: Settings, known: bytes | None) -> _Scan:
    paths, left_out, problems = list_files(root, settings)
    signatures = workers.in_halves(partial(signatures_of, root), paths, len(paths) >= _FILES_WORTH_TWO_PROCESSES)
    is_as_known = None not in signatures and pack((paths, signatures)) == known
    return _Scan(None if is_as_known else dict(zip(paths, signatures, strict=True)), left_out, problems)


def _while_importing(modules: Iterable[str], workers: Workers, work: Callable[[], Result]) -> Result:
    unloaded = [module for module in modules if module not in sys.modules]
    # On one core, a module that turns out not to be needed would be a loss.
    if unloaded and workers.has_spare_core():
        return aside(work, if_time=(partial(import_module, module) for module in unloaded))
    return work()


def _read(cache: Cache, root: Path, rules: Rules, paths: list[str], needs: Needs) -> "Iterable[FileRow]":
    from kg.cache.rows import decoded, edits_among, read_files, rows_of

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
        return parse(_while_importing(modules, cache.workers, partial(decoded, edits)))
    return _while_importing(modules, cache.workers, partial(parse, edits))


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


def _store(cache: Cache, row: "FileRow") -> None:
    file, problems = os.fsencode(row.path), pack(row.problems) if row.problems else None
    cache.db.execute("DELETE FROM files WHERE file = ?", [file])
    cache.db.execute("INSERT INTO files VALUES (?, ?, ?)", [file, row.digest, problems])
    for *columns, links, content, facts in row.notes:
        key = cache.db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", [file, *columns]).lastrowid
        cache.db.execute("INSERT INTO links VALUES (?, ?)", [key, links])
        cache.db.execute("INSERT INTO contents VALUES (?, ?, ?, ?)", [key, *content])
        for table, value in facts.items():
            cache.db.execute(f"INSERT INTO {table} VALUES (?, ?)", [key, value])
