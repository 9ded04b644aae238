"""Name and examine files in ways that hold on every system."""

import os
import stat
import sys


def literal_path(root: str, path: str) -> str:
    """Join a path to a real, absolute one. Windows then takes it as it is, however long, and `con.md` for a file."""
    joined = os.path.join(root, path)
    if sys.platform != "win32":
        return joined
    joined = joined.replace("/", "\\")
    if joined.startswith("\\\\?\\"):
        return joined
    return f"\\\\?\\UNC{joined[1:]}" if joined.startswith("\\\\") else f"\\\\?\\{joined}"


def is_same_file(one: str | os.PathLike[str], other: str | os.PathLike[str]) -> bool:
    """On macOS even real paths may differ in case or Unicode form, and still be one file."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return False


def is_junction(folder: os.DirEntry[str]) -> bool:
    """Tell whether a folder is the kind of link that Windows does not count as symbolic."""
    if sys.platform == "win32":
        return folder.stat(follow_symlinks=False).st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT
    return False


if sys.platform == "win32":
    from kg.system.windows import status_with_change_time

    current_status = status_with_change_time  # What a folder's listing says may lag, and has no inode or change time.
else:
    current_status = os.stat
