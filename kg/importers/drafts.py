"""Read a note's text and name as every other command will, to learn its title, tags, links and privacy."""

import re
from collections.abc import Iterable
from itertools import islice

from kg.importers.datelines import stamped_day
from kg.importers.model import Draft, UnreadableError
from kg.notes.dates import find_day, is_date_alone
from kg.notes.front_matter import FrontMatterTooLargeError
from kg.notes.kinds import Filing
from kg.notes.markdown.scanner import MASK
from kg.notes.markdown.source import LONGEST_NAME
from kg.notes.names import file_name, folder_of
from kg.notes.parser import parse_file
from kg.notes.raw import LARGEST_NOTE, TOO_LARGE
from kg.notes.settings import Rules
from kg.notes.titles import is_placeholder
from kg.text.controls import printable
from kg.text.decoding import clean
from kg.text.folding import name_key

_NO_NAME = "\N{OBJECT REPLACEMENT CHARACTER}"
_OPENING_LINES = 8
_BEARS_NAME_FOR_UNTITLED = re.compile(r"\d{4}-\d\d-\d\dT\d{6}Z(?: \d+)?|#.*")


def read_draft(origin: str, text: str, tags: Iterable[str] = ()) -> Draft:
    """`tags` are those that the source gives the note, whether or not its text shows them."""
    if len(text.encode()) > LARGEST_NOTE:
        raise UnreadableError(TOO_LARGE)
    try:
        # The folder is kept, since one named Diary makes its notes private.
        entries = parse_file(f"{folder_of(origin)}/{_NO_NAME}.md", clean(text), Rules()).notes
    except FrontMatterTooLargeError as error:
        raise UnreadableError(error) from error
    note, _, content = entries[0]
    title = "" if note.title == _NO_NAME or len(entries) > 1 else note.title
    found = {name_key(tag): tag for entry in entries for tag in entry.note.tags}
    added = tuple({name_key(tag): tag for tag in tags if name_key(tag) not in found}.values())
    filing = Filing("", added)
    is_diary = note.kind == "diary" or filing.is_diary(Rules())
    prose = [line[:LONGEST_NAME].replace(MASK, " ").strip() for line in content.prose.split("\n")]
    return Draft(
        origin=origin,
        text=text,
        title=title,
        title_in_text=title,
        aliases=note.aliases,
        tags=(*found.values(), *added),
        tags_to_add=added,
        is_private=note.private or filing.is_diary(Rules()) or filing.is_private(Rules()),
        links=tuple(link for entry in entries for link in entry.links),
        headings=() if title else tuple(section.title for section in content.sections),
        opening=() if title else tuple(islice((line for line in prose if line.strip("#-*_=!>` ")), _OPENING_LINES)),
        date=stamped_day(prose, note.date) if is_diary and len(entries) == 1 else None,
    )


def named_after_file(draft: Draft) -> Draft:
    """Keep what a file's name says of its note, since the note may be given another."""
    name = printable(file_name(draft.origin)).strip()
    if is_placeholder(name) or _BEARS_NAME_FOR_UNTITLED.fullmatch(name):
        return draft
    return draft._replace(
        title=draft.title or name, date=find_day(name) or draft.date, is_private=draft.is_private or is_date_alone(name)
    )
