from tests.support import found


def test_two_letters_do_not_join_one_notes_translation_to_anothers_expansion(make_vault):
    vault = make_vault({"os.md": "常用的是**时间片轮转**（RR）。", "dns.md": "A zone lists its resource records (RR)."})
    assert found(vault, "resource records") == ["dns", "os"]
    assert all("时间片轮转" not in each.node.aliases for each in vault.list(kind="concept").nodes)
    assert "时间片轮转" not in vault.search("resource records").other_names
