"""Read one note file or TextBundle from the disk, and turn its bytes into text."""

import os
from typing import NamedTuple

from kg.notes.bundles import NO_TEXT, BundleInfo, parse_bundle_info, text_and_info
from kg.notes.names import BUNDLE_SUFFIX
from kg.system.files import literal_path
from kg.text.decoding import Decoded, NotTextError, decode

LARGEST_NOTE = 20 * 1024 * 1024
TOO_LARGE = f"it is over {LARGEST_NOTE // 1024**2} MB"


class RawFile(NamedTuple):
    data: bytes = b""
    info: BundleInfo = BundleInfo()
    fault: str | None = None
    decoded: Decoded | None = None

    def with_text(self) -> "RawFile":
        """Return the file, either decoded or with a fault."""
        try:
            return self if self.fault or self.decoded else self._replace(decoded=decode(self.data))
        except NotTextError as error:
            return self._replace(fault=str(error))


def read_raw(root: str, path: str) -> RawFile:
    """Raise OSError if the disk refuses, which may be different the next time."""
    location = literal_path(root, path)
    if not path.lower().endswith(BUNDLE_SUFFIX):
        return _read_bytes(location)
    with os.scandir(location) as entries:
        parts = {entry.name: entry.path for entry in entries if entry.is_file(follow_symlinks=False)}
    text, info_file = text_and_info(parts)
    try:
        info = parse_bundle_info(_read_bytes(parts[info_file]).data) if info_file else BundleInfo()
    except ValueError as error:
        return RawFile(fault=str(error))
    if info.is_encrypted or not text:
        return RawFile(info=info, fault="it is encrypted" if info.is_encrypted else NO_TEXT)
    return _read_bytes(parts[text])._replace(info=info)


def _read_bytes(location: str) -> RawFile:
    with open(location, "rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_size > LARGEST_NOTE:
            return RawFile(fault=TOO_LARGE)
        return RawFile(file.read())
