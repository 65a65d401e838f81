"""Entering a claim: the picker on the table, and the sheets for a pass, a correction or an earlier bid."""

from collections.abc import Hashable
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Button, Paragraph, Stack, Stage, Token, brief, entry, theme
from shared_rules import moves
from shared_rules.table import Table

from . import notes
from .live import LiveGame, MoveSheet


def may_claim(game: Table) -> bool:
    """Whether a person may, once everyone has had their look."""
    return game.can(moves.CLAIM) and not game.bots[game.turn] and not game.can(moves.READY)


def would_pass(game: Table) -> bool:
    """Whether a claim now would stand in place of a roll."""
    return may_claim(game) and game.can(moves.ROLL) and not game.rolls


def ladder_of(game: Table) -> Hashable:
    """What the table's picker depends on, as a key for a Slot. A pass has its own key."""
    return may_claim(game) and not would_pass(game) and (game.turn, game.to_beat(), game.restarts)


def ladder(stage: Stage, live: LiveGame, zoom: float) -> Widget | None:
    game, seat = live.game, live.game.turn
    if not ladder_of(game):
        return None
    return view_of(game, stage.say).picker(
        moves.CLAIM,
        lambda claim: live.play(moves.make(moves.CLAIM, seat, claim)),
        zoom,
        stage.people.at(game)[seat].color,
    )


class ClaimSheet(MoveSheet):
    """It covers the table, so it names the claim to beat itself."""

    def __init__(self, stage: Stage, live: LiveGame, kind: int, seat: int) -> None:
        super().__init__(stage, live)
        self.kind, self.seat = kind, seat

    def stale(self) -> bool:
        return super().stale() or not self.game.can(self.kind, self.seat)

    def shows(self) -> Hashable:
        return would_pass(self.game)

    def build(self) -> Widget:
        game, say = self.game, self.say
        look = self.stage.people.at(game)[self.seat]
        passing = self.kind == moves.CLAIM and would_pass(game)
        kind = moves.SAID if self.kind == moves.CORRECT and game.spoken() else self.kind
        title = say("pick-pass" if passing else "pick-" + moves.name(kind), brief(look.name, 7))
        aloud = Button("speak", say("do-spoken"), self.live.making(moves.SPEAK, self.seat), "speech")
        to_beat = notes.to_beat(game, game.floor if self.kind == moves.CORRECT else game.to_beat(), say)
        keys = view_of(game, say).picker(self.kind, self._pick, color=look.color)
        return self.sheet(
            title,
            Paragraph(to_beat, 20, theme.GOLD, font=theme.DISPLAY, align="center") if to_beat else None,
            # Wider than the sheet's margins allow: seven keys of 48 dp need all of a small phone.
            Stack(keys, pad=(-6, 0)),
            aloud if passing and game.can(moves.SPEAK) else None,
        )

    def _pick(self, claim: int) -> None:
        self.finish(moves.make(self.kind, self.seat, claim))


class SaidSheet(MoveSheet):
    def build(self) -> Widget:
        game, looks = self.game, self.stage.people.at(self.game)
        lines = [
            entry(
                f"said-{seat}", brief(looks[seat].name, 12), partial(self._ask, seat), lead=Token(looks[seat])
            )
            for seat in game.order
            if game.can(moves.SAID, seat)
        ]
        return self.sheet(self.say("pick-who-said"), *lines)

    def _ask(self, seat: int) -> None:
        self.stage.open(ClaimSheet(self.stage, self.live, moves.SAID, seat))
