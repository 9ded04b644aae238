"""The export formats. A row in WRITERS makes one known to `write_graph`, `kg graph -o` and its help."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from kg.errors import UsageError
from kg.export.page.options import PageOptions
from kg.text.controls import json_safe

if TYPE_CHECKING:
    import networkx as nx

Writer = Callable[["nx.MultiDiGraph[str]", PageOptions], str]
"""Each imports its own libraries, so that neither help nor another format waits for them."""


def as_page(graph: nx.MultiDiGraph[str], options: PageOptions) -> str:
    from kg.export.page.render import render_page

    return render_page(graph, options)


def as_json(graph: nx.MultiDiGraph[str], options: PageOptions) -> str:
    nodes = [{"id": id_, **attributes} for id_, attributes in graph.nodes(data=True)]
    edges = [{"source": source, "target": target, **each} for source, target, each in graph.edges(data=True)]
    return json_safe(json.dumps({"nodes": nodes, "edges": edges}, ensure_ascii=False)) + "\n"


def as_graphml(graph: nx.MultiDiGraph[str], options: PageOptions) -> str:
    from kg.export.xml_formats import graphml

    return graphml(graph)


def as_gexf(graph: nx.MultiDiGraph[str], options: PageOptions) -> str:
    from kg.export.xml_formats import gexf

    return gexf(graph)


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
