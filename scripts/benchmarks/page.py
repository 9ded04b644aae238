"""The page's speed and size, beside stock pyvis, in headless Chromium."""

import gzip
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import networkx as nx
from playwright.sync_api import Browser, Page, sync_playwright
from pyvis.network import Network

from kg import Vault
from tests.page.browser import FIRST_DRAW, launch_chromium
from tests.page.graphs import clustered, page_data, render

RUNS = 3
REST_SECONDS = 3
# pyvis's template keeps its network in a global. With physics on, it draws nothing until the layout has settled.
STOCK_DRAWN = "() => window.network?.renderer.allowRedraw"
NEXT_FRAME = "async () => { await new Promise(requestAnimationFrame); return performance.now(); }"
PAN = """async () => {
    const view = window.kg?.picture.network ?? network;
    const { x, y } = view.getViewPosition();
    const start = performance.now();
    for (let step = 1; step <= 20; step++) {
        view.moveTo({ position: { x: x + (3 * step) / view.getScale(), y } });
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 20;
}"""


def stock_page(graph: "nx.MultiDiGraph[str]", physics: bool) -> str:
    """pyvis's own template: with its default physics, or with kg's positions and straight edges."""
    network = Network(height="700px", cdn_resources="in_line")
    number = {key: index for index, key in enumerate(graph)}
    network.edges = [{"from": number[source], "to": number[target]} for source, target in graph.edges()]
    for node in page_data(graph)["nodes"]:
        position = {} if physics else {"x": node["x"], "y": node["y"], "size": node["size"]}
        network.nodes.append({"id": node["id"], "label": node["title"], "shape": "dot", **position})
    if not physics:
        network.options = {"physics": {"enabled": False}, "edges": {"smooth": False}}
    return str(network.generate_html())


@contextmanager
def opened(browser: Browser, html: str, drawn: str) -> Iterator[tuple[Page, float]]:
    """The page, and the milliseconds from the start of navigation to the frame after its first draw."""
    with tempfile.TemporaryDirectory() as folder, browser.new_context(viewport={"width": 1200, "height": 700}) as tab:
        path = Path(folder, "graph.html")
        path.write_text(html, encoding="utf-8")
        tab.route("https://**", lambda route: route.abort())  # The stock template asks a CDN for Bootstrap.
        page = tab.new_page()
        page.set_default_timeout(600_000)
        page.goto(path.as_uri())
        page.wait_for_function(drawn)
        yield page, page.evaluate(NEXT_FRAME)


def draw_and_pan(browser: Browser, html: str, drawn: str) -> tuple[float, float]:
    draws, pans = [], []
    for _ in range(RUNS):
        with opened(browser, html, drawn) as (page, first_draw):
            draws.append(first_draw)
            pans.append(page.evaluate(PAN))
    return statistics.median(draws), statistics.median(pans)


def work_at_rest(browser: Browser, html: str) -> tuple[float, int]:
    """Milliseconds of script, and frames drawn, while nobody touches the page."""
    with opened(browser, html, FIRST_DRAW) as (page, _):
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        page.wait_for_timeout(1000)

        def task_seconds() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

        frames, before = page.evaluate("kg.picture.frames"), task_seconds()
        page.wait_for_timeout(REST_SECONDS * 1000)
        return (task_seconds() - before) * 1000, page.evaluate("kg.picture.frames") - frames


def report(what: str, ours: float, unit: str, beside: float | None = None) -> None:
    comparison = f"  pyvis {beside:9,.0f} {unit}  ratio {ours / beside:.3f}" if beside else ""
    print(f"{what:52}{ours:9,.0f} {unit}{comparison}")


def time_page(vault: str, physics: bool) -> None:
    report("Page of the vault, gzipped", len(gzip.compress(render(Vault(vault).graph()).encode())) / 1000, "KB")
    for count in (7_000, 70_000):
        graph, start = clustered(count), time.perf_counter()
        render(graph)
        report(f"Lay out and render {count:,} nodes", (time.perf_counter() - start) * 1000, "ms")

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for count in (1_000, 7_000):
            graph = clustered(count)
            html = render(graph)
            draw, pan = draw_and_pan(browser, html, FIRST_DRAW)
            plain_draw, plain_pan = draw_and_pan(browser, stock_page(graph, physics=False), STOCK_DRAWN)
            report(f"First draw of {count:,} nodes, beside fixed positions", draw, "ms", plain_draw)
            report(f"Frame while panning {count:,} nodes", pan, "ms", plain_pan)
            if physics and count == 1_000:
                with opened(browser, stock_page(graph, physics=True), STOCK_DRAWN) as (_, settled):
                    report(f"First draw of {count:,} nodes, beside stock physics", draw, "ms", settled)
        busy, frames = work_at_rest(browser, html)
        report(f"Main thread in {REST_SECONDS} s at rest ({frames} frames drawn)", busy, "ms")
