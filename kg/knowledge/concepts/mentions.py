"""Find many names at once in the prose of many notes."""

import re
from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from kg.knowledge.concepts.headings import has_title_of_its_own
from kg.knowledge.concepts.keys import GAP, tokens
from kg.notes.model import Content, Note
from kg.system.workers import Workers

Uses = Mapping[str, Mapping[int, int]]
"""By key, how many times each note uses a name."""
USES_THAT_DWELL = 3

# A phrase runs over a line break only if the next line starts in lower case.
_HARD_BREAK = re.compile(r"\n(?![a-z])")
_MASKED = re.compile("\0\0+")
_BYTES_WORTH_A_PROCESS = 8_000_000
_LAST_SPACED_LETTER = "\u052f"


class Stream(NamedTuple):
    """A note's title and prose, spelt as keys are."""

    text: bytes
    line_ends: "array[int]"
    """The offset in `text` at which the title ends, and then each line."""
    first_line: int

    def line_at(self, offset: int) -> int:
        return self.first_line + (bisect_right(self.line_ends, offset) or 1) - 1


def stream_of(note: Note, content: Content) -> Stream:
    title = note.title if has_title_of_its_own(note, content) else ""
    text = _HARD_BREAK.sub("\n.", _MASKED.sub("\0", f"{title}.\n{content.prose}").replace("**", ""))
    lines = _spelt(text).replace(b" \n ", b"\n").split(b"\n")
    return Stream(b"".join(lines), array("I", accumulate(map(len, lines))), content.first_line)


class Matcher:
    """Finds names by their keys. Where several start at one place the longest wins: 样本均值 is no mention of 均值."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        """Take each key with a spelling of it, which tells the words that are written in capitals."""
        key_of = {_pattern(key): key for key in spellings if not (len(key) == 1 and key.isascii())}
        for key, text in spellings.items():
            if not text.islower():
                written = GAP.join(tokens(text))
                if written.lower().endswith(key):
                    key_of.setdefault(_pattern(written[-len(key) :]), key)
        self._keys = list(key_of.values())
        self._automaton = BytesAhoCorasick(list(key_of), MatchKind.LeftmostLongest)

    def keys_in(self, spelt: bytes) -> list[str]:
        """Return the key of each mention in a text that is spelt as a stream's is."""
        return [self._keys[index] for index, _, _ in self._automaton.find_matches_as_indexes(spelt)]

    def keys_in_title(self, title: str) -> list[str]:
        return self.keys_in(_spelt(title))

    def uses_in(self, streams: Mapping[int, Stream], workers: Workers) -> Uses:
        def count_in(part: Sequence[Stream]) -> list[dict[str, int]]:
            return [dict(Counter(self.keys_in(stream.text))) for stream in part]

        is_long = sum(len(stream.text) for stream in streams.values()) >= _BYTES_WORTH_A_PROCESS
        uses: defaultdict[str, dict[int, int]] = defaultdict(dict)
        for note, counts in zip(streams, workers.in_halves(count_in, [*streams.values()], is_long), strict=True):
            for key, count in counts.items():
                uses[key][note] = count
        return dict(uses)

    def lines_in(self, stream: Stream) -> dict[str, list[int]]:
        lines: dict[str, list[int]] = {}
        for index, start, _ in self._automaton.find_matches_as_indexes(stream.text):
            lines.setdefault(self._keys[index], []).append(stream.line_at(start))
        return lines


def _pattern(key: str) -> bytes:
    """Put a space at each end that must be the end of a word."""
    before, after = (" " if end <= _LAST_SPACED_LETTER else "" for end in (key[0], key[-1]))
    return _encoded(f"{before}{key}{after}")


def _spelt(text: str) -> bytes:
    return _encoded(f" {GAP.join(tokens(text))} ")


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
