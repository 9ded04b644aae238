"""Command lines for the user to paste."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w./:\\-]+")


def command_line(*words: str) -> str:
    return " ".join(map(_for_windows, words)) if sys.platform == "win32" else shlex.join(words)


def _for_windows(word: str) -> str:
    """Double quotes are the only ones that cmd and PowerShell share. `list2cmdline` would leave `R&D` bare."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    last_backslashes = word[len(word.rstrip("\\")) :]  # Unless doubled, they escape the quote.
    return f'"{word}{last_backslashes}"'
