"""Groups, sizes and the opening view."""

import random

import networkx as nx

from tests.page.graphs import COURSES, add_edge, add_node, clustered, page_data, two_courses


def nodes_by_title(graph):
    return {node["title"]: node for node in page_data(graph)["nodes"]}


def keys_of(graph, kind):
    return [key for key, found in graph.nodes(data="kind") if found == kind]


def test_each_course_is_a_group_and_a_shared_concept_is_in_none():
    assert [group["name"] for group in page_data(two_courses())["groups"]] == ["Probability", "Statistics"]
    nodes = nodes_by_title(two_courses())
    assert nodes["Lecture 1. Counting"]["group"] == nodes["Pigeonhole principle"]["group"] == 0
    assert nodes["Lecture 1. Estimators"]["group"] == 1
    assert "group" not in nodes["Variance"]


def test_a_course_needs_either_a_note_or_a_tag():
    for dropped, names in (("tag", ["Probability", "Statistics"]), ("course", list(COURSES.values()))):
        graph = two_courses()
        graph.remove_nodes_from(keys_of(graph, dropped))
        assert [group["name"] for group in page_data(graph)["groups"]] == names


def test_a_shared_word_does_not_put_a_note_in_a_course():
    graph = two_courses()
    add_edge(graph, add_node(graph, "diary", "Feeding pigeons"), "mentions", keys_of(graph, "concept")[1])
    assert "group" not in nodes_by_title(graph)["Feeding pigeons"]


def test_a_diary_is_grouped_by_its_places():
    graph = nx.MultiDiGraph()
    for name in ("Kyoto", "Lisbon"):
        place = add_node(graph, "place", name)
        for day in range(1, 5):
            add_edge(graph, add_node(graph, "diary", f"{name} {day}"), "mentions", place)
    assert sorted(group["name"] for group in page_data(graph)["groups"]) == ["Kyoto", "Lisbon"]


def test_communities_are_the_groups_of_a_vault_without_courses():
    nodes = page_data(clustered(600, clusters=3))["nodes"]
    assert sum(node["group"] == nodes[node["id"] % 3]["group"] for node in nodes) > 570


def test_catch_all_tags_and_concepts_of_one_note_wait():
    waiting = {title for title, node in nodes_by_title(two_courses()).items() if node.get("waits")}
    assert waiting == {"study", "Courses/Prob", "Courses/Stats", "Pigeonhole principle"}


def test_concepts_that_join_courses_open_before_those_of_one_course():
    graph = two_courses()
    lectures = keys_of(graph, "lecture")
    for name, users in [*((f"Local {number}", (0, 1)) for number in range(60)), ("Shared idea", (0, 5))]:
        concept = add_node(graph, "concept", name)
        for user in users:
            add_edge(graph, lectures[user], "mentions", concept)
    nodes = nodes_by_title(graph)
    opening = [title for title, node in nodes.items() if node["kind"] == "concept" and not node.get("waits")]
    assert "Shared idea" in opening
    assert 12 <= len(opening) <= 36


def test_size_follows_importance():
    nodes = nodes_by_title(two_courses())
    assert nodes["Probability 概率论"]["size"] > nodes["Variance"]["size"] > nodes["Pigeonhole principle"]["size"]


def test_small_clusters_that_share_only_an_index_are_not_named_after_one_of_them():
    chance, graph = random.Random(1), nx.MultiDiGraph()
    people, books, shelf = (add_node(graph, "note", title) for title in ("People", "Books", "Shelf"))
    for number in range(400):
        author = add_node(graph, "note", f"Author {number}")
        add_edge(graph, people, "link", author)
        for _ in range(chance.choice([1, 1, 1, 2, 6])):
            book = add_node(graph, "note", f"Book {len(graph)}")
            for source, target in ((book, author), (author, book), (books, book), (shelf, book)):
                add_edge(graph, source, "link", target)
    names = {group["name"] for group in page_data(graph)["groups"]}
    assert names and names <= {"People", "Books", "Shelf"}
