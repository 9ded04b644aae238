import json
import stat
import unicodedata
import zipfile

import pytest

from kg import Vault
from kg.errors import KgError
from kg.importers.run import import_notes
from tests.importing.samples import TOP, archive, bundle, contents, read_back
from tests.support import write_files

GOOD = bundle("Good", "# Good\n\n#Courses/Stats\n")


def imported(tmp_path, *bundles):
    return import_notes(archive(tmp_path / "in/backup.bear2bk", *bundles), tmp_path / "notes")


def test_a_backup_gives_its_live_notes_with_tags_dates_and_attachments(tmp_path):
    text = "# Tides: a log\n\n#Sea/北海\n\n![](assets/high%20tide%20(1).png) [map](assets/map.pdf#page=2)"
    report = imported(
        tmp_path,
        bundle("Tides a log", text, {"high tide (1).png": b"\x89PNG", "map.pdf": b"%PDF"}, tags=["Sea/北海", "Logs"]),
        bundle("Old", "# Old", trashed=1),
        bundle("Locked", "", encrypted=1),
        {f"{TOP}/tags.json": "{}", f"__MACOSX/{TOP}/._Old.textbundle": "x"},
    )
    assert (report.trashed, report.encrypted, report.attachments, report.problems) == (1, 1, 2, ())
    note = read_back(tmp_path / "notes", "Tides- a log.md")
    assert (note.title, set(note.tags), note.date) == ("Tides: a log", {"Sea/北海", "Logs"}, "2026-02-03")
    files = contents(tmp_path / "notes")
    assert files["assets/Tides- a log/high tide (1).png"] == b"\x89PNG"
    links = b"![](assets/Tides-%20a%20log/high%20tide%20%281%29.png) [map](assets/Tides-%20a%20log/map.pdf#page=2)"
    assert files["Tides- a log.md"].endswith(links)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("A", "---\ndate: 2001-02-03\ntitle: Own\n---\nText", ("Own", "2001-02-03", False)),
        ("A", "---\ntags: [x]\n---\nText", ("A", "2026-02-03", False)),
        ("A", "+++\ndraft = true\n+++\nText", ("A", "2026-02-03", True)),
        ("A", "private:: true\n\nText", ("A", "2026-02-03", True)),
        ("A", "---\npublish: true\n---\n# Trip\n#Writing", ("Trip", "2026-02-03", False)),
        ("2022-11-05", "# Rainy day", ("Rainy day", "2022-11-05", True)),
        ("2026-02-03T100000Z", "# \nA stray thought. More.", ("A stray thought", "2026-02-03", True)),
        ("Untitled 7", "#Courses/Stats\n\n1. Goals\n\n2. Medians\n\nText", ("Medians", "2026-02-03", False)),
    ],
)
def test_a_note_reads_as_it_did_in_its_bundle(tmp_path, name, text, expected):
    note = read_back(tmp_path / "notes", imported(tmp_path, bundle(name, text)).notes[0].path)
    assert (note.title, note.date, note.private) == expected


def test_a_text_file_attached_to_the_diary_is_no_note(tmp_path):
    imported(tmp_path, GOOD, bundle("Day", "# Day.textbundle\n#Writing", {"letter.txt": "SECRET", "text.md": "SECRET"}))
    assert b"SECRET" in contents(tmp_path / "notes").values()
    assert Vault(tmp_path / "notes").index().notes == 2


