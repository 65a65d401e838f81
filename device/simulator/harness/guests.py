"""Guests at a virtual box: an invitation on this computer alone, and people who join it over real HTTP."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from html.parser import HTMLParser
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from companion.guests import Hosting, Step
from companion.link import Link
from device.simulator.harness.code_reading import code_in
from device.simulator.harness.hands import Hands
from shared_rules import moves, sealing

LOOPBACK = "127.0.0.1"
_PATIENCE_MS = 30_000
_GLANCE_MS = 150


class Browser:
    """Does what the page's scripts do, with no screen."""

    def __init__(self, url: str, language: str = "en") -> None:
        self.url, self.language = urlsplit(url), language
        self.secret = secrets.token_hex(16)
        self.code = b""
        self.view: dict[str, Any] = {}
        self.traffic: list[bytes] = []  # every request and every answer

    async def fetch(self, name: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        """A POST if it has a body. A name with no slash in front is one behind the token."""
        target = name if name.startswith("/") else self.url.path + name
        usual = {"host": self.url.netloc, "x_guest": self.secret, "accept_language": self.language}
        sent = usual | {"content_length": str(len(body or b""))} | headers
        lines = [f"{'GET' if body is None else 'POST'} {target} HTTP/1.1"]
        lines += [f"{header.replace('_', '-')}: {value}" for header, value in sent.items()]
        request = "\r\n".join([*lines, "", ""]).encode() + (body or b"")
        reader, writer = await asyncio.open_connection(self.url.hostname, self.url.port)
        try:
            writer.write(request)
            answer = await reader.read()
        finally:
            writer.close()
        self.traffic += [request, answer]
        head, _, content = answer.partition(b"\r\n\r\n")
        _, status, *_ = head.split()
        return int(status), content

    async def _json(self, name: str, body: bytes | None = None) -> dict[str, Any]:
        status, content = await self.fetch(name, body)
        if status != HTTPStatus.OK:
            raise RuntimeError(f"the host answered a guest with {status}")
        return dict(json.loads(content))

    async def look(self) -> None:
        self.view = await self._json("view")

    async def wait_for_news(self) -> None:
        self.view = await self._json("view?" + self.view["version"]) or self.view

    async def post(self, action: str, what: str = "") -> str:
        """Returns the refusal, if there is one."""
        posted = {"do": action, "what": what, "stamp": self.view.get("stamp", "")}
        return str((await self._json("do", json.dumps(posted).encode())).get("refused", ""))

    async def type_code(self, typed: str) -> bool:
        await self.look()
        code = sealing.read_code(typed)
        right = sealing.unseal(code, bytes.fromhex(self.view["sample"])) is not None
        if right:
            self.code = code
        await self.post("code", "right" if right else "wrong")
        return right

    async def dice(self) -> bytes:
        """Waits for them."""
        await self.look()
        while not self.view["hand"]:
            await self.wait_for_news()
        dice = sealing.unseal(self.code, bytes.fromhex(self.view["hand"]))
        if dice is None:
            raise RuntimeError("a guest's code doesn't open the hand that they were sent")
        return dice

    async def play(self, move: bytes) -> None:
        """By its key on the page."""
        await self.look()
        if move not in self.offered():
            raise RuntimeError(f"a guest's page has no key for {moves.name(moves.kind_of(move))}")
        if refusal := await self.post("move", move.hex()):
            raise RuntimeError(f"a guest's move was refused: {refusal}")

    def offered(self) -> list[bytes]:
        return [bytes.fromhex(what) for action, what in self._page().keys if action == "move"]

    def text(self) -> str:
        return " ".join(self._page().texts)

    def _page(self) -> "_Page":
        page = _Page()
        page.feed("".join(self.view["parts"].values()))
        return page


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.keys: list[tuple[str, str]] = []
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if action := attributes.get("data-do"):
            self.keys.append((action, attributes.get("data-what") or ""))

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


class Party:
    """`async with` opens the invitation, and closes its port afterwards."""

    def __init__(self, hands: Hands, hosting: Hosting) -> None:
        self._hands, self._box, self.hosting = hands, hands.box, hosting
        self.browsers: dict[int, Browser] = {}  # by seat

    @classmethod
    def without_app(cls, hands: Hands, link: Link, folder: Path) -> Self:
        return cls(hands, Hosting(link, lambda: [LOOPBACK], folder))

    async def __aenter__(self) -> Self:
        await self.hosting.invitation.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.hosting.close()

    @property
    def url(self) -> str:
        [url] = self.hosting.invitation.urls
        return url

    async def confirm(self) -> str:
        """Waits for the box's question, and agrees. Returns the code that it then shows, if any."""
        link, seating = self.hosting.link, self.hosting.seating
        await self._box.until(lambda: link.status and link.status.asking and seating.at_the_box, _PATIENCE_MS)
        guest = seating.at_the_box
        assert guest
        await self._hands.confirm()
        await self._box.until(lambda: guest.wish is None)
        if seating.step_of(guest) is not Step.TYPING:
            return ""
        if not (code := await self.read_code()):
            raise RuntimeError("no code can be read on the box's screen")
        return code

    async def read_code(self) -> str:
        await self._hands.pause()
        self._box.press("peek")
        await self._box.run(_GLANCE_MS)
        code = code_in(self._box.picture())
        self._box.release("peek")
        await self._box.run(_GLANCE_MS)
        return code

    async def box_is_free(self) -> None:
        await self._box.until(lambda: not self.hosting.seating.at_the_box)
        await self._hands.pause()

    async def seat(self, seats: Sequence[int]) -> None:
        for seat in seats:
            browser = self.browsers[seat] = self.browsers.get(seat) or Browser(self.url)
            if refusal := await browser.post("sit", str(seat)):
                raise RuntimeError(f"a guest got no seat: {refusal}")
            if (code := await self.confirm()) and not await browser.type_code(code):
                raise RuntimeError("the code on the box's screen isn't the seat's")
            await self.box_is_free()
