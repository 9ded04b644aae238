"""Read one note file or TextBundle from the disk. A file that cannot be read gives a problem, not an error."""

import os
from typing import NamedTuple

from kg.notes.bundles import INFO_FILE, BundleInfo, parse_bundle_info
from kg.notes.discovery import shown_path
from kg.notes.front_matter import LARGEST_FRONT_MATTER, FrontMatterTooLargeError
from kg.notes.model import ParsedFile, Problem
from kg.notes.names import BUNDLE_SUFFIX, NOTE_SUFFIXES
from kg.notes.parser import parse_file
from kg.notes.settings import Rules
from kg.text.decoding import NotTextError, clean, decode

LARGEST_NOTE = 20 * 1024 * 1024


class RawFile(NamedTuple):
    data: bytes = b""
    info: BundleInfo = BundleInfo()
    fault: str | None = None


def read_raw(root: str, path: str) -> RawFile:
    """Raise OSError if the disk refuses, which may be different the next time."""
    location = os.path.join(root, path)
    if not path.lower().endswith(BUNDLE_SUFFIX):
        return _read_bytes(location)
    with os.scandir(location) as entries:
        parts = {entry.name.lower(): entry.path for entry in entries if entry.is_file(follow_symlinks=False)}
    try:
        info = parse_bundle_info(_read_bytes(parts[INFO_FILE]).data) if INFO_FILE in parts else BundleInfo()
    except ValueError as error:
        return RawFile(fault=str(error))
    text = next((parts[name] for suffix in NOTE_SUFFIXES if (name := f"text{suffix}") in parts), None)
    if info.is_encrypted or not text:
        return RawFile(info=info, fault="it is encrypted" if info.is_encrypted else "the bundle holds no text file")
    return _read_bytes(text)._replace(info=info)


def parse_raw(path: str, raw: RawFile, rules: Rules) -> ParsedFile:
    fault = raw.fault
    try:
        if not fault:
            return parse_file(shown_path(path), clean(decode(raw.data)), rules, raw.info.created)
    except NotTextError as error:
        fault = str(error)
    except FrontMatterTooLargeError:
        fault = f"its front matter is over {LARGEST_FRONT_MATTER // 1024} KB"
    return ParsedFile(problems=(Problem("skipped", shown_path(path), None, f"skipped: {fault}"),))


def _read_bytes(location: str) -> RawFile:
    with open(location, "rb") as file:
        if os.fstat(file.fileno()).st_size > LARGEST_NOTE:
            return RawFile(fault=f"it is over {LARGEST_NOTE // 1024**2} MB")
        return RawFile(file.read())
