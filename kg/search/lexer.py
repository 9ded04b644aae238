"""Cut a query into words, phrases, fields and operators. Whatever is none of the others is a word."""

import re
from collections.abc import Iterator

from kg.search.fields import FIELD_NAMES, TITLE_FIELD, is_valid
from kg.search.query import Field, Text

OPEN, CLOSE, OR, NOT, OPEN_IN_TITLE = "(", ")", "OR", "-", "title:("
Token = Text | Field | str

_QUOTES = '"“”＂'
_PHRASE = re.compile(f"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}](\\*?)")
_FORMULA = re.compile(r"\$+([^$\s](?:[^$]*[^$\s])?)\$+(?!\d)")
_CLOSED_TAG = re.compile(r"#([^\s#][^#()]* [^#()]*[^\s#])(?<! [CcFf])#(?![^\s)])")
_FIELD = re.compile(f"({'|'.join(FIELD_NAMES)})[:：](?=\\S)", re.IGNORECASE)
_OPERATOR = re.compile(r"\(|title:\(|-(?=[^\s)-])|OR(?![^\s(])")
# In `\hat \theta` and `\bar X` the space belongs to the formula.
_SPACED_COMMAND = r"\\[A-Za-z]+ +(?=[\\{]|[A-Za-z0-9](?![A-Za-z]))"
_WORD_PIECE = re.compile(rf"{_SPACED_COMMAND}|\S")


def tokens(query: str) -> Iterator[Token]:
    position = 0
    while position < len(query):
        if query[position].isspace():
            position += 1
        elif query[position] == CLOSE:
            position += 1
            yield CLOSE
        elif operator := _OPERATOR.match(query, position):
            position = operator.end()
            yield operator[0]
        else:
            term, position = _term(query, position)
            yield term


def _term(query: str, start: int) -> tuple[Text | Field, int]:
    if closed := _CLOSED_TAG.match(query, start):
        return Field("tag", closed[1]), closed.end()
    field = _FIELD.match(query, start)
    text, end = _text(query, field.end() if field else start)
    if field and field[1].lower() == TITLE_FIELD:
        return text._replace(in_title=True), end
    if field:
        value = text.written + "*" * text.is_prefix
        return (Field(field[1].lower(), value), end) if is_valid(field[1].lower(), value) else _text(query, start)
    if text.written.startswith("#") and not text.is_quoted:
        from kg.notes.markdown.tags import is_tag_name

        if is_tag_name(name := text.written.strip("#")):
            return Field("tag", name), end
    return text, end


def _text(query: str, start: int) -> tuple[Text, int]:
    if phrase := _PHRASE.match(query, start):
        is_prefix = bool(phrase[2]) or phrase[1].endswith("*")
        return Text(phrase[1].removesuffix("*"), is_quoted=True, is_prefix=is_prefix), phrase.end()
    if formula := _FORMULA.match(query, start):
        return Text(formula[1]), formula.end()
    end, depth = start, 0
    while piece := _WORD_PIECE.match(query, end):
        # A bracket that the word did not open closes a group.
        depth += {OPEN: 1, CLOSE: -1}.get(piece[0], 0)
        if depth < 0:
            break
        end = piece.end()
    word = query[start:end]
    is_prefix = word.endswith("*") and word[-2:-1].isalnum() and not word.startswith("*")
    return Text(word.removesuffix("*") if is_prefix else word, is_prefix=is_prefix), end
