"""One TextBundle, in an archive or on the disk, as a note with its attachments."""

import os
from collections.abc import Mapping
from pathlib import Path

from kg.importers.attachments import read_attachments
from kg.importers.drafts import named_after_file, read_draft
from kg.importers.model import Draft, Harvest, Member, UnreadableError
from kg.notes.bundles import NO_TEXT, BundleInfo, parse_bundle_info, text_and_info
from kg.notes.dates import find_day
from kg.notes.discovery import shown_path
from kg.notes.raw import LARGEST_NOTE, TOO_LARGE
from kg.text.decoding import decode


def read_bundle_folder(path: Path, origin: str, harvest: Harvest) -> None:
    harvest.expect(1, origin)
    members = {}
    for folder, subfolders, files in os.walk(path):
        for file in (Path(folder, name) for name in subfolders + files):
            name = shown_path(file.relative_to(path).as_posix())
            if file.is_symlink():
                harvest.skip(f"{origin}/{name}", "it is a symbolic link")
            elif file.is_file() and not is_litter(name):
                members[name] = Member.on_disk(file)
    read_bundle(origin, members, harvest)


def is_litter(name: str) -> bool:
    """Tell whether a path is one of those that macOS leaves in folders and archives."""
    return any(part in ("__MACOSX", ".DS_Store") or part.startswith("._") for part in name.split("/"))


def read_bundle(origin: str, members: Mapping[str, Member], harvest: Harvest) -> None:
    """`members` are the bundle's files by their paths in it."""
    text_name, info_name = text_and_info(members)
    try:
        info = parse_bundle_info(_whole(members[info_name])) if info_name else BundleInfo()
        if info.is_trashed or info.is_encrypted:
            harvest.trashed += info.is_trashed
            harvest.encrypted += not info.is_trashed
            harvest.withdrawn.add(info.identifier)
            return
        if not text_name:
            raise UnreadableError(NO_TEXT)
        decoded = decode(_whole(members[text_name]))
        if decoded.doubt:
            raise UnreadableError("its text is not UTF-8, as a TextBundle's must be")
        draft = _named(read_draft(origin, decoded.text, info.tags), info.created)
    except ValueError as error:
        harvest.skip(origin, error)
        return
    attached = {name: member for name, member in members.items() if name not in (text_name, info_name)}
    harvest.drafts.append(
        draft._replace(
            identifier=info.identifier,
            modified=info.modified,
            attachments=tuple(read_attachments(origin, attached, harvest)),
        )
    )


def _named(draft: Draft, created: str | None) -> Draft:
    draft = named_after_file(draft._replace(date=find_day(draft.title) or created or draft.date))
    return draft if draft.title or draft.tags or draft.is_private else draft.doubted("it has no title and no tags")


def _whole(member: Member) -> bytes:
    if member.size > LARGEST_NOTE:
        raise UnreadableError(TOO_LARGE)
    return b"".join(member.chunks())
