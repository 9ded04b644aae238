from functools import partial
from unittest.mock import Mock

import pytest

from kg import KgError, Vault
from kg.knowledge import left_out

NOTES = {
    "concepts/Entropy.md": "---\naliases: [信息熵]\n---\nA measure of surprise.",
    "concepts/Redundancy.md": "What can be left out.",
    "Coding.md": "#all/maths\n\n## Bounds\n\nEntropy bounds the redundancy.\n\nSee [[Heat]] and [[Haet engine]].",
    "Heat.md": "#all\n\n信息熵与热力学。 [[Heat engine]]",
    "Heat engine.md": "#all",
    "Trees.md": "#all/maths\n\nSplit by entropy.",
    "Cooking.md": "#all",
    "Alone.md": "Nothing.",
    "places/Lisbon.md": "",
    "2024-05-02.md": "Back in Lisbon.",
    "diary/First.md": "2023-01-09\n\nWe flew to Lisbon.",
}


@pytest.fixture
def vault(make_vault):
    return make_vault(NOTES)


def names(connections):
    return [each.node.title for each in connections]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("heat", "Heat"),
        ("信息熵", "Entropy"),
        ("diary/first", "First"),
        ("#ALL", "all"),
        ("#maths", "all/maths"),
        ("cook", "Cooking"),
    ],
)
def test_a_node_is_found_by_any_name_or_unique_part(vault, name, title):
    assert vault.show(name).node.title == title


def test_a_path_that_the_shell_completed_is_understood(vault, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert vault.show(str(vault.root / "Heat.md")).node.title == "Heat"
    assert names(vault.list(path="vault/diary/", kind="diary").nodes) == ["First"]


def test_an_ambiguous_or_unknown_name_offers_candidates(vault):
    with pytest.raises(KgError, match=r"(?s)several.*Coding\.md.*Cooking\.md"):
        vault.show("ing")
    with pytest.raises(KgError, match='did you mean "Entropy"'):
        vault.show("Entorpy")


def test_a_note_is_shown_with_the_line_behind_each_connection(vault):
    details = vault.show("Coding")
    assert sorted(names(details.connections["concepts"])) == ["Entropy", "Redundancy"]
    assert details.connections["concepts"][0].lines == (("Coding.md", 5, "Bounds", "Entropy bounds the redundancy."),)
    assert [each.lines[0].line for each in details.connections["tags"] + details.connections["links"]] == [1, 7, 7]
    assert (details.related[0].node.title, details.related[0].reason) == ("Trees", "shares Entropy, #all/maths")


def test_a_concept_is_shown_with_its_uses_and_companions(vault):
    details = vault.show("Entropy")
    assert sorted(names(details.connections["mentioned_in"])) == ["Coding", "Heat", "Trees"]
    assert names(details.related) == ["Redundancy"]


def test_a_place_lists_its_entries_by_date(vault):
    assert names(vault.show("Lisbon").connections["mentioned_in"]) == ["First", "2024-05-02"]
    assert vault.list(kind="place").nodes[0].dates == ("2023-01-09", "2024-05-02")


def test_lists(vault):
    assert [(each.node.title, each.notes) for each in vault.list(kind="tag").nodes] == [("all", 5), ("all/maths", 2)]
    assert names(vault.list(kind="diary").nodes) == ["First", "2024-05-02"]
    assert names(vault.list(kind="concept", path="Trees").nodes) == ["Entropy"]
    assert names(vault.list(kind="missing").nodes) == ["Haet engine"]
    assert vault.list(since="2024").undated == 9


def test_a_path_prefers_links_and_concepts_to_a_catch_all_tag(vault):
    route = vault.path("Trees", "Heat engine")
    assert [node.title for node in route.nodes] == ["Trees", "Entropy", "Heat", "Heat engine"]
    assert [(step.kind, step.lines[0].line) for step in route.steps] == [("mentions", 3), ("mentions", 3), ("link", 3)]
    assert [node.title for node in vault.path("Cooking", "Heat").nodes] == ["Cooking", "all", "Heat"]
    assert vault.path("Alone", "Heat").nodes == ()


def test_check(vault, make_vault):
    make_vault({"x/Same.md": "#all", "y/Same.md": "#all", "Cooking.md": "\n[[Same]]", "x/Near.md": "[[Same]]"})
    health = vault.check()
    assert health.missing == (("Coding.md", 7, "Haet engine", "Heat engine.md"),)
    assert health.ambiguous == (("Cooking.md", 2, "Same", ("x/Same.md", "y/Same.md")),)
    assert "Alone.md" in health.orphans
    assert not health.ok


def test_orphans_alone_do_not_fail_the_check(kg, make_vault):
    make_vault({"a.md": ""})
    assert "a.md" in kg("check").stdout
    make_vault({"b.md": "[[c]]"})
    assert "b.md:1  [[c]]" in kg("check", status=1).stdout


def test_a_title_taken_from_a_numbered_section_does_not_stand_for_the_concept(make_vault):
    imported = "---\ntitle: Sample space\n---\n3. Sample space\n\nText on it."
    vault = make_vault({"Sample space.md": imported, "b.md": "这里的样本空间（sample space）是有限的。"})
    assert [each.node.path for each in vault.list(kind="concept").nodes] == [None]


@pytest.mark.parametrize("ask", [Vault.check, Vault.list, partial(Vault.graph, around="a", include_missing=True)])
def test_a_hidden_folder_is_walked_once(make_vault, monkeypatch, ask):
    vault = make_vault({"a.md": "[[Old]] [[Gone]]", ".trash/Old.md": ""})
    walk = Mock(wraps=left_out.list_files)
    monkeypatch.setattr(left_out, "list_files", walk)
    ask(vault)
    assert walk.call_count == 1


def test_a_new_title_in_an_ignored_bundle_is_seen(make_vault):
    vault = make_vault({"kg.yaml": "ignore: [old]", "a.md": "[[Otters]]", "old/x.textbundle/text.md": "# Seals"})
    assert [each.target for each in vault.check().missing] == ["Otters"]
    make_vault({"old/x.textbundle/text.md": "# Otters"})
    assert vault.check().missing == ()


def test_links_in_full_width_letters_make_a_course(make_vault):
    vault = make_vault({"Optics.md": "[[Ｌｅｃｔｕｒｅ １]] [[Ｌｅｃｔｕｒｅ ２]] [[Ｌｅｃｔｕｒｅ ３]]"})
    assert vault.show("Optics").node.kind == "course"


def test_a_long_line_is_cut_around_the_name_whatever_folding_does_to_lengths(make_vault):
    vault = make_vault({"a.md": "Straße " * 150 + "[[Heat]]" + " more" * 60, "Heat.md": ""})
    (backlink,) = vault.show("Heat").connections["backlinks"]
    assert backlink.lines[0].text.index("Heat") == 51
