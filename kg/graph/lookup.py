"""Find the node that a user means by a name."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import compress

from kg.errors import KgError
from kg.knowledge.model import Node
from kg.notes.names import file_name, path_key, tag_key, without_suffix
from kg.notes.node_kinds import MARKER, kinds_of
from kg.text.folding import fold, loose_key, name_key
from kg.text.nearest import did_you_mean

_CANDIDATES_SHOWN = 10
_READINGS = (name_key, loose_key, fold)
# Of nodes with the very same name, a note or topic is meant sooner than its tag or an unanswered link.
_LESS_LIKELY = kinds_of(MARKER)


class UnknownNameError(KgError):
    pass


def find_node(nodes: Collection[Node], name: str, spellings: Sequence[str] = ()) -> Node:
    """`spellings_of` each node, if they are at hand, spare most nodes a closer look."""
    likely = _spelt_like(name.strip(), nodes, spellings) if spellings else nodes
    for found, is_whole_name in _matches(likely, name.strip()):
        if is_whole_name:
            found = [node for node in found if node.kind not in _LESS_LIKELY] or found
        if len(found) == 1:
            return found[0]
        if found:
            listed = [f"  {_description(node)}" for node in found[:_CANDIDATES_SHOWN]]
            more = [f"  and {len(found) - len(listed)} more"] * (len(found) > len(listed))
            raise KgError(f'"{name}" could mean several things:', *listed, *more)
    known = (each for node in nodes for each in names_of(node))
    raise UnknownNameError(f'nothing is named "{name}"{did_you_mean(name, known)}')


def label(node: Node) -> str:
    return f"#{node.title}" if node.kind == "tag" else node.title


def spellings_of(node: Node) -> str:
    """Return a text that holds some reading of every name that finds the node."""
    names = {*names_of(node), node.path or ""}
    return "\n".join({node.id, *(read(name) for name in names for read in _READINGS)})


def _spelt_like(name: str, nodes: Collection[Node], spellings: Sequence[str]) -> list[Node]:
    readings = {name, path_key(name), tag_key(name), *(read(name) for read in _READINGS)}
    is_likely = re.compile("|".join(map(re.escape, readings))).search
    return list(compress(nodes, map(is_likely, spellings)))


def _matches(nodes: Collection[Node], name: str) -> Iterator[tuple[list[Node], bool]]:
    """Yield the nodes that each reading of the name finds, strictest first, and whether it takes the name whole.

    A new reading also belongs in `_READINGS`, or its nodes are passed over before they get here.
    """

    def where(test: Callable[[Node], bool]) -> list[Node]:
        return [node for node in nodes if test(node)]

    def has_path(node: Node) -> bool:
        return node.path is not None and path in (name_key(node.path), name_key(without_suffix(node.path)))

    key, path, loose, folded = name_key(name), path_key(name), loose_key(name), fold(name)
    yield where(lambda node: node.id == name), True
    if name.startswith("#"):
        yield where(lambda node: node.kind == "tag" and name_key(node.title) == tag_key(name)), True
        yield where(lambda node: node.kind == "tag" and tag_key(name) in name_key(node.title)), False
    yield where(lambda node: node.kind not in _LESS_LIKELY and name_key(node.title) == key), True
    yield where(lambda node: any(name_key(each) == key for each in names_of(node))), True
    yield where(has_path), True
    if loose:
        yield where(lambda node: any(loose_key(each) == loose for each in names_of(node))), True
    if folded:
        yield where(lambda node: any(folded in fold(each) for each in (*names_of(node), node.path or ""))), False


def names_of(node: Node) -> tuple[str, ...]:
    return (node.title, *node.aliases, file_name(node.path)) if node.path else (node.title, *node.aliases)


def _description(node: Node) -> str:
    return f"{label(node)} ({node.kind}): {node.id}"
