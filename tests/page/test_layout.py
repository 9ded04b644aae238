import networkx as nx
import numpy as np
import pytest

from kg.export.layout.arrays import Links, scatter
from kg.export.layout.communities import find_communities
from kg.export.layout.overlap import overlapping_pairs, settle
from kg.export.layout.repulsion import EXACT_LIMIT, repulsion
from tests.page.graphs import add_edge, add_node, anything, clustered, notes, page_data


def one_note_with_many_concepts():
    graph = nx.MultiDiGraph()
    note = add_node(graph, "note", "Glossary")
    for number in range(400):
        add_edge(graph, note, "mentions", add_node(graph, "concept", f"Term {number}"))
    return graph


SHAPES = {
    "one": lambda: notes(1),
    "chain": lambda: notes(10, [(number, number + 1) for number in range(9)]),
    "loners": lambda: notes(400),
    "islands": lambda: notes(300, [(number, number + 1) for number in range(300) if number % 3 < 2]),
    "star": lambda: notes(600, [(0, number) for number in range(1, 600)]),
    "clique": lambda: notes(30, [(first, second) for first in range(30) for second in range(first)]),
    "clusters": lambda: clustered(800),
    "waiting crowd": one_note_with_many_concepts,
}


def discs(graph):
    nodes = page_data(graph)["nodes"]
    return np.array([complex(node["x"], node["y"]) for node in nodes]), np.array([node["size"] for node in nodes])


def overlaps_by_brute_force(points, radius):
    touching = np.abs(points[:, None] - points) < radius[:, None] + radius
    return {tuple(pair) for pair in np.argwhere(np.triu(touching, 1)).tolist()}


@pytest.mark.parametrize("shape", SHAPES)
def test_nodes_stay_close_together_and_never_overlap(shape):
    points, radius = discs(SHAPES[shape]())
    assert not overlaps_by_brute_force(points, radius)
    assert np.abs(points - points.mean()).max() < 50 * np.sqrt(len(points))


@pytest.mark.parametrize("seed", range(40))
def test_any_graph_is_laid_out_without_overlap(seed):
    assert not overlaps_by_brute_force(*discs(anything(seed)))


def test_a_cluster_forms_a_region():
    points, _ = discs(clustered(800, clusters=4))
    cluster = np.arange(800) % 4
    centres = np.array([points[cluster == number].mean() for number in range(4)])
    assert (np.abs(points[:, None] - centres).argmin(axis=1) == cluster).mean() > 0.9


@pytest.mark.parametrize("seed", range(5))
def test_the_grid_finds_the_same_overlaps_as_brute_force(seed):
    random = np.random.default_rng(seed)
    points, radius = scatter(300, random) * 100, random.uniform(1, 9, 300)
    found = [tuple(sorted(pair)) for pair in np.column_stack(overlapping_pairs(points, radius)).tolist()]
    assert sorted(found) == sorted(overlaps_by_brute_force(points, radius))


def test_a_pile_settles_around_a_fixed_disc():
    radius, fixed = np.full(200, 3.0), np.arange(200) == 7
    points = settle(np.zeros(200, dtype=complex), radius, fixed, np.random.default_rng(0))
    assert points[7] == 0
    assert not overlaps_by_brute_force(points, radius)


def test_the_mesh_gives_the_field_of_a_charged_disc():
    count = 10 * EXACT_LIMIT
    points = scatter(count, np.random.default_rng(0)) * np.sqrt(count)
    # Inside a disc with one charge for each π of area, the field equals the position.
    assert np.abs(repulsion(points, np.ones(count)) - points).mean() < 0.06 * np.abs(points).mean()


@pytest.mark.parametrize("seed", range(3))
def test_communities_are_about_as_good_as_those_of_networkx(seed):
    graph = nx.random_partition_graph([20, 30, 40, 60], 0.3, 0.02, seed=seed)
    source, target = np.array(graph.edges).T
    found = find_communities(len(graph), Links(source, target, np.ones(len(source))))
    ours = [set(np.flatnonzero(found == number).tolist()) for number in np.unique(found)]
    theirs = nx.community.louvain_communities(graph, seed=0)
    assert nx.community.modularity(graph, ours) > 0.95 * nx.community.modularity(graph, theirs)
