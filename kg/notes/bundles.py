"""The parts of a TextBundle, and what Bear records in its info.json."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from kg.notes.dates import find_day
from kg.notes.markdown.tags import tidy_tag
from kg.notes.names import NOTE_SUFFIXES
from kg.text.controls import printable

TEXT_FILES = tuple(f"text{suffix}" for suffix in NOTE_SUFFIXES)
NO_TEXT = "the bundle holds no text file"

_INFO_FILE = "info.json"


class BundleInfo(NamedTuple):
    created: str | None = None
    is_trashed: bool = False
    is_encrypted: bool = False
    identifier: str = ""
    modified: str = ""
    tags: tuple[str, ...] = ()


def text_and_info(names: Iterable[str]) -> tuple[str | None, str | None]:
    """Pick those two from the paths in a bundle. The format allows the text any extension."""
    spelt = {name.lower(): name for name in names if "/" not in name}
    texts = [*TEXT_FILES, *sorted(name for name in spelt if name.startswith("text."))]
    return next((spelt[name] for name in texts if name in spelt), None), spelt.get(_INFO_FILE)


def parse_bundle_info(data: bytes) -> BundleInfo:
    """Raise ValueError if the file is damaged, since it may have marked the note as trashed."""
    try:
        bear = json.loads(data).get("net.shinyfrog.bear") or {}
        listed = bear["tags"] if isinstance(bear.get("tags"), list) else []
        return BundleInfo(
            created=find_day(str(bear.get("creationDate"))),
            is_trashed=bool(bear.get("trashed")),
            is_encrypted=bool(bear.get("encrypted")),
            identifier=printable(str(bear.get("uniqueIdentifier") or "")),
            modified=str(bear.get("modificationDate") or ""),
            tags=tuple(filter(None, (tidy_tag(tag) for tag in listed if isinstance(tag, str)))),
        )
    except (ValueError, AttributeError, RecursionError) as error:
        raise ValueError(f"its {_INFO_FILE} is damaged") from error
