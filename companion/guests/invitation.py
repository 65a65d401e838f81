"""The invitation: a random token, and a port that is open on the host's own networks while it lasts."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from . import note
from .guest import Guest
from .news import News
from .seating import Seating

if TYPE_CHECKING:
    from .server import Server
    from .site import Site

_TOKEN_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # for those who have to type it
_TOKEN_LETTERS = 13  # 64 bits
_PORTS = range(1024, 65536)
_ANY_PORT = 0
_WATCH_SECONDS = 3
_GOODBYE_SECONDS = 0.5


class Invitation:
    def __init__(
        self,
        new_site: Callable[[str, dict[str, Guest]], Site],
        seating: Seating,
        news: News,
        addresses: Callable[[], list[str]],
        note_path: Path,
    ) -> None:
        """`addresses` gives this device's own, on the networks that guests may share with it."""
        self._new_site, self._seating, self._news = new_site, seating, news
        self._addresses, self._note_path = addresses, note_path
        self.site: Site | None = None
        self._server: Server | None = None
        self._port = _ANY_PORT
        self._watching: asyncio.Task[None] | None = None
        self._noted = ""
        self._changing = asyncio.Lock()
        news.listeners.append(self._keep_note)

    @property
    def is_open(self) -> bool:
        return self.site is not None

    @property
    def urls(self) -> list[str]:
        """One for each network."""
        if not (self.site and self._server):
            return []
        return [f"http://{address}:{self._port}/{self.site.token}/" for address in self._server.addresses]

    async def open(self) -> None:
        """One that was still open when the app last ended goes on, with its address and its seats."""
        from .server import Server  # slow to import, and most launches invite nobody

        async with self._changing:
            if self.site:
                return
            former = note.load(self._note_path)
            if former and len(former.token) == _TOKEN_LETTERS and former.port in _PORTS:
                site = self._new_site(former.token, former.seated)
                self._seating.restore(former.game_id, list(former.seated.values()))
                self._port = former.port
            else:
                token = "".join(secrets.choice(_TOKEN_ALPHABET) for _ in range(_TOKEN_LETTERS))
                site = self._new_site(token, {})
                self._port = _ANY_PORT
            self.site, self._server = site, Server(site.answer)
            await self._follow_networks(self._server)
            self._watching = asyncio.create_task(self._watch_networks(self._server))
        self._news.tell()

    async def end(self) -> None:
        """The guests are told, and lose their seats."""
        async with self._changing:
            site, self.site = self.site, None
            if site:
                site.end()
                note.remove(self._note_path)
                await self._close_port(_GOODBYE_SECONDS)

    async def suspend(self) -> None:
        async with self._changing:
            self.site = None
            await self._close_port(0)

    async def _close_port(self, grace_seconds: float) -> None:
        server, watching = self._server, self._watching
        self._server = self._watching = None
        if server and watching:
            watching.cancel()
            await asyncio.wait([watching])
            await server.close(grace_seconds)

    async def _watch_networks(self, server: Server) -> None:
        """The host may join a Wi-Fi or turn its hotspot on at any time."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            before = self.urls
            await self._follow_networks(server)
            if self.urls != before:
                self._news.tell()

    async def _follow_networks(self, server: Server) -> None:
        wanted = self._addresses()
        for address in server.addresses:
            if address not in wanted:
                server.stop_listening(address)
        for address in wanted:
            # Another port would strand those who have come by another network.
            for port in (self._port,) if server.addresses else (self._port, _ANY_PORT):
                if address not in server.addresses:
                    with suppress(OSError):
                        self._port = await server.listen(address, port)

    def _keep_note(self) -> None:
        if not self.site:
            return
        text = note.Note(self.site.token, self._port, self._seating.game_id, self.site.seated()).to_text()
        if text != self._noted:
            self._noted = text
            note.save(self._note_path, text)
