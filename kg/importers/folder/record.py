"""What import remembers about the files it wrote. The format is documented in docs/importing.md."""

import json
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from kg.errors import KgError
from kg.system.atomic import replacing
from kg.system.icloud import EVICTED, has_stub

FORMAT = 1
RECORD_FOLDER = ".kg-import"
_RECORD = f"{RECORD_FOLDER}/record.json"


class Entry(NamedTuple):
    path: str
    sha256: str
    """Of the file as kg wrote it."""
    source: str
    origin: str
    note: str
    """What the note is known by from one export to the next."""
    title: str
    text_sha256: str
    """Of the note's text in the source."""
    attachment: str
    """The name by which the note refers to this file; empty for the note itself."""


def load_record(dest: Path) -> list[Entry]:
    path = dest / _RECORD
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise KgError(f"{path} has format {record['format']}, from a newer kg; upgrade kg to import into {dest}")
        return [_checked(Entry(*(entry[key] for key in Entry._fields))) for entry in record["files"]]
    except FileNotFoundError as error:
        if has_stub(path):
            raise KgError(f"cannot read {path}: {EVICTED}") from error
        return []
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        advice = "delete it and import again; files that differ from the source will then count as your own"
        raise KgError(f"{path} is damaged; {advice}") from error


def save_record(dest: Path, entries: Iterable[Entry]) -> None:
    files = ",\n".join(json.dumps(entry._asdict(), ensure_ascii=False) for entry in entries)
    with replacing(dest / _RECORD) as file:
        # A name that is not valid Unicode is kept as a JSON escape.
        file.write(f'{{"format": {FORMAT}, "files": [\n{files}\n]}}\n'.encode(errors="backslashreplace"))


def _checked(entry: Entry) -> Entry:
    if not all(isinstance(value, str) for value in entry):
        raise TypeError(entry)
    path = PureWindowsPath(entry.path)
    if path.anchor or not path.parts or ".." in path.parts or "\0" in entry.path:
        raise ValueError(entry.path)
    return entry
