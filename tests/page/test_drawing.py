"""What the reader sees, in Chromium."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from kg import Vault
from kg.export.page.groups import MAX_GROUPS
from tests.page.graphs import clustered, notes, render
from tests.page.reader import DESKTOP, PHONE
from tests.support import SAMPLE_VAULT


def collide(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_it_opens_fitted_with_the_courses_named(visit, device):
    reader = visit(device=device)
    assert len(reader.drawn()) == 9
    assert {"Probability", "Statistics", "Variance"} <= {label["text"] for label in reader.labels()}
    assert reader.ask("document.documentElement.scrollWidth <= innerWidth")
    colours = [reader.colour_at(f"Lecture {name}") for name in ("1. Counting", "3. Limits", "2. Tests")]
    assert colours[0] == colours[1] != colours[2]


def test_it_stays_still(visit):
    reader = visit(device={**DESKTOP, "reduced_motion": "no-preference"})
    reader.button("Zoom in").click()
    reader.page.wait_for_timeout(600)
    frames = reader.ask("kg.picture.frames")
    reader.page.wait_for_timeout(300)
    assert reader.ask("kg.picture.frames") == frames


def test_a_large_graph_opens_as_named_regions_and_labels_never_collide(visit):
    reader = visit(clustered(1500, clusters=5), device=PHONE)
    assert len(reader.drawn()) == 1500
    assert reader.ask("kg.picture.labels.filter((label) => label.group).length") == 5
    counts = []
    for _ in range(4):
        labels = reader.labels()
        assert not any(collide(a, b) for a, b in combinations(labels, 2))
        assert all(label["left"] >= 0 and label["right"] <= 360 for label in labels)
        counts.append(len(labels) / len(reader.drawn()))
        reader.frame.locator("#picture").press("+")
    assert counts == sorted(set(counts))


@pytest.mark.parametrize("count", [0, 1])
def test_the_smallest_graphs_draw(visit, count):
    assert [label["text"] for label in visit(notes(count)).labels()] == ["Note 0"][:count]


@pytest.mark.parametrize(
    ("theme", "preferred", "shown"),
    [("auto", "dark", "dark"), ("auto", "light", "light"), ("light", "dark", "light"), ("dark", "light", "dark")],
)
def test_the_theme_follows_the_reader_unless_the_author_chose(visit, theme, preferred, shown):
    reader = visit(device={**DESKTOP, "color_scheme": preferred}, theme=theme)
    expect(reader.frame.locator("html")).to_have_css("color-scheme", shown)
    assert (reader.colour_at("Variance")[0] > 128) == (shown == "dark")


def test_the_picture_follows_a_change_of_theme(visit):
    reader = visit()
    light = reader.colour_at("Variance")
    reader.page.emulate_media(color_scheme="dark")
    assert reader.colour_at("Variance") != light


def test_chinese_wording_and_a_title(visit):
    reader = visit(lang="zh", title="我的课程")
    expect(reader.frame.get_by_role("heading", level=1)).to_have_text("我的课程")
    expect(reader.button("概念")).to_be_visible()
    assert {"概率论", "方差"} <= {label["text"] for label in reader.labels()}


def test_it_refits_when_the_frame_changes_size(visit):
    reader = visit()
    opening = reader.drawn()
    reader.page.set_viewport_size({"width": 360, "height": 700})
    reader.frame.wait_for_function("() => kg.picture.camera.width === 360")
    assert reader.drawn() == opening
    assert reader.colour_at("Variance")[3] == 255


def test_a_frame_that_was_hidden_draws_when_it_appears(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content('<iframe style="display:none;width:600px;height:600px"></iframe>')
        frame = page.locator("iframe")
        frame.evaluate(
            "(frame, html) => new Promise((done) => Object.assign(frame, { onload: done, srcdoc: html }))",
            render(notes(5)),
        )
        frame.evaluate("(frame) => (frame.style.display = 'block')")
        page.frames[1].wait_for_function("() => window.kg?.picture.labels.length === 5")


def test_the_sample_vault_opens_on_its_courses_and_the_ideas_between_them(visit):
    reader = visit(Vault(SAMPLE_VAULT).graph(tag=["Courses"]), device=PHONE)
    assert {"Probability", "Statistical Inference", "Machine Learning"} <= {label["text"] for label in reader.labels()}
    assert reader.ask("kg.picture.labels.filter(({ node }) => node.kind === 'concept').length") >= 8


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_group_has_a_colour_of_its_own(visit, theme):
    cliques = [(a, b) for a in range(5 * MAX_GROUPS) for b in range(a) if a // 5 == b // 5]
    reader = visit(notes(5 * MAX_GROUPS, cliques), theme=theme)
    swatches = reader.ask("[...document.querySelectorAll('.swatch')].map((each) => getComputedStyle(each).color)")
    palette = reader.ask("kg.picture.palette")
    assert len(set(swatches)) == len({palette[f"group-{number}"] for number in range(MAX_GROUPS)} - {""}) == MAX_GROUPS
