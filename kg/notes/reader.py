"""Read one note file or TextBundle from the disk. A file that cannot be read gives a problem, not an error."""

import os
from typing import NamedTuple

from kg.notes.bundles import NO_TEXT, BundleInfo, parse_bundle_info, text_and_info
from kg.notes.discovery import shown_path, skipped
from kg.notes.front_matter import FrontMatterTooLargeError
from kg.notes.model import ParsedFile, Problem
from kg.notes.names import BUNDLE_SUFFIX
from kg.notes.parser import parse_file
from kg.notes.settings import Rules
from kg.system.files import literal_path
from kg.text.decoding import NotTextError, clean, decode

LARGEST_NOTE = 20 * 1024 * 1024
TOO_LARGE = f"it is over {LARGEST_NOTE // 1024**2} MB"


class RawFile(NamedTuple):
    data: bytes = b""
    info: BundleInfo = BundleInfo()
    fault: str | None = None


def read_raw(root: str, path: str) -> RawFile:
    """Raise OSError if the disk refuses, which may be different the next time."""
    location = literal_path(root, path)
    if not path.lower().endswith(BUNDLE_SUFFIX):
        return _read_bytes(location)
    with os.scandir(location) as entries:
        parts = {entry.name: entry.path for entry in entries if entry.is_file(follow_symlinks=False)}
    text, info_file = text_and_info(parts)
    try:
        info = parse_bundle_info(_read_bytes(parts[info_file]).data) if info_file else BundleInfo()
    except ValueError as error:
        return RawFile(fault=str(error))
    if info.is_encrypted or not text:
        return RawFile(info=info, fault="it is encrypted" if info.is_encrypted else NO_TEXT)
    return _read_bytes(parts[text])._replace(info=info)


def parse_raw(path: str, raw: RawFile, rules: Rules) -> ParsedFile:
    fault = raw.fault
    try:
        if not fault:
            return _parse(shown_path(path), raw, rules)
    except (NotTextError, FrontMatterTooLargeError) as error:
        fault = str(error)
    return ParsedFile(problems=(skipped(path, fault),))


def is_private_in_any_reading(data: bytes, rules: Rules) -> bool:
    """A wrong guess at the encoding must not garble the tag that keeps a note private."""
    readings = (clean(data.decode(encoding, "ignore")) for encoding in ("utf-8", "gb18030"))
    return any(each.note.private for text in readings for each in parse_file("note.md", text, rules).notes)


def _parse(path: str, raw: RawFile, rules: Rules) -> ParsedFile:
    decoded = decode(raw.data)
    parsed = parse_file(path, clean(decoded.text), rules, raw.info.created)
    if not decoded.doubt:
        return parsed
    is_marked = is_private_in_any_reading(raw.data, rules)
    notes = (each._replace(note=each.note._replace(private=each.note.private or is_marked)) for each in parsed.notes)
    return ParsedFile(tuple(notes), (*parsed.problems, Problem("encoding", path, None, decoded.doubt)))


def _read_bytes(location: str) -> RawFile:
    with open(location, "rb") as file:
        if os.fstat(file.fileno()).st_size > LARGEST_NOTE:
            return RawFile(fault=TOO_LARGE)
        return RawFile(file.read())
