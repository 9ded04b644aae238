"""Sources that are too large, or lie about their size, imported with less memory than they unpack to."""

import json
import zipfile

import pytest

from tests.faults.conditions import MEGABYTE, capped, with_little_memory
from tests.importing.samples import TOP, archive, bundle, claim_sizes, contents

GOOD = bundle("Good", "# Good\n\n#Courses/Stats\n")


@pytest.fixture(scope="module")
def bomb(tmp_path_factory):
    """The bytes of a backup with an attachment that unpacks to 300 MB."""
    path = archive(tmp_path_factory.mktemp("bomb") / "bomb.bear2bk", GOOD, bundle("Big", "# Big"))
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as file,
        file.open(f"{TOP}/Big.textbundle/zero.md", "w") as entry,
    ):
        for _ in range(300):
            entry.write(bytes(MEGABYTE))
    return path.read_bytes()


def imported(kg, source, *options):
    return json.loads(kg("import", source, "notes", "--json", *options, preexec_fn=with_little_memory).stdout)


def refusal(kg, source, cap):
    (line,) = kg("import", source, "notes", status=1, preexec_fn=cap).stderr.splitlines()
    assert not (source.parent / "notes").exists()
    return line


@pytest.mark.parametrize("name", [b"Big.textbundle/zero.md", b"Two.textbundle/text.md"], ids=["attachment", "note"])
def test_an_entry_that_unpacks_to_far_more_than_it_claims(kg, tmp_path, bomb, name):
    source = tmp_path / "b.bear2bk"
    source.write_bytes(bomb.replace(b"Big.textbundle/zero.md", name))
    claim_sizes(source, name, 10)
    (problem,) = imported(kg, source)["problems"]
    assert "holds more than it claims" in problem["message"]
    assert contents(tmp_path / "notes").keys() == {"Good.md", "Big.md"}


def test_a_large_attachment_is_never_held_whole(kg, tmp_path, bomb):
    (tmp_path / "b.bear2bk").write_bytes(bomb)
    report = imported(kg, "b.bear2bk", "--dry-run")
    assert (report["attachments"], report["problems"]) == (1, [])


def test_an_archive_in_an_archive_is_not_unpacked(kg, tmp_path, bomb):
    source = archive(tmp_path / "b.bear2bk", bundle("A", "# A", {"in.textpack": bomb}), {"in.bear2bk": bomb})
    report = imported(kg, source)
    assert [problem["path"] for problem in report["problems"]] == ["in.bear2bk"]
    files = contents(tmp_path / "notes")
    assert (files.keys(), files["assets/A/in.textpack"]) == ({"A.md", "assets/A/in.textpack"}, bomb)


def test_an_archive_past_20_gb(kg, tmp_path):
    source = archive(tmp_path / "b.bear2bk", bundle("A", "# A", {f"{n}.bin": "x" for n in range(6)}))
    claim_sizes(source, b".bin", 4_000_000_000)
    assert "more than 20 GB" in refusal(kg, source, with_little_memory)


def test_an_archive_past_200_000_notes(kg, tmp_path):
    with zipfile.ZipFile(tmp_path / "b.bear2bk", "w") as file:
        for number in range(200_001):
            file.writestr(zipfile.ZipInfo(f"{number}.textbundle/text.md"), "")
    assert "more than 200,000 notes" in refusal(kg, tmp_path / "b.bear2bk", capped)


@pytest.mark.parametrize("mark", ["[[", "$", "#", ">", "**", "2020-01-02\n"])
def test_merged_text_with_a_megabyte_of_one_mark(kg, tmp_path, mark):
    (tmp_path / "all.txt").write_text(
        f"Rain.\n#Writing\n\n#Courses/A\n1. Means\n\n{mark * (MEGABYTE // len(mark))}\nEnd."
    )
    assert [note["lines"][0] for note in imported(kg, "all.txt")["notes"]][:2] == [1, 4]
