"""Choosing, searching and switching, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.page.graphs import add_node, notes, two_courses
from tests.page.reader import DESKTOP, PHONE

COUNTING = "Lecture 1. Counting"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_tap_dims_the_rest_and_opens_the_panel(visit, device):
    reader = visit(device=device)
    reader.tap(*reader.place_of("Variance"))
    panel = reader.frame.get_by_role("complementary", name="Variance")
    expect(panel).to_contain_text("方差")
    expect(panel.get_by_role("listitem").first).to_have_text("Lecture 3. Regression7×")
    assert reader.colour_at("Lecture 2. Tests")[3] == 255
    assert "Statistics" not in [label["text"] for label in reader.labels()]
    (x, y), box = reader.place_of("Variance"), panel.bounding_box()
    assert x < box["x"] or y < box["y"]

    reader.tap(3, 120)
    expect(panel).to_be_hidden()


def test_the_panel_tells_all_about_a_note_and_leads_on(visit):
    reader = visit(fragment=f"#{COUNTING}")
    panel = reader.frame.locator("#panel")
    for text in ("Lecture · Probability · 2025-01-03", "How many ways are there?", "Random variablesnext"):
        expect(panel).to_contain_text(text)
    expect(panel.get_by_role("heading", level=3)).to_have_text(["Courses 1", "Lectures 1", "Concepts 2", "Tags 2"])
    assert "Pigeonhole principle" in reader.drawn()
    assert reader.colour_at("Lecture 3. Limits")[3] < 128 < reader.colour_at("Variance")[3]
    panel.get_by_role("button", name="Variance").click()
    assert reader.chosen() == "Variance"
    assert reader.frame.url.endswith("#Variance")


def test_a_long_list_of_neighbours_grows_on_request(visit):
    reader = visit(notes(41, [(0, number) for number in range(1, 41)]), fragment="#Note 0")
    reader.button("32 more").click()
    expect(reader.frame.locator("#panel").get_by_role("listitem")).to_have_count(40)


def test_a_drag_moves_the_picture_and_chooses_nothing(visit):
    reader = visit()
    x, y = reader.place_of("Variance")
    reader.page.mouse.move(x, y)
    reader.page.mouse.down()
    reader.page.mouse.move(x + 80, y, steps=8)
    reader.page.mouse.up()
    assert reader.place_of("Variance")[0] > x + 50
    assert reader.chosen() is None
    reader.button("Fit to frame").click()
    assert reader.place_of("Variance") == pytest.approx((x, y), abs=1)


def test_search_finds_any_name_in_either_language(visit):
    reader = visit(device=PHONE)
    reader.button("Search").tap()
    box, matches = reader.frame.get_by_role("combobox"), reader.frame.get_by_role("option")
    for query, first in [
        ("ＶＡＲＩ", "Variance"),
        ("方差", "Variance"),
        ("tests 2", "Tests"),
        ("zebra", "Nothing has"),
    ]:
        box.fill(query)
        expect(matches.first).to_contain_text(first)
    box.fill("pigeon")
    matches.first.tap()
    assert reader.chosen() == "Pigeonhole principle"
    assert "Pigeonhole principle" in reader.drawn()


def test_the_legend_switches_groups_kinds_and_waiting_nodes(visit):
    reader = visit()
    opening = reader.drawn()
    for name, changed in [
        ("Concepts", {"Variance"}),
        ("Probability", {"Probability 概率论", COUNTING, "Lecture 2. Random variables", "Lecture 3. Limits"}),
        ("Tags", {"study", "Courses/Prob", "Courses/Stats"}),
        ("4 more", {"study", "Courses/Prob", "Courses/Stats", "Pigeonhole principle"}),
    ]:
        switch = reader.frame.locator("#legend").get_by_role("button", name=name).element_handle()
        was_pressed = switch.get_attribute("aria-pressed")
        switch.click()
        assert reader.drawn() ^ opening == changed
        assert switch.get_attribute("aria-pressed") != was_pressed
        switch.click()
        assert reader.drawn() == opening


@pytest.mark.parametrize(
    ("fragment", "title"),
    [("#%E6%96%B9%E5%B7%AE", "Variance"), ("##courses/prob", "Courses/Prob"), ("#100%", None)],
)
def test_a_deep_link_opens_on_a_node_and_leaves_the_post_alone(visit, fragment, title):
    reader = visit(fragment=fragment)
    assert reader.chosen() == title
    assert reader.page.evaluate("document.activeElement.tagName") == "BODY"


def test_nodes_with_one_title_have_different_addresses(visit):
    graph = two_courses()
    add_node(graph, "note", "Index")
    add_node(graph, "note", "Index", excerpt="The second")
    reader = visit(graph, fragment="#Index~2")
    expect(reader.frame.locator("#panel")).to_contain_text("The second")
    reader.frame.evaluate("location.hash = 'Index'")
    expect(reader.frame.locator("#panel")).not_to_contain_text("The second")


def test_the_keyboard_reaches_search_and_the_list(visit):
    reader = visit()
    keyboard = reader.page.keyboard
    keyboard.press("Tab")
    keyboard.type("lecture 1")
    keyboard.press("ArrowDown")
    second = reader.frame.get_by_role("option", selected=True).locator(".name").inner_text()
    keyboard.press("Enter")
    assert reader.chosen() == second
    keyboard.press("Escape")
    assert reader.chosen() is None

    for key in ("/", "Tab", "Enter", "Tab", "Tab", "Enter"):
        keyboard.press(key)
    expect(reader.frame.locator("#list").get_by_role("listitem")).to_have_count(13)
    expect(reader.frame.get_by_role("complementary", name="Probability")).to_be_focused()
    keyboard.press("Escape")
    expect(reader.frame.locator("#list").get_by_role("button").first).to_be_focused()


def test_without_scripts_the_list_has_the_same_content(visit):
    body = visit(device={**PHONE, "java_script_enabled": False}).frame.locator("body")
    assert body.get_by_role("heading", level=3).count() == 13
    for text in ("方差", "2025-01-03", "How many ways are there?", "Read the post", "Variance 7×"):
        assert text in body.inner_text()


def test_a_tap_on_a_crowd_zooms_in_rather_than_choose_at_random(visit):
    reader = visit(notes(1500), device=PHONE)
    scale = reader.scale()
    reader.tap(*reader.place_of("Note 1400"))
    assert reader.chosen() is None
    assert reader.scale() > 2 * scale
