"""Tell which earlier import a source takes over from, and which file each of its notes became."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from pathlib import Path

from kg.importers.digests import digest
from kg.importers.folder.record import Entry
from kg.importers.folder.survey import Known
from kg.importers.model import Draft
from kg.notes.discovery import shown_path
from kg.notes.names import BACKUP, BUNDLE_SUFFIX, TEXTPACK
from kg.text.folding import name_key

_ANY_BACKUP = "Bear backup"


def source_name(source: Path) -> str:
    """Each backup has another name, but holds the whole library."""
    return _ANY_BACKUP if source.suffix.lower() == BACKUP else shown_path(source.name)


def blank_entries(drafts: Sequence[Draft], source: str) -> list[Entry]:
    """Return each note's entry, still without a file."""
    seen: Counter[str] = Counter()
    entries = []
    for draft in drafts:
        key = draft.identifier or name_key(draft.title)
        seen[key] += 1
        note = key if seen[key] == 1 else f"{key}\t{seen[key]}"
        entries.append(
            Entry("", "", source, draft.origin, note, draft.title, digest([draft.text.strip().encode()]), "")
        )
    return entries


def earlier_versions(source: str, notes: Sequence[Entry], known: Sequence[Known]) -> set[str]:
    """Return the sources that this one replaces: its namesake, and any of which it holds half the notes."""
    if source.lower().endswith((TEXTPACK, BUNDLE_SUFFIX)):
        return {source}
    keys, texts = {each.note for each in notes}, {each.text_sha256 for each in notes}
    earlier = [each.entry for each in known if not each.entry.attachment]
    sizes = Counter(entry.source for entry in earlier)
    shared = Counter(entry.source for entry in earlier if entry.note in keys or entry.text_sha256 in texts)
    return {source, *(name for name, count in shared.items() if 2 * count >= sizes[name])}


def pair_up(notes: Sequence[Entry], files: Sequence[Known]) -> dict[int, Known]:
    """Return the file of each note that has one, by the note's position."""
    pairs: dict[int, Known] = {}
    # The same text comes before the same key, as notes that share a title may change places.
    for fields in (("note", "text_sha256"), ("text_sha256",), ("note",)):
        paired = {each.entry.path for each in pairs.values()}
        waiting: dict[tuple[str, ...], deque[Known]] = defaultdict(deque)
        for file in files:
            if file.entry.path not in paired:
                waiting[_values(file.entry, fields)].append(file)
        for index, note in enumerate(notes):
            if index not in pairs and (candidates := waiting.get(_values(note, fields))):
                pairs[index] = candidates.popleft()
    return pairs


def _values(entry: Entry, fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(getattr(entry, field) for field in fields)
