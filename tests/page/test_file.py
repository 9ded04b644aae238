"""The page as text."""

import copy
import gzip
import os
import subprocess
import sys

import networkx as nx
import pytest

from kg.export.page import listing
from kg.export.page.wording import WORDING
from tests.page.graphs import add_node, anything, clustered, notes, render, two_courses
from tests.support import PROJECT

PRINT_DIGEST = """
import hashlib
from tests.page.graphs import clustered, render, two_courses
print(hashlib.sha256((render(two_courses()) + render(clustered(400))).encode()).hexdigest())
"""


def test_every_process_writes_the_same_bytes():
    command = [sys.executable, "-c", PRINT_DIGEST]
    first, second = (
        subprocess.check_output(command, cwd=PROJECT, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second


def test_the_graph_is_left_as_it_was():
    graph = two_courses()
    before = copy.deepcopy(graph)
    render(graph)
    assert nx.utils.graphs_equal(graph, before)


def test_keys_and_paths_stay_out():
    assert "secret-folder" not in render(two_courses())


def test_titles_are_literal_but_cannot_end_the_script():
    graph = nx.MultiDiGraph()
    add_node(graph, "note", "方差 </script><!-- zebra")
    page = render(graph)
    assert '"方差 \\u003c/script>\\u003c!-- zebra"' in page
    assert "<!-- zebra" not in page


@pytest.mark.parametrize("seed", range(20))
def test_any_titles_leave_the_page_whole(seed):
    page = render(anything(seed), title="</script>\udc80").encode()
    assert page.count(b"</script>") == render(nx.MultiDiGraph()).count("</script>")
    assert b"\x00" not in page


def test_both_languages_have_every_phrase():
    assert WORDING["en"].keys() == WORDING["zh"].keys()


def test_a_page_of_a_few_hundred_notes_is_small():
    assert len(gzip.compress(render(clustered(300)).encode())) < 250_000


def test_the_plain_list_of_a_large_graph_counts_the_neighbours_it_leaves_out(monkeypatch):
    monkeypatch.setattr(listing, "LINK_BUDGET", 10)
    assert "<li>17 more</ul>" in render(notes(21, [(0, number) for number in range(1, 21)]))
