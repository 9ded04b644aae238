"""The export formats. To add one, add its writer to WRITERS."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import networkx as nx

from kg.errors import UsageError
from kg.export.page.options import PageOptions
from kg.text.controls import json_safe, printable

Writer = Callable[["nx.MultiDiGraph[str]", PageOptions], str]

_XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_TIME_STAMP = re.compile(r' lastmodifieddate="[^"]*"')
_REFERENCE = re.compile(r"&#(\d{3,});")


def as_page(graph: "nx.MultiDiGraph[str]", options: PageOptions) -> str:
    from kg.export.page.render import render_page

    return render_page(graph, options)


def as_json(graph: "nx.MultiDiGraph[str]", options: PageOptions) -> str:
    nodes = [{"id": id_, **attributes} for id_, attributes in graph.nodes(data=True)]
    edges = [{"source": source, "target": target, **each} for source, target, each in graph.edges(data=True)]
    return json_safe(json.dumps({"nodes": nodes, "edges": edges}, ensure_ascii=False)) + "\n"


def as_graphml(graph: "nx.MultiDiGraph[str]", options: PageOptions) -> str:
    return _xml(nx.generate_graphml(_for_xml(graph), named_key_ids=True))


def as_gexf(graph: "nx.MultiDiGraph[str]", options: PageOptions) -> str:
    return _TIME_STAMP.sub("", _xml(nx.generate_gexf(_for_xml(graph))), count=1)


WRITERS: dict[str, Writer] = {
    ".html": as_page,
    ".htm": as_page,
    ".json": as_json,
    ".graphml": as_graphml,
    ".gexf": as_gexf,
}


def writer_for(path: Path) -> Writer:
    if writer := WRITERS.get(path.suffix.lower()):
        return writer
    raise UsageError(f"cannot tell the format of {path}; end its name with {', '.join(WRITERS)}")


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
