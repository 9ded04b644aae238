"""Find and read the properties that open a note: YAML, Hugo's TOML, or Logseq's `key:: value` lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from kg.notes.typed_yaml import YamlError, compose, line_of

LARGEST_FRONT_MATTER = 256 * 1024

_OPENER = re.compile(r"\s*+(---|\+\+\+)[ \t]*\n")
_CLOSERS = {"---": re.compile(r"\n(?:---+|\.\.\.)[ \t]*(?:\n|\Z)"), "+++": re.compile(r"\n\+\+\+[ \t]*(?:\n|\Z)")}
_PROPERTY_LINES = re.compile(r"(?=[\w-]++ ?[:：=])(?:(?:[\w-]++ ?[:：=]|[ \t]|- |#)[^\n]*+(?:\n|\Z)|\n)++")
# Hexo and Hugo also take JSON, in which kg looks only for marks of privacy.
_JSON_PROPERTIES = re.compile(r'(?:;;;|\{)?\s*+("[\w-]++" ?:(?:(?!\n;;;|\n\}|\}\n\n).)*+)', re.DOTALL)
# Hexo leaves out the opening rule.
_HEXO_KEY = re.compile(r"^(?:title|date|layout|tags|categories|published|draft|private):", re.MULTILINE)
_LIST_ITEM = re.compile(r"[ \t]*+- ++(.*)")
_LOGSEQ_LINES = re.compile(r"\s*+(?:- )?(?:[ \t]*+[\w-]++::[^\n]*+(?:\n|\Z))++")
_PROPERTY_LINE = re.compile(r"""[ \t]*+(?:- )?["']?([^\W\d][\w-]*+)["']?[ \t]?(?:::?|：|=)[ \t]*+(.*)""")
_KNOWN_KEY = re.compile(
    r"^[^\w\n]*+(?:title|tags?|alias(?:es)?|date|created|type|private|publish(?:ed)?|draft)\W?[:：=]",
    re.I | re.MULTILINE,
)
_ASCII_KEY = re.compile(r"\s*+[\w-]++:", re.ASCII)
# tomllib takes quadratic time and memory over a dotted key.
_DEEP_TOML_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}"""


class Property(NamedTuple):
    key: str
    line: int
    value: str
    is_listed: bool = False


class FrontMatter(NamedTuple):
    end: int = 0
    properties: tuple[Property, ...] = ()
    fault: tuple[int, str] | None = None
    """The line at which it is broken, and how."""


class FrontMatterTooLargeError(ValueError):
    def __str__(self) -> str:
        return f"its front matter is over {LARGEST_FRONT_MATTER // 1024} KB"


def read_front_matter(text: str) -> FrontMatter:
    found = _delimited(text)
    if logseq := _LOGSEQ_LINES.match(text, found.end):
        first_line = text.count("\n", 0, found.end) + 1
        return FrontMatter(logseq.end(), (*found.properties, *_by_line(logseq[0], first_line)), found.fault)
    return found


def unclosed_properties(text: str) -> tuple[Property, ...]:
    """Return the opening lines that would be properties if they stood between rules."""
    opener = _OPENER.match(text)
    block = text[opener.end() if opener else 0 :][:LARGEST_FRONT_MATTER].lstrip()
    if in_json := _JSON_PROPERTIES.match(block):
        return tuple(_by_line(in_json[1].replace(",", "\n"), 1))
    lines = _PROPERTY_LINES.match(block)
    return tuple(_by_line(lines[0], 1)) if lines else ()


def _delimited(text: str) -> FrontMatter:
    if (opener := _OPENER.match(text)) and (closer := _CLOSERS[opener[1]].search(text, opener.end() - 1)):
        block, end, first_line = text[opener.end() : closer.start() + 1], closer.end(), opener[0].count("\n") + 1
    elif (lines := _PROPERTY_LINES.match(text)) and (closer := _closes_hexo(lines)):
        block, end, first_line = lines[0], closer.end(), 1
    else:
        return FrontMatter()
    if not (_ASCII_KEY.match(block) or _KNOWN_KEY.search(block) or _is_mapping(block)):
        return FrontMatter()  # Text between two rules.
    if len(block.encode()) > LARGEST_FRONT_MATTER:
        raise FrontMatterTooLargeError
    try:
        is_toml = opener and opener[1] == "+++"
        return FrontMatter(end, tuple(_toml(block, first_line) if is_toml else _yaml(block, first_line)))
    except YamlError as error:
        line = first_line + min(error.line, block.count("\n")) - 1
        # Its names are still worth having: links use them.
        return FrontMatter(end, tuple(_by_line(block, first_line)), (line, str(error)))


def _closes_hexo(lines: re.Match[str]) -> re.Match[str] | None:
    return _CLOSERS["---"].match(lines.string, lines.end() - 1) if _HEXO_KEY.search(lines[0]) else None


def _is_mapping(block: str) -> bool:
    if len(block) > LARGEST_FRONT_MATTER:
        return False
    try:
        return not block.strip() or " = " in block or isinstance(compose(block), yaml.MappingNode)
    except YamlError:
        return False


def _yaml(block: str, first_line: int) -> Iterator[Property]:
    root = compose(block)
    if root is None:
        return
    if not isinstance(root, yaml.MappingNode):
        raise YamlError("expected `key: value` lines", line_of(root))
    for key, value in root.value:
        for node, written in _texts(value):
            yield Property(_key(key), first_line + line_of(node) - 1, written, node is not value)


def _key(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise YamlError("text that starts with { needs quotes", line_of(node))
    return str(node.value).strip().lower()


def _texts(root: yaml.Node) -> Iterator[tuple[yaml.Node, str]]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.ScalarNode):
            yield node, node.value
        elif isinstance(node, yaml.MappingNode):
            for key, value in reversed(node.value):
                _key(key)  # It refuses a template's `{{date}}`.
                waiting.append(value)
        elif (target := _unquoted_wikilink(node)) is not None:
            yield node, f"[[{target}]]"
        else:
            waiting += reversed(node.value)


def _unquoted_wikilink(node: yaml.Node) -> str | None:
    """YAML reads `[[Note]]` as a list in a list."""
    inner = node.value[0] if len(node.value) == 1 else None
    if not isinstance(inner, yaml.SequenceNode) or inner.start_mark.index != node.start_mark.index + 1:
        return None
    parts = [part.value for part in inner.value]
    return ", ".join(parts) if all(isinstance(part, str) for part in parts) else None


def _toml(block: str, first_line: int) -> Iterator[Property]:
    import tomllib

    if re.search(_DEEP_TOML_KEY, block):
        raise YamlError("it is nested too deeply", 1)
    try:
        for key, value in tomllib.loads(block).items():
            for item in value if isinstance(value, list) else [value]:
                yield Property(key.lower(), first_line, str(item), isinstance(value, list))
    except RecursionError as error:
        raise YamlError("it is nested too deeply", 1) from error
    except ValueError as error:  # A number too long for Python is no TOMLDecodeError.
        raise YamlError(str(error), 1) from error


def _by_line(block: str, first_line: int) -> Iterator[Property]:
    key = ""
    for line, written in enumerate(block.split("\n"), first_line):
        if found := _PROPERTY_LINE.match(written):
            key = found[1].lower()
            yield Property(key, line, found[2].partition(" # ")[0].strip().strip("\"'"))
        elif item := _LIST_ITEM.match(written):
            yield Property(key, line, item[1].strip().strip("\"'"), is_listed=True)
