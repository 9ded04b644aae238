"""Whoosh, behind one module: write a segment of the inverted index once, and read its postings.

kg calls Whoosh's codec, the layer under its writer and searcher. The writer spends most of its time sorting postings
that are already in order here, and the searcher's `limit`, `AndNot` and `DisjunctionMax` give wrong results.

A term costs Whoosh as much as thirty postings, and most words are in very few notes. So these rare words share terms:
a run of them, in alphabetical order, stands under its last word, and each posting's value says which word it is for.
"""

import os
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from types import SimpleNamespace

from kg.cache.folder import OWNER_ONLY_FILE
from kg.search.searchable import LONGEST_WORD
from kg.system.workers import batches

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh's source warns when it is first compiled.
    from whoosh.codec.whoosh3 import W3Codec, W3FieldWriter, W3Segment
    from whoosh.filedb.filestore import FileStorage, RamStorage
    from whoosh.formats import Existence, Format
    from whoosh.matching import Matcher

_COMMON, _RARE = "common", "rare"
_FORMATS = {_COMMON: Existence(), _RARE: Format()}
_CODEC = W3Codec(blocklimit=1024, compression=0)
_MOST_NOTES_OF_A_RARE_WORD = 6
_WORDS_IN_A_RUN = 32

_Postings = dict[str, list[int]]
"""For each word, keys and weights in turn: a list is half the size of a dictionary, and quicker to fill."""
_Term = tuple[bytes, Iterable[tuple[int, int, bytes]]]
"""Its text, and the key, weight and value of each posting."""


def segment_files(folder: Path, name: str) -> list[Path]:
    return [folder / _segment(name).make_filename(suffix) for suffix in (W3Codec.TERMS_EXT, W3Codec.POSTS_EXT)]


def write_segment(folder: Path, name: str, notes: Iterable[tuple[int, Iterable[tuple[str, int]]]]) -> list[str]:
    """Index the weighted words of notes that come in the order of their keys. Return the words."""
    postings = _inverted(notes)
    vocabulary = sorted(word for word in postings if len(word) <= LONGEST_WORD)
    rare = {word: postings[word] for word in vocabulary if len(postings[word]) <= 2 * _MOST_NOTES_OF_A_RARE_WORD}
    storage = RamStorage()  # On a file, Whoosh makes several system calls for each word.
    writer = _CODEC.field_writer(storage, _segment(name))
    _write_field(writer, _COMMON, _common_terms({word: postings[word] for word in vocabulary if word not in rare}))
    _write_field(writer, _RARE, _rare_terms(rare))
    writer.close()
    for path in segment_files(folder, name):
        path.touch(OWNER_ONLY_FILE)
        with path.open("wb") as file:
            file.write(storage.files[path.name])
            file.flush()
            os.fsync(file.fileno())  # The database is about to vouch for these files.
    return vocabulary


def _inverted(notes: Iterable[tuple[int, Iterable[tuple[str, int]]]]) -> _Postings:
    postings: _Postings = defaultdict(list)
    for key, weights in notes:
        for word, weight in weights:
            row = postings[word]
            row.append(key)
            row.append(weight)
    return postings


def _common_terms(postings: _Postings) -> Iterator[_Term]:
    return ((word.encode(), _with_value(row, b"")) for word, row in postings.items())


def _rare_terms(postings: _Postings) -> Iterator[_Term]:
    for run in batches([(word.encode(), row) for word, row in postings.items()], _WORDS_IN_A_RUN):
        yield run[-1][0], sorted(chain.from_iterable(_with_value(row, word) for word, row in run))


def _with_value(row: list[int], value: bytes) -> Iterator[tuple[int, int, bytes]]:
    return zip(row[::2], row[1::2], repeat(value, len(row) // 2), strict=True)


def _write_field(writer: W3FieldWriter, field: str, terms: Iterable[_Term]) -> None:
    writer.start_field(field, SimpleNamespace(format=_FORMATS[field]))
    for term, postings in terms:
        writer.start_term(term)
        for key, weight, value in postings:
            writer.add(key, weight, value, None)
        writer.finish_term()
    writer.finish_field()


class SegmentReader:
    def __init__(self, folder: Path, name: str) -> None:
        self._terms = _CODEC.terms_reader(FileStorage(str(folder)), _segment(name))
        self._runs: dict[bytes, dict[bytes, dict[int, float]]] = {}

    def postings(self, word: str) -> dict[int, float]:
        """Return the word's weight in each note that held it when the segment was written."""
        term = word.encode()
        if (_COMMON, term) in self._terms:
            return {posting.id(): posting.weight() for posting in self._each_posting(_COMMON, term)}
        following = next(self._terms.terms_from(_RARE, term), None)
        return self._run(following[1]).get(term, {}) if following else {}

    def close(self) -> None:
        self._terms.close()

    def _run(self, last_word: bytes) -> dict[bytes, dict[int, float]]:
        if last_word not in self._runs:
            run = self._runs[last_word] = {}
            for posting in self._each_posting(_RARE, last_word):
                run.setdefault(posting.value(), {})[posting.id()] = posting.weight()
        return self._runs[last_word]

    def _each_posting(self, field: str, term: bytes) -> Iterator[Matcher]:
        """Yield one matcher, moved on each time."""
        matcher = self._terms.matcher(field, term, _FORMATS[field])
        while matcher.is_active():
            yield matcher
            matcher.next()


def _segment(name: str) -> W3Segment:
    return W3Segment(_CODEC, "index", segid=name)
