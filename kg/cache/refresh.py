"""Bring the cache into line with the files."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kg.cache.packing import pack, unpack
from kg.cache.reading import Needs, read_changed, while_importing
from kg.cache.store import Cache
from kg.notes.discovery import list_files
from kg.notes.model import Problem
from kg.notes.settings import Settings
from kg.notes.signatures import Signature, signatures_of
from kg.system.workers import Workers

if TYPE_CHECKING:
    from kg.cache.rows import FileRow

_SIGNATURE_BYTES_OF_A_LONG_SCAN = 60_000  # About a thousand files.
_FILES_WORTH_TWO_PROCESSES = 5000


class Changes(NamedTuple):
    """What a refresh found."""

    read: int
    removed: int
    problems: list[Problem]
    """Every problem in the vault, by path."""
    new_problems: list[Problem]
    left_out: list[str]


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
    found = while_importing(needs.modules(()) if is_long else (), cache.workers, scan)
    read, removed, new_problems = 0, 0, list[Problem]()
    if (signatures := found.signatures) is not None:
        before = dict(zip(*unpack(known), strict=True)) if known else {}
        gone = [[os.fsencode(path)] for path in before.keys() - signatures.keys()]
        cache.db.executemany("DELETE FROM files WHERE file = ?", gone)
        removed = len(gone)
        changed = [path for path, signature in signatures.items() if signature is None or before.get(path) != signature]
        for file in read_changed(cache, root, settings.rules, changed, needs) if changed else ():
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


def _store(cache: Cache, row: "FileRow") -> None:
    file, problems = os.fsencode(row.path), pack(row.problems) if row.problems else None
    cache.db.execute("DELETE FROM files WHERE file = ?", [file])
    cache.db.execute("INSERT INTO files VALUES (?, ?, ?)", [file, row.digest, problems])
    for *columns, links, content, facts in row.notes:
        key = cache.db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", [file, *columns]).lastrowid
        cache.db.execute("INSERT INTO links VALUES (?, ?)", [key, links])
        cache.db.execute("INSERT INTO contents VALUES (?, ?, ?, ?)", [key, *content])
        for table, value in facts.items():
            cache.db.execute(f"INSERT INTO {table} VALUES (?, ?)", [key, value])
