"""The filters that search, graph and list share."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypedDict

from kg.errors import KgError, UsageError
from kg.notes.location import within
from kg.notes.model import Note
from kg.notes.names import has_tag, is_under, lineage, path_key, tag_key
from kg.notes.node_kinds import KINDS
from kg.text.nearest import did_you_mean

Names = str | Iterable[str]


class FilterOptions(TypedDict, total=False):
    """Several values of one filter mean any of them; different filters all apply."""

    tag: Names
    exclude_tag: Names
    path: Names
    exclude_path: Names
    kind: Names
    since: str | None
    until: str | None


class Filters(NamedTuple):
    tag: tuple[str, ...] = ()
    exclude_tag: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    exclude_path: tuple[str, ...] = ()
    kind: tuple[str, ...] = ()
    since: str | None = None
    until: str | None = None

    @classmethod
    def of(cls, options: FilterOptions, root: Path) -> "Filters":
        if unknown := options.keys() - cls._fields:
            raise TypeError(f"unknown filter {min(unknown)!r}{did_you_mean(min(unknown), cls._fields)}")
        filters = cls(
            _several(options.get("tag")),
            _several(options.get("exclude_tag")),
            tuple(within(root, path) for path in _several(options.get("path"))),
            tuple(within(root, path) for path in _several(options.get("exclude_path"))),
            tuple(kind.lower() for kind in _several(options.get("kind"))),
            _bound("since", options.get("since")),
            _bound("until", options.get("until")),
        )
        if unknown := set(filters.kind) - KINDS.keys():
            raise UsageError(f'unknown kind "{min(unknown)}"; the kinds are {", ".join(KINDS)}')
        if filters.since and not overlaps(filters.since, None, filters.until):
            raise UsageError(f"since {filters.since} is later than until {filters.until}")
        return filters

    def check_names(self, notes: Iterable[Note]) -> None:
        """Refuse a tag or path that no note has: a mistyped exclusion would otherwise publish what it meant to hide."""
        notes = list(notes)
        tags = {tag for note in notes for tag in note.tags}
        for tag in (*self.tag, *self.exclude_tag):
            if not has_tag(tags, [tag_key(tag)]):
                names = {name for each in tags for name in lineage(each)}
                raise KgError(f'no note has the tag "{tag}"{did_you_mean(tag.removeprefix("#"), names)}')
        for path in (*self.path, *self.exclude_path):
            if not any(is_under(note.path, [path_key(path)]) for note in notes):
                names = {name for note in notes for name in lineage(note.path)}
                raise KgError(f'no note is under the path "{path}"{did_you_mean(path, names)}')

    def without_excluded(self, notes: Mapping[int, Note]) -> dict[int, Note]:
        tags, paths = [*map(tag_key, self.exclude_tag)], [*map(path_key, self.exclude_path)]
        return {
            key: note for key, note in notes.items() if not (has_tag(note.tags, tags) or is_under(note.path, paths))
        }

    def by_tag_and_path(self, notes: Mapping[int, Note]) -> dict[int, Note]:
        tags, paths = [*map(tag_key, self.tag)], [*map(path_key, self.path)]
        return {
            key: note
            for key, note in self.without_excluded(notes).items()
            if (not tags or has_tag(note.tags, tags)) and (not paths or is_under(note.path, paths))
        }

    def by_kind_and_date(self, notes: Mapping[int, Note]) -> tuple[dict[int, Note], int]:
        """Also return how many notes were left out only for having no date."""
        of_kind = {key: note for key, note in notes.items() if not self.kind or note.kind in self.kind}
        if not (self.since or self.until):
            return of_kind, 0
        dated = {key: note for key, note in of_kind.items() if overlaps(note.date, self.since, self.until)}
        return dated, sum(note.date is None for note in of_kind.values())


def overlaps(date: str | None, since: str | None, until: str | None) -> bool:
    """Compare ISO dates at the precision that they share, so a year meets each of its days."""
    if date is None:
        return False
    return (not since or date[: len(since)] >= since[: len(date)]) and (
        not until or date[: len(until)] <= until[: len(date)]
    )


def _several(names: Names | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(map(str, names or ()))


def _bound(option: str, written: str | None) -> str | None:
    if written is None:
        return None
    from kg.notes.dates import parse_date

    if date := parse_date(str(written)):
        return date
    raise UsageError(f'{option}: cannot read "{written}" as a date; write 2025, 2025-01 or 2025-01-31')