def test_a_folder_of_sources_is_read_whole(tmp_path):
    source = write_files(
        tmp_path / "in",
        {
            "Loose.textbundle/text.md": "# Loose",
            "merged.txt": "**Lecture 1**\n#Courses/A\nText",
            "Diary/walk.md": "# Walk\n#outdoors\nText",
            "broken.textpack": "not a zip",
            "photo.jpg": b"\xff\xd8",
        },
    )
    archive(source / "Packed.textpack", {"Packed.textbundle/text.markdown": "# Packed"})
    archive(source / "Bare.textpack", {"text.md": "Words", "info.json": json.dumps({"version": 2})})
    archive(source / "1.bear2bk", bundle("N", "# Old", modificationDate="2026-01-01"), bundle("T", "# Binned since"))
    archive(source / "2.bear2bk", bundle("N", "# New", modificationDate="2026-02-01"), bundle("T", "# T", trashed=1))
    for _ in range(2):
        report = import_notes(source, source / "out")
        titles = {note.title: note.private for note in report.notes}
        assert titles == dict.fromkeys(["New", "Bare", "Packed", "Loose", "Lecture 1"], False) | {"Walk": True}
        assert [problem.path for problem in report.problems if problem.kind == "skipped"] == ["in/broken.textpack"]


def test_no_entry_lands_outside_the_destination(tmp_path):
    link = zipfile.ZipInfo(f"{TOP}/Good.textbundle/assets/link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    escapes = {
        "../up.textbundle/text.md": "# Up",
        f"{tmp_path}/absolute.textbundle/text.md": "# Absolute",
        f"{TOP}/Good.textbundle/assets/../../../../up.png": "x",
        f"{TOP}/Good.textbundle/assets/..\\..\\up.png": "x",
        link: str(tmp_path),
    }
    report = imported(tmp_path, GOOD, escapes, bundle("Dots", "# ../../Dots", {"C:evil.png": "x"}))
    assert len(report.problems) == len(escapes)
    written = {"in/backup.bear2bk", "notes/Good.md", "notes/-..-Dots.md", "notes/assets/- -Dots/C-evil.png"}
    assert contents(tmp_path).keys() == written
    assert not any(path.is_symlink() for path in tmp_path.rglob("*"))


def test_a_linked_folder_in_the_destination_is_not_written_through(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    write_files(tmp_path / "notes", {}).joinpath("assets").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(KgError, match="symbolic link"):
        imported(tmp_path, bundle("A", "# A", {"a.png": "x"}))
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("info.json", "{", "info.json is damaged"),
        ("text.md", bytes(100), "not text"),
        ("text.md", bytes(21 << 20), "over 20 MB"),
        ("text.md", "---\na: " + "b" * 300_000 + "\n---\n", "over 256 KB"),
    ],
    ids=range(4),
)
def test_one_bad_note_is_skipped_with_a_message(tmp_path, file, content, cause):
    report = imported(tmp_path, GOOD, bundle("Bad", "# Bad") | {f"{TOP}/Bad.textbundle/{file}": content})
    assert [note.title for note in report.notes] == ["Good"]
    assert [(problem.path, cause in problem.message) for problem in report.problems] == [("Bad.textbundle", True)]


def test_utf8_names_that_are_not_flagged_as_such_are_read(tmp_path):
    source = archive(tmp_path / "b.bear2bk", {"@@@@@@.textbundle/text.md": "Text"})
    source.write_bytes(source.read_bytes().replace(b"@@@@@@", "大理".encode()))
    assert import_notes(source, tmp_path / "notes").notes[0].path == "大理.md"


def test_names_are_safe_everywhere_and_never_collide(tmp_path):
    titles = ["Café", unicodedata.normalize("NFD", "Café"), "CAFÉ", "Café 2", "con", "NUL.txt", "COM¹", "a/b", "a:b"]
    titles += ["end.", "end", ".hidden", "._x", "...", "长" * 200, "长" * 199 + "短", "한" * 99, 'a<>"|?*\\z', "a\x1bz"]
    report = imported(
        tmp_path, *(bundle(f"n{n}", f"---\ntitle: {json.dumps(t)}\n---\n{n}") for n, t in enumerate(titles))
    )
    names = [unicodedata.normalize("NFD", path).casefold() for path in contents(tmp_path / "notes")]
    assert len(set(names)) == len(report.notes) == len(titles)
    for name in names:
        assert len(name.encode("utf-16-le")) // 2 <= 200
        assert name.isprintable() and not set(name) & set('<>:"/\\|?*') and not name.startswith(".")
        assert name.partition(".")[0] not in ("con", "nul", "com¹")
    assert Vault(tmp_path / "notes").index().notes == len(titles)


