"""A phone in Chromium, worked by real touch events."""

import time

from tests.browser.launching import chromium_options
from tests.site.tab import Tab

SMALL_PHONE = {"viewport": {"width": 320, "height": 480}, "has_touch": True, "is_mobile": True}
LARGE_PHONE = SMALL_PHONE | {"viewport": {"width": 430, "height": 932}}
PHONE_ON_ITS_SIDE = SMALL_PHONE | {"viewport": {"width": 568, "height": 300}}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}

# Under a driver, Chromium has every tab in view.
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def launch(playwright):
    return playwright.chromium.launch(**chromium_options())


class Phone:
    def __init__(self, browser, url, device=SMALL_PHONE, **options):
        self.url = url
        self.context = browser.new_context(**device, **options)
        self.errors, self.requests = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error" or message.text.startswith("Crashed"):
            self.errors.append(message.text)

    def open(self, state="playing", first=""):
        """`first` is a script that runs before the page's own."""
        tab = TouchedTab(self.context.new_page())
        tab.page.add_init_script(first or ";")
        tab.page.goto(self.url)
        tab.wait_until(state)
        return tab

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()


class TouchedTab(Tab):
    def __init__(self, page):
        super().__init__()
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self._fingers = {}

    def call(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def _touch(self, kind, fingers):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def press(self, *keys):
        for key in keys:
            box = self.page.locator(f"[data-key={key}]").bounding_box()
            finger = min(set(range(10)) - {each["id"] for each in self._fingers.values()})
            self._fingers[key] = {
                "x": box["x"] + box["width"] / 2,
                "y": box["y"] + box["height"] / 2,
                "id": finger,
            }
        self._touch("touchStart", list(self._fingers.values()))

    def release(self, *keys):
        self._touch("touchEnd", [self._fingers.pop(key) for key in keys or list(self._fingers)])

    def cancel_touches(self):
        self._fingers = {}
        self._touch("touchCancel", [])

    def feel(self, readings):
        """Through Chromium's own sensor, which must have been overridden."""
        began = time.monotonic()
        for ms, *xyz in readings:
            time.sleep(max(0, began + ms / 1000 - time.monotonic()))
            reading = {"xyz": dict(zip("xyz", xyz, strict=True))}
            self.devtools.send(
                "Emulation.setSensorOverrideReadings", {"type": "accelerometer", "reading": reading}
            )

    def set_hidden(self, hidden):
        self.call(_SET_HIDDEN, hidden)

    def reload(self):
        if self._fingers:
            self.cancel_touches()
        self.page.reload()
        self.wait_until("playing")
