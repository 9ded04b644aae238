"""Read files into rows for the cache. This runs in worker processes."""

import os
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

from kg.cache.contents import pack_content
from kg.cache.packing import pack
from kg.cache.store import Fact, packed_fact, table_of
from kg.notes.discovery import skipped
from kg.notes.model import ParsedNote, Problem
from kg.notes.raw import RawFile, read_raw
from kg.notes.settings import Rules
from kg.system.shell import command_line

Facts = tuple[Fact[Any], ...]


class NoteRow(NamedTuple):
    id: str
    path: str
    kind: str
    length: int
    structure: int
    note: bytes
    links: bytes | None
    content: tuple[bytes, bytes, bytes]
    facts: dict[str, bytes | None]
    """By the name of their table."""


class FileRow(NamedTuple):
    path: str
    digest: bytes | None
    """None if the disk would not give the file."""
    problems: tuple[Problem, ...] = ()
    notes: tuple[NoteRow, ...] = ()


class Edit(NamedTuple):
    """A file that is new, or no longer has the digest that it had."""

    path: str
    digest: bytes | None
    raw: RawFile | None = None
    """None if there is nothing to parse."""
    problems: tuple[Problem, ...] = ()


def read_files(root: str, rules: Rules, facts: Facts, files: Iterable[tuple[str, bytes | None]]) -> list[FileRow]:
    return rows_of(root, rules, facts, edits_among(root, files))


def edits_among(root: str, files: Iterable[tuple[str, bytes | None]]) -> Iterator[Edit]:
    """Take each path with the digest that it had."""
    for path, known_digest in files:
        try:
            raw = read_raw(root, path)
        except FileNotFoundError:
            yield Edit(path, None)
        except OSError as error:
            yield Edit(path, None, problems=(skipped(path, error.strerror),))
        else:
            digest = blake2b(repr((*raw.info, raw.fault)).encode() + raw.data, digest_size=16).digest()
            if digest != known_digest:
                yield Edit(path, digest, None if raw.info.is_trashed else raw)


def decoded(edits: Iterable[Edit]) -> list[Edit]:
    return [edit._replace(raw=edit.raw and edit.raw.decoded()) for edit in edits]


def rows_of(root: str, rules: Rules, facts: Facts, edits: Iterable[Edit]) -> list[FileRow]:
    return [_file_row(root, rules, facts, edit) for edit in edits]


def _file_row(root: str, rules: Rules, facts: Facts, edit: Edit) -> FileRow:
    from kg.notes.reader import parse_raw  # A process that only stores the rows is spared the parser.

    path, digest, raw, problems = edit
    if raw is None:
        return FileRow(path, digest, problems)
    parsed = parse_raw(path, raw, rules)
    problems = tuple(_with_advice(each, root, path) if each.kind == "merged" else each for each in parsed.problems)
    return FileRow(path, digest, problems, tuple(_note_row(each, facts) for each in parsed.notes))


def _with_advice(merged: Problem, root: str, path: str) -> Problem:
    command = command_line("kg", "import", os.path.normpath(os.path.join(root, path)), "NEW_FOLDER")
    return merged._replace(message=f"{merged.message}; split it with: {command}")


def _note_row(parsed: ParsedNote, facts: Facts) -> NoteRow:
    note, links, content = parsed
    structure = (note.id, note.title, note.aliases, note.kind, note.may_be_course, [link[1:] for link in links])
    # Five bytes, so that SQLite can add up millions of them.
    digest = int.from_bytes(blake2b(repr(structure).encode(), digest_size=5).digest())
    packed = pack(note), pack(links) if links else None, pack_content(content)
    packed_facts = {table_of(fact): packed_fact(fact, note, content) for fact in facts}
    return NoteRow(note.id, note.path, note.kind, note.length, digest, *packed, packed_facts)
