"""Make text that differs only in case, accents, width or Chinese script compare equal."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from functools import cache

# English lines are passed over, and Chinese ones are not cut into many small runs.
_NON_ASCII = re.compile(r"[^\x00-\x7f].*")
_NOT_IN_LOOSE_KEY = re.compile(r"[^\w+#]+|_")
_WITHOUT_DECOMPOSITION = {"æ": "ae", "œ": "oe", "þ": "th", **dict(zip("ðđħıłøё’‘“”", "ddhiloе''\"\"", strict=True))}
# The table fills as characters are met. Its default marks a new one, and is nothing that folding gives.
# `translate` is quickest with numbers, and with a dictionary that is no subclass of ours.
_NEW = "\N{FULLWIDTH LATIN CAPITAL LETTER A}"
_FOLDS: dict[int, str | int] = defaultdict(lambda: _NEW)


def fold(text: str) -> str:
    """Fold text for searching. Line breaks stay, though a character may become none or several."""
    if not text.isascii():
        # Composing afterwards joins half-width kana to their voicing marks.
        text = unicodedata.normalize("NFC", _NON_ASCII.sub(_fold_run, text))
    return text.lower()


def unfolded_offset(text: str, folded_offset: int) -> int:
    """Return where in `text` a position in `fold(text)` lies."""
    if len(fold(text[:folded_offset])) == folded_offset <= len(text):
        return folded_offset
    return bisect_left(range(len(text)), folded_offset, key=lambda end: len(fold(text[:end])))


def name_key(name: str) -> str:
    """Key a tag, path or title so that case, Unicode form and spacing do not matter."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def loose_key(name: str) -> str:
    """Key a name with its punctuation left out too, but for the marks that tell C from C++ and C#."""
    return _NOT_IN_LOOSE_KEY.sub("", fold(name))


def _fold_run(run: re.Match[str]) -> str:
    while _NEW in (folded := run[0].translate(_FOLDS)):
        for character in set(run[0]):
            if _FOLDS[ord(character)] == _NEW:
                plain = _fold_character(character)
                _FOLDS[ord(character)] = ord(plain) if len(plain) == 1 else plain
    return folded


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    plain = unicodedata.normalize("NFKC", character).casefold()
    if category[0] in "PS":
        if "\u0370" <= character <= "\u10ff":
            return " "  # Punctuation inside an alphabet's block would pass for a letter.
        return _WITHOUT_DECOMPOSITION.get(plain, plain) if len(plain) == 1 else character
    if unicodedata.name(plain[0], "").startswith("CJK"):
        # One character at a time: converting by context would break substrings.
        return _to_simplified()(plain)
    if not unicodedata.name(plain[0], "").startswith("CYRILLIC"):
        plain = "".join(part for part in unicodedata.normalize("NFD", plain) if not "\u0300" <= part <= "\u036f")
    return _WITHOUT_DECOMPOSITION.get(plain, plain)


@cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert
