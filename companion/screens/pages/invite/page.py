"""The code that guests scan, what to do if that fails, and who has which seat."""

from collections.abc import Hashable
from functools import partial

from kivy.uix.widget import Widget

from companion.guests import Guest, Hosting, Step, open_seats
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
from shared_rules.refusal import Refused, Unavailable

from .own_seat import OwnSeatPage
from .qr import QrCode

_CODE_SIDE = 264
_CODE_SIDE_SIDEWAYS = 190
_NAME_EMS = 12


def state_of(hosting: Hosting) -> Hashable:
    """All that the app shows of it."""
    invitation, seating, own = hosting.invitation, hosting.seating, hosting.own_seat.guest
    guests = tuple((guest.place, seating.step_of(guest), guest is own) for guest in seating.guests)
    watchers = invitation.site.watchers() if invitation.site else None
    return tuple(invitation.urls), watchers, guests, own.problem, bool(own.hand)


class _Advice(Sheet):
    def build(self) -> Widget:
        advice = Paragraph(self.say("invite-trouble-about"), 16)
        return self.sheet(self.say("invite-trouble"), Stack(advice, pad=(6, 0)))


class InvitePage(Page):
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        super().__init__(stage)
        self.hosting = hosting
        self._network = 0
        self._hand_before = hosting.own_seat.guest.hand
        self._open()

    def stale(self) -> bool:
        """It makes way for the host's own dice."""
        return self.hosting.own_seat.guest.has_new_hand(self._hand_before)

    def shows(self) -> Hashable:
        record = self.hosting.link.record
        seats = record and (tuple(open_seats(record.game)), tuple(record.game.names))
        return state_of(self.hosting), seats

    def build(self) -> Widget:
        say = self.say
        if not self.hosting.invitation.is_open:
            about = Card(Paragraph(say("invite-about"), 16))
            invite = Button("open", say("invite-open"), self._open, "person", theme.GOLD)
            return self.frame(say("menu-invite"), self.side_by_side([about, invite], self._seats()))
        end = Button("end", say("invite-end"), self._ask_to_end, "close")
        return self.frame(say("menu-invite"), self.side_by_side(self._code(), [*self._seats(), end]))

    def _code(self) -> list[Widget | None]:
        say, urls = self.say, self.hosting.invitation.urls
        if not urls:
            return [
                Card(Paragraph(say("invite-no-network"), 17, theme.INK, font=theme.BOLD), fill=theme.GOLD)
            ]
        url = urls[self._network % len(urls)]
        code = Card(
            Paragraph(say("invite-scan"), 17, font=theme.DISPLAY, align="center"),
            QrCode(url, **tall(_CODE_SIDE_SIDEWAYS if self.landscape else _CODE_SIDE)),
            Paragraph(url.rstrip("/"), 13, theme.MUTED, align="center"),
        )
        other = Button("network", say("invite-other-network"), self._next_network, "swap")
        trouble = Button(
            "trouble", say("invite-trouble"), lambda: self.stage.open(_Advice(self.stage)), "question"
        )
        return [code, other if len(urls) > 1 else None, trouble]

    def _seats(self) -> list[Widget | None]:
        record, site, say = self.hosting.link.record, self.hosting.invitation.site, self.say
        seats = open_seats(record.game) if record else []
        watchers = site.watchers() if site else 0
        return [
            heading(say("invite-seats")),
            *(map(self._seat, seats) if seats else [Paragraph(say("invite-no-game"), 15, theme.MUTED)]),
            Paragraph(say("invite-watchers", watchers), 15, theme.MUTED) if watchers else None,
        ]

    def _seat(self, seat: int) -> Widget:
        record, seating = self.hosting.link.record, self.hosting.seating
        assert record
        look = self.stage.people.at(record.game)[seat]
        name = brief(look.name, _NAME_EMS)
        guest = next((guest for guest in seating.guests if guest.place == seat), None)
        action: Action
        if not guest:
            note, action = "invite-free-seat", partial(self._sit, seat)
        elif guest is self.hosting.own_seat.guest:
            note, action = "invite-own-seat", self._open_own_seat
        else:
            note = "guest-taken" if seating.step_of(guest) is Step.SEATED else "invite-joining"
            action = partial(self._ask_to_free, guest, name)
        return entry(f"seat-{seat}", name, action, self.say(note), Token(look))

    def _sit(self, seat: int) -> None:
        try:
            self.hosting.seating.wish(self.hosting.own_seat.guest, seat)
        except Refused as refused:
            self.stage.refuse(refused)
        else:
            self._open_own_seat()

    def _open_own_seat(self) -> None:
        self.stage.open(OwnSeatPage(self.stage, self.hosting))

    def _ask_to_free(self, guest: Guest, name: str) -> None:
        free = partial(self.hosting.seating.leave, guest, Unavailable("seat-freed"))
        self.stage.open(
            Confirm(self.stage, name, self.say("invite-free-about"), self.say("invite-free"), free)
        )

    def _open(self) -> None:
        self.stage.send(self.hosting.invitation.open())

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.stage.send(self.hosting.invitation.end())

        title = self.say("invite-end")
        self.stage.open(
            Confirm(self.stage, title, self.say("invite-end-about"), self.say("invite-end-yes"), end)
        )

    def _next_network(self) -> None:
        self._network += 1
        self.rebuild()
