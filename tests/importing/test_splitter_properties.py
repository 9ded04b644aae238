import random
import re
from itertools import count

import pytest

from kg.importers.merged.pieces import split
from kg.notes.front_matter import read_front_matter
from kg.notes.raw import read_raw
from kg.notes.reader import parse_raw
from kg.notes.settings import Rules
from tests.importing.samples import import_text, public_text

DIARY_LINES = [
    *("{} went by.", "今天{}很好。", "**{}**", "**{}**> a quotation", "{}> 引文", "# {}", "1. {}", "> {}", "- {}"),
    *("2019.5.6 {}", "```\n{}", "$$ {}", "<!-- {}", "[[{}]]", "---\n{}", "{} #mood"),
]
CLOSINGS = [
    "#Writing/2019 #Writing/杂谈",
    "#Writing/2020\n\n#{}",
    "#日记",
    "#{} #Writing",
    "{} #Diary/2021",
    "#{}",
    "{}",
]
COURSE_LINES = ["{} holds.", "2. {}", "**3. {}**", "$$\n{}\n$$", "# {}\nx = f(1)", "```\n{}\n```", "[[{}]]"]
OPENINGS = ["#Courses/A", "#Maths #Courses/B", "#Courses/A\n\n#Maths & More#"]
MARKS = [
    *("#Writing", "#Courses/A", "#x", "#a b#", "#private", "**", "**T**", "# ", "> ", "1. ", "Lecture 2", "[[", "]]"),
    *("```", "$$", "---", "title: a", "private: ", "a:: b", "+++", "](", "字", "word", "2020-01-02", "\\", " ", "\t"),
    *("\u2028", "\x85", "\x0c", "\u00a0", "\ufeff", "\x1b", "😀", "/", ".", *["\n"] * 8, *["\n\n"] * 8),
]


def export(chance):
    """Return a run of diary entries and a run of course notes, in either order, and how many course notes."""
    numbers = count()

    def filled(lines, word):
        return [line.format(f"{word}{next(numbers)}q") for line in lines]

    diary, courses = [], []
    entries, notes = chance.randint(1, 5), chance.randint(1, 5)
    tagged = chance.randrange(entries)  # With no diary tag at all, a diary at the end is just more of the last note.
    for entry in range(entries):
        closing = chance.choice(CLOSINGS[:5] if entry == tagged else CLOSINGS)
        diary += filled([*chance.choices(DIARY_LINES, k=chance.randint(1, 4)), closing], "secret")
    for _ in range(notes):
        title = chance.choice([[], ["**Lecture 7. {}**"], ["**{}**"]])
        body = chance.choices(COURSE_LINES, k=chance.randint(0, 3))
        courses += filled([*title, chance.choice(OPENINGS), "1. {}", *body, "{} ends it."], "lesson")
    is_diary_first = chance.random() < 0.5
    text = chance.choice(["\n", "\n\n"]).join(diary + courses if is_diary_first else courses + diary)
    return text, notes if is_diary_first else notes - 1


def written_text(dest, report):
    files = [(dest / note.path).read_bytes().decode() for note in report.notes]
    return "".join(text[read_front_matter(text).end :] for text in files)


@pytest.mark.parametrize("seed", range(2))
def test_no_text_is_lost_or_doubled_and_the_diary_stays_private(tmp_path, seed):
    chance = random.Random(seed)
    for number in range(40):
        text, sure_notes = export(chance)
        (folder := tmp_path / str(number)).mkdir()
        report = import_text(folder, text)
        assert written_text(folder / "notes", report) == text
        assert "secret" not in public_text(folder / "notes", report), text
        assert sum(not note.private for note in report.notes) == sure_notes, text


def test_no_piece_with_diary_text_is_taken_for_a_course_note():
    chance = random.Random(7)
    for _ in range(1000):
        text, _ = export(chance)
        assert not any("secret" in piece.text for piece in split(text) if not (piece.is_closed or piece.doubt)), text


def test_any_text_is_cut_into_whole_lines():
    chance = random.Random(11)
    for _ in range(3000):
        text = "".join(chance.sample([*chance.choices(MARKS, k=39), "word"], k=40))
        pieces = split(text)
        assert "".join(piece.text for piece in pieces) == text
        assert [piece.first_line for piece in pieces] == [1, *(piece.last_line + 1 for piece in pieces[:-1])]
        assert all(re.search(r"\S", piece.text) for piece in pieces)


def test_any_text_is_written_so_that_private_notes_read_as_private(tmp_path):
    chance = random.Random(13)
    for number in range(60):
        (folder := tmp_path / str(number)).mkdir()
        for note in import_text(folder, "".join(chance.choices(MARKS, k=40)) + "x").notes:
            read = parse_raw(note.path, read_raw(str(folder / "notes"), note.path), Rules()).notes[0].note
            assert read.private or not note.private
