"""Names that one note gives for the same thing."""

import pytest

from kg.knowledge.concepts.abbreviations import stands_for


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## 2. The Krebs cycle 三羧酸循环", {"Krebs cycle", "三羧酸循环"}),
        ("## Burden of proof 举证责任", {"Burden of proof", "举证责任"}),
        ("## Gradient Descent 梯度下降", {"Gradient Descent", "梯度下降"}),
        ("这是非线性回归（nonlinear regression）。", {"nonlinear regression", "非线性回归"}),
        ("其中熵（entropy）增加。", {"entropy", "熵"}),
        ("## 光合作用 Photosynthesis", {"Photosynthesis", "光合作用"}),
        ("# Lecture 4. Introduction to contract law 合同法导论", {"contract law", "合同法"}),
        ("**3. Unjust enrichment** 不当得利", {"Unjust enrichment", "不当得利"}),
        ("## 第二章 边际效用（Marginal Utility）", {"Marginal Utility", "边际效用"}),
        (
            "实验中通常采用聚合酶链式反应（polymerase chain reaction, PCR）。",
            {"polymerase chain reaction", "聚合酶链式反应", "PCR"},
        ),
        ("这会导致通货膨胀(inflation）。", {"inflation", "通货膨胀"}),
        ("细胞的**线粒体**（Mitochondria）很多。", {"Mitochondria", "线粒体"}),
        ("次数服从二项分布（binomial distribution）。", {"binomial distribution", "二项分布"}),
        ("先看 GDP（国内生产总值）。", {"GDP", "国内生产总值"}),
        ("We study the action potential（动作电位）.", {"action potential", "动作电位"}),
        ("Cells burn adenosine triphosphate (ATP) all day.", {"adenosine triphosphate", "ATP"}),
        ("It needs MRI (magnetic resonance imaging).", {"magnetic resonance imaging", "MRI"}),
        ("They trained convolutional neural networks (CNNs).", {"convolutional neural networks", "CNN"}),
        ("Then comes the Krebs cycle (also known as the citric acid cycle).", {"Krebs cycle", "citric acid cycle"}),
        ("这是肺源性心脏病（简称肺心病）。", {"肺源性心脏病", "肺心病"}),
        ("The Kullback-Leibler (KL) divergence. A KL divergence.", {"Kullback-Leibler divergence", "KL divergence"}),
    ],
)
def test_a_heading_or_gloss_gives_one_concept_with_all_its_names(names, text, expected):
    assert names(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "## Objectives 目标",
        "## A discrete example 一个离散案例",
        "## Two important tools 两个重要的工具",
        "## Docker 镜像",
        "## Calendar 插件",
        "## 算法 :pencil2:",
        "## Tokyo 东京",
        "## Null and alternative hypotheses 零假设与备择假设",
        "The Wald test（这段没太听懂）",
        "Organic chemistry（选修）",
        "这是一份课程笔记（by Ada Lin)",
        "由泰勒(Taylor)给出。",
        "支持多种图片（png）。",
        "用一个特别的(ad hoc)办法。",
        "定位是研究生层次（graduate level）。",
        "Screen the prostate (PSA) yearly.",
        "We met the whole team (NASA).",
        "- 范·德华力（Waals force）",
        "- 非IgE介导过敏（IgE allergy）",
        "这 是 细 胞 核（nucleus）。",
        "称为\u2f63物膜（biofilm）。",
        "Compute the rate of decay（平均衰变速率）.",
        "常见的细胞器（ribosome, lysosome）",
        "`样本空间（sample space）` $样本均值（sample mean）$ %%线粒体（mitochondrion）%% [[叶绿体（chloroplast）]]",
    ],
)
def test_what_only_looks_like_a_pair_gives_nothing(names, text):
    assert names(text) == []


def test_a_list_in_a_heading_pairs_by_position(names):
    assert names("## Mitosis and meiosis 有丝分裂与减数分裂") == [{"meiosis", "减数分裂"}, {"Mitosis", "有丝分裂"}]


def test_a_negation_is_never_cut_off_a_term(names):
    assert names("不稳定型心绞痛（UA）") == [{"不稳定型心绞痛", "UA"}]


def test_a_diary_glosses_terms_but_not_sights(names):
    diary = "#Diary\n\n去了浅草寺（Senso Temple），路上想到机会成本（opportunity cost）。\n机会成本真高。"
    assert names(diary) == [{"opportunity cost", "机会成本"}]


@pytest.mark.parametrize(
    ("short", "phrase", "expected"),
    [
        ("LLN", "law of large numbers", True),
        ("IQR", "interquartile range", True),
        ("ReLU", "rectified linear unit", True),
        ("DNA", "deoxyribonucleic acid", True),
        ("MSE", "the mean squared error", False),
        ("MSE", "squared mean error", False),
        ("CLT", "central limit theorem proof", False),
    ],
)
def test_an_abbreviation_is_checked_against_its_words(short, phrase, expected):
    assert stands_for(short, phrase) is expected
