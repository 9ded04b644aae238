"""YAML as people type it, for front matter and kg.yaml. Every value stays text."""

import re
from itertools import chain

import yaml

_INDENT = re.compile(r"^[ \t\u3000]+", re.MULTILINE)
_KEY = re.compile(r"^( *(?:- )?[A-Za-z][\w-]*) ?(?:：|:(?=[^\s/:])|:\t)[ \t]*", re.MULTILINE)
_FLOW_LIST = re.compile(r"(?:(?<=: )|(?<=- ))[\[【［][^\n\"']{0,2000}[\]】］] *$", re.MULTILINE)
_WIDE_LIST_MARKS = str.maketrans("【】［］，、", "[][],,")
# YAML would take `tags: #diary` for a comment, and the note would lose its mark.
_TAGS = re.compile(r"^( *)tags?:[^\n]*(?:\n *-[^\n]*)*", re.MULTILINE | re.IGNORECASE)
_UNQUOTED_HASH = re.compile(r"(?<=[\s\[,])#(?=[^\s#])")
_MOST_GROWTH = 10
_SPARE_SIZE = 1000


class YamlError(ValueError):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def compose(text: str) -> yaml.Node | None:
    """Return the document's nodes, which know their lines and keep repeated keys."""
    text = _repaired(text)
    try:
        node: yaml.Node | None = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line, index = (error.problem_mark.line + 1, error.problem_mark.index) if error.problem_mark else (1, 0)
        raise YamlError(_in_plain_words(error.problem or "not YAML", text[index : index + 1]), line) from error
    except yaml.YAMLError as error:
        raise YamlError("it holds a control character", 1) from error
    except RecursionError as error:
        raise YamlError("it is nested too deeply", 1) from error
    if node and "&" in text and not _fits(node, _MOST_GROWTH * len(text) + _SPARE_SIZE):
        raise YamlError("its *aliases repeat too much", 1)
    return node


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _fits(root: yaml.Node, room: int) -> bool:
    """Measure the document with its aliases written out, which may be without end."""
    waiting = [root]
    while waiting and room >= 0:
        node = waiting.pop()
        room -= len(node.value)
        if isinstance(node, yaml.MappingNode):
            waiting += chain.from_iterable(node.value)
        elif isinstance(node, yaml.SequenceNode):
            waiting += node.value
    return room >= 0


def _in_plain_words(problem: str, character: str) -> str:
    if "cannot start any token" in problem:
        return f"text that starts with {character} needs quotes"
    return "text that holds a colon needs quotes" if "mapping values are not allowed" in problem else problem


def _repaired(text: str) -> str:
    if "\t" in text or "\u3000" in text:
        text = _INDENT.sub(lambda indent: indent[0].replace("\u3000", "  ").expandtabs(4), text)
    text = _KEY.sub(lambda key: f"{key[1]}: ", text)
    if not text.isascii():
        text = _FLOW_LIST.sub(_with_ascii_marks, text)
    return _TAGS.sub(lambda tags: _UNQUOTED_HASH.sub("", tags[0]), text) if "#" in text else text


def _with_ascii_marks(found: re.Match[str]) -> str:
    written = found[0]
    is_list = not written.startswith("[[") and written.count("【") <= 1
    is_title = found.string[max(0, found.start() - 7) : found.start()].lower() == "title: "
    return written.translate(_WIDE_LIST_MARKS) if is_list and not is_title else written
