import pytest

from tests.support import note_of, parse


def links_of(text):
    return [link.target for link in parse(text).notes[0].links]


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("#Courses/Stats/1.05x #旅行/丽江", ["Courses/Stats/1.05x", "旅行/丽江"]),
        ("#Art & Craft# and #Rock & Roll/Live#", ["Art & Craft", "Rock & Roll/Live"]),
        ("Drink #tea. (#green) **#bold** #end/ #Tea", ["bold", "end", "green", "tea"]),
        ("到了#苏州，很美。#日常", ["日常", "苏州"]),
        ("#[[two words]] #a/b/c, #🌲", ["a/b/c", "two words", "🌲"]),
        ("#42 #3.14 #0af #a1b2c3 F# \\#no a#b &#x27; # heading", []),
        ("#decade is written in C# and F#", ["decade"]),
        ("#todo play in G# minor\n#学习 今天学了C#，很难\n#Vitamin C#", ["Vitamin C", "todo", "学习"]),
        ("#Deep Work#很好 #2019 trips# #Vol. 2 notes#", ["2019 trips", "Deep Work", "Vol. 2 notes"]),
        ("import numpy as np\n#comment here\nx = np.zeros(3)\n#python", ["python"]),
        ("{% highlight c %}\n#include <x>\n{% endhighlight %}", []),
        ("#one #two# #three", ["one", "three", "two"]),
        ("[x](#anchor) [[Page#Part]] [[笔记#标题]] https://a.example/#part <a href='#top'>", []),
        ("`#code` $#x$ %% #aside %% <!-- #aside -->", []),
        ("text\n\n    #include <math.h>\n", []),
        ("- item\n\n    #nested", ["nested"]),
        ("n = len(rows) #count\nfor row in rows[1:]:\n    #skip\n    print(row)", []),
        ("#+BEGIN_QUERY\n#inside\n#+END_QUERY\n#after", ["after"]),
        ("#" + "a" * 501, []),
    ],
)
def test_tags(text, tags):
    assert sorted(note_of(text).tags) == tags


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("[[A]] ![[B|shown]] [c](C%20D.md#part) [e](<E F.md> 'title')", ["A", "B|shown", "C D.md", "E F.md"]),
        ("[web](https://a.example/x.md) [mail](mailto:a@a.example) [up](#top)", []),
        ("[label]: other.md\n[^note]: not-a-link", ["other.md"]),
        ("[shown]([[Logseq page]])", ["Logseq page"]),
        ("It costs $3 at [[Shop]] or $4 online", ["Shop"]),
        ("From $3 at [[Shop]], so $x$ is small", ["Shop"]),
        ("$a[[i]]$ and $ b_[[j]] $ and \\(c[[k]]\\) and \\[ [[l]] \\]", []),
        ("$$\n\nE[[X]]\n\n$$\n\n[[After]]", ["After"]),
        ("$$ never closed\n\n## Heading\n\n[[Real]] $$x$$", ["Real"]),
        ("$$ never closed\n\n2. Next section\n\n[[Real]] $$x$$", ["Real"]),
        ("m = np.array([[a, b], [c, d]])\nv = [[1, 2]]\ncols = df[['x']]\nfirst of x[[i]]", []),
        ("class notes:\n\t- [[A]]\nif unsure see [[B]]:\nfor details in [[C]]:\nreturn to [[d]]", ["A", "B", "C", "d"]),
        ("价格 $5，见[[茶]]，共$ 10", ["茶"]),
        ("E = mc^2 is explained in [[Relativity]]", ["Relativity"]),
        ("用MLE[[极大似然]]，见（[[附录]]）", ["极大似然", "附录"]),
        ("````\n```\n[[Inner]]\n```\n````\n[[Outer]]", ["Outer"]),
        ("- ```js\n  [[Inner]]\n  ```\n- [[Outer]]", ["Outer"]),
        ("a ` stray tick\n\n[[Real]] and `[[Code]]`", ["Real"]),
        ("[[" + "a" * 501 + "]]", []),
    ],
)
def test_links(text, links):
    assert links_of(text) == links


@pytest.mark.parametrize(
    ("path", "text", "title"),
    [
        ("a.md", "---\ntitle: Given\n---\n# Heading", "Given"),
        ("a.md", "\n# The *real* `one` %% aside %% #tag\n", "The real one"),
        ("a.md", "#tag\n\n# After tags", "After tags"),
        ("a.md", "**Bold line**\ntext", "Bold line"),
        ("a.md", "**今天真开心！**", "今天真开心！"),
        ("a.md", "__Bold line__", "Bold line"),
        ("a.md", "***Bold line***", "Bold line"),
        ("a.md", "Underlined\n===\n", "Underlined"),
        ("a.md", "**1. Numbered**\n\ntext", "a"),
        ("a.md", "**Bold** words open a sentence", "a"),
        ("a.md", "## A section\n", "a"),
        ("a.md", "text\n\n# Later", "a"),
        ("Untitled 7.md", "1. Objectives\n\ntext\n\n2. Queues\n\ntext", "Queues"),
        ("3f2a9c0d4b1e8f7a.md", "## Summary\n\n## Queues", "Queues"),
        ("Untitled.md", "text", "Untitled"),
        ("pages/a___b%3F.md", "text", "a/b?"),
    ],
)
def test_titles(path, text, title):
    assert note_of(text, path).title == title


def test_sections_are_headings_and_short_lines_that_stand_alone():
    text = "intro\n\n## Real\n\n3. Numbered\n\n**Bold** 粗体\n\n1. first\n2. second\n\n"
    text += "4. 这是一句完整的话。\n\n```\n# code\n```\n"
    sections = parse(text).notes[0].content.sections
    assert [(each.line, each.title) for each in sections] == [(3, "Real"), (5, "3. Numbered"), (7, "Bold 粗体")]


def test_a_comment_in_pasted_python_is_no_heading():
    assert parse("text\n\n# sum them up\ntotal = sum(rows)\n").notes[0].content.sections == ()
