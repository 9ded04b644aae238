"""Headings that organise any note and say nothing about this one."""

import re

from kg.notes.markdown.sections import SECTION_NUMBER
from kg.text.folding import fold

_ENGLISH = (
    "abstract|agenda|aims?|background|conclusions?|(table of )?contents|definitions?|description|details|discussion"
    "|examples?|exercises?|faq|further reading|getting started|goals?|homework|intro(duction)?|links|motivation"
    "|next steps|notes?|objectives?|optional|outline|overview|preface|prerequisites|problems?|proof|questions?|recap"
    "|references?|related( topics)?|remarks?|resources|review|see also|slides|solutions?|summary|syllabus|tb[cd]|to ?do"
)
_CHINESE = (
    "目标|目录|动机|背景|前言|引言|简介|介绍|概述|概览|概要|大纲|摘要|正文|定义|例子|例题|示例|练习|习题|作业|复习|回顾"
    "|小结|总结|结论|结语|后记|备注|笔记|参考(资料|文献|链接)?"
)
_FILLER = (
    r"a|an|and|the|of|this|brief|course|key|learning|lecture|overall|unit|week|chapter|\d+|课程|讲义|学习|本[章节讲]"
)
_SCAFFOLDING = re.compile(rf"(?:\W|(?:{_ENGLISH}|{_FILLER})(?![a-z])|{_CHINESE})*+|(?:exercise|example)\W*[:.].*")


def without_number(heading: str) -> str:
    number = SECTION_NUMBER.match(heading)
    return heading[number.end() :] if number else heading


def is_scaffolding(heading: str) -> bool:
    return _SCAFFOLDING.fullmatch(fold(without_number(heading))) is not None
