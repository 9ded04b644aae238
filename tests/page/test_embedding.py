"""Living inside someone's post, in Chromium."""

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.page.graphs import POST, add_edge, add_node
from tests.page.reader import DESKTOP, PHONE

MARKUP = '</noscript></script><img src="x.png" onerror="document.title=1"><b>bold</b> {{ 7 * 7 }}'


def test_the_wheel_scrolls_the_post_until_a_click(visit):
    reader = visit()
    mouse, scale = reader.page.mouse, reader.scale()
    mouse.move(20, 300)
    mouse.wheel(0, 40)
    reader.page.wait_for_function("scrollY === 40")
    assert reader.scale() == scale

    mouse.click(20, 300)
    mouse.wheel(0, 40)
    assert reader.scale() < scale
    assert reader.post_scroll() == 40

    mouse.move(20, 690)
    expect(reader.button("Click to explore")).to_be_visible()


def test_a_swipe_scrolls_the_post_until_a_tap(visit):
    reader = visit(device=PHONE)
    reader.swipe((180, 400, 0, -100))
    reader.page.wait_for_function("scrollY > 0")
    assert reader.chosen() is None


def test_after_a_tap_fingers_move_the_picture_until_done(visit):
    reader = visit(device=PHONE)
    reader.button("Tap to explore").tap()
    (_, y), scale = reader.place_of("Variance"), reader.scale()
    reader.swipe((180, 400, 0, -60))
    assert reader.place_of("Variance")[1] < y - 30
    reader.swipe((150, 300, -50, 0), (210, 300, 50, 0))
    assert reader.scale() > 1.5 * scale
    assert reader.post_scroll() == 0

    reader.button("Done").tap()
    reader.swipe((180, 400, 0, -100))
    reader.page.wait_for_function("scrollY > 0")


def test_a_post_opens_outside_the_frame(visit, site):
    reader = visit(fragment="#Counting")
    with reader.page.context.expect_page() as opened:
        reader.frame.get_by_role("link", name="Read the post").click()
    opened.value.wait_for_url(site + POST)
    assert reader.chosen() == "Lecture 1. Counting"


def test_full_screen(visit):
    reader = visit()
    reader.button("Full screen").click()
    reader.page.wait_for_function("document.fullscreenElement?.tagName === 'IFRAME'")
    expect(reader.frame.locator("#gate")).to_be_hidden()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_markup_stays_text(visit, has_scripts):
    graph = nx.MultiDiGraph()
    tag = add_node(graph, "tag", MARKUP)
    for _ in range(3):
        note = add_node(graph, "note", MARKUP, aliases=[MARKUP], excerpt=MARKUP, url=f"/{MARKUP}")
        add_edge(graph, note, "tagged", tag)
    reader = visit(graph, device={**DESKTOP, "java_script_enabled": has_scripts}, title=MARKUP, fragment="#bold")
    if has_scripts:
        reader.button("List view").click()
        reader.frame.get_by_role("combobox").fill("img")
        for part in ("#panel", "#list", "#matches"):
            expect(reader.frame.locator(part)).to_contain_text(MARKUP)
    assert reader.frame.get_by_role("heading", level=1).inner_text() == reader.frame.title() == MARKUP
    assert reader.frame.locator("img, b").count() == 0


def test_the_policy_forbids_requests(visit):
    reader = visit()
    assert reader.ask("fetch('post.html').then(() => 'fetched', () => 'refused')") == "refused"
    assert "Content Security Policy" in reader.errors[0]
    reader.errors.clear()
