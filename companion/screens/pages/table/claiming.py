"""Entering a claim: the claim keys on the table, and the sheet that has them otherwise."""

from collections.abc import Hashable
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Button, Paragraph, Stack, Stage, Token, brief, entry, theme
from shared_rules import moves, offers
from shared_rules.offers import Offer
from shared_rules.record import Record

from .live import LiveGame, MoveSheet, identity


def _enters_claims(record: Record) -> bool:
    """Whether the last claim that a person made was entered. Most tables just say theirs."""
    for move in reversed(record.moves):
        kind = moves.kind_of(move)
        if kind in (moves.SPEAK, moves.SHOW):
            return False
        if kind in moves.CLAIMS and not record.game.bots[moves.seat_of(move)]:
            return True
    return False


def uses_claim_keys(record: Record) -> bool:
    """Whether the table should keep room for them."""
    return any(record.game.bots) or _enters_claims(record)


def on_the_table(record: Record) -> Offer | None:
    """Claim keys take a quarter of the screen, so they are there only where claims are being entered."""
    game, offer = record.game, offers.claim(record.game)
    if not offer or offer.name != "claim":
        return None
    return offer if game.bots[game.after(offer.seat)] or _enters_claims(record) else None


def claim_keys(stage: Stage, live: LiveGame, offer: Offer, zoom: float) -> Widget:
    color = stage.people.at(live.game)[offer.seat].color
    return view_of(live.game, stage.say).picker(
        offer.kind, lambda claim: live.play(*offer.moves(claim)), zoom, color
    )


class _OfferSheet(MoveSheet):
    def __init__(self, stage: Stage, live: LiveGame, offer: Offer) -> None:
        super().__init__(stage, live)
        self.offer = offer

    def stale(self) -> bool:
        return super().stale() or identity(self.offer) not in map(identity, offers.for_phone(self.game))


class ClaimSheet(_OfferSheet):
    """It covers the table, so it says whose claim it is, and names the one to beat."""

    def __init__(self, stage: Stage, live: LiveGame, offer: Offer, seat: int) -> None:
        super().__init__(stage, live, offer)
        self.seat = seat

    def shows(self) -> Hashable:
        return self.game.names[self.seat]

    def build(self) -> Widget:
        game, say, kind = self.game, self.say, self.offer.kind
        look = self.stage.people.at(game)[self.seat]
        floor = game.floor if kind == moves.CORRECT else game.to_beat()
        to_beat = say("claim-to-beat", game.describe(floor, say)) if floor else ""
        keys = view_of(game, say).picker(kind, self._pick, color=look.color)
        return self.sheet(
            say(self._title(), brief(look.name, 7)),
            Paragraph(to_beat, 20, theme.GOLD, font=theme.DISPLAY, align="center") if to_beat else None,
            # Wider than the sheet's margins allow: seven keys of 48 dp need all of a small phone.
            Stack(keys, pad=(-6, 0)),
            self._aloud() if self.offer.name == "pass" else None,
        )

    def _title(self) -> str:
        if self.offer.name in ("pass", "correct"):
            return "pick-" + self.offer.name
        return "pick-claim" if self.offer.kind == moves.CLAIM else "pick-said"

    def _aloud(self) -> Widget | None:
        for offer in offers.for_phone(self.game):
            if offer.name == "pass-aloud":
                return Button(
                    offer.name, self.say("do-spoken"), partial(self.finish, *offer.moves()), "speech"
                )
        return None

    def _pick(self, claim: int) -> None:
        self.finish(*self.offer.moves(claim, self.seat))


class SaidSheet(_OfferSheet):
    """Who made a bid that the box has not heard."""

    def build(self) -> Widget:
        looks = self.stage.people.at(self.game)
        lines = [
            entry(
                f"said-{seat}",
                brief(looks[seat].name, 12),
                self.live.opening(ClaimSheet, self.offer, seat),
                lead=Token(looks[seat]),
            )
            for seat in self.offer.seats()
        ]
        return self.sheet(self.say("pick-who-said"), *lines)
