"""The moves that a phone may make now: exactly those that the rules offer, less those made on the box."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Row, Stage, brief, tall, theme, wide
from shared_rules import moves, telling

from . import mending
from .claiming import ClaimSheet, SaidSheet, may_claim, would_pass
from .confirm import ask_about_half_entered, ask_to_restart
from .live import LiveGame, MoveSheet
from .offer import Offer

_MOST_KEYS = 3  # the others go behind one more
_JUDGING = (moves.LIFT, moves.EXACT)

HalfEntered = Callable[[], bool]  # whether the table's picker holds a part of a claim


def offers(
    stage: Stage, live: LiveGame, in_the_middle: bool, half_entered: HalfEntered = lambda: False
) -> tuple[Offer, ...]:
    """The most needed first. A phone in the hand has the picker and Undo in places of their own."""
    undo = mending.undo(stage, live) if in_the_middle else []
    calls = _calls(stage, live, half_entered)
    return (*calls, *_claims(stage, live, in_the_middle), *undo, *_slips(stage, live))


def _calls(stage: Stage, live: LiveGame, half_entered: HalfEntered) -> Iterator[Offer]:
    game = live.game

    def make(kind: int, seat: int) -> None:
        if kind in _JUDGING and half_entered():
            stage.open(ask_about_half_entered(stage, live, kind))
        else:
            live.finish(moves.make(kind, seat))

    def call(kind: int, word: str, icon: str, fill: theme.Color = theme.RAISED) -> Iterator[Offer]:
        if game.can(kind) and not game.bots[game.turn]:
            action = partial(make, kind, game.turn)
            yield Offer(moves.name(kind), stage.say(word), icon, action, fill, held=True)

    yield from call(moves.LIFT, "hold-lift", "lift", theme.RED)
    if game.can(moves.LIFT):
        yield from call(moves.EXACT, "hold-exact", "target")
        yield from call(moves.SHOW, "hold-other-bid", "speech")
    else:
        yield from call(moves.SHOW, "hold-lift", "lift", theme.RED)
    yield from call(moves.GIVE_UP, "hold-give-up", "flag")
    if may_claim(game) and game.can(moves.SPEAK) and not would_pass(game):
        # The claim was made aloud, and the box hasn't been told.
        both = partial(live.play, moves.make(moves.SPEAK, game.turn), moves.make(moves.SHOW))
        doubter = brief(telling.name(game, game.after(game.turn), stage.say), 4.5)
        yield Offer("show", stage.say("hold-next-lifts", doubter), "lift", both, theme.RED, held=True)


def _claims(stage: Stage, live: LiveGame, in_the_middle: bool) -> Iterator[Offer]:
    game, say = live.game, stage.say
    pick = live.opening(ClaimSheet, moves.CLAIM, game.turn)
    if game.can(moves.READY):
        yield Offer("ready", say("do-ready"), "next", live.making(moves.READY))
    if would_pass(game):
        yield Offer("pass", say("do-pass-on"), "next", pick)
    elif may_claim(game):
        if game.can(moves.SPEAK):
            speak = live.making(moves.SPEAK, game.turn)
            yield Offer("speak", say("do-spoken"), "speech", speak, rare=in_the_middle)
        if in_the_middle:
            yield Offer("enter", say("do-enter"), "pencil", pick)


def _slips(stage: Stage, live: LiveGame) -> Iterator[Offer]:
    game, say = live.game, stage.say
    yield from mending.overrule(stage, live)
    if game.can(moves.WAVE_OFF):
        yield Offer("wave-off", say("do-wave-off"), "speech", live.making(moves.WAVE_OFF, game.turn))
    if game.claimed() and game.can(moves.CORRECT, game.claimer):
        text = say("do-enter-spoken" if game.spoken() else "do-correct")
        yield Offer("correct", text, "pencil", live.opening(ClaimSheet, moves.CORRECT, game.claimer))
    if game.can(moves.SAID):
        yield Offer("said", say("do-said"), "speech", live.opening(SaidSheet), rare=True)
    if game.can(moves.RESTART):
        yield Offer("restart", say("do-restart"), "restart", live.opening(ask_to_restart), rare=True)


def _on_the_table(offered: tuple[Offer, ...]) -> list[Offer]:
    return [offer for offer in offered if not offer.rare][:_MOST_KEYS]


def actions(
    stage: Stage, live: LiveGame, in_the_middle: bool, zoom: float, half_entered: HalfEntered
) -> Widget | None:
    offered = offers(stage, live, in_the_middle, half_entered)
    shown = _on_the_table(offered)
    keys = [offer.key(zoom, with_icon=len(shown) < _MOST_KEYS) for offer in shown]
    if len(offered) > len(shown):
        text, width = ("", wide(theme.TARGET * zoom)) if keys else (stage.say("more-moves"), {})
        more = live.opening(MoreSheet, in_the_middle)
        keys.append(Button("more", text, more, "more", points=19 * zoom, size_hint_y=1, **width))
    return Row(*keys, gap=4, **tall(52 * zoom)) if keys else None


class MoreSheet(MoveSheet):
    """The moves that have no key on the table."""

    def __init__(self, stage: Stage, live: LiveGame, in_the_middle: bool) -> None:
        super().__init__(stage, live)
        self.in_the_middle = in_the_middle

    def shows(self) -> Hashable:
        return offers(self.stage, self.live, self.in_the_middle)

    def build(self) -> Widget:
        offered = offers(self.stage, self.live, self.in_the_middle)
        lines = [offer.line() for offer in offered if offer not in _on_the_table(offered)]
        return self.sheet(self.say("more-moves"), *lines)
