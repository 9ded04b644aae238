"""Turn a file's bytes into its notes. A file that cannot be understood gives a problem, not an error."""

from kg.notes.discovery import shown_path, skipped
from kg.notes.front_matter import FrontMatterTooLargeError
from kg.notes.model import ParsedFile, Problem
from kg.notes.parser import parse_file
from kg.notes.raw import RawFile
from kg.notes.settings import Rules
from kg.text.decoding import Decoded, clean


def parse_raw(path: str, raw: RawFile, rules: Rules) -> ParsedFile:
    raw = raw.with_text()
    fault = raw.fault
    try:
        if raw.decoded:
            return _parse(shown_path(path), raw, raw.decoded, rules)
    except FrontMatterTooLargeError as error:
        fault = str(error)
    return ParsedFile(problems=(skipped(path, fault),))


def is_private_in_any_reading(data: bytes, rules: Rules) -> bool:
    """A wrong guess at the encoding must not garble the tag that keeps a note private."""
    readings = (clean(data.decode(encoding, "ignore")) for encoding in ("utf-8", "gb18030"))
    return any(each.note.private for text in readings for each in parse_file("note.md", text, rules).notes)


def _parse(path: str, raw: RawFile, decoded: Decoded, rules: Rules) -> ParsedFile:
    parsed = parse_file(path, clean(decoded.text), rules, raw.info.created)
    if not decoded.doubt:
        return parsed
    is_marked = is_private_in_any_reading(raw.data, rules)
    notes = (each._replace(note=each.note._replace(private=each.note.private or is_marked)) for each in parsed.notes)
    return ParsedFile(tuple(notes), (*parsed.problems, Problem("encoding", path, None, decoded.doubt)))
