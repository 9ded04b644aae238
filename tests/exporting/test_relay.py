"""The page is written on another core."""

import subprocess
import sys

import pytest

from kg import Vault, write_graph
from tests.support import PROJECT, SAMPLE_VAULT

# In a process of its own, since one that has threads does not fork.
WRITER_THAT_DIES_ELSEWHERE = """
import os, networkx
from kg.export import relay

def write(graph, options, parent=os.getpid()):
    return str(len(graph)) if os.getpid() == parent else os._exit(9)

relay.as_page, relay.usable_cores = write, lambda: 2
print(relay.build_and_write(lambda: print("built") or networkx.path_graph({size}), write, None)[1])
"""


def test_the_command_writes_the_same_page_as_the_library(kg, tmp_path):
    kg("graph", "--vault", SAMPLE_VAULT, "--lang", "zh", "--excerpts")
    write_graph(Vault(SAMPLE_VAULT).graph(excerpts=True), tmp_path / "library.html", lang="zh")
    assert (tmp_path / "graph.html").read_bytes() == (tmp_path / "library.html").read_bytes()


@pytest.mark.parametrize("size", [3, 50_000])
def test_the_graph_is_built_once_and_written_here_if_the_other_process_dies(size):
    command = [sys.executable, "-c", WRITER_THAT_DIES_ELSEWHERE.format(size=size)]
    assert subprocess.check_output(command, cwd=PROJECT, text=True).split() == ["built", str(size)]
