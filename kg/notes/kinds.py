"""The kind that a note's own name, folder and tags give it, and whether they make it private."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kg.notes.names import folder_of, has_tag, is_under
from kg.notes.settings import Rules, Scope
from kg.text.folding import name_key

COURSE_TAGS = ("courses", "课程", "課程")

_DIARY_NAMES = ("diary", "diaries", "journal", "journals", "daily", "daily notes", "日记", "日記")
# Not any `… journal`: that may be a periodical.
_DIARY_ENDINGS = (" diary", "日记", "日記", "日记本", "日記本", "my journal", "personal journal", "travel journal")
_DIARY_TAGS = (*_DIARY_NAMES, "writing")
_PRIVATE_TAGS = ("private",)
_DRAFT_FOLDER = "_drafts"
_LECTURE_TITLE = re.compile(r"\W?lecture[ _-]?(\d{1,6})|\W?第 ?(\d{1,6}|[零〇一二两三四五六七八九十百]{1,6}) ?[讲講]")
_CHINESE_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
# People number their folders, or put an emoji in front.
_ORNAMENT = re.compile(r"^[\W\d_]+|\W+$")


class Filing(NamedTuple):
    """Where a note is kept, and how it is tagged."""

    path: str
    """Empty if only the tags are in question."""
    tags: Sequence[str]

    def is_in(self, scope: Scope) -> bool:
        return has_tag(self.tags, scope.tags) or (bool(self.path) and is_under(self.path, scope.folders))

    def is_diary(self, rules: Rules) -> bool:
        if has_tag(self.tags, _DIARY_TAGS) or is_diary_folder(folder_of(self.path)):
            return True
        return any(kind == "diary" and self.is_in(scope) for kind, scope in rules.kinds)

    def is_private(self, rules: Rules) -> bool:
        is_draft = _DRAFT_FOLDER in self.path.split("/")
        return is_draft or has_tag(self.tags, _PRIVATE_TAGS) or self.is_in(rules.private)

    def settled_kind(self, title: str, is_diary: bool, rules: Rules) -> str | None:
        """Return the kind, unless the note's links have a say in it."""
        folders = _folder_names(folder_of(self.path))
        if mapped := next((kind for kind, scope in rules.kinds if self.is_in(scope)), None):
            return mapped
        if "concepts" in folders or "places" in folders:
            return "concept" if "concepts" in folders else "place"
        if is_diary:
            return "diary"
        return "lecture" if "lectures" in folders or lecture_number(title) is not None else None

    def default_kind(self) -> str:
        return "lecture" if has_tag(self.tags, COURSE_TAGS) else "note"


@lru_cache(maxsize=4096)
def is_diary_folder(folder: str) -> bool:
    return any(name in _DIARY_NAMES or name.endswith(_DIARY_ENDINGS) for name in _folder_names(folder))


def may_name_lecture(text: str) -> bool:
    """Tell whether some part of a text, such as a link with its path and escapes, could be a lecture's title."""
    key = name_key(text)
    return "lecture" in key or ("第" in key and ("讲" in key or "講" in key))


def lecture_number(title: str) -> int | None:
    """Return the number of a title such as `Lecture 3`, `[Lecture 20]` or `第三讲`."""
    found = _LECTURE_TITLE.match(name_key(title[:24]))
    if not found:
        return None
    written = found[1] or found[2]
    if written.isdecimal():
        return int(written)
    total = digit = 0
    for character in written:
        if character in _CHINESE_DIGITS:
            digit = _CHINESE_DIGITS[character]
        else:
            total, digit = total + (digit or 1) * (10 if character == "十" else 100), 0
    return total + digit


@lru_cache(maxsize=4096)
def _folder_names(folder: str) -> frozenset[str]:
    return frozenset(
        _ORNAMENT.sub("", name).replace("-", " ").replace("_", " ") for name in name_key(folder).split("/")
    )
