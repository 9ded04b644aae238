"""Bytes as people save them, turned into clean text."""

import re
import unicodedata
from typing import NamedTuple

_BLANKS = "\u00a0\u2007\u202f\u2800"
_INVISIBLES = "\0\u00ad\u200b\u2060\ufeff"
_EXCALIDRAW_DATA = re.compile(r"(# Drawing\n```(?:compressed-)?json\n)((?:(?!```)[^\n]*+\n)*+)")
_PASTED_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PASTED_FILE = re.compile(r";base64,[A-Za-z0-9+/=]{40,}")
# Python's GB2312 table has look-alikes where GBK, which such files are saved in, has these two marks.
_GBK_MARKS = str.maketrans("\u30fb\u2015", "\u00b7\u2014")


class NotTextError(ValueError):
    """The bytes are not text in any encoding that can be recognised."""


class Decoded(NamedTuple):
    text: str
    """With line feeds for line ends, and otherwise as written."""
    encoding: str
    has_losses: bool

    @property
    def doubt(self) -> str | None:
        """Say why the text may be garbled, unless its encoding is one that is hard to mistake."""
        is_sure = self.encoding.startswith(("ascii", "utf", "gb")) and not self.has_losses
        return None if is_sure else f"it is not valid UTF-8 or GBK, and was read as {self.encoding}; save it as UTF-8"


def decode(data: bytes) -> Decoded:
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # Its warning does not name the file; `doubt` will.
    # These are strict enough that little else passes as them; a detector misses a few Chinese words.
    # With ASCII first, the library keeps an empty result, such as that of a byte order mark alone.
    guess = UnicodeDammit(data, user_encodings=["ascii", "utf-8", "gb2312"])
    text, encoding = guess.unicode_markup, guess.original_encoding or "utf-8"
    if text is None or text.count("\0") * 10 > len(text) + 10:
        raise NotTextError("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    if encoding == "gb2312":
        text = text.translate(_GBK_MARKS)
    has_losses = guess.contains_replacement_characters and "\ufffd" in text  # It is set for an empty file too.
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding, has_losses)


def clean(text: str) -> str:
    """Remove the differences that a reader cannot see. Every line keeps its number."""
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    for invisible in _INVISIBLES:
        text = text.replace(invisible, "")
    if "excalidraw-plugin:" in text:
        text = _EXCALIDRAW_DATA.sub(lambda found: found[1] + "\n" * found[2].count("\n"), text)
    return unicodedata.normalize("NFC", _PASTED_FILE.sub(";base64,", _PASTED_COLOUR.sub("", text)))
