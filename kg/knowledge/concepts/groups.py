"""Sets of names that mean one thing, as they are being joined."""

from collections.abc import Iterable, Set

from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, SHORT, Concept, Name, form_of

_TITLE_FORMS = (ENGLISH, CHINESE, SHORT)


class Group:
    def __init__(self, names: list[Name], note: int | None = None) -> None:
        self.names, self.note = names, note
        self.declared: set[str] = set()


class Groups:
    def __init__(self) -> None:
        self._of_key: dict[str, Group] = {}
        self._kept: dict[Group, None] = {}

    def find(self, name: Name) -> Group:
        """Return the group of a name, which is a new one if the name is."""
        if name.key not in self._of_key:
            self._of_key[name.key] = Group([name])
        return self._of_key[name.key]

    def keep(self, group: Group) -> None:
        """Make a concept of a group."""
        self._kept[group] = None

    def join(self, group: Group, other: Group) -> None:
        group.names += other.names
        group.declared |= other.declared
        group.note = other.note if group.note is None else group.note
        if other.declared and other.declared == group.declared:
            group.names.sort(key=lambda name: name.key not in other.declared)
        self._of_key.update((name.key, group) for name in other.names if self._of_key[name.key] is other)
        self._kept.pop(other, None)
        self.keep(group)

    def declare_note(self, note: int, texts: Iterable[str]) -> None:
        """Start a concept note's group. Of notes that share a name, the first that has it as its title owns it."""
        group = Group(_names(texts), note)
        group.declared = {name.key for name in group.names}
        for name in group.names:
            owner = self._of_key.get(name.key)
            if not owner or (name is group.names[0] and owner.names[0].key != name.key):
                self._of_key[name.key] = group
        self.keep(group)

    def declare(self, texts: Iterable[str]) -> None:
        """Make one concept of these names from kg.yaml, whatever else they belong to."""
        found = list(dict.fromkeys(map(self.find, _names(texts))))
        found.sort(key=lambda each: each.note is None)
        for group in found:
            group.declared |= {name.key for name in group.names}
        for other in found[1:]:
            self.join(found[0], other)
        if found:
            self.keep(found[0])

    def keys_with(self, keys: Set[str]) -> set[str]:
        """Return the keys of all the names of the concepts that have any of these."""
        return {name.key for key in keys if key in self._of_key for name in self._of_key[key].names}

    def concepts(self, removed: Set[str]) -> list[Concept]:
        """Return the concepts, each with the names that it owns. A removed name takes a found concept with it."""
        concepts = []
        for group in self._kept:
            names = [name for name in group.names if self._of_key[name.key] is group and name.key not in removed]
            if not group.declared:
                names.sort(key=lambda name: _TITLE_FORMS.index(name.form))
            if names and (group.names[0].key not in removed if group.declared else len(names) == len(group.names)):
                concepts.append(Concept(tuple(names), frozenset(group.declared), group.note))
        return concepts


def _names(texts: Iterable[str]) -> list[Name]:
    names: dict[str, Name] = {}
    for text in texts:
        if key := term_key(text):
            names.setdefault(key, Name(key, text, form_of(text)))
    return list(names.values())
