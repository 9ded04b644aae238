"""Find the note files of a vault."""

import os
import re
from typing import NamedTuple

from kg.errors import KgError
from kg.notes.model import Problem
from kg.notes.names import BACKUP, BUNDLE_SUFFIX, NOTE_SUFFIXES, TEXTPACK, is_under
from kg.notes.settings import Settings
from kg.system.files import is_junction, literal_path
from kg.system.icloud import EVICTED, stands_for

_TOOL_FOLDERS = frozenset({".git", ".hg", ".obsidian", ".svn", ".venv", ".cache", "node_modules", "$RECYCLE.BIN"})
# Logseq keeps old copies of pages and journals in these.
_LOGSEQ_COPIES = ("logseq/bak", "logseq/version-files")


class Listing(NamedTuple):
    files: list[str]
    """The paths of the notes, as the disk spells them."""
    left_out: list[str]
    """The files and folders that may hold notes, but were hidden, ignored or skipped."""
    problems: list[Problem]


def list_files(root: str, settings: Settings, folder: str = "") -> Listing:
    walk = _Walk(root, settings)
    waiting = [folder]
    while waiting:
        folder = waiting.pop()
        try:
            waiting += walk.visit(folder)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            if not folder:
                raise KgError(f"cannot read the vault {root}: {error.strerror}") from error
            walk.skip(folder, error.strerror)
    for path in () if walk.listing.files else walk.backups:
        walk.skip(path, "it is a backup, which `kg import` turns into notes")
    return walk.listing


def shown_path(path: str) -> str:
    """Return a path as kg shows it: in NFC, and readable even if its bytes are not UTF-8."""
    if path.isascii():
        return path
    from kg.text.decoding import clean, decode

    if path.isprintable():  # And so free of surrogates.
        return clean(path)
    # Python gives a byte that is not UTF-8 as one of these surrogates. Windows allows the others in names too.
    is_undecoded = re.compile("[\udc80-\udcff]").search
    parts = re.sub("[\ud800-\udc7f\udd00-\udfff]", "\ufffd", path).split("/")
    return clean(
        "/".join(decode(part.encode(errors="surrogateescape")).text if is_undecoded(part) else part for part in parts)
    )


def skipped(path: str, cause: str | None) -> Problem:
    return Problem("skipped", shown_path(path), None, f"skipped: {cause}")


class _Walk:
    def __init__(self, root: str, settings: Settings) -> None:
        self.root, self.settings = root, settings
        self.listing = Listing([], [], [])
        self.backups: list[str] = []
        self.has_exclusions = bool(settings.ignore or settings.ignore_patterns)

    def visit(self, folder: str) -> list[str]:
        """List one folder, and return the folders in it."""
        folders: list[str] = []
        prefix = folder and f"{folder}/"
        with os.scandir(literal_path(self.root, folder)) as entries:
            for entry in entries:
                path = prefix + entry.name
                try:
                    if entry.is_symlink():
                        self.pass_over_link(entry, path)
                    elif entry.is_dir():
                        folders += self.add_folder(entry, path)
                    elif entry.name.lower().endswith(NOTE_SUFFIXES) and not entry.name.startswith("._"):
                        self.add_file(entry, path)
                    elif entry.name.endswith((BACKUP, TEXTPACK)):
                        self.backups.append(path)
                    elif entry.name.startswith("."):
                        self.pass_over_stub(prefix, entry.name)
                except FileNotFoundError:
                    continue
                except OSError as error:
                    self.skip(path, error.strerror)
        return folders

    def add_file(self, entry: os.DirEntry[str], path: str) -> None:
        if self.has_exclusions and self.is_ignored(path):
            self.listing.left_out.append(path)
        elif entry.is_file():
            self.listing.files.append(path)
        else:
            self.skip(path, "it is not a regular file")

    def add_folder(self, entry: os.DirEntry[str], path: str) -> list[str]:
        name = entry.name
        if name in _TOOL_FOLDERS or path.endswith(_LOGSEQ_COPIES):
            return []
        if is_junction(entry):
            self.pass_over_link(entry, path)
            return []
        is_bundle = name.lower().endswith(BUNDLE_SUFFIX) and not name.startswith("._")
        if (name.startswith(".") and not is_bundle) or (self.has_exclusions and self.is_ignored(f"{path}/")):
            self.listing.left_out.append(path)
        elif is_bundle:
            self.listing.files.append(path)
        else:
            return [path]
        return []

    def pass_over_link(self, link: os.DirEntry[str], path: str) -> None:
        """A link that stays in the vault would give a note twice, perhaps once outside its diary folder."""
        target, inside = os.path.realpath(link.path) + os.sep, literal_path(self.root, "")
        holds_notes = link.name.lower().endswith(NOTE_SUFFIXES) or (os.path.isdir(link.path) and link.name[0] != ".")
        if holds_notes and not self.is_ignored(path):
            if not os.path.exists(link.path):
                self.skip(path, "it is a symbolic link that leads nowhere")
            elif not target.startswith(inside):
                self.skip(path, "it is a symbolic link that leaves the vault")
            elif f"{os.sep}." in target[len(inside) - 1 :]:
                self.skip(path, "it is a symbolic link into a hidden folder")
        self.listing.left_out.append(path)

    def pass_over_stub(self, prefix: str, stub: str) -> None:
        name = stands_for(stub)
        if name != stub and name.lower().endswith((*NOTE_SUFFIXES, BUNDLE_SUFFIX)):
            self.skip(prefix + name, EVICTED)

    def is_ignored(self, path: str) -> bool:
        patterns = self.settings.ignore_patterns
        return is_under(path, self.settings.ignore) or any(
            re.search(each, shown_path(path), re.IGNORECASE) for each in patterns
        )

    def skip(self, path: str, cause: str | None) -> None:
        self.listing.left_out.append(path)
        self.listing.problems.append(skipped(path, cause))
