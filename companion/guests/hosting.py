"""All that the app does for the table's other phones, and for its own seat."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from companion.link import Link
from companion.notifier import Notifier
from shared_rules.table import Table

from .dealer import Dealer
from .invitation import Invitation
from .own_seat import OwnSeat
from .seating import Seating

if TYPE_CHECKING:
    from .site import Site
    from .view import Colors


def _by_seat(game: Table) -> range:
    return range(len(game.names))


class Hosting:
    """It does nothing until the invitation is opened, unless one was open when the app last ended."""

    def __init__(
        self, link: Link, addresses: Callable[[], list[str]], data_folder: Path, colors: "Colors" = _by_seat
    ) -> None:
        self.link = link
        self.notifier = Notifier()
        self.seating = Seating(link, self.notifier)
        self._dealer = Dealer(link, self.seating, self.notifier)
        self.own_seat = OwnSeat(self.seating, self._dealer, self.notifier)
        self._colors = colors
        self.invitation = Invitation(
            self._new_site,
            self.seating,
            self.own_seat,
            self.notifier,
            addresses,
            data_folder / "invitation.json",
        )
        self.notifier.listeners.append(self._seats_changed)
        link.listeners.append(self._link_changed)
        self.invitation.resume()

    def _new_site(self, token: str) -> "Site":
        # Slow to import, and most launches invite nobody.
        from .site import Site
        from .view import Views

        views = Views(self.link, self.seating, self._dealer, self._colors)
        return Site(self.link, self.seating, views, self.notifier, token)

    def _seats_changed(self) -> None:
        self.own_seat.call()
        self._dealer.follow_seats()

    def _link_changed(self, move: bytes | None) -> None:
        self.seating.follow_link(move)
        self._dealer.follow_link()
        if move:
            self.invitation.keep_alive()
        self.notifier.notify()

    async def close(self) -> None:
        """As the app ends. The next one takes the invitation up again."""
        with suppress(ValueError):
            self.link.listeners.remove(self._link_changed)
        await self.invitation.suspend()
        await self.seating.close()
        await self._dealer.close()
