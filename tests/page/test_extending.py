"""One row in a copy of kg's source adds a kind of node or an export format."""

import json
import os
import shutil
import subprocess
import sys

import networkx as nx
import pytest

from tests.page.reader import DESKTOP, HOST_PAGE, Reader
from tests.support import PROJECT

TRIANGLE = "M0-1L1 1H-1Z"
NOTES = {
    "kg.yaml": "kinds:\n  person: {folders: [people]}",
    "people/Ada.md": "Met [[Grace]].",
    "Grace.md": "---\ntype: Person\n---\nMet [[Ada]].",
    "Plans.md": "Write to [[Ada]].",
}


@pytest.fixture
def kg_with_row(tmp_path):
    """Put a row at the top of a table in a copy of the package, and return a function that runs that copy."""

    def add(file, opening, row):
        source = shutil.copytree(PROJECT / "kg", tmp_path / "copy/kg") / file
        text = source.read_text(encoding="utf-8")
        assert text.count(opening) == 1
        source.write_text(text.replace(opening, f"{opening}\n    {row},"), encoding="utf-8")
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "copy")}
        command = [sys.executable, "-m", "kg"]
        return lambda *args: subprocess.check_output([*command, *args], cwd=tmp_path, env=environment, encoding="utf-8")

    return add


def with_people(kg_with_row, role):
    row = f'"person": Kind({role}, "person", "people", "人物", "{TRIANGLE}", (20.0, 21.0))'
    return kg_with_row("notes/node_kinds.py", "\nKINDS = {", row)


@pytest.mark.parametrize("role", ["WRITING", "TOPIC"])
def test_a_new_kind_reaches_every_command_and_format(kg_with_row, make_vault, tmp_path, role):
    make_vault(NOTES)
    kg = with_people(kg_with_row, role)
    people = {"Grace.md": "person", "people/Ada.md": "person"}
    for command, key in (("search", "hits"), ("list", "nodes"), ("graph", "nodes")):
        found = json.loads(kg(command, "--kind", "person", "--json"))[key]
        assert {each["id"]: each["kind"] for each in found} == people
    assert json.loads(kg("index", "--json"))["kinds"] == {"person": 2, "note": 1}
    assert [each["node"]["title"] for each in json.loads(kg("show", "Grace", "--json"))["related"]] == ["Plans"]
    for name, read in (("out.graphml", nx.read_graphml), ("out.gexf", nx.read_gexf)):
        assert "2 people, 1 note" in kg("graph", "-o", name)
        assert dict(read(tmp_path / name).nodes(data="kind")) == {**people, "Plans.md": "note"}


@pytest.mark.parametrize(("role", "lang", "caption"), [("WRITING", "en", "People"), ("TOPIC", "zh", "人物")])
def test_a_new_kind_reaches_the_page(kg_with_row, make_vault, browser, site, tmp_path, role, lang, caption):
    make_vault(NOTES)
    with_people(kg_with_row, role)("graph", "--lang", lang)
    assert f"<h2>{caption}</h2>" in (tmp_path / "graph.html").read_text(encoding="utf-8")
    (tmp_path / "post.html").write_text(HOST_PAGE.format(fragment=""), encoding="utf-8")
    reader = Reader(browser, DESKTOP, site + "post.html")
    assert reader.drawn() == {"Ada", "Grace", "Plans"}
    assert reader.ask("kg.graph.nodes.filter((node) => node.size >= 20).map((node) => node.title)") == ["Grace", "Ada"]
    assert reader.button(caption).locator("path").get_attribute("d") == TRIANGLE
    reader.button(caption).click()
    assert (reader.drawn(), reader.errors) == ({"Plans"}, [])
    reader.page.context.close()


def test_a_new_format_reaches_the_command_and_its_help(kg_with_row, make_vault, tmp_path):
    make_vault({"a.md": "", "b.md": ""})
    kg = kg_with_row("export/formats.py", "Writer] = {", '".ids": lambda graph, _: " ".join(graph)')
    assert ".ids" in kg("graph", "-h")
    kg("graph", "-o", "out.ids")
    assert (tmp_path / "out.ids").read_text() == "a.md b.md"
