"""The invitation: a random token, and a port that is open on the host's own networks while it lasts."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from companion.notifier import Notifier
from shared_rules.refusal import Refused

from . import invitation_file
from .own_seat import OwnSeat
from .seating import Seating

if TYPE_CHECKING:
    from .server import Server
    from .site import Site

_TOKEN_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # for those who have to type it
_TOKEN_LETTERS = 13  # 64 bits, and all that fits into the box's QR code
_ANY_PORT = 0
_WATCH_SECONDS = 3
_GOODBYE_SECONDS = 0.5


class Invitation:
    def __init__(
        self,
        new_site: Callable[[str], Site],
        seating: Seating,
        own_seat: OwnSeat,
        notifier: Notifier,
        addresses: Callable[[], list[str]],
        path: Path,
    ) -> None:
        """`addresses` gives this device's own, on the networks that guests may share, the likeliest first."""
        self._new_site, self._seating, self._own_seat, self._notifier = new_site, seating, own_seat, notifier
        self._addresses, self._path = addresses, path
        self.site: Site | None = None
        self._server: Server | None = None
        self._port = _ANY_PORT
        self._offered: list[str] = []  # the addresses that it listens on, with the one in the QR codes first
        self._resuming: asyncio.Task[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self._saved: invitation_file.SavedInvitation | None = None
        self._changing = asyncio.Lock()
        notifier.listeners.append(self._save)

    @property
    def is_open(self) -> bool:
        return self.site is not None

    @property
    def urls(self) -> list[str]:
        """One for each network."""
        site = self.site
        return [f"http://{address}:{self._port}/{site.token}" for address in self._offered] if site else []

    def resume(self) -> None:
        """Opens it if it was open when the app last ended."""
        if invitation_file.load(self._path):
            self._resuming = asyncio.create_task(self.open())
        else:
            invitation_file.remove(self._path)

    def keep_alive(self) -> None:
        if self.site:
            invitation_file.renew(self._path)

    async def open(self) -> None:
        from .server import Server  # slow to import, and most launches invite nobody

        async with self._changing:
            if self.site:
                return
            former = invitation_file.load(self._path) or invitation_file.SavedInvitation(
                _new_token(), _ANY_PORT
            )
            self._port, self._own_seat.code = former.port, former.own_code.encode()
            self.site = self._new_site(former.token)
            self._server = Server(self.site.answer)
            await self._follow_networks(self._server)
            self._watching = asyncio.create_task(self._watch_networks(self._server))
        self._announce()

    def offer_next_network(self) -> None:
        self._offered = self._offered[1:] + self._offered[:1]
        self._announce()

    async def end(self) -> None:
        """The guests are told, and lose their seats."""
        async with self._changing:
            site, self.site = self.site, None
            if not site:
                return
            site.end()
            self._own_seat.code, self._saved = b"", None
            invitation_file.remove(self._path)
            self._announce()
            await self._close_port(_GOODBYE_SECONDS)
        with suppress(Refused):
            await self._seating.go_round([])

    async def suspend(self) -> None:
        if self._resuming:
            await self._resuming
        async with self._changing:
            self.site = None
            await self._close_port(0)

    def _announce(self) -> None:
        self._seating.serve(self.site.token if self.site else "", next(iter(self.urls), ""))
        self._notifier.notify()

    async def _close_port(self, grace_seconds: float) -> None:
        server, watching = self._server, self._watching
        self._server = self._watching = None
        self._offered = []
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
                self._announce()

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
        # A network that comes up during an invitation was most likely turned on for it.
        kept = [address for address in self._offered if address in server.addresses]
        self._offered = [address for address in server.addresses if address not in kept] + kept

    def _save(self) -> None:
        if not self.site:
            return
        current = invitation_file.SavedInvitation(self.site.token, self._port, self._own_seat.code.decode())
        if current != self._saved:
            self._saved = current
            invitation_file.save(self._path, current)


def _new_token() -> str:
    return "".join(secrets.choice(_TOKEN_ALPHABET) for _ in range(_TOKEN_LETTERS))
