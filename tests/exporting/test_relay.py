"""Part of an export is done on another core."""

import json
import subprocess
import sys

import pytest

from kg import Vault, write_graph
from tests.support import PROJECT, SAMPLE_VAULT, write_files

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


def test_several_processes_draw_the_graph_that_one_does(tmp_path, kg):
    notes = {f"{number}.md": " ".join(f"[[{number * step % 130}]]" for step in range(20)) for number in range(110)}
    root = write_files(tmp_path / "vault", {**notes, "a.md": "样本空间（sample space）", "b.md": "样本空间"})
    shared = kg("graph", "--json", "--include-missing").stdout
    write_graph(Vault(root, processes=1).graph(include_missing=True), tmp_path / "alone.json")
    assert shared == (tmp_path / "alone.json").read_text(encoding="utf-8")
    assert {edge["kind"] for edge in json.loads(shared)["edges"]} == {"link", "mentions"}
