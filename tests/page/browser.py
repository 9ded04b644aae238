"""Starting Chromium, for the page's tests, its benchmark and the README's picture."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

FIRST_DRAW = "() => window.kg?.picture.frames > 0"


def launch_chromium(playwright: Playwright) -> Browser:
    """The browser that `KG_CHROMIUM` names, else the one on PATH, else Playwright's own."""
    installed = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = os.environ.get("KG_CHROMIUM") or next(installed, None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
