"""A reader of a post that embeds the page."""

from tests.page.browser import FIRST_DRAW

DESKTOP = {"viewport": {"width": 1000, "height": 700}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}

HOST_PAGE = """<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><body style="margin:0"><p style="height:50px;margin:0">Before</p>
<iframe src="graph.html{fragment}" title="Knowledge graph" loading="lazy" allow="fullscreen"
  style="width:100%;height:600px;border:0"></iframe><p style="height:3000px">After</p>"""

# Through a copy, since Chromium warns about reading the page's own canvas again and again.
READ_PIXEL = """({ left, top }) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), -Math.floor(left), -Math.floor(top));
    return [...copy.getImageData(0, 0, 1, 1).data];
}"""


class Reader:
    def __init__(self, browser, device, address):
        self.errors, self.requests = [], []
        self.by_touch = device.get("has_touch", False)
        self.page = browser.new_context(**{"reduced_motion": "reduce", **device}).new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url.partition("#")[0]))
        self.page.goto(address)
        self.frame = self.page.frames[1]
        self.frame.wait_for_url(lambda url: "graph.html" in url)
        if device.get("java_script_enabled", True):
            self.frame.wait_for_function(FIRST_DRAW)

    def ask(self, expression):
        """The value of an expression in the frame, once pending drawing is done."""
        frame = "await new Promise(requestAnimationFrame);"
        return self.frame.evaluate(f"async () => {{ {frame * 3} return {expression}; }}")

    def drawn(self):
        return set(self.ask("kg.picture.inFrame.map((node) => node.title)"))

    def labels(self):
        return self.ask("kg.picture.labels.map(({ box, setting }) => ({ ...box, text: setting.lines.join(' ') }))")

    def chosen(self):
        return self.ask("kg.view.focus?.title")

    def scale(self):
        return self.ask("kg.picture.network.getScale()")

    def place_of(self, title):
        """Where a node is on the reader's screen."""
        nodes = self.ask("kg.picture.inFrame.map(({ title, left, top }) => [title, [left, top]])")
        left, top = dict(nodes)[title]
        canvas = self.frame.locator("canvas").bounding_box()
        return canvas["x"] + left, canvas["y"] + top

    def colour_at(self, title):
        """The canvas pixel at the centre of a node."""
        return self.ask(f"({READ_PIXEL})(kg.graph.nodes.find((node) => node.title === {title!r}))")

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(x, y)

    def swipe(self, *fingers):
        """Move each finger along its (x, y, right, down)."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(9):
            points = [{"x": x + right * step / 8, "y": y + down * step / 8} for x, y, right, down in fingers]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def post_scroll(self):
        return self.page.evaluate("scrollY")
