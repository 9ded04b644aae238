"""Python that was pasted with no fence."""

import re

from kg.notes.markdown.code import indented_lines_end
from kg.notes.markdown.source import Source, Span

LINE_START = (
    r"[ \t]*+(?:(?:def|class|import|from|return|for|while|if) |[A-Za-z_][\w.]*+(?:[(\[]|, \w| ?[-+*/]?=)|#(?!#))"
)

_LONGEST_LINE = 400
_NAME = r"[A-Za-z_][A-Za-z0-9_.]*+"
_TARGET = rf"{_NAME}(?:\[[^\]]*\])*"
_STATEMENT = re.compile(
    rf"""(?: def\ \w+\(.* | class\ [A-Z]\w*(?:\(.*\))?: | import\ [a-z_][\w.]*(?:\ as\ \w+)?
          | from\ [a-z_.][\w.]*\ import\ .+
          | (?P<expression> (?:for\ [\w,\ ]+\ in|while|if)\ .+: | {_NAME}\(.*\)
                          | (?:return\ |{_TARGET}(?:,\ {_TARGET})*\ ?[-+*/]?=).+ ) )""",
    re.VERBOSE,
)
_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_KEYWORD = re.compile(r"\b(?:and|else|for|if|in|is|lambda|not|or|return|while)\b")
_PROSE = re.compile(r"\w +[\w\[(]|[^\x00-\x7f]|[$\\%`]|<!--|(?<![\w(\]])\[\[[A-Z][^\[\],]*\]\]")


def statement(source: Source, opener: re.Match[str]) -> Span | None:
    text, start = source.text, opener.start() + 1
    end = source.line_end(start)
    line = text[start:end].strip()
    if line.startswith("#"):
        return Span(start, end, "guessed-code") if _is_comment(text, start, end) else None
    if not _is_statement(line):
        return None
    return Span(start, indented_lines_end(text, end) if line.endswith(":") else end, "guessed-code")


def _is_statement(line: str) -> bool:
    if len(line) > _LONGEST_LINE:
        return False
    code = _STRING.sub("''", line).partition("#")[0].strip()
    found = _STATEMENT.fullmatch(code)
    if not found or not found["expression"]:
        return found is not None
    has_comment_or_call = "# " in line or "(" in code or "[" in code
    return has_comment_or_call and not _PROSE.search(_KEYWORD.sub("+", code))


def _is_comment(text: str, start: int, end: int) -> bool:
    """Tell a `# comment` from a heading, and a `#comment` from a tag, by the code that touches it."""
    before = text[max(0, start - _LONGEST_LINE) : start - 1]
    after = text[end + 1 : end + _LONGEST_LINE].partition("\n")[0]
    is_code = (_is_statement(line.strip()) for line in (before.rpartition("\n")[2], after))
    if not text[start:end].lstrip().startswith("# "):
        return all(is_code)
    return bool(before.strip()) and (any(is_code) or text.startswith("# TODO ", start))
