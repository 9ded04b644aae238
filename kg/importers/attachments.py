"""The pictures and documents that come with a note."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from kg.importers.digests import digest
from kg.importers.model import Attachment, Draft, Harvest, Member, UnreadableError
from kg.notes.names import NOTE_SUFFIXES


def read_attachments(origin: str, members: Mapping[str, Member], harvest: Harvest) -> Iterator[Attachment]:
    for name, member in sorted(members.items()):
        try:
            yield Attachment(name, member, digest(member.chunks()))
        except UnreadableError as error:
            harvest.skip(f"{origin}/{name}", error)


def files_beside(path: Path, draft: Draft) -> dict[str, Member]:
    """Find the pictures and documents that a note links to, in its file's folder or below."""
    found = {}
    for link in draft.links:
        if not link.is_wikilink and not link.target.lower().endswith(NOTE_SUFFIXES):
            try:
                # The words are checked first: Windows would go to the network to resolve `\\host\a.png`.
                written = Path(os.path.normpath(path.parent / link.target))
                file = written.resolve() if written.is_relative_to(path.parent) else written
                if file.is_relative_to(path.parent) and file.is_file():
                    found[link.target.removeprefix("./")] = Member.on_disk(file)
            except (OSError, RuntimeError, ValueError):
                continue  # It is text that only looks like a path.
    return found
