"""Turn one file's text into its notes."""

from bisect import bisect_right

from kg.notes.dates import is_date_alone
from kg.notes.document import Document
from kg.notes.entries import Entry, diary_entries, whole_file
from kg.notes.kinds import Filing, is_diary_folder, may_name_lecture
from kg.notes.model import Content, Link, Note, ParsedFile, ParsedNote, Section
from kg.notes.names import file_name
from kg.notes.privacy import is_private
from kg.notes.problems import find_problems
from kg.notes.settings import Rules
from kg.text.folding import name_key


def parse_file(path: str, text: str, rules: Rules, created: str | None = None) -> ParsedFile:
    """Read cleaned text. `created` is the date that a TextBundle's metadata gives."""
    document = Document(path, text)
    properties, filing = document.properties, Filing(path, [tag.name for tag in document.tags])
    is_named_by_date = is_date_alone(file_name(path)) or is_date_alone(document.title)
    is_diary = is_named_by_date or any(map(is_diary_folder, properties.filed_under())) or filing.is_diary(rules)
    kind = properties.kind() or filing.settled_kind(document.title, is_diary, rules)
    shared = Note(
        id=path,
        path=path,
        title=document.title,
        aliases=(),
        kind=kind or filing.default_kind(),
        may_be_course=kind is None,
        private=is_private(document, is_diary, rules),
        tags=(),
        date=None,
        url=properties.first("url", "permalink"),
        places=properties.places(),
        length=0,
    )
    entries = diary_entries(document) if kind == "diary" else []
    notes = tuple(_parsed(document, entry, shared) for entry in entries or [whole_file(document, is_diary, created)])
    return ParsedFile(notes, tuple(find_problems(document, bool(entries), rules)))


def _parsed(document: Document, entry: Entry, shared: Note) -> ParsedNote:
    """`shared` holds what all the notes of a file have in common."""
    first_written = {name_key(tag.name): tag for tag in reversed(entry.tags)}
    tags = sorted(first_written.values(), key=lambda tag: (tag.line, tag.name))
    content = _content(document, entry.lines, tuple(tag.line for tag in tags))
    note = shared._replace(
        id=entry.id,
        title=entry.title,
        aliases=_aliases(document, entry),
        tags=tuple(tag.name for tag in tags),
        date=entry.date,
        length=len(content.text),
        doubtful_tags=tuple(sorted({tag.name for tag in entry.possible_tags} - {tag.name for tag in entry.tags})),
        title_links=_title_links(document, entry, content),
        most_lecture_links=sum(may_name_lecture(link.target) for link in entry.links),
    )
    return ParsedNote(note, tuple(entry.links), content)


def _content(document: Document, lines: range, tag_lines: tuple[int, ...]) -> Content:
    start, end = document.line_starts[lines.start - 1], document.line_starts[lines.stop - 1]
    low, high = (bisect_right(document.headings, at - 1, key=lambda each: each.start) for at in (start, end))
    sections = tuple(Section(document.line(each.start), each.title, each.level) for each in document.headings[low:high])
    body_start = max(0, document.front.end - start)
    return Content(lines.start, document.text[start:end], body_start, document.prose[start:end], sections, tag_lines)


def _aliases(document: Document, entry: Entry) -> tuple[str, ...]:
    """The first entry of a diary file answers to the file's names."""
    names = (*document.properties.aliases(), document.written_title and document.title) if 1 in entry.lines else ()
    return tuple(name for name in names if name and name_key(name) != name_key(entry.title))


def _title_links(document: Document, entry: Entry, content: Content) -> tuple[Link, ...]:
    properties = document.front.properties if 1 in entry.lines else ()
    lines = {each.line for each in properties if each.key == "title"}
    lines.update([each.line for each in content.sections if each.title.endswith(entry.title)][:1])
    return tuple(link for link in entry.links if link.line in lines)
