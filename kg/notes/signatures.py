"""A number for each note file that changes when the file does."""

import os
import time
from collections.abc import Iterable
from operator import attrgetter

from kg.notes.names import BUNDLE_SUFFIX
from kg.system.files import current_status, literal_path

Signature = int | None
"""None if a further edit might not change the number, or the disk would not give it."""

_SETTLING_NS = 2_000_000_000
_stamps = attrgetter("st_size", "st_mtime_ns", "st_ctime_ns", "st_ino")


def signatures_of(root: str, paths: Iterable[str]) -> list[Signature]:
    # Clocks tick coarsely, so a file stamped just now can change again and keep its stamps.
    just_now, soon = time.time_ns() - _SETTLING_NS, time.time_ns() + _SETTLING_NS
    folder = literal_path(root, "")

    def of_file(location: str) -> Signature:
        stamps = _, modified, changed, _ = _stamps(current_status(location))
        return None if changed > just_now or just_now < modified < soon else hash(stamps)

    def of_bundle(location: str) -> Signature:
        with os.scandir(location) as parts:
            numbers = sorted(of_file(part.path) or 0 for part in parts if part.is_file(follow_symlinks=False))
        return hash(tuple(numbers)) if all(numbers) else None

    signatures: list[Signature] = []
    for path in paths:
        sign = of_bundle if path[-len(BUNDLE_SUFFIX) :].lower() == BUNDLE_SUFFIX else of_file
        try:
            signatures.append(sign(folder + path.replace("/", os.sep)))
        except OSError:
            signatures.append(None)  # Reading it will tell why.
    return signatures
