"""What holds for any notes: privacy, one order, agreement with search, and no failure."""

import os
import random
import shutil

import pytest

from kg.knowledge.concepts.keys import term_key

TERMS = [
    ("natural selection", "自然选择", "NS"),
    ("nervous system", "神经系统", "NS"),
    ("genetic drift", "遗传漂变", "GD"),
    ("unjust enrichment", "不当得利", "UE"),
    ("photosynthesis", "光合作用", "PHS"),
    ("marginal utility", "边际效用", "MU"),
]
FORMS = [
    "## {0} {1}",
    "## {0}",
    "## {1}",
    "这是{1}（{0}, {2}）。",
    "The {0} ({2}).",
    "{2}（{1}）",
    "On {0}.",
    "见{1}。",
]
HOSTILE_PIECES = ["(", "（a", "**", "**a** ", "a-", "A ", "是指", "称为", " called ", "中(AB)", "a#", "\n## a 中", "'s"]


def random_text(chance):
    def line():
        names = [chance.choice(TERMS)[index] for index in range(3)] if chance.random() < 0.2 else chance.choice(TERMS)
        return chance.choice(FORMS).format(*names)

    return "\n\n".join(line() for _ in range(chance.randint(1, 6)))


def random_files(chance):
    files = {f"{number}.md": random_text(chance) for number in range(8)}
    english, chinese, _ = chance.choice(TERMS)
    return {**files, f"concepts/{english}.md": f"---\naliases: [{chinese}]\n---\n{random_text(chance)}"}


@pytest.mark.parametrize("seed", range(15))
def test_notes_left_out_and_the_order_of_edits_have_no_effect(topics, tmp_path, seed):
    chance = random.Random(seed)
    files = random_files(chance)
    alone = topics(files)
    shutil.rmtree(tmp_path / "vault")
    others = {"0a.md": random_text(chance), "concepts/Quokka.md": random_text(chance), "places/Narnia.md": ""}
    topics(others)
    for path in chance.sample(sorted(files), len(files)):
        together = topics({path: files[path]}, left_out=others)
    assert repr(together) == repr(alone)


@pytest.mark.parametrize("seed", range(15))
def test_search_and_graph_agree_and_no_name_or_note_has_two_concepts(topics, look_up, seed):
    found = topics(random_files(random.Random(seed))).values()
    keys = [term_key(name) for each in found for name in (each.title, *each.aliases)]
    notes = [each.note for each in found if each.note]
    assert len(set(keys)) == len(keys)
    assert len(set(notes)) == len(notes)
    for each in found:
        names = {each.title, *each.aliases}
        assert all(set(look_up({}, name) or [name]) == names for name in names)


def test_the_hash_seed_has_no_effect(make_vault, kg):
    make_vault(random_files(random.Random(1)))
    outputs = set()
    for seed in "123":
        kg("index", "--clear")
        outputs.add(kg("list", "--kind", "concept", "--json", env={**os.environ, "PYTHONHASHSEED": seed}).stdout)
    assert len(outputs) == 1


def test_a_guest_joins_by_its_names_alone_and_only_if_named(topics):
    guests = {"concepts/Osmosis.md": "---\naliases: [渗透]\n---\n渗透作用（osmosis）", "concepts/Tort.md": "Osmosis."}
    found = topics({**guests, "a.md": "By osmosis."}, left_out=guests)
    assert list(found.values()) == [("concept", "Osmosis", ("渗透",), "concepts/Osmosis.md", {"a.md": (1,)}, None)]


@pytest.mark.parametrize("hidden", ["[[Quokka plan]]", "[[x|Quokka plan]]", "[Quokka plan](x.md)", "%%Quokka plan%%"])
def test_a_link_or_comment_in_a_heading_never_becomes_a_name(names, hidden):
    assert names(f"# {hidden}\n\n## {hidden} 短尾矮袋鼠", "A quokka plan.") == []


@pytest.mark.parametrize("piece", HOSTILE_PIECES)
def test_a_long_run_of_one_mark_spoils_nothing(names, piece):
    assert names("渗透作用（osmosis）\n\n" + piece * 5_000) == [{"osmosis", "渗透作用"}]
