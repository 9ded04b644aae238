"""The atlas is an index: it must answer as going through every node and edge does."""

from itertools import combinations, pairwise
from random import Random

import networkx as nx
import pytest

from kg import KgError
from kg.graph.atlas import Atlas
from kg.graph.edge_table import EdgeTable
from kg.graph.lookup import find_node
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge, Knowledge, Node
from tests.random_notes import random_vault

PIECES = ["a", "B", "é", "E", "ß", "ss", "機", "机", "Ｃ", "c", "+", "#", "-", " ", "  ", "/", "./", ".md", "\\", "("]


def name(random):
    return "".join(random.choices(PIECES, k=random.randint(1, 4)))


def answer(find, *arguments):
    try:
        return find(*arguments)
    except KgError as error:
        return error.args


@pytest.mark.parametrize("seed", range(4))
def test_a_name_finds_what_it_finds_among_all_nodes(seed):
    random = Random(seed)
    nodes = [Node(f"tag:{number}", "tag", name(random)) for number in range(10)]
    nodes += [Node(str(n), "note", name(random), (name(random),), f"{name(random)}.md") for n in range(20)]
    atlas = Atlas(Knowledge({node.id: node for node in nodes}, [], {}, {}, {}, []))
    for typed in [*(name(random) for _ in range(300)), *(node.path or f"#{node.title}" for node in nodes), "7"]:
        assert answer(atlas.find, typed) == answer(find_node, nodes, typed)


@pytest.mark.parametrize("count", [0, 1, 40])
def test_the_table_gives_back_its_edges(count):
    random, ids = Random(count), list("abcdefgh")
    edges = [
        Edge(
            *random.sample(ids, 2), random.choice([*EDGE_KINDS]), tuple(random.sample(range(99), random.randint(0, 3)))
        )
        for _ in range(count)
    ]
    table = EdgeTable(ids, edges)
    assert list(table) == edges
    for id_ in ids:
        own = [edge for edge in edges if id_ in edge[:2]]
        assert table.at(id_) == own
        assert list(table.ties(id_)) == [(edge.other_end(id_), edge.target, edge.kind) for edge in own]
        assert table.count_to(id_) == sum(edge.target == id_ for edge in edges)


@pytest.mark.parametrize("seed", range(3))
def test_a_path_is_found_if_there_is_one_and_follows_real_edges(make_vault, seed):
    vault = make_vault({**random_vault(Random(seed), 8), "Apart.md": "Nothing."})
    graph = vault.graph(include_private=True, include_missing=True)
    for start, end in combinations([id_ for id_, path in graph.nodes("path") if path], 2):
        nodes, steps = vault.path(start, end)
        assert bool(nodes) == nx.has_path(graph.to_undirected(as_view=True), start, end)
        assert [{step.source, step.target} for step in steps] == [{a.id, b.id} for a, b in pairwise(nodes)]
        assert all(graph.has_edge(*step[:3]) for step in steps)
