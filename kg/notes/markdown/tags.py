"""Tags: open (`#a/b`), closed as in Bear (`#two words#`) and bracketed as in Logseq (`#[[two words]]`)."""

import re
import unicodedata

from kg.notes.markdown.links import WIKILINK
from kg.notes.markdown.source import LONGEST_NAME, Source, Span
from kg.text.controls import printable

_ENDS_TAG = r"""#\[\]()<>{}"`|\\$=*~;:!?，。；：！？、（）【】「」『』《》〈〉“”‘…—"""
OPEN_TAG = re.compile(rf"#([^\s,{_ENDS_TAG}]{{1,{LONGEST_NAME + 1}}})")
_CLOSED_TAG = re.compile(rf"""#([^\s{_ENDS_TAG}][^\n#\[\]<>"`$;!?，。；！？]{{0,{LONGEST_NAME - 1}}})(?<![\s\\])#""")
_SHARP = re.compile(r"(?<![A-Za-z0-9])[A-Gcf]$")
_NAME_WITH_LETTER = re.compile(r"#[A-Z]\w+ [A-G]#(?=[ \t]*(?:#|\n|\Z))")
_WORDS_AFTER_FULL_STOP = 4
_COLOUR = re.compile(r"(?=.*\d)(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_NUMBERED_PATH = re.compile(r"\d{4}/[\d/]+")
_CLOSING_PUNCTUATION = "./-_'’&,"
# A tag's key has a slash for each of these, so its levels must too.
_HIDDEN_SLASHES = {ord(character): unicodedata.normalize("NFKC", character) for character in "／℀℁℅℆"}


def tag(source: Source, opener: re.Match[str]) -> Span | None:
    text, start = source.text, opener.start()
    if not _may_precede_tag(text[start - 1]):
        return None
    if bracketed := WIKILINK.match(text, start + 1, start + LONGEST_NAME + 5):
        return Span(start, bracketed.end(), "tag", name) if (name := tidy_tag(bracketed[1])) else None
    found = OPEN_TAG.match(text, start)
    if not found or len(found[1]) > LONGEST_NAME:
        return None
    if (closed := _CLOSED_TAG.match(text, start)) and _is_closed(closed):
        found = closed
    name = tidy_tag(found[1].rstrip(_CLOSING_PUNCTUATION))
    if not is_tag_name(name):
        return None
    return Span(start, found.end() if found is closed else start + 1 + len(found[1].rstrip(".,")), "tag", name)


def tidy_tag(written: str) -> str:
    """Drop the marks around a tag, and its empty levels."""
    written = printable(written).strip().translate(_HIDDEN_SLASHES)
    levels = (" ".join(level.split()) for level in written.removeprefix("#").split("/"))
    name = "/".join(filter(None, levels))
    return name.removesuffix("#") if written.startswith("#") else name


def _may_precede_tag(character: str) -> bool:
    if character.isascii():
        return character.isspace() or character in "(*_~,;>|"
    return not character.isalpha() or unicodedata.east_asian_width(character) == "W"


def _is_closed(closed: re.Match[str]) -> bool:
    name, following = closed[1], closed.string[closed.end() : closed.end() + 1]
    if " " not in name:
        return OPEN_TAG.fullmatch(f"#{name}") is not None
    if _SHARP.search(name):  # As in C# and G# minor, but not `#Vitamin C#`.
        return _NAME_WITH_LETTER.match(closed.string, closed.start()) is not None
    is_sentence = ". " in name and len(name.split()) > _WORDS_AFTER_FULL_STOP
    opens_next_tag = following.isalnum() and (following.isascii() or not name[-1].isascii())
    return not (is_sentence or opens_next_tag)


def is_tag_name(name: str) -> bool:
    if not name or name[0] in "+-.%&^@'" or _COLOUR.fullmatch(name):
        return False
    has_letter = any(character.isalpha() or unicodedata.category(character) == "So" for character in name)
    return has_letter or _NUMBERED_PATH.fullmatch(name) is not None
