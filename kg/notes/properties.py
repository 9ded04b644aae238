"""What a note's properties mean."""

import re
from collections.abc import Iterator

from kg.notes.dates import parse_date
from kg.notes.front_matter import Property
from kg.notes.markdown.links import WIKILINK
from kg.notes.markdown.source import LONGEST_NAME
from kg.notes.markdown.tags import tidy_tag
from kg.notes.model import NOTE_KINDS, Link
from kg.text.controls import printable

_YES = frozenset({"true", "yes", "on", "y", "1", "是"})
_NO = frozenset({"false", "no", "off", "n", "0", "否"})
_NOTHING = frozenset({"", "null", "~"})
_COMMAS = ",，、"
_BETWEEN_COMMAS = re.compile(rf"\[\[[^\[\]]*\]\]|[^{_COMMAS}\s][^{_COMMAS}]*")
_BETWEEN_SPACES = re.compile(r"#?\[\[[^\[\]]*\]\]|#[^\s#][^#]*(?<=\S)#(?!\S)|\S+")


class Properties:
    def __init__(self, properties: tuple[Property, ...]) -> None:
        self._all = [each for each in properties if each.value.strip() not in _NOTHING]
        self._by_key: dict[str, list[Property]] = {}
        for each in self._all:
            self._by_key.setdefault(each.key, []).append(each)

    def first(self, *keys: str) -> str | None:
        return next((_tidy(each.value) for each in self._under(*keys)), None)

    def tags(self) -> Iterator[tuple[str, int]]:
        """Yield each tag with its line."""
        for each in self._under("tags", "tag"):
            has_commas = any(comma in each.value for comma in _COMMAS)
            is_one_tag = each.is_listed and " #" not in each.value
            for written in (_BETWEEN_COMMAS if has_commas or is_one_tag else _BETWEEN_SPACES).findall(each.value):
                if (name := tidy_tag(_tidy(written).strip("[]\"'"))) and len(name) <= LONGEST_NAME:
                    yield name, each.line

    def aliases(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(_tidy, self._names("aliases", "alias")))))

    def places(self) -> tuple[str, ...]:
        return tuple(" ".join(printable(name).split()) for name in self._names("place", "places", "location"))

    def date(self) -> str | None:
        return next(filter(None, (parse_date(_tidy(each.value)) for each in self._under("date", "created"))), None)

    def kind(self) -> str | None:
        named = (_tidy(each.value).lower() for each in self._under("type"))
        return next((kind for kind in named if kind in NOTE_KINDS), None)

    def filed_under(self) -> list[str]:
        """Return the types and categories, which blogs and some vaults use in place of folders."""
        return [_tidy(name) for name in self._names("type", "category", "categories")]

    def links(self) -> Iterator[Link]:
        for each in self._all:
            if "[[" in each.value:
                targets = WIKILINK.findall(each.value)
                yield from (Link(each.line, target) for target in targets if len(target) <= LONGEST_NAME)

    def says_private(self) -> bool:
        # Whatever else `private` or `draft` holds, it does not say no.
        hidden = self._flags("private", "draft") - _NO
        is_locked = self._flags("password") - _NO  # As Hexo's themes encrypt a post.
        return bool(hidden or is_locked or self._flags("publish", "published", "public") & _NO)

    def says_publish(self) -> bool:
        return bool(self._flags("publish") & _YES)

    def _flags(self, *keys: str) -> set[str]:
        return {each.value.strip().strip("“”‘’.。}").lower() for each in self._under(*keys)}

    def _names(self, *keys: str) -> list[str]:
        names: list[str] = []
        for each in self._under(*keys):
            names += [each.value] if each.is_listed else _BETWEEN_COMMAS.findall(each.value)
        return names

    def _under(self, *keys: str) -> list[Property]:
        found: list[Property] = []
        for key in keys:
            found += self._by_key.get(key, ())
        return found


def _tidy(value: str) -> str:
    return " ".join(printable(WIKILINK.sub(r"\1", value) if "[[" in value else value).split())
