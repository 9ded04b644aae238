"""Folders as people type them in kg.yaml. One that is meant to be left out must not be missed for its spelling.

The disk is not asked, so a vault that was moved, or is reached by a link, leaves out the same notes.
"""

import posixpath
import re

from kg.notes.names import path_key
from kg.text.folding import name_key

_SURELY_ON_DISK = re.compile(r"~[/\\]|\.\.[/\\]|[A-Za-z]:[/\\]|/(?:Users|home|Volumes|mnt|media)/[^/]+/[^/]+/.")


def possible_path_keys(written: str, vault_name: str) -> list[str]:
    """Return the key of each path within the vault that may be meant."""
    key = path_key(written)
    levels = posixpath.normpath(key).split("/") if key else []
    is_on_disk = bool(_SURELY_ON_DISK.match(written))
    starts: list[int] = []
    if is_on_disk or written.startswith("/"):
        starts = [index + 1 for index, level in enumerate(levels) if index and level == name_key(vault_name)]
    if is_on_disk and not starts:
        starts = list(range(1, len(levels)))
    return ["/".join(levels[start:]) for start in (0, *starts)]
