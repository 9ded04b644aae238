"""Read files into rows for the cache. This runs in worker processes."""

import os
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import islice
from typing import Any, NamedTuple

from kg.cache.contents import pack_content
from kg.cache.facts import Fact, packed_fact, table_of
from kg.cache.packing import pack
from kg.notes.discovery import skipped
from kg.notes.model import ParsedFile, ParsedNote, Problem
from kg.notes.raw import RawFile, read_raw
from kg.notes.settings import Rules
from kg.system.shell import command_line

Facts = tuple[Fact[Any], ...]

_FILES_AT_ONCE = 32


class NoteRow(NamedTuple):
    id: str
    path: str
    kind: str
    length: int
    lecture_links: int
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


def with_texts(edits: Iterable[Edit]) -> list[Edit]:
    return [edit._replace(raw=edit.raw and edit.raw.with_text()) for edit in edits]


def rows_of(root: str, rules: Rules, facts: Facts, edits: Iterable[Edit]) -> list[FileRow]:
    """Take each step for several files in turn, which is a tenth quicker: its code stays in the processor's cache."""
    rows: list[FileRow] = []
    waiting = iter(edits)
    while batch := with_texts(islice(waiting, _FILES_AT_ONCE)):
        files = [_parsed(root, rules, edit) for edit in batch]
        note_rows = iter(_note_rows([note for file in files for note in file.notes], facts))
        for edit, file in zip(batch, files, strict=True):
            rows.append(FileRow(edit.path, edit.digest, file.problems, tuple(islice(note_rows, len(file.notes)))))
    return rows


def _parsed(root: str, rules: Rules, edit: Edit) -> ParsedFile:
    from kg.notes.reader import parse_raw  # A process that only stores the rows is spared the parser.

    if edit.raw is None:
        return ParsedFile(problems=edit.problems)
    notes, problems = parse_raw(edit.path, edit.raw, rules)
    return ParsedFile(notes, tuple(_with_advice(each, root, edit.path) for each in problems))


def _with_advice(problem: Problem, root: str, path: str) -> Problem:
    if problem.kind != "merged":
        return problem
    command = command_line("kg", "import", os.path.normpath(os.path.join(root, path)), "NEW_FOLDER")
    return problem._replace(message=f"{problem.message}; split it with: {command}")


def _note_rows(notes: list[ParsedNote], facts: Facts) -> list[NoteRow]:
    rows = list(map(_note_row, notes))
    for fact in facts:
        table = table_of(fact)
        for row, (note, _, content) in zip(rows, notes, strict=True):
            row.facts[table] = packed_fact(fact, note, content)
    return rows


def _note_row(parsed: ParsedNote) -> NoteRow:
    note, links, content = parsed
    structure = (note.id, note.title, note.aliases, note.kind, note.may_be_course, [link[1:] for link in links])
    # Five bytes, so that SQLite can add up millions of them.
    digest = int.from_bytes(blake2b(repr(structure).encode(), digest_size=5).digest())
    packed = pack(note), pack(links) if links else None, pack_content(content)
    return NoteRow(note.id, note.path, note.kind, note.length, note.most_lecture_links, digest, *packed, facts={})
