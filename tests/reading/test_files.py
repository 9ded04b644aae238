import json
import os
import unicodedata

import pytest

from kg import KgError
from kg.text.decoding import decode
from tests.support import edges, found, titles, write_files

NOTE = "---\ntags: [读书]\n---\n# 卡尔·皮尔逊——小传\n\n今天在图书馆读到 Galton 的故事，见 [[b]]。\n"


def everything(vault):
    graph = vault.graph(include_private=True, include_missing=True)
    return list(graph.nodes(data=True)), list(graph.edges), vault.search("图书馆 galton")


@pytest.mark.parametrize(
    "saved",
    [
        NOTE.encode("utf-8-sig"),
        NOTE.encode("utf-16"),
        b"\xfe\xff" + NOTE.encode("utf-16-be"),
        NOTE.encode("gbk"),
        NOTE.replace("\n", "\r\n"),
        NOTE.replace("\n", "\r"),
        NOTE.replace(" ", "\u00a0"),
        NOTE.replace(" ", "\u2800"),
        NOTE.replace("Galton", "\x1b[1;32mGalton\x1b[0m"),
        NOTE.replace("图书", "图\u200b书"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(make_vault, saved):
    clean = everything(make_vault({"a.md": NOTE, "b.md": "b"}))
    assert everything(make_vault({"a.md": saved})) == clean


def test_one_chinese_tag_in_an_english_gbk_file_still_marks_the_diary(make_vault):
    vault = make_vault(
        {"a.md": "A long day in the library, with nothing to show for it.\n#日记".encode("gbk"), "b.md": ""}
    )
    assert titles(vault.graph(), "note") == ["b"]


def test_which_files_are_notes(make_vault):
    kept = ["A.MD", "b.txt", "c.markdown", ".hidden.md", "folder.md/d.md"]
    passed_over = ["._A.MD", ".git/e.md", "x/node_modules/f.md", "g.png", "logseq/bak/pages/h.md", ".trash/i.md"]
    assert found(make_vault(dict.fromkeys(kept + passed_over, "otter")), "otter") == [".hidden", "A", "b", "c", "d"]


def test_editors_own_exclusions_are_respected(make_vault):
    settings = {
        ".obsidian/app.json": json.dumps({"userIgnoreFilters": ["Arch", "/scratch\\d/"]}),
        ".obsidian/templates.json": '{"folder": "Forms"}',
        ".obsidian/daily-notes.json": '{"folder": "Days"}',
        "logseq/config.edn": '{;; :hidden ["/kept.md"]\n :hidden ["/old" "./attic"]}',
    }
    notes = dict.fromkeys(
        ["Archive/a.md", "scratch1.md", "Forms/b.md", "old/c.md", "attic/d.md", "kept.md", "Days/day.md"], "otter"
    )
    vault = make_vault(settings | notes)
    assert found(vault, "otter") == ["day", "kept"]
    assert found(vault, "kind:diary") == ["day"]


def test_logseq_hides_every_path_that_starts_as_given(make_vault):
    config = '{:hidden ["pages/old" ; "/kept"\n "/a]b"]\n :journals-directory "days;1"}'
    notes = dict.fromkeys(["pages/old___plans.md", "a]b/c.md", "kept.md", "days;1/day.md"], "otter")
    vault = make_vault({"logseq/config.edn": config} | notes)
    assert (found(vault, "otter"), found(vault, "kind:diary")) == (["day", "kept"], ["day"])


def test_the_daily_folder_of_obsidians_periodic_notes_is_a_diary(make_vault):
    settings = {".obsidian/plugins/periodic-notes/data.json": '{"daily": {"folder": "Log"}, "weekly": null}'}
    assert found(make_vault(settings | {"Log/a.md": "", "b.md": ""}), "kind:diary") == ["a"]


@pytest.mark.parametrize("mark", [b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"])
def test_a_byte_order_mark_alone_is_an_empty_file(make_vault, mark):
    vault = make_vault({"a.md": mark, "kg.yaml": mark})
    assert vault.check().problems == ()
    assert decode(mark).text == ""


def test_a_bundle_is_read_whatever_its_texts_extension_and_whatever_else_it_holds(make_vault):
    vault = make_vault({"Play.textbundle/text.fountain": "otter"})
    (vault.root / "Play.textbundle/lost").symlink_to("nowhere")
    assert found(vault, "otter") == ["Play"]


def test_an_excluded_tag_counts_among_any_number_of_doubtful_ones(make_vault):
    doubtful = " ".join(f"#a{number}x" for number in range(300))
    vault = make_vault({"a.md": f"```\n{doubtful} #zoo", "b.md": "#zoo", "c.md": ""})
    assert list(vault.graph(exclude_tag="zoo")) == ["c.md"]


def test_an_excluded_tag_counts_in_each_diary_entry_that_may_have_it(make_vault):
    vault = make_vault({"Diary/a.md": "## 2020-01-01\n#zoo\n## 2020-01-02\nat the#zoo\n## 2020-01-03\nHome."})
    assert titles(vault.graph(exclude_tag="zoo", include_private=True), "diary") == ["2020-01-03"]


def test_textbundles(make_vault):
    def info(**bear):
        return json.dumps({"net.shinyfrog.bear": bear})

    vault = make_vault(
        {
            "One.textbundle/text.md": "[[Binned title]] [[Two]] [[Unwritten]]",
            "One.textbundle/info.json": info(creationDate="2022-03-04T05:06:07Z"),
            "One.textbundle/assets/attached.md": "not a note",
            "Two.textbundle/text.txt": "",
            "Bin.textbundle/text.md": "# Binned title",
            "Bin.textbundle/info.json": info(trashed=1),
        }
    )
    graph = vault.graph(include_missing=True)
    assert edges(graph, "link") == [("One", "Two"), ("One", "Unwritten")]
    assert graph.nodes["One.textbundle"]["date"] == "2022-03-04"
    make_vault({"Bin.textbundle/info.json": info(trashed=0)})
    assert titles(vault.graph(), "note") == ["Binned title", "One", "Two"]


def test_names_in_any_unicode_form_or_none(make_vault):
    decomposed = unicodedata.normalize("NFD", "café.md")
    vault = make_vault({"café.md": "otter one", decomposed: "otter two"})
    if len(os.listdir(vault.root)) == 1:
        pytest.skip("this file system folds names itself")
    write_files(vault.root, {os.fsdecode("概率笔记.md".encode("gbk")): "otter three"})
    hits = vault.search("otter").hits
    assert sorted(hit.path for hit in hits) == ["café.md", "café.md", "概率笔记.md"]
    assert len({hit.id for hit in hits}) == len(titles(vault.graph(), "note")) == 3


def test_a_note_that_icloud_has_evicted_is_named(make_vault):
    (problem,) = make_vault({"sub/.Tea.md.icloud": "placeholder"}).check().problems
    assert str(problem) == "sub/Tea.md: skipped: iCloud has not downloaded it"


def test_a_folder_that_holds_only_a_backup_points_to_import(make_vault):
    (problem,) = make_vault({"Notes.bear2bk": "zip"}).check().problems
    assert "kg import" in problem.message
    assert make_vault({"a.md": ""}).check().problems == ()


def test_a_pasted_image_is_not_text(make_vault):
    vault = make_vault({"a.md": f"before ![](data:image/png;base64,{'otter/+' * 9000}) after"})
    assert (found(vault, "otter"), found(vault, "before after")) == ([], ["a"])


def test_a_drawing_is_searched_by_its_words_and_not_its_data(make_vault):
    data = '%%\n## Drawing\n```json\n{\n"strokeColor": "otter"\n}\n```\n%%'
    vault = make_vault({"a.md": f"---\nexcalidraw-plugin: parsed\n---\n{data}\nheron"})
    assert (found(vault, "otter"), vault.search("heron").hits[0].passages[0].line) == ([], 12)


def test_a_merged_export_gets_the_line_to_run(make_vault):
    (problem,) = make_vault({"all.txt": "#Courses/A\n\nOne.\n\nTwo.\n\n" * 12}).check().problems
    assert "kg import" in problem.message
    assert "all.txt" in problem.message


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("ignore: [a]\nprivat:\n  tags: [x]", 'kg.yaml:2: privat: unknown key; did you mean "private"'),
        ("private:\n  folders:\n    -\n", "kg.yaml:3: private.folders: expected text"),
        ("private: [Health]", "kg.yaml:1: private: expected `key: value` lines"),
        ("kinds:\n  essay: {}", "kg.yaml:2: kinds.essay: unknown key"),
        ("concepts:\n  merge:\n    - alone", "kg.yaml:3: concepts.merge: expected a list of two or more"),
        ("ignore: a\nignore: b", "kg.yaml:2: ignore: this key is given twice"),
        ("ignore: [a", "kg.yaml:"),
        ("# 设置\nignore: @old", "kg.yaml:2: text that starts with @ needs quotes"),
        ("version: 2", "this kg reads version 1 only"),
    ],
)
def test_a_mistake_in_the_config_names_its_key_and_line(make_vault, config, message):
    with pytest.raises(KgError) as error:
        make_vault({"kg.yaml": config, "a.md": "x"}).search("x")
    assert message in str(error.value)


@pytest.mark.parametrize(
    "config",
    [
        "private:\n  tags: [健康]\n".encode("gbk"),
        "private:\r\n  tags: [健康]\r\n".encode("utf-16"),
        "\ufeffPrivate：\n\ttags：其他，健康\n",
        "private:\n  tags:\n    - #健康\n",
    ],
)
def test_the_config_as_people_save_it(make_vault, config):
    assert titles(make_vault({"kg.yaml": config, "a.md": "#健康/牙", "b.md": ""}).graph(), "note") == ["b"]


@pytest.mark.parametrize("name", ["kg.yml", "kg.yaml.txt"])
def test_a_misnamed_config_is_not_passed_over(make_vault, name):
    with pytest.raises(KgError, match=f"rename {name}"):
        make_vault({name: "private: {tags: x}", "a.md": "#x"}).graph()


def test_a_config_that_leads_nowhere_is_not_passed_over(make_vault):
    vault = make_vault({"a.md": "#x"})
    (vault.root / "kg.yaml").symlink_to("moved.yaml")
    with pytest.raises(KgError, match=r"cannot read kg\.yaml"):
        vault.graph()


def test_a_change_to_the_config_applies_at_once(make_vault):
    vault = make_vault({"life/a.md": "otter", "b.md": "otter #people", "c.old.md": "otter"})
    assert titles(vault.graph(), "note") == ["a", "b", "c.old"]
    make_vault({"kg.yaml": "ignore: ['*.old.md']\nkinds:\n  diary: {folders: life}\n  concept: {tags: people}"})
    assert [(hit.title, hit.kind) for hit in vault.search("otter", sort="date").hits if hit.title != "b"] == [
        ("a", "diary")
    ]
    assert titles(vault.graph(), "concept") == ["b"]
