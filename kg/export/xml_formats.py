"""GraphML and GEXF, through networkx."""

import re
from collections.abc import Iterable

import networkx as nx

from kg.text.controls import printable

_XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_TIME_STAMP = re.compile(r' lastmodifieddate="[^"]*"')
_REFERENCE = re.compile(r"&#(\d{3,});")


def graphml(graph: "nx.MultiDiGraph[str]") -> str:
    return _xml(nx.generate_graphml(_for_xml(graph), named_key_ids=True))


def gexf(graph: "nx.MultiDiGraph[str]") -> str:
    return _TIME_STAMP.sub("", _xml(nx.generate_gexf(_for_xml(graph))), count=1)


def _for_xml(graph: "nx.MultiDiGraph[str]") -> "nx.MultiDiGraph[str]":
    """XML has no lists, nulls or control characters, and wants every edge to have an id of its own."""
    flat: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    ids = {id_: id_ if id_.isprintable() else ascii(id_) for id_ in graph}
    for id_, attributes in graph.nodes(data=True):
        texts = {**attributes, "aliases": " | ".join(attributes["aliases"]), "label": attributes["title"]}
        flat.add_node(ids[id_], **{name: printable(text) for name, text in texts.items() if text})
    for number, (source, target, attributes) in enumerate(graph.edges(data=True)):
        flat.add_edge(ids[source], ids[target], f"e{number}", **attributes)
    return flat


def _xml(lines: Iterable[str]) -> str:
    # networkx writes all but ASCII as character references, which make Chinese unreadable in an editor.
    text = _REFERENCE.sub(lambda found: chr(int(found[1])), "\n".join(lines))
    return f"{_XML_DECLARATION}{text}\n"
