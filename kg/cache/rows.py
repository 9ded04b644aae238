"""Read files into rows for the cache. This runs in worker processes."""

import os
from hashlib import blake2b
from typing import NamedTuple

from kg.cache.contents import pack_content
from kg.cache.packing import pack
from kg.notes.discovery import skipped
from kg.notes.model import ParsedNote, Problem
from kg.notes.reader import parse_raw, read_raw
from kg.notes.settings import Rules
from kg.system.shell import command_line


class NoteRow(NamedTuple):
    id: str
    path: str
    kind: str
    length: int
    structure: int
    note: bytes
    links: bytes | None
    content: tuple[bytes, bytes, bytes]


class FileRow(NamedTuple):
    path: str
    digest: bytes | None
    """None if the disk would not give the file."""
    problems: tuple[Problem, ...] = ()
    notes: tuple[NoteRow, ...] = ()


def read_files(root: str, rules: Rules, files: list[tuple[str, bytes | None]]) -> list[FileRow]:
    """Return a row for each file whose digest is no longer the one given."""
    return [row for path, digest in files if (row := _read_file(root, rules, path, digest))]


def _read_file(root: str, rules: Rules, path: str, known_digest: bytes | None) -> FileRow | None:
    try:
        raw = read_raw(root, path)
    except FileNotFoundError:
        return FileRow(path, None)
    except OSError as error:
        return FileRow(path, None, (skipped(path, error.strerror),))
    digest = blake2b(repr((raw.info, raw.fault)).encode() + raw.data, digest_size=16).digest()
    if digest == known_digest:
        return None
    if raw.info.is_trashed:
        return FileRow(path, digest)
    parsed = parse_raw(path, raw, rules)
    problems = tuple(_with_advice(each, root, path) if each.kind == "merged" else each for each in parsed.problems)
    return FileRow(path, digest, problems, tuple(map(_note_row, parsed.notes)))


def _with_advice(merged: Problem, root: str, path: str) -> Problem:
    command = command_line("kg", "import", os.path.normpath(os.path.join(root, path)), "NEW_FOLDER")
    return merged._replace(message=f"{merged.message}; split it with: {command}")


def _note_row(parsed: ParsedNote) -> NoteRow:
    note, links, content = parsed
    structure = (note.id, note.title, note.aliases, note.kind, note.may_be_course, [link[1:] for link in links])
    # Five bytes, so that SQLite can add up millions of them.
    digest = int.from_bytes(blake2b(repr(structure).encode(), digest_size=5).digest())
    packed = pack(note), pack(links) if links else None, pack_content(content)
    return NoteRow(note.id, note.path, note.kind, note.length, digest, *packed)
