"""Sends the box round for the guests' seats, and shows who has one and the code for watching."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from kivy.uix.widget import Widget

from companion.guests import Hosting, open_seats
from companion.screens.kit import (
    Action,
    Button,
    Card,
    Confirm,
    Page,
    Paragraph,
    Sheet,
    Stack,
    Stage,
    Token,
    brief,
    entry,
    heading,
    tall,
    theme,
)
from shared_rules.refusal import Refused

from .own_seat import OwnSeatPage
from .qr import QrCode

_CODE_SIDE = 190
_NAME_EMS = 12


def state_of(hosting: Hosting) -> Hashable:
    """All that the app shows of it."""
    invitation, own = hosting.invitation, hosting.own_seat
    watchers = invitation.site.watchers() if invitation.site else None
    return tuple(invitation.urls), watchers, tuple(hosting.seating.taken()), own.seat, own.envelope


class _Advice(Sheet):
    def build(self) -> Widget:
        advice = [Paragraph(self.say(word), 16) for word in ("invite-trouble-about", "invite-mobile-data")]
        return self.sheet(self.say("invite-trouble"), Stack(*advice, pad=(6, 0)))


class InvitePage(Page):
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        super().__init__(stage)
        self.hosting = hosting
        self._envelope_before = hosting.own_seat.envelope
        self._open()

    def stale(self) -> bool:
        """It makes way for the host's own dice."""
        return self.hosting.own_seat.envelope not in (b"", self._envelope_before)

    def shows(self) -> Hashable:
        record = self.hosting.link.record
        game = record and record.game
        return state_of(self.hosting), game and (tuple(open_seats(game)), tuple(game.names), game.under_way())

    def build(self) -> Widget:
        say = self.say
        if not self.hosting.invitation.is_open:
            about = Card(Paragraph(say("invite-about"), 16))
            invite = Button("open", say("invite-open"), self._open, "person", theme.GOLD)
            return self.frame(say("menu-invite"), self.side_by_side([about], [invite]))
        end = Button("end", say("invite-end"), self._ask_to_end, "close")
        first = [*self._way_to_a_seat(), *self._network()]
        return self.frame(
            say("menu-invite"), self.side_by_side(first, [*self._seats(), *self._watching(), end])
        )

    def _way_to_a_seat(self) -> list[Widget | None]:
        say, record = self.say, self.hosting.link.record
        if not record or not open_seats(record.game):
            return [Card(Paragraph(say("invite-no-game"), 16))]
        about = Card(Paragraph(say("invite-go-round-about"), 17, font=theme.DISPLAY))
        if record.game.under_way():
            return [about, Paragraph(say("no-mid-round"), 15, theme.MUTED)]
        go_round = Button("go-round", say("invite-go-round"), self._go_round, "person", theme.GOLD)
        own = Button("own-seat", say("guest-join"), self._take_own_seat, "phone")
        return [about, go_round, own if self.hosting.own_seat.seat is None else None]

    def _network(self) -> list[Widget | None]:
        say, invitation = self.say, self.hosting.invitation
        if not invitation.urls:
            return [
                Card(Paragraph(say("invite-no-network"), 17, theme.INK, font=theme.BOLD), fill=theme.GOLD)
            ]
        other = Button("network", say("invite-other-network"), invitation.offer_next_network, "swap")
        trouble = Button("trouble", say("invite-trouble"), self._advise, "question")
        return [trouble, other if len(invitation.urls) > 1 else None]

    def _watching(self) -> list[Widget | None]:
        say, invitation = self.say, self.hosting.invitation
        if not (invitation.urls and invitation.site):
            return []
        url, watchers = invitation.urls[0], invitation.site.watchers()
        code = Card(
            Paragraph(say("invite-to-watch"), 17, font=theme.DISPLAY, align="center"),
            QrCode(url, **tall(_CODE_SIDE)),
            Paragraph(url, 13, theme.MUTED, align="center"),
        )
        return [code, Paragraph(say("invite-watchers", watchers), 15, theme.MUTED) if watchers else None]

    def _seats(self) -> list[Widget | None]:
        record = self.hosting.link.record
        seats = open_seats(record.game) if record else []
        return [heading(self.say("invite-seats")), *map(self._seat, seats)] if seats else []

    def _seat(self, seat: int) -> Widget:
        record, seating = self.hosting.link.record, self.hosting.seating
        assert record
        look = self.stage.people.at(record.game)[seat]
        name = brief(look.name, _NAME_EMS)
        action: Action
        if seat in seating.taken():
            note = "invite-own-seat" if seat == self.hosting.own_seat.seat else "guest-taken"
            action = partial(self._ask_to_free, seat, name)
        else:
            note, action = "invite-no-phone", lambda: self.stage.send(seating.go_round([seat]))
        return entry(f"seat-{seat}", name, action, self.say(note), Token(look))

    def _open(self) -> None:
        async def invite() -> None:
            was_open = self.hosting.invitation.is_open
            await self.hosting.invitation.open()
            if not (was_open and self.hosting.seating.taken()):
                await self._offer_free_seats()

        self.stage.send(invite())

    async def _offer_free_seats(self) -> None:
        """Unasked, so it is no fault if the box is in a round, or is showing a code already."""
        if free := self.hosting.seating.free():
            with suppress(Refused):
                await self.hosting.seating.go_round(free)

    def _go_round(self) -> None:
        record, seating = self.hosting.link.record, self.hosting.seating
        assert record
        self.stage.send(seating.go_round(seating.free() or open_seats(record.game)))

    def _take_own_seat(self) -> None:
        self.stage.send(self._offer_free_seats())
        self.stage.open(OwnSeatPage(self.stage, self.hosting))

    def _advise(self) -> None:
        self.stage.open(_Advice(self.stage))

    def _ask_to_free(self, seat: int, name: str) -> None:
        def free() -> None:
            self.stage.send(self.hosting.seating.unseat(seat))

        self.stage.open(
            Confirm(self.stage, name, self.say("invite-free-about"), self.say("invite-free"), free)
        )

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.stage.send(self.hosting.invitation.end())

        title = self.say("invite-end")
        self.stage.open(
            Confirm(self.stage, title, self.say("invite-end-about"), self.say("invite-end-yes"), end)
        )
