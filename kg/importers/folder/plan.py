"""Work out what to write, keep and move to the trash. Nothing here changes the disk."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from kg.importers.digests import digest
from kg.importers.folder.file_names import Places, attachment_path, note_path
from kg.importers.folder.matching import blank_entries, pair_up, taken_over
from kg.importers.folder.record import Entry
from kg.importers.folder.survey import Known
from kg.importers.model import Draft, Harvest
from kg.importers.rendering import render
from kg.importers.report import EditedFile, ImportedNote, Status
from kg.notes.names import folder_of, lineage
from kg.notes.raw import read_raw
from kg.notes.reader import parse_raw
from kg.notes.settings import Rules


class Write(NamedTuple):
    entry: Entry
    chunks: Callable[[], Iterable[bytes]]
    replaces: str | None
    """The digest of the file that must still be at the path; None if the path must be free."""


class Plan:
    def __init__(self, dest: Path, source: str, harvest: Harvest, known: list[Known]) -> None:
        self.before = [each.entry for each in known]
        self.after: list[Entry] = []
        self.writes: list[Write] = []
        self.edited: list[EditedFile] = []

        self._dest = dest
        drafts = harvest.drafts
        blanks = blank_entries(drafts, source)
        own = taken_over(source, blanks, known)
        own_entries = {each.entry for each in own}
        self.others = [entry for entry in self.before if entry not in own_entries]
        self.after += self.others
        self._attached: dict[tuple[str, str], dict[str, Known]] = defaultdict(dict)
        for each in own:
            if each.entry.attachment:
                self._attached[_owner(each.entry)][each.entry.attachment] = each
        pairs = pair_up(blanks, [each for each in own if not each.entry.attachment])

        staying = {path for index, file in pairs.items() for path in self._still_wanted(drafts[index], file)}
        unread = {problem.path for problem in harvest.problems if problem.kind == "skipped"}
        self.removals = self._sort_out([each for each in own if each.entry.path not in staying], unread)
        self._places = Places(dest, (entry.path for entry in self.before), (entry.path for entry in self.removals))
        # Public notes choose first, so that the number in a file's name tells nothing of a private namesake.
        order = sorted(range(len(drafts)), key=lambda index: drafts[index].is_private)
        placed = {index: self._place(drafts[index], blanks[index], pairs.get(index)) for index in order}
        self.notes = [placed[index] for index in range(len(drafts))]

    def _still_wanted(self, draft: Draft, file: Known) -> list[str]:
        """An edited note keeps its name and all its attachments, whatever became of them in the source."""
        names = {attachment.name for attachment in draft.attachments}
        attached = self._attached[_owner(file.entry)]
        paths = [each.entry.path for name, each in attached.items() if file.is_edited or name in names]
        return [*paths, file.entry.path] if _keeps_path(draft, file) else paths

    def _sort_out(self, gone: list[Known], unread: set[str]) -> list[Entry]:
        """Return the files for the trash. One that was edited stays, as does one whose source could not be read."""
        edited_notes = {_owner(each.entry) for each in gone if each.is_edited and not each.entry.attachment}
        removals = []
        for entry, is_edited in gone:
            if is_edited:
                self.edited.append(EditedFile(entry.path, "gone"))
            if is_edited or _owner(entry) in edited_notes or _is_unread(entry, unread):
                self.after.append(entry)
            else:
                removals.append(entry)
        return removals

    def _place(self, draft: Draft, blank: Entry, file: Known | None) -> ImportedNote:
        attached = self._attached[_owner(file.entry)] if file else {}
        if file and file.is_edited:
            path, is_private = file.entry.path, not self._is_public(file.entry.path)
            status: Status = "edited"
            self._keep_edited(blank, file.entry, attached, is_exposed=draft.is_private and not is_private)
        else:
            is_private = draft.is_private
            path, status = self._write_note(draft, blank, file, attached)
        return ImportedNote(path, draft.title, draft.tags, draft.origin, draft.lines, is_private, draft.doubt, status)

    def _keep_edited(self, blank: Entry, entry: Entry, attached: dict[str, Known], is_exposed: bool) -> None:
        entries = [entry, *(each.entry for each in attached.values())]
        self.after += [each._replace(source=blank.source, origin=blank.origin, note=blank.note) for each in entries]
        if entry.text_sha256 == blank.text_sha256:
            self.edited.append(EditedFile(entry.path, "unchanged"))
        else:
            self.edited.append(EditedFile(entry.path, "private" if is_exposed else "changed"))

    def _is_public(self, path: str) -> bool:
        try:
            raw = read_raw(str(self._dest), path) if (self._dest / path).is_file() else None
        except OSError:
            return False
        return bool(raw and any(not each.note.private for each in parse_raw(path, raw, Rules()).notes))

    def _write_note(
        self, draft: Draft, blank: Entry, file: Known | None, attached: dict[str, Known]
    ) -> tuple[str, Status]:
        folder = folder_of(file.entry.path) if file else ""
        up = "../" * (len(folder.split("/")) if folder else 0)
        paths = {}
        for name, member, sha256 in draft.attachments:
            entry = blank._replace(path=attachment_path(draft.title, name), sha256=sha256, attachment=name)
            paths[name] = up + self._write(entry, member.chunks, attached.get(name))
        content = render(draft, paths)
        entry = blank._replace(path=note_path(folder, draft.title), sha256=digest([content]))
        path = self._write(entry, lambda: [content], file if file and _keeps_path(draft, file) else None)
        if not file:
            return path, "new"
        return path, "unchanged" if (path, entry.sha256) == (file.entry.path, file.entry.sha256) else "updated"

    def _write(self, entry: Entry, chunks: Callable[[], Iterable[bytes]], file: Known | None) -> str:
        entry = entry._replace(path=file.entry.path if file else self._places.claim(entry.path, entry.sha256))
        is_same = file is not None and file.entry.sha256 == entry.sha256
        if file and file.is_edited:
            self.edited.append(EditedFile(entry.path, "unchanged" if is_same else "changed"))
            entry = entry._replace(sha256=file.entry.sha256)
        elif not is_same:
            self.writes.append(Write(entry, chunks, file.entry.sha256 if file else None))
        self.after.append(entry)
        return entry.path


def _owner(entry: Entry) -> tuple[str, str]:
    return entry.note, entry.text_sha256


def _keeps_path(draft: Draft, file: Known) -> bool:
    return file.is_edited or file.entry.title == draft.title


def _is_unread(entry: Entry, unread: set[str]) -> bool:
    return not unread.isdisjoint(lineage(entry.origin))
