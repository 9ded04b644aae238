"""However the work is shared among processes, the answers are the same."""

import json
from random import Random

import pytest

from kg import Vault
from kg.knowledge.concepts.pairs import pairs_in
from kg.search.searchable import searchable
from tests.random_notes import note_text
from tests.support import write_files

QUERIES = ["run", "sample mean", "MSE", "均值", "ru*", "aples", "w17"]


def test_notes_read_all_at_once_answer_like_notes_read_a_few_at_a_time(tmp_path, monkeypatch):
    random, root = Random(0), tmp_path / "vault"
    for start in range(0, 450, 150):
        write_files(root, {f"{n}.md": f"{note_text(random)}w{n} {'red, ' * 1000}" for n in range(start, start + 150)})
        slowly = [Vault(root, processes=1).search(query, limit=30) for query in QUERIES]
    monkeypatch.setenv("KG_CACHE_DIR", str(tmp_path / "other"))
    assert [Vault(root, processes=2).search(query, limit=30) for query in QUERIES] == slowly
    assert all(result.total for result in slowly)


@pytest.mark.parametrize("text", ["海獭很可爱。", "海獭（sea otter）很可爱。"])
def test_an_edit_is_read_alike_whichever_core_parses_it(kg, make_vault, text):
    make_vault({"gbk.md": text.encode("gbk"), "wide.md": text.encode("utf-16"), "binary.md": bytes(500)})
    done = kg("search", "海獭", "--json")
    assert sorted(hit["path"] for hit in json.loads(done.stdout)["hits"]) == ["gbk.md", "wide.md"]
    assert "binary.md: skipped: it is not text" in done.stderr


def test_a_shared_fact_can_be_read_while_much_is_being_written(make_vault):
    def read_while_writing(session):
        keys = list(session.cache.lengths)
        shared = session.cache.share(searchable, keys)
        under_way = shared.each(keys)
        first = next(under_way)
        session.cache.fact_table(pairs_in)
        session.cache.remember("large", "", bytes(20_000_000))
        return [text.titles for _, text in (first, *under_way, *shared.each(keys))]

    assert make_vault({"a.md": "", "b.md": "", "c.md": ""})._run(read_while_writing) == [*"abcabc"]
