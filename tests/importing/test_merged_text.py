import pytest

from kg.importers.run import import_notes
from tests.importing.samples import contents, import_text, paragraphs, public_text, read_back

DIARY = [
    *("**Ferry to the island**", "The gulls followed us out.", "#Writing/2019 #Writing/杂谈"),
    *("今天下雨，没有出门。", "#Writing/2020"),
    *("夜航船> 江湖夜雨十年灯", "2021.3.4 读完了。", "#Writing/2021", "#旅行/大理"),
]
COURSES = [
    *("#Courses/Stats", "1. Objectives", "2. Counting outcomes", "**3. Permutations**"),
    *("#Courses/Stats", "**1. Coin tossing**"),
    *("**Lecture 3. Variance 方差**", "#Courses/Stats", "#Maths & Models#", "1. Spread", "#Revision"),
    *("**[Lecture 4] Tails** 尾部", "#Revision #Courses/Stats", "#todo", "x = np.array([[1], [2]])", "Bounds."),
]
UNTITLED = ["#Courses/Stats", "1. Counting outcomes", "LECTURE"]
TITLED = ["**Lecture 2. Means**", "#Courses/Stats", "1. Averages", "LECTURE"]
ENTRY = ["SECRET walk.", "#Writing/2019"]


def test_each_entry_and_course_note_becomes_a_file(tmp_path):
    report = import_text(tmp_path, paragraphs(*DIARY, *COURSES))
    notes = [read_back(tmp_path / "notes", note.path) for note in report.notes]
    assert [(note.title, note.kind, note.private, note.date) for note in notes] == [
        ("Ferry to the island", "diary", True, "2019"),
        ("今天下雨，没有出门", "diary", True, "2020"),
        ("夜航船", "diary", True, "2021-03-04"),
        ("Counting outcomes", "lecture", False, None),
        ("Coin tossing", "lecture", False, None),
        ("Lecture 3. Variance 方差", "lecture", False, None),
        ("[Lecture 4] Tails 尾部", "lecture", False, None),
    ]
    assert set(notes[2].tags) == {"Writing/2021", "旅行/大理"}
    assert set(notes[5].tags) == {"Courses/Stats", "Maths & Models", "Revision"}
    assert [note.lines for note in report.notes][:3] == [(1, 6), (7, 10), (11, 18)]
    assert not any(note.doubt for note in report.notes)


@pytest.mark.parametrize(
    "diary",
    [
        ENTRY,
        [*ENTRY, "#SECRET/trip"],
        [*ENTRY, "SECRET with no closing tags."],
        [*ENTRY, "SECRET with no closing tags.", "**SECRET in bold**"],
        [*ENTRY, "**SECRET alone in bold**"],
        [*ENTRY, "# SECRET heading"],
        [*ENTRY, "SECRET trip.", "#SECRET/trip"],
        [*ENTRY, "**SECRET in bold**", "#SECRET/trip"],
        ["SECRET, and no tags at all."],
        ["SECRET with tags on its line. #Writing/2019"],
        ["SECRET about a course.", "#Writing/2019 #Courses/Stats"],
        ["SECRET about a course.", "#Courses/Stats", "#Writing/2019"],
        ["SECRET about a course.", "#Writing/2019", "#Courses/Stats", *ENTRY],
        [*ENTRY, "SECRET one", "#Courses/Stats", "SECRET two", "#Courses/Stats", *ENTRY],
        ["```", "SECRET in an open fence", "#Writing/2019", "$$", "SECRET in an open formula", "#Writing/2020"],
        ["**SECRET title**", "#Writing/2019", "SECRET under its tags"],
        ["[[SECRET title]]", "#Writing/2019", "**SECRET title**"],
    ],
)
@pytest.mark.parametrize("course", [UNTITLED, TITLED])
def test_the_first_course_note_takes_nothing_from_the_diary(tmp_path, diary, course):
    report = import_text(tmp_path, paragraphs(*diary, *course, "```", "code", "```"))
    public = public_text(tmp_path / "notes", report)
    assert "SECRET" not in public
    assert "LECTURE" in public


@pytest.mark.parametrize(
    "diary",
    [
        ENTRY,
        ["**SECRET title**", *ENTRY],
        ["SECRET with no closing tags.", "**SECRET title**", *ENTRY],
        ["2. SECRET in a list", "SECRET cost $5", *ENTRY],
        ["SECRET trip.", "#旅行/大理", *ENTRY],
        ["SECRET trip.", "#旅行/大理"],
        ["SECRET trip.", "**SECRET in bold**", "#旅行/大理", "SECRET with no closing tags."],
        ["SECRET trip.", "#旅行/大理", "1. SECRET in a list"],
        [*ENTRY, "SECRET with no closing tags."],
    ],
)
def test_the_course_note_that_runs_into_the_diary_is_held_back(tmp_path, diary):
    report = import_text(tmp_path, paragraphs(*UNTITLED, *TITLED, *diary))
    assert "SECRET" not in public_text(tmp_path / "notes", report)
    first, last = report.notes[:2]
    assert (first.private, last.title, bool(last.doubt)) == (False, "Lecture 2. Means", True)
    assert "private: true" in (tmp_path / "notes" / last.path).read_text("utf-8")


def test_a_titled_entry_is_cut_from_the_course_note_before_it(tmp_path):
    report = import_text(tmp_path, paragraphs(*TITLED, "**Harbour**", *ENTRY))
    assert [note.title for note in report.notes] == ["Lecture 2. Means", "Harbour"]


