"""Find the vault."""

import os
from pathlib import Path

from kg.errors import KgError

_MARKERS = ("kg.yaml", ".obsidian")


def find_vault(named: str | os.PathLike[str] | None) -> Path:
    """Return the real path of the vault that is named, else of the one that the surroundings suggest."""
    if named is not None and not os.fspath(named):
        raise KgError("the vault's name is empty")
    named = named or os.environ.get("KG_VAULT") or _nearby() or os.environ.get("KG_DEFAULT_VAULT")
    if not named:
        raise KgError("no vault found; name your notes' folder with --vault DIR or KG_VAULT")
    root = Path(os.path.realpath(os.path.expanduser(named)))
    if not os.path.isdir(root):
        cause = (
            "is a file, not a folder; `kg import` makes a vault of an export"
            if os.path.exists(root)
            else "does not exist"
        )
        raise KgError(f"the vault {os.fspath(named)} {cause}")
    return root


def _nearby() -> Path | None:
    here = Path.cwd()
    marked = (folder for folder in (here, *here.parents) if any(os.path.exists(folder / name) for name in _MARKERS))
    return next(marked, None) or (here / "vault" if os.path.isdir(here / "vault") else None)


def within(root: Path, written: str) -> str:
    """Return a path that the shell completed, absolute or from here, as the vault knows it. Other text is kept."""
    if os.path.exists(written) and (os.path.isabs(written) or not os.path.exists(root / written)):
        location = Path(os.path.realpath(written))
        if location.is_relative_to(root) and ("/" in written or os.sep in written):
            return location.relative_to(root).as_posix()
    return written
