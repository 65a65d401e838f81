"""WebKitGTK, the nearest thing to Safari that Debian has, driven by W3C WebDriver on loopback.

It needs the packages webkit2gtk-driver and xvfb. Each `webkit()` is a browser with storage of its own.
"""

import asyncio
import base64
import http.client
import json
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30
POLL_SECONDS = 0.05


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"

    def _request(self, method, path, body):
        connection = http.client.HTTPConnection(LOOPBACK, self._port, timeout=2 * PATIENCE_SECONDS)
        try:
            connection.request(method, self._path + path, None if body is None else json.dumps(body))
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        finally:
            connection.close()
        assert answer.status == 200, value
        return value

    async def command(self, path, body=None, method=None):
        """Any of WebDriver's, by its path within the session."""
        method = method or ("GET" if body is None else "POST")
        return await asyncio.to_thread(self._request, method, path, body)

    async def start(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    session = await self.command("", {"capabilities": {}})
                    break
                except ConnectionRefusedError:
                    await asyncio.sleep(POLL_SECONDS)
        self._path += "/" + session["sessionId"]

    async def goto(self, url):
        await self.command("/url", {"url": url})

    async def resize(self, width, height):
        """The window, with its toolbar. It won't go as narrow as a small phone."""
        await self.command("/window/rect", {"width": width, "height": height})

    async def evaluate(self, expression, *arguments):
        """A promise is waited for. The expression has the `arguments` under that name."""
        return await self.command("/execute/sync", {"script": f"return ({expression})", "args": arguments})

    async def until(self, expression, *arguments, seconds=PATIENCE_SECONDS):
        """Returns its first true value."""
        async with asyncio.timeout(seconds):
            while not (value := await self.evaluate(expression, *arguments)):
                await asyncio.sleep(POLL_SECONDS)
        return value

    async def _act(self, kind, *actions):
        await self.command("/actions", {"actions": [{"type": kind, "id": kind, "actions": actions}]})

    async def press(self, selector):
        """With the mouse, as WebKitGTK's driver makes no touches."""
        element = await self.until("document.querySelector(arguments[0])", selector)
        move = {"type": "pointerMove", "origin": element, "x": 0, "y": 0}
        await self._act("pointer", move, {"type": "pointerDown", "button": 0})

    async def release(self):
        await self._act("pointer", {"type": "pointerUp", "button": 0})

    async def click(self, selector):
        await self.press(selector)
        await self.release()

    async def screenshot(self):
        """As a PNG."""
        return base64.b64decode(await self.command("/screenshot"))


@asynccontextmanager
async def webkit():
    assert shutil.which("WebKitWebDriver"), "Install webkit2gtk-driver."
    assert shutil.which("xvfb-run"), "Install xvfb."
    with socket.create_server((LOOPBACK, 0)) as probe:
        _, port = probe.getsockname()
    unproxied = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}"),
        env=unproxied | {"NO_AT_BRIDGE": "1"},
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,  # so that the display and the browser end with it
    )
    try:
        browser = WebKit(port)
        await browser.start()
        yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()
