"""Bear backups and textpacks, which are zip archives of TextBundles."""

import re
import stat
import zlib
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kg.errors import KgError
from kg.importers.model import CHUNK, Harvest, Member, UnreadableError
from kg.importers.textbundle import is_litter, read_bundle
from kg.notes.bundles import TEXT_FILES
from kg.notes.discovery import shown_path
from kg.notes.names import BUNDLE_SUFFIX, file_name, folder_of, without_suffix

LARGEST_ARCHIVE = 20 * 1024**3

_IN_BUNDLE = re.compile(r"(.*?\.textbundle)/(.+)", re.IGNORECASE | re.DOTALL)
# A backup's top folder is named after the day on which it was made.
_TOP_FOLDER = re.compile(r"^[^/]*\.bear2bk/", re.IGNORECASE)
_BARE_TEXT = re.compile(rf"((?:[^/]+(?<!\.textbundle)/)?)(?:{'|'.join(map(re.escape, TEXT_FILES))})", re.IGNORECASE)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)


def read_archive(path: Path, origin: str, harvest: Harvest) -> None:
    try:
        entries = _opened(path).infolist()
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or "it is not a zip archive, or was cut short; export it again"
        raise UnreadableError(cause) from error
    if sum(entry.file_size for entry in entries) > LARGEST_ARCHIVE:
        raise KgError(
            f"{origin} unpacks to more than {LARGEST_ARCHIVE // 1024**3} GB, which is the most that kg imports"
        )
    bundles = _bundles(path, entries, origin, harvest)
    harvest.expect(len(bundles), origin)
    # `Rain` comes before `Rain 2`, so that namesakes keep their numbers.
    for done, name in enumerate(sorted(bundles, key=without_suffix), 1):
        read_bundle(name, bundles[name], harvest)
        harvest.progress("Reading", done, len(bundles))


def close_archives() -> None:
    _opened.cache_clear()


@lru_cache(maxsize=1)
def _opened(path: Path) -> ZipFile:
    """A folder may hold more textpacks than a process may have open. A ZipFile closes when it is dropped."""
    return ZipFile(path)


def _bundles(path: Path, entries: list[ZipInfo], origin: str, harvest: Harvest) -> dict[str, dict[str, Member]]:
    """Group the entries. Their names only label them: none becomes a path on the disk."""
    named = [(_name(entry), entry) for entry in entries]
    named = [(name, entry) for name, entry in named if not (name.endswith("/") or is_litter(name))]
    # Some editors zip a bundle's files with no folder, or in one that lacks the suffix.
    bare = next((found[1] for name, _ in named if (found := _BARE_TEXT.fullmatch(name))), None)
    bare_bundle = f"{file_name(origin).rpartition('.')[0]}{BUNDLE_SUFFIX}/"
    bundles: dict[str, dict[str, Member]] = {}
    for name, entry in named:
        is_bare = bare is not None and name.startswith(bare)
        label = bare_bundle + name.removeprefix(bare or "") if is_bare else _TOP_FOLDER.sub("", name)
        inside = _IN_BUNDLE.fullmatch(f"{folder_of(origin)}/{label}".lstrip("/"))
        if fault := _fault(name, entry):
            harvest.skip(inside[0] if inside else name, fault)
        elif inside and inside[2] in bundles.setdefault(inside[1], {}):
            harvest.skip(inside[0], "the archive holds two files of this name")
        elif inside:
            bundles[inside[1]][inside[2]] = Member(entry.file_size, partial(_chunks, path, entry))
        elif not name.lower().endswith(".json"):
            harvest.skip(name, "it is not part of a TextBundle; unpack the archive and import its folder")
    return bundles


def _name(entry: ZipInfo) -> str:
    # macOS writes UTF-8 names without saying so, and zipfile then takes them for code page 437.
    written = entry.orig_filename.encode("utf-8" if entry.flag_bits & _UTF8_NAME else "cp437")
    name = shown_path(written.replace(b"\0", b"").decode(errors="surrogateescape"))
    # Windows PowerShell parts folders with backslashes. Beside a slash, one is part of a title.
    return name if "/" in name else name.replace("\\", "/")


def _fault(name: str, entry: ZipInfo) -> str | None:
    if name.startswith(("/", "\\")) or ".." in re.split(r"[/\\]", name):
        return "its path leads out of the archive"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "it is a symbolic link"
    return None


def _chunks(path: Path, entry: ZipInfo) -> Iterator[bytes]:
    """zipfile stops at the size that an entry claims, and its checksum then gives away one that holds more."""
    if entry.flag_bits & _ENCRYPTED:
        raise UnreadableError("it needs the archive's password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        # For the other methods, zipfile puts no bound on the memory that one read takes.
        raise UnreadableError("it is not compressed with the usual method, Deflate")
    try:
        with _opened(path).open(entry) as file:
            yield from iter(partial(file.read, CHUNK), b"")
    except _DAMAGE as error:
        raise UnreadableError("the archive is damaged here, or holds more than it claims") from error
