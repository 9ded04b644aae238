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


def segment_files(folder: Path, name: str) -> list[Path]:
    return [folder / _segment(name).make_filename(suffix) for suffix in (W3Codec.TERMS_EXT, W3Codec.POSTS_EXT)]


def write_segment(folder: Path, name: str, notes: Iterable[tuple[int, Iterable[tuple[str, int]]]]) -> list[str]:
    """Index the weighted words of notes that come in the order of their keys. Return the words."""
    postings = _inverted(notes)
    vocabulary = sorted(word for word in postings if len(word) <= LONGEST_WORD)
    rare = {word: postings[word] for word in vocabulary if len(postings[word]) <= 2 * _MOST_NOTES_OF_A_RARE_WORD}
    storage = RamStorage()  # On a file, Whoosh makes several system calls for each word.
    writer = _CODEC.field_writer(storage, _segment(name))
    _write_common(writer, {word: postings[word] for word in vocabulary if word not in rare})
    _write_rare(writer, rare)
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


def _write_common(writer: W3FieldWriter, postings: _Postings) -> None:
    writer.start_field(_COMMON, SimpleNamespace(format=_FORMATS[_COMMON]))
    for word, row in postings.items():
        writer.start_term(word.encode())
        for key, weight in _in_pairs(row):
            writer.add(key, weight, b"", None)
        writer.finish_term()
    writer.finish_field()


def _write_rare(writer: W3FieldWriter, postings: _Postings) -> None:
    writer.start_field(_RARE, SimpleNamespace(format=_FORMATS[_RARE]))
    for run in batches([(word.encode(), row) for word, row in postings.items()], _WORDS_IN_A_RUN):
        writer.start_term(run[-1][0])
        for key, weight, word in sorted([(key, weight, word) for word, row in run for key, weight in _in_pairs(row)]):
            writer.add(key, weight, word, None)
        writer.finish_term()
    writer.finish_field()


def _in_pairs(row: list[int]) -> Iterator[tuple[int, int]]:
    numbers = iter(row)
    return zip(numbers, numbers, strict=True)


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
