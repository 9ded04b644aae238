"""The cache's database: the notes, facts about each, and results that depend on many.

A note is known here by an integer key. Editing its file gives it a new key, so nothing stored under one goes stale.
Keys depend on the order of edits: never sort by them, or let them reach any output.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar, cast

from kg.cache.contents import Quotable, unpack_content, unpack_quotable
from kg.cache.facts import AMONG, Fact, SharedFact, listed, packed_fact, rows_among, table_of
from kg.cache.packing import pack, unpack
from kg.notes.model import Content, Link, Note
from kg.system.workers import Workers, shares

Value = TypeVar("Value")

DATABASE = "notes.sqlite"
_NOTE_KEY = "key INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE"
SCHEMA = f"""
CREATE TABLE memos (name TEXT PRIMARY KEY, basis TEXT NOT NULL, value BLOB NOT NULL);
CREATE TABLE files (file BLOB PRIMARY KEY, digest BLOB, problems BLOB);
CREATE INDEX files_with_problems ON files (file) WHERE problems IS NOT NULL;
CREATE TABLE notes (
    key INTEGER PRIMARY KEY AUTOINCREMENT, file BLOB NOT NULL REFERENCES files ON DELETE CASCADE,
    id TEXT NOT NULL, path TEXT NOT NULL, kind TEXT NOT NULL, length INTEGER NOT NULL,
    lecture_links INTEGER NOT NULL, structure INTEGER NOT NULL, value BLOB NOT NULL
);
CREATE INDEX notes_of_file ON notes (file);
CREATE INDEX notes_in_order ON notes (path, file, key, length);
CREATE INDEX notes_of_kind ON notes (kind, structure, lecture_links);
CREATE INDEX notes_by_id ON notes (id);
CREATE TABLE links ({_NOTE_KEY}, value BLOB);
CREATE TABLE contents ({_NOTE_KEY}, value BLOB, text BLOB, prose BLOB);
"""
# In characters, or in as many as take the same time to read.
_SIZE_WORTH_A_PROCESS = 3_000_000
_SIZE_OF_A_ROW = 2000


class Cache:
    def __init__(self, db: sqlite3.Connection, folder: Path, workers: Workers) -> None:
        self.db, self.folder, self.workers = db, folder, workers
        self._notes: dict[int, Note] = {}
        self._links: dict[int, tuple[Link, ...]] = {}

    @cached_property
    def state(self) -> str:
        """A text that changes whenever a note does."""
        return str(self.db.execute("SELECT (SELECT max(key) FROM notes), (SELECT count(*) FROM notes)").fetchone())

    @cached_property
    def structure(self) -> str:
        """A text that changes whenever a note's names, kind or links do."""
        total = "SELECT sum(structure), count(*) FROM notes"
        return self.memo("structure", self.state, lambda: str(self.db.execute(total).fetchone()))

    @cached_property
    def lengths(self) -> dict[int, int]:
        """The length of every note, in the order of their paths."""
        in_order = "SELECT key, length FROM notes ORDER BY path, file, key"
        return self.memo("lengths", self.state, lambda: dict(self.db.execute(in_order)))

    def notes(self, keys: Collection[int] | None = None) -> dict[int, Note]:
        """Return these notes in the order given, or all in the order of their paths."""
        keys = self.lengths if keys is None else keys
        if unloaded := [key for key in keys if key not in self._notes]:
            self._notes.update(self._values("notes", unloaded))
            for key in self._twins.keys() & self._notes.keys():
                self._notes[key] = self._notes[key]._replace(id=self._twins[key])
        return {key: self._notes[key] for key in keys}

    def notes_of_kind(self, *kinds: str) -> dict[int, Note]:
        """Return the notes to which their own files give one of these kinds, in the order of their paths."""
        of_kind = "SELECT key FROM notes WHERE kind IN (SELECT value FROM json_each(?)) ORDER BY path, file, key"
        return self.notes([key for (key,) in self.db.execute(of_kind, [json.dumps(kinds)])])

    def count_of_kind(self, kind: str) -> int:
        return int(self.db.execute("SELECT count(*) FROM notes WHERE kind = ?", [kind]).fetchone()[0])

    def most_lecture_links(self) -> int:
        return int(self.db.execute("SELECT ifnull(max(lecture_links), 0) FROM notes").fetchone()[0])

    def files_without_notes(self) -> list[str]:
        """Return the paths, as the disk spells them, of the files that were skipped or trashed."""
        unused = "SELECT file FROM files WHERE file NOT IN (SELECT file FROM notes)"
        return [os.fsdecode(file) for (file,) in self.db.execute(unused)]

    def links(self, keys: Collection[int]) -> dict[int, tuple[Link, ...]]:
        """Return the links of those notes that have any."""
        if unloaded := [key for key in keys if key not in self._links]:
            self._links.update({**dict.fromkeys(unloaded, ()), **self._values("links", unloaded)})
        return {key: self._links[key] for key in keys if self._links[key]}

    def contents(self, keys: Collection[int]) -> dict[int, Content]:
        rows = self._rows("contents", keys, "value, text, prose")
        return _in_order({key: unpack_content(*parts) for key, *parts in rows}, keys)

    def quotables(self, keys: Collection[int]) -> Iterator[tuple[int, Quotable]]:
        """Yield the notes' texts, in no order and one at a time."""
        return ((key, unpack_quotable(*parts)) for key, *parts in self._rows("contents", keys, "value, text"))

    def per_note(self, fact: Fact[Value], keys: Collection[int] | None = None) -> dict[int, Value]:
        """Return a fact about these notes, or all, in their order. Notes for which it is None are left out."""
        self.work_out(fact, keys)
        return self._values(table_of(fact), self.lengths if keys is None else keys)

    def each(self, fact: Fact[Value], keys: Collection[int]) -> Iterator[tuple[int, Value]]:
        """Like `per_note`, but in no order and one at a time, which is much quicker for large values."""
        self.work_out(fact, keys)
        return ((key, unpack(value)) for key, value in self._rows(table_of(fact), keys))

    def share(self, fact: Fact[Value], keys: Collection[int]) -> SharedFact[Value]:
        """Commit, and let other processes read a fact about these notes. The next commit must wait for them."""
        self.work_out(fact, keys)
        self.db.commit()
        # From now on, changes stay in memory until committed: the file cannot be written while it is being read.
        self.db.execute("PRAGMA cache_spill = OFF")
        self.db.execute("BEGIN")
        return SharedFact(self.folder / DATABASE, table_of(fact))

    def tally(self, fact: Fact[Value], keys: Sequence[int], count: Callable[[Value], float]) -> dict[int, float]:
        """Count something in a fact of each note. Another process may do half, so `count` must not use the cache."""
        shared = self.share(fact, keys)

        def count_in(part: Sequence[int]) -> list[tuple[int, float]]:
            return [(key, count(value)) for key, value in shared.each(part)]

        size = sum(map(self.lengths.__getitem__, keys)) + _SIZE_OF_A_ROW * len(keys)
        return dict(self.workers.in_halves(count_in, keys, is_worthwhile=size >= _SIZE_WORTH_A_PROCESS))

    def fingerprint(self, fact: Fact[Any]) -> str:
        """Return a text that changes whenever a fact about any note does, or the order of the notes that have it."""
        from hashlib import blake2b

        self.work_out(fact)
        packed = _in_order(dict(self._rows(table_of(fact), self.lengths)), self.lengths)
        return blake2b(b"".join(packed.values())).hexdigest()

    def fact_table(self, fact: Fact[Any]) -> str:
        """Return the name of the table that holds a fact, which may be new and empty."""
        self.db.execute(f"CREATE TABLE IF NOT EXISTS {table_of(fact)} ({_NOTE_KEY}, value BLOB)")
        return table_of(fact)

    def work_out(self, fact: Fact[Any], keys: Collection[int] | None = None) -> None:
        """Compute and store a fact for those of the notes that lack it."""
        table = self.fact_table(fact)
        if self.recall(table, self.state):
            return
        if keys is not None and len(keys) < len(self.lengths):
            lacking = f"SELECT value FROM json_each(?) WHERE value NOT IN (SELECT key FROM {table})"
            self._compute(fact, [key for (key,) in self.db.execute(lacking, [listed(keys)])])
        else:
            lacking = f"SELECT key FROM notes WHERE key NOT IN (SELECT key FROM {table})"
            self._compute(fact, [key for (key,) in self.db.execute(lacking)])
            self.remember(table, self.state, "complete")

    def memo(self, name: str, basis: str, build: Callable[[], Value]) -> Value:
        """Return what `build` gave when last called under this name, unless the basis has changed."""
        if (stored := self.recall(name, basis)) is not None:
            return cast(Value, unpack(stored))
        value = build()
        self.remember(name, basis, value)
        return value

    def remember(self, name: str, basis: str, value: object) -> None:
        self.db.execute("REPLACE INTO memos VALUES (?, ?, ?)", [name, basis, pack(value)])

    def recall(self, name: str, basis: str) -> bytes | None:
        """Return what was remembered on this basis, still packed."""
        row = self.db.execute("SELECT value FROM memos WHERE name = ? AND basis = ?", [name, basis]).fetchone()
        return row[0] if row else None

    def _compute(self, fact: Fact[Any], keys: list[int]) -> None:
        sources = (
            f"SELECT key, notes.value, contents.value, text, prose FROM notes JOIN contents USING (key) WHERE {AMONG}"
        )
        parts = shares(keys)
        jobs = (self.db.execute(sources, [listed(part)]).fetchall() for part in parts)
        for rows in self.workers.run("Studying notes", partial(_apply, fact), jobs, len(parts)):
            self.db.executemany(f"INSERT INTO {table_of(fact)} VALUES (?, ?)", rows)

    def _values(self, table: str, keys: Collection[int]) -> dict[int, Any]:
        return _in_order({key: unpack(value) for key, value in self._rows(table, keys)}, keys)

    def _rows(self, table: str, keys: Collection[int], columns: str = "value") -> sqlite3.Cursor:
        return rows_among(self.db, table, None if len(keys) == len(self.lengths) else keys, columns)

    @cached_property
    def _twins(self) -> dict[int, str]:
        """Ids for notes whose file names differ in Unicode form only."""
        numbered = """
            SELECT key, id || ' (' || place || ')' FROM (
                SELECT key, id, row_number() OVER (PARTITION BY id ORDER BY file) AS place FROM notes
                WHERE id IN (SELECT id FROM notes GROUP BY id HAVING count(*) > 1)
            ) WHERE place > 1"""
        return self.memo("twins", self.state, lambda: dict(self.db.execute(numbered)))


def _in_order(values: dict[int, Value], keys: Iterable[int]) -> dict[int, Value]:
    return {key: values[key] for key in keys if key in values}


def _apply(fact: Fact[Any], rows: list[tuple[int, bytes, bytes, bytes, bytes]]) -> list[tuple[int, bytes | None]]:
    return [(key, packed_fact(fact, unpack(note), unpack_content(*content))) for key, note, *content in rows]
