import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.page.browser import launch_chromium
from tests.page.graphs import render, two_courses
from tests.page.reader import DESKTOP, HOST_PAGE, Reader


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except Error as error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"Chromium did not start: install it or set KG_CHROMIUM. {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    """The address of a local server for the test's folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def visit(browser, site, tmp_path):
    """Open a post that embeds a graph. The test fails if the page logs an error or makes a request."""
    readers = []

    def open_post(graph=None, *, device=DESKTOP, fragment="", **options):
        (tmp_path / "graph.html").write_text(render(two_courses() if graph is None else graph, **options), "utf-8")
        (tmp_path / "post.html").write_text(HOST_PAGE.format(fragment=fragment), "utf-8")
        readers.append(Reader(browser, device, site + "post.html"))
        return readers[-1]

    yield open_post
    for reader in readers:
        reader.page.context.close()
        assert reader.errors == []
        assert set(reader.requests) == {site + "post.html", site + "graph.html"}
