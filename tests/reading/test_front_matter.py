import pytest

from tests.support import note_of, parse


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\ntags: [no, 1.10]\n---",
        "---\nTAG: no 1.10\n---",
        "---\ntags: no, 1.10\n---",
        "---\ntags: #no #1.10\n---",
        "---\ntags: [#no, #1.10]\n---",
        "---\ntags:\n  - #no\n  - '#1.10'\n  -\n---",
        "---\ntags:\n\t- no\n\t- 1.10\n---",
        "---\ntags：no，1.10\n---",
        "---\ntags: 【no，1.10】\n---",
        "---\ntags:no 1.10\n---",
        "\n--- \ntags: no 1.10\n...",
        "title: note\ntags: [no, 1.10]\n---",
        '+++\ntags = ["no", "1.10"]\n+++',
        "tags:: no, [[1.10]]",
        "- tags:: #no #[[1.10]]",
    ],
)
def test_tags_as_people_type_them(front_matter):
    parsed = parse(f"{front_matter}\ntext")
    assert (sorted(parsed.notes[0].note.tags), parsed.problems) == (["1.10", "no"], ())
    assert not parsed.notes[0].note.private


def test_wikilinks_in_values_are_links_quoted_or_not():
    (parsed,) = parse('---\nup: [[Parent, the]]\nsee:\n  - "[[A]] and [[B]]"\n  - [[C]]\n---\n').notes
    assert [(link.line, link.target) for link in parsed.links] == [(2, "Parent, the"), (4, "A"), (4, "B"), (5, "C")]


def test_aliases_split_at_commas_only():
    assert note_of("---\nalias: law of averages, 大数定律\n---\n").aliases == ("law of averages", "大数定律")
    assert note_of("---\naliases: ['Smith, Adam']\n---\n").aliases == ("Smith, Adam",)


@pytest.mark.parametrize("line", ["title: a: b", "owner: @me", "created: {{date}}", "x: " + "[" * 50_000])
def test_broken_front_matter_is_named_and_makes_the_note_private(line):
    parsed = parse(f"---\nalias: Kept\n{line}\n---\nbody")
    (problem,) = parsed.problems
    assert (problem.kind, problem.path) == ("front-matter", "note.md")
    assert problem.line in (2, 3)
    assert parsed.notes[0].note.private
    assert parsed.notes[0].note.aliases == ("Kept",)


@pytest.mark.parametrize(
    "text", ["---\n\nA rule, never closed.", "---\nWords between two rules, so: prose.\n\nMore.\n---\n"]
)
def test_rules_are_not_front_matter(text):
    parsed = parse(text)
    assert (parsed.problems, parsed.notes[0].note.private) == ((), False)


@pytest.mark.parametrize("folder", [".", "./", "/", "*", "~/vault"])
@pytest.mark.parametrize("form", ["kinds: {diary: {folders: ['X']}}", "private: {folders: ['X']}"])
def test_a_vault_that_is_all_private_has_no_fault_for_that(make_vault, form, folder):
    settings = form.replace("X", folder)
    report = make_vault({"kg.yaml": settings, "a.md": "Rain.", "b/c.md": "Weather: fine\n\nSun."}).index()
    assert (report.private, report.problems) == (2, ())


def test_a_yaml_alias_stands_for_its_value():
    note = note_of("---\ntopics: &both [x, y]\ntags: *both\naliases: *both\n---\n")
    assert (note.tags, note.aliases, note.private) == (("x", "y"), ("x", "y"), False)


@pytest.mark.parametrize(
    ("path", "text", "date"),
    [
        ("2020-01-01.md", "---\ndate: 2021-02-03T10:00\n---\n", "2021-02-03"),
        ("a.md", "---\ncreated: 2021-02\n---\n", "2021-02"),
        ("a.md", "---\ndate: '[[Feb 3rd, 2021]]'\n---\n", "2021-02-03"),
        ("2021_02_03.md", "", "2021-02-03"),
        ("_posts/2021-02-03-hello.md", "", "2021-02-03"),
        ("diary/2021/02/03.md", "", "2021-02-03"),
        ("diary/a.md", "2021.2.3 晴", "2021-02-03"),
        ("diary/a.md", "写于２０２１年２月３日", "2021-02-03"),
        ("diary/a.md", "# Walk\n\n3 February 2021", "2021-02-03"),
        ("diary/a.md", "25/12/2021", "2021-12-25"),
        ("diary/a.md", "02/03/2021", None),
        ("diary/a.md", "2021-02-30", None),
        ("diary/a.md", "one\n\ntwo\n\nthree\n\nback on 2001-02-03\n\n#Writing/2021", "2021"),
        ("a.md", "#Courses/Maths/1806", None),
        ("a.md", "It happened on 2021-02-03.", None),
    ],
)
def test_dates(path, text, date):
    assert note_of(text, path).date == date


def test_a_diary_file_is_split_at_its_date_headings():
    text = "# Year\n\n#shared\n\n## 2025-01-03\n\n#snow [[A]]\n\n### Evening\n\n## 2025年1月4日 雨\n\n[[B]]\n"
    first, second = parse(text, "diary/2025.md").notes
    assert (first.note.title, first.note.date, first.note.tags) == ("2025-01-03", "2025-01-03", ("shared", "snow"))
    assert (second.note.title, second.note.date, second.note.tags) == ("2025年1月4日 雨", "2025-01-04", ("shared",))
    assert [[link.target for link in each.links] for each in (first, second)] == [["A"], ["B"]]
    assert first.content.text + second.content.text == text
    assert len(parse(text, "changes.md").notes) == 1
    assert len(parse("## Day 1: 2021-05-03\n## May 4, 2021 rain", "diary/trip.md").notes) == 2
