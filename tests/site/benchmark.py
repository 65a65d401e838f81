"""The first page's weight and speed: `python -m tests.site.benchmark`, on an idle computer."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from device.site import build
from shared_rules import games
from tests.browser.isolation import leave_the_network
from tests.site import chromium
from tests.site.host import Host
from tests.site.tab import done

SLOWED = 4
VISITS = 5
MOST_KB, MOST_START_MS, MOST_PRESS_MS = 700, 2000, 50

# A press lasts from the touch's own time until its picture is on the canvas. OK may answer as it is let go.
STOPWATCH = """
window.presses = [];
let touchedAt;
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, (event) => (touchedAt = event.timeStamp), true);
  addEventListener(type, () => setTimeout(() => (touchedAt = undefined)));
}
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  if (touchedAt) presses.push(performance.now() - touchedAt);
  touchedAt = undefined;
};
new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def slow_tab(phone):
    tab = chromium.TouchedTab(phone.context.new_page())
    tab.page.add_init_script(STOPWATCH)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    tab.page.goto(phone.url)
    tab.wait_until("playing")
    return tab


def first_visit(browser, url):
    with chromium.Phone(browser, url) as phone:
        return slow_tab(phone).call("() => playableAt")


def presses(browser, url):
    """All of a game of each kind, for a person and a bot."""
    with chromium.Phone(browser, url) as phone:
        tab = slow_tab(phone)
        for game in games.GAMES:
            tab.begin(game, lives=2, bots=b"\0\3")
            done(tab.players().finish())
        return sorted(tab.call("() => presses"))


def main():
    files = build.first_page()
    leave_the_network()
    kb = sum(len(gzip.compress(content)) for content in files.values()) / 1000
    print(f"Every file, gzipped: {kb:.0f} KB (at most {MOST_KB})")
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder), files) as host,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        starts = [first_visit(browser, host.url) for _ in range(VISITS)]
        print(
            f"Playable at a first visit: median {statistics.median(starts):.0f} ms, "
            f"worst {max(starts):.0f} (at most {MOST_START_MS})"
        )
        times = presses(browser, host.url)
        print(
            f"{len(times)} presses: median {statistics.median(times):.0f} ms, "
            f"95th percentile {times[len(times) * 95 // 100]:.0f}, "
            f"worst {times[-1]:.0f} (at most {MOST_PRESS_MS})"
        )


if __name__ == "__main__":
    main()