def test_a_private_namesake_does_not_number_a_public_note(tmp_path):
    report = imported(tmp_path, bundle("A", "# Rain\n#Writing"), bundle("B", "# Rain\n#Weather"))
    assert [note.path for note in report.notes] == ["Rain 2.md", "Rain.md"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.bear2bk", b"PK\x03\x04 and no more", "not a zip archive"),
        ("empty.txt", b" \n", "found no notes"),
        ("binary.txt", bytes(99), "not text"),
        ("slides.pdf", b"%PDF", "kg reads .bear2bk"),
        ("absent.txt", None, "no such file"),
    ],
)
def test_a_bad_source_is_an_error_that_names_the_cause(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(KgError, match=cause):
        import_notes(tmp_path / name, tmp_path / "notes")
    assert not (tmp_path / "notes").exists()


def test_namesakes_keep_the_numbers_that_bear_gave_them(tmp_path):
    imported(tmp_path, bundle("Rain 2", "# Rain\nsecond"), bundle("Rain", "# Rain\nfirst"))
    assert contents(tmp_path / "notes")["Rain.md"].endswith(b"first")


@pytest.mark.parametrize("folder", ["", "Kite/", "Kite.textbundle/"])
def test_a_textpack_is_read_whatever_its_top_folder(tmp_path, folder):
    source = archive(tmp_path / "Kite.textpack", {f"{folder}text.txt": "Wind", f"{folder}assets/a.png": "x"})
    assert import_notes(source, tmp_path / "notes").problems == ()
    assert contents(tmp_path / "notes").keys() == {"Kite.md", "assets/Kite/a.png"}


@pytest.mark.parametrize(
    ("written", "relinked"),
    [
        ("[assets/风 筝.png]", "![风 筝.png](assets/Kite/风%20筝.png)"),
        ("[image:0A-1B/风 筝.png]", "![风 筝.png](assets/Kite/风%20筝.png)"),
        ("[file:0A-1B/plan.pdf]", "[plan.pdf](assets/Kite/plan.pdf)"),
        ("<a href='assets/plan.pdf'>plan</a>", "<a href='assets/Kite/plan.pdf'>plan</a>"),
        ("[assets/plan.pdf](assets/plan.pdf)", "[assets/plan.pdf](assets/Kite/plan.pdf)"),
        ("[assets/absent.png]", "[assets/absent.png]"),
    ],
)
def test_each_way_of_attaching_a_file_still_leads_to_it(tmp_path, written, relinked):
    imported(tmp_path, bundle("Kite", f"# Kite\n{written}", {"风 筝.png": "x", "plan.pdf": "x"}))
    assert contents(tmp_path / "notes")["Kite.md"].decode().endswith(f"\n{relinked}")


def test_bears_creation_date_comes_before_a_dateline(tmp_path):
    imported(tmp_path, bundle("Kite", "# Kite\nUp.\nUp.\nDown.\n2017-03-09\n#Writing"))
    assert read_back(tmp_path / "notes", "Kite.md").date == "2026-02-03"


def test_a_bundles_text_may_have_any_extension(tmp_path):
    imported(tmp_path, {f"{TOP}/Play.textbundle/{name}": "# Play" for name in ("text.fountain", "assets/text.md")})
    assert contents(tmp_path / "notes").keys() == {"Play.md", "assets/Play/.text/text.md"}


def test_an_archive_with_backslashes_as_powershell_writes_it(tmp_path):
    entries = {"Kite.textbundle\\": "", "Kite.textbundle\\text.md": "Wind", "Kite.textbundle\\assets\\a.png": "x"}
    assert import_notes(archive(tmp_path / "Kite.zip", entries), tmp_path / "notes").problems == ()
    assert contents(tmp_path / "notes").keys() == {"Kite.md", "assets/Kite/a.png"}