def test_the_first_course_note_keeps_a_title_that_its_text_bears_out(tmp_path):
    report = import_text(tmp_path, paragraphs(*ENTRY, "**Markov chains**", "#Courses/Stats", "A Markov chain forgets."))
    assert [(note.title, note.private) for note in report.notes][1:] == [("Markov chains", False)]


def test_a_private_tag_between_two_notes_holds_back_both(tmp_path):
    report = import_text(tmp_path, paragraphs(*UNTITLED, "#private", *UNTITLED))
    assert [note.private for note in report.notes] == [True, True]


def test_front_matter_goes_with_the_note_under_it(tmp_path):
    report = import_text(tmp_path, paragraphs(*UNTITLED, "---\ndraft: true\n---", *TITLED))
    assert [read_back(tmp_path / "notes", note.path).private for note in report.notes] == [False, True]


def test_a_mark_on_the_file_covers_all_its_notes(tmp_path):
    report = import_text(tmp_path, paragraphs("---\nprivate: true\n---", *UNTITLED, *TITLED))
    assert len(report.notes) == 2
    assert public_text(tmp_path / "notes", report) == ""


@pytest.mark.parametrize(
    ("lines", "private"),
    [
        (["**Soup**", "#Recipes", "Simmer it.", "**Bread**", "#Baking", "Knead it."], False),
        (["**Soup**", "Simmer it.", "#Recipes", "**Bread**", "Knead it.", "#Baking"], True),
    ],
)
def test_other_tags_open_or_close_as_the_file_begins(tmp_path, lines, private):
    report = import_text(tmp_path, paragraphs(*lines))
    assert [(note.title, note.tags, note.private) for note in report.notes] == [
        ("Soup", ("Recipes",), private),
        ("Bread", ("Baking",), private),
    ]


def test_tags_that_an_open_fence_hides_are_kept(tmp_path):
    report = import_text(tmp_path, paragraphs("```", *ENTRY))
    assert read_back(tmp_path / "notes", report.notes[0].path).tags == ("Writing/2019",)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("gbk", "\n")])
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, line_end):
    text = paragraphs(*DIARY, *COURSES)
    import_text(tmp_path, text)
    (tmp_path / "other.txt").write_bytes(text.replace("\n", line_end).encode(encoding))
    import_notes(tmp_path / "other.txt", tmp_path / "other")
    assert contents(tmp_path / "other") == contents(tmp_path / "notes")


def test_pictures_beside_the_file_are_copied_and_others_are_not(tmp_path):
    folder = tmp_path / "export"
    (folder / "img").mkdir(parents=True)
    (folder / "img/a plot.png").write_bytes(b"plot")
    (tmp_path / "outside.png").write_bytes(b"outside")
    import_text(folder, paragraphs(*TITLED, "![](img/a%20plot.png) ![](../outside.png)"))
    files = contents(folder / "notes")
    assert files.keys() == {"Lecture 2. Means.md", "assets/Lecture 2 Means/a plot.png"}
    assert b"![](assets/Lecture%202%20Means/a%20plot.png) ![](../outside.png)" in files["Lecture 2. Means.md"]


def test_entries_of_one_line_with_their_tags_stay_apart(tmp_path):
    report = import_text(tmp_path, paragraphs(*ENTRY, "Snow. #Writing/2020", "#Weather", "Thaw. #Writing/2021"))
    assert [note.tags for note in report.notes] == [("Writing/2019",), ("Writing/2020", "Weather"), ("Writing/2021",)]


def test_tags_between_the_diarys_and_a_courses_stay_with_the_diary(tmp_path):
    report = import_text(tmp_path, paragraphs(*ENTRY, "#Exams", *UNTITLED, "#Courses/Stats #Exams", "1. Means"))
    assert [note.tags for note in report.notes][:2] == [("Writing/2019", "Exams"), ("Courses/Stats",)]


@pytest.mark.parametrize(
    ("entry", "after"),
    [
        (["2021.3.4", "SECRET walk."], []),
        (["**4 March 2021**", "SECRET walk."], TITLED),
        (["SECRET walk.", "本文发表于2021年3月4日"], TITLED),
        (["SECRET walk.", "1. Buy tea", "——2021.3.4 于青城山"], []),
        (["2021年3月4日，晴。SECRET walk."], []),
        (["Valentine's> SECRET roses", "Home by dusk."], []),
        (["SECRET walk> 空山不见人", "Home by dusk."], []),
    ],
)
def test_an_untagged_entry_that_shows_its_shape_keeps_the_note_above_private(tmp_path, entry, after):
    report = import_text(tmp_path, paragraphs(*TITLED, *UNTITLED, *entry, *after))
    assert "SECRET" not in public_text(tmp_path / "notes", report)
    assert [bool(note.doubt) for note in report.notes] == [False, True, *[False] * bool(after)]


@pytest.mark.parametrize(
    "body",
    [
        ["2021-03-04", "1. Averages", "Text."],
        ["1. Averages", "The census of 2021-03-04 gave these."],
        ["1. History", "1908年3月1日，论文发表。", "2. Tests", "If x> y, reject."],
        ["1. Dates", "```\n2021-03-04\n```"],
    ],
)
def test_a_lectures_own_dates_leave_it_public(tmp_path, body):
    assert [note.private for note in import_text(tmp_path, paragraphs(*TITLED, "#Courses/Stats", *body)).notes] == [
        False,
        False,
    ]
