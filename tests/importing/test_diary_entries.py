import pytest

from tests.importing.samples import import_text, paragraphs, read_back

BODY = ["山路很陡。", "午后起雾。", "天黑才下山。"]


def entry(tmp_path, *lines):
    note, _ = import_text(tmp_path, paragraphs(*lines, "#Writing/2017 #Writing/随笔", "晴。", "#Writing/2018")).notes
    return read_back(tmp_path / "notes", note.path)


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("本文发表于2017年3月9日", "山路很陡"),
        ("*（本文首发于2017年3月9日的校刊）*", "山路很陡"),
        ("Originally published on 9 March 2017", "山路很陡"),
        ("本文发表于2017年3月9日> 空山不见人", "空山不见人"),
        ("**登山记**本文发表于2017年3月9日", "登山记"),
        ("登山记 本文发表于2017年3月9日", "登山记"),
    ],
)
def test_a_date_stamp_dates_an_entry_and_does_not_name_it(tmp_path, opening, title):
    note = entry(tmp_path, opening, *BODY)
    assert (note.title, note.date) == (title, "2017-03-09")


@pytest.mark.parametrize(
    ("opening", "ending", "date"),
    [
        ("登山记", "本文发表于2017年3月9日", "2017-03-09"),
        ("登山记", "——2017.3.9 于青城山", "2017-03-09"),
        ("登山记", "**9 March 2017**", "2017-03-09"),
        ("登山记", "下次定在2017年3月9日出发。", "2017"),
        ("登山记", "本文发表于2020年3月9日", "2017"),
        ("2017年1月2日", "本文发表于2017年3月9日", "2017-01-02"),
    ],
)
def test_a_dateline_further_down_only_makes_the_date_exact(tmp_path, opening, ending, date):
    assert entry(tmp_path, opening, *BODY, ending).date == date


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("“前面还有路吗？”我问。", "前面还有路吗"),
        ("唉。又迟到了。下次早起。", "唉。又迟到了"),
        ("天还没亮我们就出了门，沿着溪水一直往上走到看不见村子的地方。", "天还没亮我们就出了门"),
        ("走" * 30, "走" * 24 + "…"),
        ("We left before dawn and followed the stream uphill", "We left before dawn and followed the stream…"),
        ("海拔>3000米就头疼。", "海拔>3000米就头疼"),
        ("写于2017年末", "写于2017年末"),
    ],
)
def test_first_words_read_as_a_name(tmp_path, opening, title):
    assert entry(tmp_path, opening, *BODY).title == title
