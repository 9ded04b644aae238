"""Bring the cache into line with the files."""

import os
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from kg.cache.packing import pack, unpack
from kg.cache.store import Cache
from kg.notes.discovery import Listing, list_files
from kg.notes.model import Problem
from kg.notes.settings import Rules, Settings
from kg.system.aside import aside, may_fork
from kg.system.workers import batches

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
    """`needed_next` names a slow module that can be imported while another core looks for edits."""
    basis = repr(settings.rules)
    known = cache.memo("signatures", basis, partial(_forget_files, cache))
    listing = _list_files(cache, root, settings, needed_next if len(known) >= _WORTH_A_PROCESS else None)
    changed = [path for path, signature in listing.files.items() if signature is None or known.get(path) != signature]
    removed = known.keys() - listing.files.keys() if changed or len(known) != len(listing.files) else set()
    cache.db.executemany("DELETE FROM files WHERE file = ?", ([os.fsencode(path)] for path in removed))
    read, new_problems = _read(cache, root, settings.rules, changed, listing.files) if changed else (0, [])
    if changed or removed:
        cache.remember("signatures", basis, listing.files)
    stored = cache.db.execute("SELECT problems FROM files WHERE problems IS NOT NULL")
    problems = [*listing.problems, *(problem for (packed,) in stored for problem in unpack(packed))]
    problems.sort(key=lambda problem: problem.path)
    return Changes(read, len(removed), problems, new_problems, listing.left_out)


def _list_files(cache: Cache, root: Path, settings: Settings, module: str | None) -> Listing:
    scan = partial(list_files, str(root), settings)
    if module and module not in sys.modules and cache.workers.processes > 1 and may_fork():
        return aside(scan, meanwhile=partial(import_module, module))
    return scan()


def _forget_files(cache: Cache) -> dict[str, int | None]:
    cache.db.execute("DELETE FROM files")
    return {}


def _read(
    cache: Cache, root: Path, rules: Rules, paths: list[str], signatures: dict[str, int | None]
) -> tuple[int, list[Problem]]:
    from kg.cache.rows import read_files

    def digest(path: str) -> bytes | None:
        row = cache.db.execute("SELECT digest FROM files WHERE file = ?", [os.fsencode(path)]).fetchone()
        return row[0] if row else None

    parts = batches(sorted(paths))
    jobs = ([(path, digest(path)) for path in part] for part in parts)
    count = 0
    problems: list[Problem] = []
    for files in cache.workers.run("Reading notes", partial(read_files, str(root), rules), jobs, len(parts)):
        for path, new_digest, file_problems, notes in files:
            file = os.fsencode(path)
            cache.db.execute("DELETE FROM files WHERE file = ?", [file])
            cache.db.execute(
                "INSERT INTO files VALUES (?, ?, ?)", [file, new_digest, pack(file_problems) if file_problems else None]
            )
            for *columns, links, content in notes:
                key = cache.db.execute(
                    "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", [file, *columns]
                ).lastrowid
                cache.db.execute("INSERT INTO links VALUES (?, ?)", [key, links])
                cache.db.execute("INSERT INTO contents VALUES (?, ?)", [key, content])
            if new_digest is None:
                signatures[path] = None  # The disk may answer next time.
            count += 1
            problems += file_problems
    return count, problems
