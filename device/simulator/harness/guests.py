"""Guests at a virtual box: an invitation on this computer alone, and people who join it over real HTTP."""

import asyncio
import json
from collections.abc import Callable, Sequence
from html.parser import HTMLParser
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from companion.guests import Hosting
from companion.guests.view import moves_by_name
from companion.link import Link
from device.simulator.harness.code_reading import scan
from device.simulator.harness.hands import Hands
from shared_rules import sealing
from shared_rules.table import Table

LOOPBACK = "127.0.0.1"
_GLANCE_MS = 200


class Browser:
    """Does what the page's scripts do, with no screen."""

    def __init__(self, url: str, language: str = "en", address: str = LOOPBACK) -> None:
        """`address` is its own, which may be any on loopback."""
        self.url, self.language, self.address = urlsplit(url), language, address
        self.code = b""
        self.view: dict[str, Any] = {}
        self.traffic: list[bytes] = []  # every request and every answer

    async def fetch(self, name: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        """A POST if it has a body. A name with no slash in front is one behind the token."""
        target = name if name.startswith("/") else f"{self.url.path}/{name}"
        usual = {"host": self.url.netloc, "x_seat": self._proof(self.code), "accept_language": self.language}
        sent = usual | {"content_length": str(len(body or b""))} | headers
        lines = [f"{'GET' if body is None else 'POST'} {target} HTTP/1.1"]
        lines += [f"{header.replace('_', '-')}: {value}" for header, value in sent.items()]
        request = "\r\n".join([*lines, "", ""]).encode() + (body or b"")
        reader, writer = await asyncio.open_connection(
            self.url.hostname, self.url.port, local_addr=(self.address, 0)
        )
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

    async def sit(self, typed: str = "") -> str:
        """With the code in its address, or one that is typed. Returns the refusal, if there is one."""
        code = sealing.read_code(typed or self.url.fragment)
        refusal = await self.post("sit", self._proof(code))
        if not refusal:
            self.code = code
        return refusal

    def _proof(self, code: bytes) -> str:
        return sealing.seat_proof(code, self.url.path.strip("/").encode()).hex() if code else "none"

    async def dice(self) -> bytes:
        """Waits for them."""
        await self.look()
        while not self.view["hand"]:
            await self.wait_for_news()
        dice = sealing.unseal(self.code, bytes.fromhex(self.view["hand"]))
        if dice is None:
            raise RuntimeError("a guest's code doesn't open the hand that they were sent")
        return dice

    async def play(self, name: str) -> None:
        """By its key on the page."""
        await self.look()
        if name not in self.offered():
            raise RuntimeError(f"a guest's page has no key for {name}")
        if refusal := await self.post("move", name):
            raise RuntimeError(f"a guest's move was refused: {refusal}")

    def offered(self) -> list[str]:
        return [what for action, what in self._page().keys if action == "move"]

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
        self.on_code: Callable[[], object] = lambda: None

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

    async def go_round(self, seats: Sequence[int]) -> None:
        await self._box.air.complete(self.hosting.seating.go_round(list(seats)))

    async def press_and_scan(self) -> str:
        """What a camera reads off the box after one press of PEEK."""
        await self._hands.pause()
        await self._box.tap("peek", then=_GLANCE_MS)
        self.on_code()
        return scan(self._box.picture())

    async def seat(self, seats: Sequence[int]) -> None:
        await self.go_round(seats)
        for seat in seats:
            if not (url := await self.press_and_scan()):
                raise RuntimeError("no QR code can be read on the box's screen")
            browser = self.browsers[seat] = Browser(url)
            if refusal := await self._box.air.complete(browser.sit()):
                raise RuntimeError(f"a guest got no seat: {refusal}")
        await self._hands.pause()


def key_for(game: Table, seat: int, move: bytes) -> str:
    """The name of the key on that seat's page that ends in this move."""
    return next(name for name, made in moves_by_name(game, seat).items() if made[-1] == move)
