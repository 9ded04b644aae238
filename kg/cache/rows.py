"""Read files into rows for the cache. This runs in worker processes."""

from hashlib import blake2b
from typing import NamedTuple

from kg.cache.packing import pack
from kg.notes.discovery import shown_path
from kg.notes.model import Problem
from kg.notes.reader import parse_raw, read_raw
from kg.notes.settings import Rules


class NoteRow(NamedTuple):
    id: str
    path: str
    kind: str
    length: int
    note: bytes
    links: bytes | None
    content: bytes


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
        return FileRow(path, None, (Problem("skipped", shown_path(path), None, f"skipped: {error.strerror}"),))
    digest = blake2b(repr((raw.info, raw.fault)).encode() + raw.data, digest_size=16).digest()
    if digest == known_digest:
        return None
    if raw.info.is_trashed:
        return FileRow(path, digest)
    parsed = parse_raw(path, raw, rules)
    notes = tuple(
        NoteRow(note.id, note.path, note.kind, note.length, pack(note), pack(links) if links else None, pack(content))
        for note, links, content in parsed.notes
    )
    return FileRow(path, digest, parsed.problems, notes)
