"""Find the note that a link means."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from kg.notes.dates import find_day, is_date_alone
from kg.notes.markdown.plain import BAR, unescape
from kg.notes.model import Link, Note
from kg.notes.names import NOTE_SUFFIXES, folder_of, without_suffix
from kg.text.controls import printable
from kg.text.folding import loose_key, name_key

_SLASH = re.compile(r"(?<!\\)/")
_HEADING_MARK = re.compile(r"(?<!\\)#(?![ #]|$)|(?<!\\)\^")
_ATTACHMENT = re.compile(
    r"\.(?:3gp|7z|aac|avi|avif|base|bib|bmp|canvas|css|csv|docx?|drawio|epub|excalidraw|flac|gif|heic|html?|ipynb|jpe?g|json|key|m4[av]"
    r"|mkv|mov|mp[34]|numbers|og[gv]|pages|pdf|png|pptx?|svg|tiff?|wav|web[mp]|xlsx?|xmind|zip"
    r"|aiff|c|cpp|dmg|eps|gpx|gz|ico|ics|java|od[pst]|opus|psd|py|r|rar|rmd|rtf|sh|sql|tar|tex|tsv|wm[av]|xml|ya?ml)$",
    re.IGNORECASE,
)
_Index = dict[str, list[int]]


class Target(NamedTuple):
    """The notes that answer a link, best first. A link that means no note, such as an image's, has no name."""

    name: str
    keys: tuple[int, ...] = ()
    is_ambiguous: bool = False


def target_name(link: Link) -> str:
    """Return the name in a link, without its heading and shown text."""
    if not link.is_wikilink:
        return without_suffix(posixpath.basename(link.target))
    return _as_name(_before_heading(BAR.split(link.target, 1)[0]))


class Resolver:
    def __init__(self, notes: Mapping[int, Note]) -> None:
        self._notes = notes
        self._known: dict[tuple[str, bool, str], Target] = {}

    def resolve(self, link: Link, source: Note) -> Target:
        question = (link.target, link.is_wikilink, folder_of(source.path))
        if (target := self._known.get(question)) is None:
            target = self._known[question] = self._resolve(link, question[2])
        return target

    def _resolve(self, link: Link, folder: str) -> Target:
        readings = _readings(link)
        if not readings:
            return Target("")
        name = printable(without_suffix(target_name(link)))
        may_be_note = link.is_wikilink or link.target.lower().endswith(NOTE_SUFFIXES)
        means_note = may_be_note and not _ATTACHMENT.search(readings[-1])
        for keys in self._answers(link, readings, folder, means_note):
            if keys:
                return self._best(name, keys, folder, link)
        return Target(name if means_note else "")

    def _answers(self, link: Link, readings: list[str], folder: str, means_note: bool) -> Iterator[list[int] | None]:
        """Yield the notes found by each way of reading the link, in the order of preference."""
        for reading in readings:
            key, beside = name_key(without_suffix(reading)), name_key(posixpath.join(folder, ""))
            if key.startswith(("./", "../")) or not (link.is_wikilink or key.startswith("/")):
                yield self._by_path.get(posixpath.normpath(beside + key))
            key = key.lstrip("/")
            yield self._by_path.get(key)
            yield self._by_suffix.get(key.removeprefix("./"))
            yield self._by_title.get(name_key(reading))
            yield self._by_alias.get(name_key(reading))
        if not means_note:
            return
        # Only Bear's escaped bar can be part of a name that is spelt with other punctuation.
        for reading in readings if "\\|" in link.target else readings[-1:]:
            yield from (index.get(loose_key(without_suffix(reading))) for index in self._loosely)
        if is_date_alone(readings[-1]):  # Logseq's `[[Feb 17th, 2024]]`.
            yield self._by_day.get(find_day(readings[-1]) or "")
        for slash in reversed(list(_SLASH.finditer(link.target)) if link.is_wikilink else []):
            title = _as_name(link.target[: slash.start()])  # Bear's `Title/Heading`.
            yield from (index.get(name_key(title)) for index in (self._by_title, self._by_suffix, self._by_alias))
            yield from (index.get(loose_key(title)) for index in self._loosely)

    def _best(self, name: str, keys: list[int], folder: str, link: Link) -> Target:
        if len(keys) == 1:
            return Target(name, (keys[0],))
        heading = name_key(BAR.split(link.target, 1)[0].partition("#")[2])

        def preference(key: int) -> tuple[bool, bool, int, int]:
            path = self._notes[key].path
            return folder_of(path) != folder, name_key(self._notes[key].title) != heading, path.count("/"), len(path)

        ranked = sorted(keys, key=preference)
        is_one_file = len({self._notes[key].path for key in keys}) == 1
        folders = [folder_of(self._notes[key].path) for key in ranked[:2]]
        is_settled = is_one_file or folders[0] == folder != folders[1]
        return Target(name, tuple(ranked), not is_settled)

    def _index(self, names: Callable[[Note], Iterable[str]], to_key: Callable[[str], str] = name_key) -> _Index:
        index: _Index = {}
        for key, note in self._notes.items():
            for name in {to_key(name) for name in names(note)}:
                if name:
                    index.setdefault(name, []).append(key)
        return index

    @cached_property
    def _by_path(self) -> _Index:
        return self._index(lambda note: [without_suffix(note.path)])

    @cached_property
    def _by_suffix(self) -> _Index:
        return self._index(_path_suffixes)

    @cached_property
    def _by_title(self) -> _Index:
        return self._index(lambda note: [note.title])

    @cached_property
    def _by_alias(self) -> _Index:
        return self._index(lambda note: note.aliases)

    @cached_property
    def _by_day(self) -> _Index:
        return self._index(lambda note: [find_day(note.title) or ""] if is_date_alone(note.title) else [])

    @cached_property
    def _loosely(self) -> list[_Index]:
        namings: list[Callable[[Note], Iterable[str]]] = [_path_suffixes, lambda n: [n.title], lambda n: n.aliases]
        return [self._index(names, loose_key) for names in namings]


def _readings(link: Link) -> list[str]:
    """Return the whole text, the text before its bar, and that before its heading; or none for `[[#Heading]]`."""
    if not link.is_wikilink:
        return [link.target]
    before_bar = BAR.split(link.target, 1)[0]
    before_last_mark = before_bar.rpartition("#")[0] if before_bar.count("#") > 1 else before_bar
    readings = [_as_name(each) for each in (link.target, before_bar, before_last_mark, _before_heading(before_bar))]
    return list(dict.fromkeys(readings)) if readings[-1] and "://" not in readings[-1] else []


def _before_heading(text: str) -> str:
    return _HEADING_MARK.split(text, 1)[0]


def _as_name(text: str) -> str:
    return unescape(text).strip()


def _path_suffixes(note: Note) -> list[str]:
    levels = without_suffix(note.path).split("/")
    return ["/".join(levels[start:]) for start in range(len(levels))]
