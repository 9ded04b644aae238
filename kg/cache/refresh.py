"""Bring the cache into line with the files."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from kg.cache.packing import pack, unpack
from kg.cache.store import Cache
from kg.notes.discovery import list_files
from kg.notes.model import Problem
from kg.notes.settings import Rules, Settings
from kg.system.aside import aside
from kg.system.workers import shares

if TYPE_CHECKING:
    from kg.cache.rows import FileRow

Result = TypeVar("Result")

_WORTH_A_PROCESS = 1000


class Changes(NamedTuple):
    """What a refresh found."""

    read: int
    removed: int
    problems: list[Problem]
    """Every problem in the vault, by path."""
    new_problems: list[Problem]
    left_out: list[str]


def refresh(cache: Cache, root: Path, settings: Settings, needed_next: str | None) -> Changes:
    """`needed_next` names a slow module that can be imported while another core looks for edits, or reads them."""
    basis = repr(settings.rules)
    known = cache.memo("signatures", basis, partial(_forget_files, cache))
    scan = partial(list_files, str(root), settings)
    listing = _while_importing(needed_next, cache, scan) if len(known) >= _WORTH_A_PROCESS else scan()
    changed = [path for path, signature in listing.files.items() if signature is None or known.get(path) != signature]
    removed = known.keys() - listing.files.keys() if changed or len(known) != len(listing.files) else set()
    cache.db.executemany("DELETE FROM files WHERE file = ?", ([os.fsencode(path)] for path in removed))
    read = 0
    new_problems: list[Problem] = []
    for file in _read(cache, root, settings.rules, changed, needed_next) if changed else ():
        _store(cache, file)
        if file.digest is None:
            listing.files[file.path] = None  # The disk may answer next time.
        read += 1
        new_problems += file.problems
    if changed or removed:
        cache.remember("signatures", basis, listing.files)
    stored = cache.db.execute("SELECT problems FROM files WHERE problems IS NOT NULL")
    problems = [*listing.problems, *(problem for (packed,) in stored for problem in unpack(packed))]
    problems.sort(key=lambda problem: problem.path)
    return Changes(read, len(removed), problems, new_problems, listing.left_out)


def _while_importing(module: str | None, cache: Cache, work: Callable[[], Result]) -> Result:
    if module and module not in sys.modules and cache.workers.has_spare_core():
        return aside(work, meanwhile=partial(import_module, module))
    return work()


def _forget_files(cache: Cache) -> dict[str, int | None]:
    cache.db.execute("DELETE FROM files")
    return {}


def _read(cache: Cache, root: Path, rules: Rules, paths: list[str], needed_next: str | None) -> "Iterable[FileRow]":
    from kg.cache.rows import read_files

    read = partial(read_files, str(root), rules)
    jobs = shares([(path, _digest(cache, path)) for path in sorted(paths)])
    if len(jobs) == 1:
        return _while_importing(needed_next, cache, partial(read, jobs[0]))
    return chain.from_iterable(cache.workers.run("Reading notes", read, jobs, len(jobs)))


def _digest(cache: Cache, path: str) -> bytes | None:
    row = cache.db.execute("SELECT digest FROM files WHERE file = ?", [os.fsencode(path)]).fetchone()
    return row[0] if row else None


def _store(cache: Cache, row: "FileRow") -> None:
    file, problems = os.fsencode(row.path), pack(row.problems) if row.problems else None
    cache.db.execute("DELETE FROM files WHERE file = ?", [file])
    cache.db.execute("INSERT INTO files VALUES (?, ?, ?)", [file, row.digest, problems])
    for *columns, links, content in row.notes:
        key = cache.db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", [file, *columns]).lastrowid
        cache.db.execute("INSERT INTO links VALUES (?, ?)", [key, links])
        cache.db.execute("INSERT INTO contents VALUES (?, ?, ?, ?)", [key, *content])
