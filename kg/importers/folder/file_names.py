"""File names that are safe on macOS, Windows and Linux, and that differ on all three."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from kg.importers.digests import file_digest
from kg.notes.names import NOTE_SUFFIXES
from kg.system.icloud import stands_for
from kg.text.controls import printable
from kg.text.folding import name_key

ATTACHMENTS = "assets"
# kg does not look into dot folders, so a text file attached to the diary does not become a public note.
_TEXT_ATTACHMENTS = ".text"
_LONGEST_NOTE, _LONGEST_FOLDER, _LONGEST_ATTACHMENT = 160, 60, 90  # In bytes; Windows allows a whole path 260.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]+')
_DEVICE = re.compile(r"^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(?:\.|$))", re.IGNORECASE)
_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,12}$")


def safe_name(title: str, longest: int = _LONGEST_NOTE) -> str:
    # APFS refuses characters that Unicode has not assigned.
    assigned = "".join(each for each in printable(title) if unicodedata.category(each) != "Cn")
    name = " ".join(_FORBIDDEN.sub("-", unicodedata.normalize("NFC", assigned)).split()).lstrip(". ")
    name = name.encode()[:longest].decode(errors="ignore").rstrip(". ")
    # HFS+ stores names decomposed, which makes some several times as long.
    while len(unicodedata.normalize("NFD", name)) > longest:
        name = name[:-1].rstrip(". ")
    return _DEVICE.sub(r"\1_", name) or "Untitled"


def note_path(folder: str, title: str) -> str:
    return f"{folder}/{safe_name(title)}.md".lstrip("/")


def attachment_path(title: str, name: str) -> str:
    name = name.rpartition("/")[2]
    suffix = found[0] if (found := _SUFFIX.search(name)) else ""
    # With no dot in it, the folder cannot pass for a TextBundle.
    folder = safe_name(title.replace(".", " "), _LONGEST_FOLDER)
    file = safe_name(name.removesuffix(suffix), _LONGEST_ATTACHMENT) + suffix
    hidden = [_TEXT_ATTACHMENTS] if file.lower().endswith(NOTE_SUFFIXES) else []
    return "/".join([ATTACHMENTS, folder, *hidden, file])


class Places:
    """Hands out paths that no other file has, in any case or Unicode form."""

    def __init__(self, dest: Path, recorded: Iterable[str], leaving: Iterable[str]) -> None:
        self._dest = dest
        self._leaving = set(leaving)
        self._taken = {name_key(path) for path in recorded if path not in self._leaving}
        self._listings: dict[str, dict[str, str]] = {}
        self._tries: Counter[str] = Counter()

    def claim(self, wanted: str, digest: str) -> str:
        """Number the name until it is free. A file that already has this very content is as good as a free name."""
        *folders, name = wanted.split("/")
        folder = ""
        for each in folders:
            folder += self._listing(folder).setdefault(name_key(each), each) + "/"
        stem, suffix = PurePosixPath(name).stem, PurePosixPath(name).suffix
        while True:
            self._tries[name_key(wanted)] += 1
            number = self._tries[name_key(wanted)]
            file = name if number == 1 else f"{stem} {number}{suffix}"
            present = self._listing(folder).get(name_key(file))
            path = folder + (present or file)
            if name_key(path) not in self._taken and (not present or file_digest(self._dest / path) == digest):
                self._taken.add(name_key(path))
                return path

    def _listing(self, folder: str) -> dict[str, str]:
        if folder not in self._listings:
            names = map(stands_for, os.listdir(self._dest / folder) if (self._dest / folder).is_dir() else [])
            self._listings[folder] = {name_key(name): name for name in names if folder + name not in self._leaving}
        return self._listings[folder]
