"""Make text that differs only in case, accents, width or Chinese script compare equal."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from kg.text.substitution import Substitution

_NOT_IN_LOOSE_KEY = re.compile(r"[^\w+#]+|_")
_WITHOUT_DECOMPOSITION = {"æ": "ae", "œ": "oe", "þ": "th", **dict(zip("ðđħıłøё’‘“”", "ddhiloе''\"\"", strict=True))}


def fold(text: str) -> str:
    """Fold text for searching. Line breaks stay, though a character may become none or several."""
    if not text.isascii():
        # Composing afterwards joins half-width kana to their voicing marks.
        text = unicodedata.normalize("NFC", _fold_characters(text))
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


_fold_characters = Substitution(_fold_character)
