"""Choose a note's title."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from kg.notes.markdown.scanner import MASK
from kg.notes.markdown.sections import SECTION_NUMBER, Heading
from kg.notes.markdown.source import Span
from kg.notes.names import file_name
from kg.notes.scaffolding import is_scaffolding, without_number

_PLACEHOLDER = re.compile(r"(?:untitled|未命名|无标题)(?:[ _-]*\(?\d+\)?)?|(?=.*\d)(?=.*[a-f])[0-9a-f-]{12,}", re.I)


def choose_title(path: str, opening: str | None, headings: Sequence[Heading]) -> str:
    title = opening or title_of_file(path)
    if not is_placeholder(title):
        return title
    telling = (each.title for each in headings if each.title != title and not is_scaffolding(each.title))
    return without_number(next(telling, title))


def is_placeholder(name: str) -> bool:
    """Tell whether a name is one that a program made up, such as `Untitled 7` or a hash."""
    return not name or _PLACEHOLDER.fullmatch(name) is not None


def title_of_file(path: str) -> str:
    name = file_name(path)
    if path.startswith("pages/"):
        return unquote(name.replace("___", "/"))  # How Logseq spells a title in a file name.
    return name


def opening_title(prose: str, spans: Sequence[Span], headings: Sequence[Heading]) -> str | None:
    """Return the `# Heading` or unnumbered bold line that only tags and comments come before."""
    if not headings:
        return None
    first = headings[0]
    hidden_before = {span.kind for span in spans if span.end <= first.start}
    if prose[: first.start].strip(f" \t\n#-{MASK}") or hidden_before - {"tag", "comment", "markup"}:
        return None
    if first.level:
        return first.title if first.level == 1 else None
    is_section = SECTION_NUMBER.match(first.title) or ("tag" in hidden_before and is_scaffolding(first.title))
    return None if is_section else first.title
