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
_OWNER = ("source", "note", "text_sha256")  # A note's file and its attachments share these.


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


def taken_over(source: str, notes: Sequence[Entry], known: Sequence[Known]) -> list[Known]:
    """Return the files that this source now answers for.

    Those are all files of its namesake and of a source of which it holds half the notes. An excerpt of a source takes
    over only the notes that it holds.
    """
    keys, texts = {each.note for each in notes}, {each.text_sha256 for each in notes}
    is_bundle = source.lower().endswith((TEXTPACK, BUNDLE_SUFFIX))
    earlier = [] if is_bundle else [each for each in known if not each.entry.attachment]
    sizes = Counter(each.entry.source for each in earlier)
    shared = Counter(entry.source for entry, _ in earlier if entry.note in keys or entry.text_sha256 in texts)
    replaced = {source, *(name for name, count in shared.items() if 2 * count >= sizes[name])}
    excerpted = {name for name, count in shared.items() if 2 * count >= len(notes)} - replaced

    paired = pair_up(notes, [each for each in earlier if each.entry.source in replaced])
    rest = [note for index, note in enumerate(notes) if index not in paired]
    held = pair_up(rest, [each for each in earlier if each.entry.source in excerpted]).values()
    owners = {_values(each.entry, _OWNER) for each in held}
    return [each for each in known if each.entry.source in replaced or _values(each.entry, _OWNER) in owners]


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
