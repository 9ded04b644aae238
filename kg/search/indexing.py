"""Keep the index up to date. Segments are never changed: edited notes go into a new one, and small ones are merged."""

import json
import os
from functools import partial
from pathlib import Path

from kg.cache.facts import SharedFact
from kg.cache.packing import DamagedCacheError
from kg.cache.store import Cache
from kg.search.searchable import Searchable, searchable
from kg.search.segments import segment_files, write_segment
from kg.system.aside import Chore
from kg.system.workers import batches
from kg.text.words import stems

_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS segments (name TEXT PRIMARY KEY, size INTEGER NOT NULL, stamp TEXT NOT NULL)",
    """CREATE TABLE IF NOT EXISTS indexed (
        key INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE,
        segment TEXT NOT NULL REFERENCES segments ON DELETE CASCADE, size INTEGER NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS words (word TEXT PRIMARY KEY, stem TEXT) WITHOUT ROWID",
    "CREATE INDEX IF NOT EXISTS words_of_stem ON words (stem) WHERE stem IS NOT NULL",
)
# Sizes are in characters.
_INDEXED_AT_ONCE = 50_000_000
_WORTH_A_PROCESS = 100_000
_WORTH_A_SEGMENT = 1_000_000  # Each writes the common words anew.
_LARGEST_MERGE = 1_000_000
# More workers than this would finish long before a chore that one process does alone.
_MOST_PARTS_BESIDE_A_CHORE = 3


def fresh_segments(cache: Cache, meanwhile: Chore | None) -> list[str]:
    """Index what is new, and return the names of the segments. If that takes long, `meanwhile` may be done too."""
    segments = cache.memo("segments", cache.state, partial(_update, cache, meanwhile))
    if any(_stamp(cache.folder, name) != stamp for name, stamp in segments):
        raise DamagedCacheError
    return [name for name, _ in segments]


def _update(cache: Cache, meanwhile: Chore | None) -> list[tuple[str, str]]:
    for statement in _SCHEMA:
        cache.db.execute(statement)
    cache.work_out(searchable)  # For all the notes, so that no later search has to ask which lack it.
    _dissolve_segments(cache)
    _add_segments(cache, _unindexed(cache), meanwhile)
    segments: list[tuple[str, str]] = cache.db.execute("SELECT name, stamp FROM segments").fetchall()
    cache.db.commit()
    in_use = {path for name, _ in segments for path in segment_files(cache.folder, name)}
    for path in set(cache.folder.glob("index_*")) - in_use:
        path.unlink(missing_ok=True)
    return segments


def _add_segments(cache: Cache, keys: list[int], meanwhile: Chore | None) -> None:
    parts = _parts(cache, keys)
    if _size(cache, keys) < _WORTH_A_PROCESS or len(parts) > _MOST_PARTS_BESIDE_A_CHORE:
        meanwhile = None
    write = partial(_write, cache.folder, cache.share(searchable, keys))
    written = cache.workers.run("Indexing", write, parts, len(parts), meanwhile)
    for (name, vocabulary), part in zip(written, parts, strict=True):
        segment = [name, _size(cache, part), _stamp(cache.folder, name)]
        cache.db.execute("INSERT INTO segments VALUES (?, ?, ?)", segment)
        cache.db.executemany("INSERT INTO indexed VALUES (?, ?, ?)", ([key, name, _size(cache, [key])] for key in part))
        cache.db.execute("INSERT OR IGNORE INTO words SELECT key, value FROM json_each(?)", [vocabulary])


def _size(cache: Cache, keys: list[int]) -> int:
    """An empty note counts too, so that no segment's size is 0."""
    return sum(cache.lengths[key] + 1 for key in keys)


def _unindexed(cache: Cache) -> list[int]:
    lacking = "SELECT key FROM notes WHERE key NOT IN (SELECT key FROM indexed)"
    return sorted(key for (key,) in cache.db.execute(lacking))


def _dissolve_segments(cache: Cache) -> None:
    """Hand back for indexing the segments that are mostly stale, or no larger than what is already waiting."""
    live_sizes = dict(cache.db.execute("SELECT segment, sum(size) FROM indexed GROUP BY segment"))
    segments = cache.db.execute("SELECT name, size FROM segments").fetchall()
    waiting = _size(cache, _unindexed(cache))
    for live, size, name in sorted((live_sizes.get(name, 0), size, name) for name, size in segments):
        if live * 2 < size or live <= min(2 * waiting, _LARGEST_MERGE):
            cache.db.execute("DELETE FROM segments WHERE name = ?", [name])
            waiting += live


def _parts(cache: Cache, keys: list[int]) -> list[list[int]]:
    """Deal the notes out, so that each process gets as much text as the next."""
    size = _size(cache, keys)
    sharers = max(1, min(cache.workers.processes, size // _WORTH_A_SEGMENT))
    count = sharers * (1 + size // _INDEXED_AT_ONCE)
    runs = batches(keys, 16)
    return [part for start in range(count) if (part := [key for run in runs[start::count] for key in run])]


def _write(folder: Path, texts: SharedFact[Searchable], keys: list[int]) -> tuple[str, str]:
    """Return the new segment's name, and its words with their stems in JSON, which SQLite takes in quickest."""
    name = os.urandom(8).hex()
    vocabulary = write_segment(folder, name, ((key, text.word_weights()) for key, text in texts.each(keys)))
    roots = {word: None if root == word else root for word, root in zip(vocabulary, stems(vocabulary), strict=True)}
    return name, json.dumps(roots, ensure_ascii=False)


def _stamp(folder: Path, name: str) -> str:
    try:
        return str([(status.st_size, status.st_mtime_ns) for status in map(os.stat, segment_files(folder, name))])
    except FileNotFoundError:
        return ""
