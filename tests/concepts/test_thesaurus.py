"""Search finds a concept's other names."""

import subprocess
import sys
from unittest.mock import Mock

import pytest

from kg.knowledge.concepts import merging
from tests.support import found

FILES = {"a.md": "用聚合酶链式反应（polymerase chain reaction, PCR）。", "b.md": "Run a PCR.", "c.md": "聚合酶鏈式反應"}


@pytest.mark.parametrize("name", ["The Polymerase Chain-Reactions", "pcr", "PCRs", "聚合酶鏈式反應"])
def test_any_spelling_of_any_name_gives_them_all(look_up, name):
    assert look_up(FILES, name) == ("polymerase chain reaction", "聚合酶链式反应", "PCR")


@pytest.mark.parametrize("name", ["chain reaction", "", "?", "\ud800"])
def test_other_text_gives_none(look_up, name):
    assert look_up(FILES, name) == ()


def test_search_follows_an_edit(make_vault):
    assert found(make_vault(FILES), "polymerase chain reaction") == ["a", "b", "c"]
    assert found(make_vault({"a.md": "A polymerase chain reaction."}), "polymerase chain reaction") == ["a"]


def test_names_are_merged_again_only_if_an_edit_changes_a_pair(make_vault, monkeypatch):
    make_vault(FILES).index()
    merge = Mock(wraps=merging.merge)
    monkeypatch.setattr(merging, "merge", merge)
    assert found(make_vault({"a.md": FILES["a.md"] + "\n\nMore.", "b.md": "A PCR."}), "PCR") == ["a", "b", "c"]
    assert merge.call_count == 0
    assert found(make_vault({"a.md": "用聚合酶链式反应（polymerase chain reaction）。"}), "PCR") == ["b"]
    assert merge.call_count == 1


def test_search_follows_an_edit_to_the_aliases_of_a_concept_note(make_vault):
    assert found(make_vault({"concepts/Otter.md": "alias:: 水獭", "a.md": "水獭", "b.md": "海獭"}), "otter") == [
        "Otter",
        "a",
    ]
    assert found(make_vault({"concepts/Otter.md": "alias:: 海獭"}), "otter") == ["Otter", "b"]


def test_search_after_an_edit_in_english_leaves_the_chinese_dictionary_unloaded(make_vault):
    make_vault(FILES).index()
    vault = make_vault({"b.md": "Run a PCR on deoxyribonucleic acid (DNA)."})
    script = "import sys, kg; print(kg.Vault(sys.argv[1]).search('DNA').total, 'rjieba' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, vault.root], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["1", "False"]
