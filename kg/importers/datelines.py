"""The words in which a diary entry says when it was written or published."""

import re
from collections.abc import Iterable

from kg.notes.dates import find_day, is_date_alone

_LONGEST_DATELINE = 60
_STAMP = re.compile(
    r"[（(【—]*(?:本文\w{0,4}|(?<!\w)(?:[发發][表布]|首[发發]|[写寫记記作]))[于於][^>。\d]{0,20}\d{4}[^>。]{0,40}。?"
    r"|^\W*(?:\w+ )?(?:published|posted|written)\b[^>]{0,40}",
    re.IGNORECASE,
)
_SIGNED_AT = re.compile(r"(?<=[\d日号])[ ，,]*[写寫记記]?[于於]\w{1,12}\W*$")


def without_stamp(line: str) -> str:
    """Drop words such as `本文发表于2016年4月8日`, which say nothing of the subject."""
    return _STAMP.sub(lambda stamp: "" if find_day(stamp[0]) else stamp[0], line).strip()


def stamped_day(lines: Iterable[str], known: str | None) -> str | None:
    """Return a dateline's day if it makes the `known` year or month exact. A date in a sentence may be any day's."""
    days = (find_day(line) for line in lines if is_dateline(line))
    return next((day for day in days if day and day != known and day.startswith(known or "")), None)


def is_dateline(line: str) -> bool:
    """Tell whether a line is there to give a day, and says little else."""
    if len(line) > _LONGEST_DATELINE or not find_day(line):
        return False
    return bool(_STAMP.search(line)) or is_date_alone(_SIGNED_AT.sub("", line))
