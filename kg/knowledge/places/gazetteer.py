"""The place names shipped with kg. `scripts/build_gazetteer.py` writes the file, from GeoNames (CC BY 4.0).

Its lines are sorted, so that one name is found without parsing the rest. Each holds a key, a grade, and either the
names of a place or `=` and the key of the line that has them.
"""

import mmap
import os
import re
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from kg.text.folding import fold

# How far a name can be trusted to mean the place.
SURE = "S"
SHARED = "P"  # A well-known place whose name people or things have too: Florence, 大同.
MINOR = "M"  # A little-known town.
WORD = "W"  # An everyday word: Nice, 汉堡.
STRAY = "X"  # A little-known town whose name is mostly a person's or a thing's: Wilson, 拉普拉斯.

FILE = os.path.join(os.path.dirname(__file__), "gazetteer.tsv")
DIVISIONS = ("特别行政区", "自治区", "自治州", "市", "省", "县")
"""Endings that make a Chinese name surely a place's."""

_LESSER_DIVISIONS = ("古城", "古镇", "区", "州", "镇", "府", "都")
_MOST_PARTS = 5
_LONGEST_KEY = 40
_WORD = re.compile(r"[^\W_]+")


class Entry(NamedTuple):
    place: str
    """The key of the place's first name."""
    grade: str
    names: tuple[str, ...]


def place_key(name: str) -> str:
    """Key a name so that case, accents, script and the marks between its words do not matter."""
    return " ".join(_WORD.findall(fold(name))) or name


def is_place_name(name: str) -> bool:
    """Tell whether a name is surely that of a place."""
    return is_sure(place_key(name))


def is_sure(key: str) -> bool:
    entry = find(key)
    return entry is not None and entry.grade == SURE


@lru_cache(maxsize=1 << 14)
def find(key: str) -> Entry | None:
    """Return the place that has this key, with or without an ending such as 市."""
    entry = _listed(key)
    if entry or key.isascii():
        return entry
    for ending in DIVISIONS:
        if key.endswith(ending) and (entry := _listed(key.removesuffix(ending))):
            return entry._replace(grade=SURE)
    return None


@lru_cache(maxsize=1 << 12)
def split_address(key: str) -> tuple[str, ...]:
    """Return the keys of the places that make up `云南大理古城` or `kyoto japan`, or none if anything is left over."""
    parts: list[str] = []
    while key:
        ends = range(min(len(key), _LONGEST_KEY), 1, -1)
        whole_words = (key[:end] for end in ends if key[end : end + 1] in " " or not key[end - 1].isascii())
        part = next(filter(find, whole_words), None)
        if not part or len(parts) == _MOST_PARTS:
            return ()
        parts.append(part)
        key = key[len(part) :].lstrip()
        if key in _LESSER_DIVISIONS:
            break
    return tuple(parts)


def respellings(name: str) -> list[str]:
    """Return other ways to write a name: `Xian`, `Hongkong`, `Mt Fuji`."""
    short = name.replace("Mount ", "Mt ").replace("Saint ", "St ")
    if short != name:
        return [short]
    words = _WORD.findall(name)
    return ["".join(words).capitalize()] if len(words) == 2 and not name.isupper() else []


@cache
def all_keys() -> list[str]:
    return re.findall(r"\n([^\t\n]+)\t", _data()[:].decode())


def _listed(key: str) -> Entry | None:
    data, wanted = _data(), key.encode(errors="replace") + b"\t"

    def line_at(offset: int) -> bytes:
        start = data.rfind(b"\n", 0, offset) + 1
        return data[start : data.find(b"\n", start)]

    line = line_at(bisect_left(range(len(data) - 1), wanted, key=line_at))
    if not line.startswith(wanted):
        return None
    _, grade, names = line.decode().rstrip("\r").split("\t")  # Git on Windows may change line ends.
    if not names.startswith("="):
        return Entry(key, grade, tuple(names.split("|")))
    first = _listed(names[1:])
    return first and first._replace(grade=grade)


@cache
def _data() -> mmap.mmap:
    with open(FILE, "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
