import pytest

from tests.importing.samples import import_text, paragraphs

SYLLABUS = [
    *("**Statistics**", "#Courses/Stats"),
    "[[Lecture 1. Sampling Plans and Bias 抽样方案与偏差]] [[Lecture 2. The F-test F检验]]",
    "[[Lecture 3. Time Series 1]] [[Lecture 4. Time Series 2]] [[Lecture 5. Kernels|kernels]] [[Lecture 6. Priors]]",
    *("**Lecture 6. Priors**", "#Courses/Stats", "Beliefs."),
]


def titles(tmp_path, *lines):
    return [note.title for note in import_text(tmp_path, paragraphs(*SYLLABUS, *lines)).notes[2:]]


@pytest.mark.parametrize(
    ("body", "title"),
    [
        (["1. Bias in a sampling plan"], "Lecture 1. Sampling Plans and Bias 抽样方案与偏差"),
        (["1. Objectives", "2. 抽样方案与偏差"], "Lecture 1. Sampling Plans and Bias 抽样方案与偏差"),
        (["1. Objectives", "Kernels", "We smooth things."], "Lecture 5. Kernels"),
        (["1. Lecture 5 overview", "2. Smoothing"], "Lecture 5. Kernels"),
        (["1. Time series 2"], "Lecture 4. Time Series 2"),
        (["1. Time series"], "Time series"),
        (["1. Sampling"], "Sampling"),
        (["1. Priors"], "Priors"),
        (["1. A proof that the F test is exact"], "A proof that the F test is exact"),
        (["1. Lecture 9 overview", "2. Kernels"], "Kernels"),
        (["1. Trees", "2. Forests", "3. Kernels"], "Trees"),
        (["Just some words. And more of them."], "Just some words"),
        ([], "Untitled"),
    ],
)
def test_a_link_names_a_note_only_when_it_clearly_fits(tmp_path, body, title):
    assert titles(tmp_path, "#Courses/Stats", *body) == [title]


def test_two_notes_that_fit_one_link_both_go_without(tmp_path):
    assert titles(tmp_path, *["#Courses/Stats", "1. Kernels"] * 2) == ["Kernels", "Kernels"]


def test_another_courses_links_name_nothing(tmp_path):
    assert titles(tmp_path, "#Courses/Algebra", "1. Kernels") == ["Kernels"]


def test_the_diarys_links_name_nothing(tmp_path):
    text = paragraphs("[[Lecture 1. Kernels]]", "#Writing #Courses/Stats", "#Courses/Stats", "1. Kernels")
    assert import_text(tmp_path, text).notes[-1].title == "Kernels"
