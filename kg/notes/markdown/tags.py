"""Tags: open (`#a/b`), closed as in Bear (`#two words#`) and bracketed as in Logseq (`#[[two words]]`)."""

import re
import unicodedata

from kg.notes.markdown.links import WIKILINK
from kg.notes.markdown.source import LONGEST_NAME, Source, Span

_ENDS_TAG = r"""#\[\]()<>{}"`|\\$=*~;:!?，。；：！？、（）【】「」『』《》〈〉“”‘…—"""
OPEN_TAG = re.compile(rf"#([^\s,{_ENDS_TAG}]{{1,{LONGEST_NAME + 1}}})")
_CLOSED_TAG = re.compile(rf"""#([^\s{_ENDS_TAG}][^\n#\[\]<>"`$;!?，。；！？]{{0,{LONGEST_NAME - 1}}})(?<![\s\\])#""")
_SENTENCE_OR_LANGUAGE = re.compile(r"\. |[\s,(/][CcFf]$")
_COLOUR = re.compile(r"(?=.*\d)(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_NUMBERED_PATH = re.compile(r"\d{4}/[\d/]+")
_CLOSING_PUNCTUATION = "./-_'’&,"


def tag(source: Source, opener: re.Match[str]) -> Span | None:
    text, start = source.text, opener.start()
    if not _may_precede_tag(text[start - 1]):
        return None
    if bracketed := WIKILINK.match(text, start + 1, start + LONGEST_NAME + 5):
        return Span(start, bracketed.end(), "tag", name) if (name := tidy_tag(bracketed[1])) else None
    found = OPEN_TAG.match(text, start)
    if not found or len(found[1]) > LONGEST_NAME:
        return None
    if (closed := _CLOSED_TAG.match(text, start)) and _is_closed(closed, text[closed.end() : closed.end() + 1]):
        found = closed
    name = tidy_tag(found[1].rstrip(_CLOSING_PUNCTUATION))
    if not _is_tag_name(name):
        return None
    return Span(start, found.end() if found is closed else start + 1 + len(found[1].rstrip(".,")), "tag", name)


def tidy_tag(written: str) -> str:
    """Drop the marks around a tag, and its empty levels."""
    levels = (" ".join(level.split()) for level in written.strip().removeprefix("#").split("/"))
    name = "/".join(filter(None, levels))
    return name.removesuffix("#") if written.strip().startswith("#") else name


def _may_precede_tag(character: str) -> bool:
    if character.isascii():
        return character.isspace() or character in "(*_~,;>|"
    return not character.isalpha() or unicodedata.east_asian_width(character) == "W"


def _is_closed(closed: re.Match[str], following: str) -> bool:
    if " " not in closed[1]:
        return OPEN_TAG.fullmatch(f"#{closed[1]}") is not None
    return not following.isalnum() and not _SENTENCE_OR_LANGUAGE.search(closed[1])


def _is_tag_name(name: str) -> bool:
    if not name or name[0] in "+-.%&^@'" or _COLOUR.fullmatch(name) or _COLOUR.fullmatch(name.partition(" ")[0]):
        return False
    first_word = name.partition(" ")[0]
    has_letter = any(character.isalpha() or unicodedata.category(character) == "So" for character in first_word)
    return has_letter or _NUMBERED_PATH.fullmatch(name) is not None
