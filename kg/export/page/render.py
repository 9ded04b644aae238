"""From a graph to the page, through pyvis."""

import json
from pathlib import Path

import networkx as nx
from pyvis.network import Network

from kg.export.page import assets
from kg.export.page.listing import list_by_kind
from kg.export.page.options import PageOptions
from kg.export.page.picture import compose
from kg.export.page.table import KINDS_IN_PAGE_ORDER, Table
from kg.export.page.wording import WORDING, captions
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.notes.node_kinds import KINDS, Kind
from kg.text.controls import json_safe

_VIS_OPTIONS = {
    "autoResize": False,  # It polls on a timer; the page watches its own size.
    "physics": {"enabled": False},
    "layout": {"improvedLayout": False, "randomSeed": 0},
    "interaction": {"dragNodes": False, "selectable": False},
}


def render_page(graph: "nx.MultiDiGraph[str]", options: PageOptions) -> str:
    """One self-contained HTML file. The same graph and options give the same text."""
    table = Table(graph)
    picture = compose(table, options.lang)
    words = WORDING[options.lang]
    scripts = assets.scripts()

    network = Network(heading=options.heading)
    # Assigned, because add_node and add_edge take quadratic time.
    network.nodes, network.edges, network.options = picture.nodes, picture.edges, _VIS_OPTIONS
    network.set_template_dir(str(Path(__file__).parent / "templates"), "page.html")
    templates = network.templateEnv
    templates.autoescape = templates.trim_blocks = templates.lstrip_blocks = True
    templates.filters["json"] = _script_safe_json
    templates.globals.update(
        page=options,
        words=words,
        kinds={name: _described(KINDS[name], options.lang) for name in KINDS_IN_PAGE_ORDER},
        edge_kinds=list(EDGE_KINDS),
        groups=picture.groups,
        sections=list_by_kind(table, words["times"]),
        scripts=scripts,
        style=assets.style(options.theme),
        policy=assets.security_policy(scripts),
    )
    page: str = network.generate_html()
    return page


def _described(kind: Kind, lang: str) -> dict[str, object]:
    one, several = captions(kind, lang)
    return {"role": kind.role, "one": one, "several": several, "shape": kind.shape, "isHollow": kind.is_hollow}


def _script_safe_json(value: object) -> str:
    return json_safe(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
