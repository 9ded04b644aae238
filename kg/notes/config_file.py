"""Read kg.yaml. A mistake in it is an error that names the key and the line."""

from collections.abc import Collection, Iterator

import yaml

from kg.errors import KgError
from kg.notes.model import NOTE_KINDS
from kg.notes.names import tag_key
from kg.notes.settings import Corrections, Rules, Scope, Settings
from kg.notes.typed_paths import possible_path_keys
from kg.notes.typed_yaml import YamlError, compose, line_of
from kg.text.decoding import NotTextError, clean, decode
from kg.text.nearest import did_you_mean

FORMAT_VERSION = "1"

_KEYS = ("version", "ignore", "kinds", "private", "urls", "concepts", "places")


def parse_config(data: bytes, vault_name: str) -> Settings:
    try:
        decoded = decode(data)
        top = _Value(compose(clean(decoded.text)), "").mapping(_KEYS)
    except YamlError as error:
        raise KgError(f"kg.yaml:{error.line}: {error}") from error
    except NotTextError as error:
        raise KgError(f"kg.yaml: {error}") from error
    if decoded.doubt:
        raise KgError(f"kg.yaml: {decoded.doubt}")  # A garbled private tag would hide nothing.
    if top["version"].node and top["version"].text() != FORMAT_VERSION:
        raise top["version"].error(f"this kg reads version {FORMAT_VERSION} only")
    kinds = top["kinds"].mapping(NOTE_KINDS)
    scopes = tuple((kind, _scope(value, vault_name)) for kind, value in kinds.items() if value.node)
    return Settings(
        rules=Rules(scopes, _scope(top["private"], vault_name)),
        ignore=_paths(top["ignore"], vault_name),
        urls=tuple((name, value.text()) for name, value in top["urls"].pairs()),
        concepts=_corrections(top["concepts"]),
        places=_corrections(top["places"]),
    )


def _scope(value: "_Value", vault_name: str) -> Scope:
    scope = value.mapping(Scope._fields)
    folders = (key or "." for key in _paths(scope["folders"], vault_name))  # `/` is the vault itself.
    return Scope(tuple(map(tag_key, scope["tags"].texts())), tuple(folders))


def _paths(value: "_Value", vault_name: str) -> tuple[str, ...]:
    return tuple(key for written in value.texts() for key in possible_path_keys(written, vault_name))


def _corrections(value: "_Value") -> Corrections:
    asked = value.mapping(Corrections._fields)
    for names in asked["merge"].items():
        if len(names.texts()) < 2:
            raise names.error("expected a list of two or more names, such as `- [MLE, 极大似然估计]`")
    add, merge = (tuple(names.texts() for names in asked[key].items()) for key in ("add", "merge"))
    return Corrections(add, merge, asked["remove"].texts())


class _Value:
    """A YAML node with the key that leads to it. An absent or empty value has no node."""

    def __init__(self, node: yaml.Node | None, key: str) -> None:
        self.node = None if node is None or node.value == "" else node
        self._key = key
        self._line = line_of(node) if node else 1

    def error(self, message: str) -> KgError:
        return KgError(f"kg.yaml:{self._line}: {self._key + ': ' if self._key else ''}{message}")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value.strip():
            raise self.error("expected text; put it in quotes if it starts with # or holds a colon")
        return str(self.node.value).strip()

    def items(self) -> list["_Value"]:
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node] if self.node else []
        items = [_Value(node, self._key) for node in nodes]
        for item in items:
            if not item.node:
                item.text()
        return items

    def texts(self) -> tuple[str, ...]:
        if isinstance(self.node, yaml.ScalarNode) and not self.node.style:
            # `tags: Health, Family` is meant as a list; read as one tag, it would hide nothing.
            return tuple(filter(None, map(str.strip, self.text().replace("，", ",").split(","))))
        return tuple(item.text() for item in self.items())

    def pairs(self) -> Iterator[tuple[str, "_Value"]]:
        if self.node and not isinstance(self.node, yaml.MappingNode):
            raise self.error("expected `key: value` lines")
        seen = set()
        for key_node, node in self.node.value if self.node else ():
            name = _Value(key_node, self._key).text()
            value = _Value(node, f"{self._key}.{name}".removeprefix("."))
            value._line = line_of(key_node)
            if name in seen:
                raise value.error("this key is given twice")
            seen.add(name)
            yield name, value

    def mapping(self, known: Collection[str]) -> dict[str, "_Value"]:
        values = {name: _Value(None, name) for name in known}
        for name, value in self.pairs():
            if name.lower() not in known:
                raise value.error(f"unknown key{did_you_mean(name, known) or '; expected ' + ', '.join(known)}")
            if values[name.lower()].node:
                raise value.error("this key is given twice")
            values[name.lower()] = value
        return values
