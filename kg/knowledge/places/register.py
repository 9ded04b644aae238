"""What the vault itself says of places, in its place notes and kg.yaml."""

import re
from collections.abc import Iterable, Mapping

from kg.knowledge.places.gazetteer import SURE, find, place_key
from kg.notes.model import Note
from kg.notes.settings import Corrections

Identity = int | str
"""The key of a place's note, or else of one of its names."""


class Register:
    def __init__(self, corrections: Corrections, place_notes: Mapping[int, Note]) -> None:
        """Of two place notes with one name, the one that has it as its title gets it, and else the first."""
        self.spellings: dict[str, str] = {}
        """The names that the gazetteer lacks, by key."""
        self._merged: dict[str, str] = {}
        self._owners: dict[str, int] = {}
        self._given: dict[Identity, list[str]] = {}

        groups = (*corrections.merge, *corrections.add)
        for names in groups:
            first, *others = (self._root(place_of(name)) for name in names)
            self._merged.update((other, first) for other in others if other != first)
        asked = [name for names in groups for name in names]
        self.asked = frozenset(map(place_key, asked))
        self._removed_keys = frozenset(map(place_key, corrections.remove))
        self._removed = {place_of(name) for name in corrections.remove} - {place_of(name) for name in asked}

        for key, note in place_notes.items():
            self._claim(key, _names_in_title(note.title))
        for key, note in place_notes.items():
            self._claim(key, note.aliases)
        for name in asked:
            self._give(self.identity(place_of(name)), name)

    def identity(self, place: str) -> Identity:
        root = self._root(place)
        return self._owners.get(root, root)

    def knows(self, place: str) -> bool:
        return self.identity(place) in self._given

    def is_removed(self, key: str, place: str) -> bool:
        return key in self._removed_keys or place in self._removed

    def given_names(self, identity: Identity) -> list[str]:
        return self._given.get(identity, [])

    def names(self, identity: Identity, written: Iterable[str] = ()) -> tuple[str, ...]:
        """Return a place's names: the vault's own, then those written, then the gazetteer's."""
        own = [*self.given_names(identity), *written]
        entries = filter(None, (find(place_key(name)) for name in own))
        listed = [name for entry in entries if self.identity(entry.place) == identity for name in entry.names]
        distinct: dict[str, str] = {}
        for name in (*own, *listed):
            if (key := place_key(name)) not in self._removed_keys:
                # 東京 and 东京 share a key, as Zürich and Zurich do, but a reader may know only one of them.
                distinct.setdefault(key if name.isascii() else name.casefold(), name)
        return tuple(distinct.values())

    def _root(self, place: str) -> str:
        while place in self._merged:
            place = self._merged[place]
        return place

    def _claim(self, note: int, names: Iterable[str]) -> None:
        for name in names:
            self._owners.setdefault(self._root(place_of(name)), note)
            self._give(note, name)

    def _give(self, identity: Identity, name: str) -> None:
        self._given.setdefault(identity, []).append(name)
        if not find(key := place_key(name)):
            self.spellings.setdefault(key, name)


def place_of(name: str) -> str:
    key = place_key(name)
    entry = find(key)
    return entry.place if entry else key


def _names_in_title(title: str) -> list[str]:
    """Return a title, and the place that `Kyoto, Japan` or `京都 Kyoto` is about."""
    if find(place_key(title)):
        return [title]
    head, *rest = (
        part.strip() for part in re.split(r"[,，(（]|(?<=[^\x00-\u2fff]) (?=[A-Z])| (?=[^\x00-\u2fff])", title)
    )
    entries = [find(place_key(part)) for part in (head, *rest)]
    is_qualified = rest and entries[0] and any(entry and entry.grade == SURE for entry in entries[1:])
    return [title, head] if is_qualified else [title]
