"""Terms that one note introduces and another uses, and where they are mentioned."""

import pytest

FILLER = {f"other/{number}.md": "Nothing much." for number in range(60)}


@pytest.mark.parametrize(
    ("introduction", "use", "term"),
    [
        ("## Natural selection\n\nFitter forms spread.", "Drift competes with natural selection.", "Natural selection"),
        ("3. The Corn Laws\n\nRepealed.", "Peel ended the corn law.", "Corn Laws"),
        ("## Introduction to promissory estoppel", "Promissory estoppel applies.", "promissory estoppel"),
        ("An **allele** is a form of a gene.", "Two alleles meet.", "allele"),
        ("This is known as genetic drift.", "Genetic drift is slow.", "genetic drift"),
        ("- **Mens rea**: the guilty mind. No mens rea, no crime.", "Prove mens rea.", "Mens rea"),
        ("## 一、光合作用\n\n见下。", "叶绿体是光合作用的场所。", "光合作用"),
        ("善意取得是指受让人取得所有权。", "此时不适用善意取得。", "善意取得"),
        ("这种现象称为质壁分离。", "觀察質壁分離。", "质壁分离"),
    ],
)
def test_a_term_needs_a_second_note(names, introduction, use, term):
    assert names(introduction) == []
    assert names(introduction, use) == [{term}]


@pytest.mark.parametrize(
    "heading",
    [
        *("Getting started", "Key Features", "Best Practices", "Installation", "Why it matters", "Create a vault"),
        *(
            "Advantages",
            "Money",
            "Physical",
            "Type IV",
            "Kyoto",
            "小结",
            "注意事项",
            "常见问题",
            "如何安装",
            "时间",
            "成都",
        ),
    ],
)
def test_scaffolding_everyday_words_and_places_are_no_terms(names, heading):
    assert names(f"## {heading}\n\n{heading}.", f"So, {heading}.") == []


def test_a_heading_that_a_template_repeats_is_no_term(names):
    assert names(*["## Differential diagnosis\n\nSeveral."] * 6, "Mind the differential diagnosis.") == []


def test_in_a_larger_vault_a_plain_word_must_be_discussed_under_its_heading(names):
    texts = ("## Outlook\n\nFair.\n\n## Enzymes\n\nAn enzyme is fast.", "The outlook for enzymes.")
    assert names(*texts, **FILLER) == [{"Enzymes"}]


def test_mentions_fold_spelling_and_keep_their_lines(topics):
    text = "---\ntitle: x\n---\n**Red**-Queen hypotheses.\n\nThe red\nqueen's hypothesis\nred\n\nqueen hypothesis"
    found = topics({"concepts/The Red Queen hypothesis.md": "", "a.md": text})
    assert found["The Red Queen hypothesis"].mentions == {"a.md": (4, 6)}


def test_only_whole_words_and_the_longest_name_count(topics):
    concepts = {f"concepts/{title}.md": "" for title in ("Art", "均值", "样本均值", "C++", "MLE")}
    found = topics({**concepts, "a.md": "Start the party.\n用MLE估计样本均值\n均值 in C\nC++ arts"})
    lines = {title: each.mentions["a.md"] for title, each in found.items()}
    assert lines == {"Art": (4,), "C++": (4,), "MLE": (2,), "均值": (3,), "样本均值": (2,)}


def test_an_abbreviation_counts_only_in_capitals(topics):
    found = topics({"a.md": "MAP（最大后验概率）", "b.md": "Draw a map.", "c.md": "最大后验概率即 MAP, not a map"})
    assert found["最大后验概率"].mentions == {"a.md": (1, 1), "c.md": (1, 1)}


def test_an_everyday_name_counts_only_beside_a_surer_one(topics):
    found = topics({"a.md": "看众数（mode）。", "b.md": "Dark mode.", "c.md": "众数\nThe mode."})
    assert [each.mentions for each in found.values()] == [{"a.md": (1, 1), "c.md": (1, 2)}]


def test_a_concept_is_introduced_where_it_heads_a_section(topics):
    found = topics({"a.md": "Mitosis, mitosis.", "b.md": "An overview.\n\n## Mitosis\n\nCells split."})
    assert found["Mitosis"].introduced == ("b.md", 3)


@pytest.mark.parametrize(
    ("path", "text", "stands"),
    [
        ("Natural selection.md", "Fitter forms spread.", True),
        ("x.md", "# Natural selection 自然选择", True),
        ("Untitled 1.md", "# Natural selection", True),
        ("Untitled 1.md", "Today.\n\n## Natural selection", False),
        ("Lecture 2. Natural selection.md", "Fitter forms spread.", False),
    ],
)
def test_a_note_stands_for_a_concept_if_its_author_titled_it_so(topics, path, text, stands):
    (found,) = topics({path: text, "z.md": "Drift competes with natural selection."}).values()
    assert found.note == (path if stands else None)
    assert list(found.mentions) == (["z.md"] if stands else [path, "z.md"])


def test_a_title_that_no_other_note_uses_is_no_concept(topics):
    assert topics({"Natural selection.md": "Natural selection.", "b.md": "See [[Natural selection]]."}) == {}


def test_titles_follow_the_language_of_the_vault(topics):
    assert list(topics({"a.md": "渗透作用（osmosis）", "b.md": "Osmosis."})) == ["osmosis"]
    assert list(topics({"b.md": "渗透作用"})) == ["渗透作用"]


@pytest.mark.parametrize(("phrase", "stop"), [("岩溶机制", "。"), ("Sediment transport analysis", ". ")])
def test_in_a_larger_vault_a_loose_phrase_must_be_dwelt_on(names, phrase, stop):
    use = phrase + stop
    assert names(f"## {phrase}\n\n{use}", use, **FILLER) == []
    assert names(f"## {phrase}\n\n{use * 2}", use, **FILLER) == [{phrase}]


@pytest.mark.parametrize(
    "heading", ["发展趋势", "填空题", "期末考试", "前置知识", "值得一提的是", "核心思想", "不适合"]
)
def test_what_heads_a_part_of_any_chinese_note_is_no_term(names, heading):
    assert names(f"## {heading}\n\n{heading}。{heading}。", f"{heading}。", **FILLER) == []


def test_a_name_that_ends_in_s_keeps_it(names):
    assert names("We hire for development operations (DevOps) and graphics processing units (GPUs).") == [
        {"development operations", "DevOps"},
        {"graphics processing units", "GPU"},
    ]


def test_a_command_that_heads_a_chinese_section_is_no_term(names):
    assert names("## vim\n\n这是最常用的编辑器。", "先打开 vim 再说。") == []
    assert names("## entropy\n\nIt only grows.", "Heat raises entropy.") == [{"entropy"}]


def test_a_bold_phrase_that_a_formula_opens_is_not_cut_from_it(names):
    assert names("方程的解称为 $n$ **次单位根**。", "次单位根很多。") == []


def test_a_cited_journal_is_no_term(names):
    assert names("It appeared in the Journal of Machine Learning Research (JMLR).") == []


@pytest.mark.parametrize("heading", ["管理员", "对话框", "双引号", "灵活性", "钻头选型", "提交按钮"])
def test_words_of_any_office_or_interface_are_no_terms(names, heading):
    assert names(f"## {heading}\n\n{heading}。{heading}。", f"{heading}。") == []
