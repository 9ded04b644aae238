"""The names that paths and tags give."""

import re
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from kg.text.folding import name_key

NOTE_SUFFIXES = (".md", ".markdown", ".txt")
BUNDLE_SUFFIX = ".textbundle"
BACKUP, TEXTPACK = ".bear2bk", ".textpack"

_SUFFIX = re.compile(r"(?<=[^/])\.(?:md|markdown|txt|textbundle)$", re.IGNORECASE)


def without_suffix(path: str) -> str:
    return _SUFFIX.sub("", path)


def file_name(path: str) -> str:
    return without_suffix(path.rpartition("/")[2])


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def lineage(name: str) -> list[str]:
    """Return a tag or path with its ancestors: `a`, `a/b`, `a/b/c`."""
    levels = name.split("/")
    return ["/".join(levels[:depth]) for depth in range(1, len(levels) + 1)]


def tag_key(tag: str) -> str:
    return name_key(tag).removeprefix("#").strip("/")


def has_tag(tags: Iterable[str], wanted_keys: Collection[str]) -> bool:
    """Tell whether any tag is one of the wanted ones, or lies under one."""
    return bool(wanted_keys) and any(not _lineage_of_tag(tag).isdisjoint(wanted_keys) for tag in tags)


@lru_cache(maxsize=4096)
def _lineage_of_tag(tag: str) -> frozenset[str]:
    return frozenset(lineage(name_key(tag)))


def path_key(path: str) -> str:
    return name_key(path).replace("\\", "/").removeprefix("./").strip("/")


def is_under(path: str, wanted_keys: Iterable[str]) -> bool:
    """Tell whether a path is, or lies under, one of the wanted files, folders or `*` patterns."""
    key = ""
    for wanted in wanted_keys:
        key = key or name_key(path)
        if wanted == "." or (key.startswith(wanted) and wanted in (*lineage(key), without_suffix(key))):
            return True
        if "*" in wanted and any(fnmatchcase(part, wanted.replace("[", "[[]")) for part in lineage(key)):
            return True
    return False
