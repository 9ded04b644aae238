"""Facts about single notes, and the tables that hold one value for each note's key."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, Generic, TypeVar

from kg.cache.packing import pack, unpack
from kg.notes.model import Content, Note

Value = TypeVar("Value")
Fact = Callable[[Note, Content], Value | None]
"""A module-level function of one note alone. Its results are stored under its name."""

AMONG = "key IN (SELECT value FROM json_each(?))"
"""Takes the keys as `listed` gives them."""


class SharedFact(Generic[Value]):
    """A stored fact, for any process to read: a connection must not cross a fork."""

    def __init__(self, database: Path, table: str) -> None:
        self._database, self._table = database, table

    def each(self, keys: Iterable[int]) -> Iterator[tuple[int, Value]]:
        """Yield the values in the order of their keys."""
        with closing(sqlite3.connect(self._database)) as db:
            for key, value in rows_among(db, self._table, keys):
                yield key, unpack(value)


def packed_fact(fact: Fact[Any], note: Note, content: Content) -> bytes | None:
    value = fact(note, content)
    return None if value is None else pack(value)


def table_of(fact: Fact[Any]) -> str:
    return f"{fact.__module__}.{fact.__name__}".replace(".", "_")


def rows_among(
    db: sqlite3.Connection, table: str, keys: Iterable[int] | None, columns: str = "value"
) -> sqlite3.Cursor:
    select = f"SELECT key, {columns} FROM {table} WHERE value IS NOT NULL"
    return db.execute(select) if keys is None else db.execute(f"{select} AND {AMONG} ORDER BY key", [listed(keys)])


def listed(keys: Iterable[int]) -> str:
    return json.dumps(list(keys))
