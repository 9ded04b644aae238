"""Whoosh, behind one module: write a segment of the inverted index once, and read its postings.

kg calls Whoosh's codec, the layer under its writer and searcher. The writer spends most of its time sorting postings
that are already in order here, and the searcher's `limit`, `AndNot` and `DisjunctionMax` give wrong results.
"""

import os
import warnings
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace

from kg.cache.folder import OWNER_ONLY_FILE
from kg.search.searchable import LONGEST_WORD

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh's source warns when it is first compiled.
    from whoosh.codec.whoosh3 import W3Codec, W3Segment
    from whoosh.filedb.filestore import FileStorage, RamStorage
    from whoosh.formats import Existence

_FIELD = "text"
_FORMAT = Existence()
_CODEC = W3Codec(blocklimit=1024, compression=0)


def segment_files(folder: Path, name: str) -> list[Path]:
    return [folder / _segment(name).make_filename(suffix) for suffix in (W3Codec.TERMS_EXT, W3Codec.POSTS_EXT)]


def write_segment(folder: Path, name: str, notes: Iterable[tuple[int, Iterable[tuple[str, int]]]]) -> list[str]:
    """Index the weighted words of notes that come in the order of their keys. Return the words."""
    # Keys and weights take turns in one list, which is half the size of a dictionary and quicker to fill.
    postings: dict[str, list[int]] = defaultdict(list)
    for key, weights in notes:
        for word, weight in weights:
            row = postings[word]
            row.append(key)
            row.append(weight)
    vocabulary = sorted(word for word in postings if len(word) <= LONGEST_WORD)
    storage = RamStorage()  # On a file, Whoosh makes several system calls for each word.
    writer = _CODEC.field_writer(storage, _segment(name))
    writer.start_field(_FIELD, SimpleNamespace(format=_FORMAT))
    for word in vocabulary:
        writer.start_term(word.encode())
        numbers = iter(postings.pop(word))
        for key, weight in zip(numbers, numbers, strict=True):
            writer.add(key, weight, b"", None)
        writer.finish_term()
    writer.finish_field()
    writer.close()
    for path in segment_files(folder, name):
        path.touch(OWNER_ONLY_FILE)
        with path.open("wb") as file:
            file.write(storage.files[path.name])
            file.flush()
            os.fsync(file.fileno())  # The database is about to vouch for these files.
    return vocabulary


class SegmentReader:
    def __init__(self, folder: Path, name: str) -> None:
        self._terms = _CODEC.terms_reader(FileStorage(str(folder)), _segment(name))

    def postings(self, word: str) -> dict[int, float]:
        """Return the word's weight in each note that held it when the segment was written."""
        weights: dict[int, float] = {}
        if (_FIELD, word.encode()) in self._terms:
            matcher = self._terms.matcher(_FIELD, word.encode(), _FORMAT)
            while matcher.is_active():
                weights[matcher.id()] = matcher.weight()
                matcher.next()
        return weights

    def close(self) -> None:
        self._terms.close()


def _segment(name: str) -> W3Segment:
    return W3Segment(_CODEC, "index", segid=name)
