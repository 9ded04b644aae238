"""Graphs to render, built directly."""

import json
import random
import re

import networkx as nx

from kg.export.page.options import PageOptions
from kg.export.page.render import render_page

COURSES = {"Probability 概率论": "Prob", "Statistics 统计学": "Stats"}
LECTURES = ("Counting", "Random variables", "Limits", "Estimators", "Tests", "Regression")
POST = "posts/counting.html"


def add_node(graph, kind, title, **attributes):
    """Add a node under a key and a path that must never reach the page, and return the key."""
    key = f"secret-folder/{len(graph)}.md"
    path = None if kind in ("concept", "place", "tag", "missing") else key
    graph.add_node(key, **{"kind": kind, "title": title, "aliases": [], "path": path, "date": None, **attributes})
    return key


def add_edge(graph, source, kind, target, weight=1):
    graph.add_edge(source, target, kind=kind, weight=weight)


def two_courses():
    """Three lectures each, a concept that all six name, one that only the first names, and a tag on everything."""
    graph = nx.MultiDiGraph()
    everywhere = add_node(graph, "tag", "study")
    variance = add_node(graph, "concept", "Variance", aliases=["方差"])
    lectures = []
    for title, code in COURSES.items():
        course, tag = add_node(graph, "course", title), add_node(graph, "tag", f"Courses/{code}")
        add_edge(graph, course, "tagged", tag)
        for number in (1, 2, 3):
            lecture = add_node(graph, "lecture", f"Lecture {number}. {LECTURES[len(lectures)]}")
            add_edge(graph, course, "link", lecture)
            add_edge(graph, lecture, "tagged", tag)
            add_edge(graph, lecture, "tagged", everywhere)
            add_edge(graph, lecture, "mentions", variance, weight=len(lectures) + 2)
            if number > 1:
                add_edge(graph, lectures[-1], "next", lecture)
            lectures.append(lecture)
    add_edge(graph, lectures[0], "mentions", add_node(graph, "concept", "Pigeonhole principle"))
    graph.nodes[lectures[0]].update(date="2025-01-03", excerpt="How many ways are there?", url=POST)
    return graph


def notes(count, pairs=()):
    graph = nx.MultiDiGraph()
    keys = [add_node(graph, "note", f"Note {number}") for number in range(count)]
    for source, target in pairs:
        add_edge(graph, keys[source], "link", keys[target])
    return graph


def clustered(count, clusters=8, links_each=5, seed=0):
    """Notes that link mostly to the early notes of their own cluster, which is their number modulo `clusters`."""
    chance = random.Random(seed)
    pairs = {}
    for source in range(count):
        for _ in range(links_each):
            cluster = source % clusters if chance.random() < 0.9 else chance.randrange(clusters)
            pairs[source, int(chance.random() ** 2 * (count // clusters)) * clusters + cluster] = None
    return notes(count, [pair for pair in pairs if pair[0] != pair[1]])


def anything(seed):
    """Any kinds, joined any way, with titles from a bag of awkward pieces."""
    chance = random.Random(seed)
    pieces = [
        "Lecture 3",
        "Courses/",
        "方差",
        " ",
        "(",
        "）",
        "-",
        "</script>",
        "<!--",
        "&",
        "\x00",
        "\ud800",
        "word",
        "🙂",
    ]
    kinds = chance.sample(["note", "lecture", "course", "diary", "concept", "place", "tag", "missing"], 3)
    graph = nx.MultiDiGraph()
    for _ in range(chance.choice([1, 2, 5, 20, 60])):
        add_node(graph, chance.choice(kinds), "".join(chance.choices(pieces, k=chance.randrange(12))))
    for _ in range(chance.randrange(3 * len(graph))):
        source, target = chance.choices(list(graph), k=2)
        kind = chance.choice(["link", "next", "mentions", "tagged", "subtag"])
        add_edge(graph, source, kind, target, weight=chance.randint(1, 9))
    return graph


def render(graph, **options):
    return render_page(graph, PageOptions(**options))


def page_data(graph, **options):
    return json.loads(re.search(r'id="graph-data"[^>]*>(.*?)</script>', render(graph, **options))[1])
