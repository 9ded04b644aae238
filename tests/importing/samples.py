"""Sources to import, and ways to look at the result."""

import json
import struct
import zipfile

from kg.importers.run import import_notes
from kg.notes.raw import read_raw
from kg.notes.reader import parse_raw
from kg.notes.settings import Rules

TOP = "Bear Notes 2026-03-01 at 09.30.bear2bk"


def paragraphs(*lines):
    return "\n\n".join(lines) + "\n"


def bundle(name, text, assets=None, **bear):
    info = {"uniqueIdentifier": f"ID-{name}", "creationDate": "2026-02-03T10:00:00Z", "trashed": 0, **bear}
    files = {"text.md": text, "info.json": json.dumps({"version": 2, "net.shinyfrog.bear": info})}
    files |= {f"assets/{asset}": content for asset, content in (assets or {}).items()}
    return {f"{TOP}/{name}.textbundle/{file}": content for file, content in files.items()}


def archive(path, *bundles):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for members in bundles:
            for name, content in members.items():
                file.writestr(name, content)
    return path


def claim_sizes(path, name, size):
    """Rewrite the size that the archive's directory gives for each entry whose name ends so."""
    data = bytearray(path.read_bytes())
    at = data.find(b"PK\x01\x02")
    while at >= 0:
        (length,) = struct.unpack_from("<H", data, at + 28)
        if data[at + 46 : at + 46 + length].endswith(name):
            struct.pack_into("<I", data, at + 24, size)
        at = data.find(b"PK\x01\x02", at + 46)
    path.write_bytes(data)


def import_text(folder, text, **options):
    source = folder / "export.txt"
    source.write_bytes(text.encode())
    return import_notes(source, folder / "notes", **options)


def read_back(dest, path):
    """Return the note as every other command reads it."""
    parsed = parse_raw(path, read_raw(str(dest), path), Rules())
    assert not parsed.problems
    return parsed.notes[0].note


def contents(dest):
    """Return every file but import's own record."""
    paths = (path for path in dest.rglob("*") if path.is_file() and ".kg-import" not in path.parts)
    return {path.relative_to(dest).as_posix(): path.read_bytes() for path in paths}


def public_text(dest, report):
    """Return the names and texts of the notes that an export could select."""
    paths = [note.path for note in report.notes if not read_back(dest, note.path).private]
    return "\n".join(f"{path}\n{(dest / path).read_text('utf-8')}" for path in paths)
