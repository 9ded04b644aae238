"""Ask the index which notes hold a word, and which words there are."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import TYPE_CHECKING

from kg.cache.packing import DamagedCacheError
from kg.cache.store import Cache
from kg.system.aside import Chore
from kg.text.words import stem

if TYPE_CHECKING:
    from kg.search.segments import SegmentReader

_LAST_CHARACTER = "\U0010ffff"


class Index:
    """The vocabulary may list words that have since left the vault; they have no postings."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self._opened: list[SegmentReader] | None = None
        self._postings: dict[str, dict[int, float]] = {}

    def open(self, meanwhile: Chore | None = None) -> "list[SegmentReader]":
        """Bring the index up to date, at the latest on first use: a query of filters alone does not need it."""
        if self._opened is None:
            from kg.search.indexing import fresh_segments
            from kg.search.segments import SegmentReader

            self._opened = [SegmentReader(self.cache.folder, name) for name in fresh_segments(self.cache, meanwhile)]
        return self._opened

    def close(self) -> None:
        for reader in self._opened or ():
            reader.close()

    def postings(self, word: str) -> dict[int, float]:
        """Return the weight of a word, just as written, in each note that holds it."""
        if word not in self._postings:
            readers = self.open()
            weights: dict[int, float] = {}
            try:
                for reader in readers:
                    weights.update(reader.postings(word))
            except Exception as error:  # Whoosh raises plain exceptions on a damaged file.
                raise DamagedCacheError from error
            for key in [*filterfalse(self.cache.lengths.__contains__, weights)]:
                del weights[key]
            self._postings[word] = weights
        return self._postings[word]

    def forms(self, word: str) -> list[str]:
        """Return the word, and the others that share its stem."""
        root = stem(word)
        others = sorted(self._words("stem = ? OR (word = ? AND stem IS NULL)", [root, root]))
        return [word, *(other for other in others if other != word)]

    def completions(self, prefix: str) -> list[str]:
        return self._words("word BETWEEN ? AND ?", [prefix, prefix + _LAST_CHARACTER])

    def words_of_length(self, shortest: int, longest: int) -> list[str]:
        return self._words("length(word) BETWEEN ? AND ?", [shortest, longest])

    def _words(self, condition: str, values: Iterable[object]) -> list[str]:
        self.open()
        # One long row is several times quicker to fetch than a row for each word.
        (joined,) = self.cache.db.execute(
            f"SELECT group_concat(word, ' ') FROM words WHERE {condition}", [*values]
        ).fetchone()
        return joined.split(" ") if joined else []
