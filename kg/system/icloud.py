"""Before macOS 14, iCloud frees space by putting a stub, `.Name.md.icloud`, in the place of a file."""

import os

EVICTED = "iCloud has not downloaded it"

_STUB_SUFFIX = ".icloud"


def stands_for(name: str) -> str:
    """Return the name of the file that a stub replaces, and any other name as it is."""
    return name[1:].removesuffix(_STUB_SUFFIX) if name.startswith(".") and name.endswith(_STUB_SUFFIX) else name


def has_stub(path: str | os.PathLike[str]) -> bool:
    folder, name = os.path.split(path)
    return os.path.lexists(os.path.join(folder, f".{name}{_STUB_SUFFIX}"))
