"""What Bear records about a note in a TextBundle's info.json."""

import json
from typing import NamedTuple

from kg.notes.dates import find_day

INFO_FILE = "info.json"


class BundleInfo(NamedTuple):
    created: str | None = None
    is_trashed: bool = False
    is_encrypted: bool = False


def parse_bundle_info(data: bytes) -> BundleInfo:
    """Raise ValueError if the file is damaged, since it may have marked the note as trashed."""
    try:
        bear = json.loads(data).get("net.shinyfrog.bear") or {}
        return BundleInfo(
            find_day(str(bear.get("creationDate"))), bool(bear.get("trashed")), bool(bear.get("encrypted"))
        )
    except (ValueError, AttributeError, RecursionError) as error:
        raise ValueError(f"its {INFO_FILE} is damaged") from error
