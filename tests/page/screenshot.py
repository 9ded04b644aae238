"""Photograph a page on a desktop and on a phone, side by side: `python -m tests.page.screenshot PAGE PICTURE`."""

import sys
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.page.browser import FIRST_DRAW, launch_chromium

DESKTOP = {"viewport": {"width": 860, "height": 600}, "color_scheme": "light"}
PHONE = {"viewport": {"width": 360, "height": 600}, "color_scheme": "dark", "has_touch": True, "is_mobile": True}
CHOSEN_ON_PHONE = "Fisher information"
MOUNT = """<style>
    body { display: flex; gap: 16px; width: max-content; margin: 0; }
    img { border: 1px solid #8886; border-radius: 14px; }
</style>"""


def photograph(browser, address, device):
    page = browser.new_page(**device)
    page.goto(address)
    page.wait_for_function(FIRST_DRAW)
    return f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'


def main(page_file, picture_file):
    address = Path(page_file).resolve().as_uri()
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        images = photograph(browser, address, DESKTOP) + photograph(browser, f"{address}#{CHOSEN_ON_PHONE}", PHONE)
        mount = browser.new_page()
        mount.set_content(f"<!DOCTYPE html>{MOUNT}{images}")
        mount.locator("body").screenshot(path=picture_file, omit_background=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
