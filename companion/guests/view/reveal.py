"""How a round ends: the claim, the dice, and then who pays."""

from collections.abc import Callable

from shared_rules import moves, telling
from shared_rules.result import Result
from shared_rules.table import NOBODY, Table

from . import table
from .markup import Markup, tag
from .scene import Scene, die


def is_due(game: Table) -> bool:
    return bool(game.shown) or (game.result is not None and not game.under_way())


def reveal(scene: Scene) -> Markup:
    game, result = scene.game, scene.game.result
    if game.shown or not result:
        return _before_the_verdict(scene)
    judged = result.kind != moves.VERDICT
    title = scene.say("reveal-" + moves.name(result.kind), scene.name(result.caller)) if judged else ""
    return tag(
        "section",
        tag("h2", title) if title else None,
        _claims(scene, result) if result.claimer != NOBODY else None,
        _hands(scene, result.dice, lambda face: not judged or game.die_counts(face, result)),
        tag("div", _verdict(scene, result), table.banner(scene), table.seats(scene), style="after"),
        style="reveal",
        data_dice_ms=str(result.dice_ms()),
    )


def _before_the_verdict(scene: Scene) -> Markup:
    game, say = scene.game, scene.say
    found = game.score(game.shown)
    totals = (
        tag("li", f"{count}× ", die(face)) for face, count in enumerate(game.totals(game.shown, game.wild), 1)
    )
    return tag(
        "section",
        tag("h2", say("reveal-found")),
        scene.claim(found) if found else tag("ul", totals, style="totals"),
        _hands(scene, game.shown, lambda _face: True),
        tag("p", say("guest-who-loses"), style="notes"),
        style="reveal",
    )


def _claims(scene: Scene, result: Result) -> Markup:
    say = scene.say
    was = say("fact-was", scene.game.tell(result.corrected, say)) if result.corrected else ""
    said = [
        tag("p", say("reveal-said", scene.name(result.claimer)), style="muted one-line"),
        scene.claim(result.claim),
        tag("p", was, style="notes"),
    ]
    found = [
        tag("p", say("reveal-found" if result.dice else "reveal-hidden"), style="muted"),
        tag("div", scene.claim(result.found), style="found") if result.found else None,
    ]
    return tag("div", tag("div", said, style="card"), tag("div", found, style="card"), style="pair")


def _hands(scene: Scene, shown: bytes, counts: Callable[[int], bool]) -> Markup | None:
    game, hands = scene.game, shown.split(moves.BETWEEN_HANDS)

    def row(hand: bytes) -> Markup:
        dice = (die(face, "" if counts(face) else "miss") for face in sorted(hand)[::-1])
        return tag("p", dice, style="dice")

    if not shown:
        return None
    if len(hands) == 1:
        return tag("div", row(shown), style="felt hands shared")
    # Somebody may have joined since.
    by_seat = {seat: hands[game.hand_of(seat)] for seat in game.order if game.hand_of(seat) < len(hands)}
    rows = (
        tag("li", tag("p", scene.name(seat), style="one-line"), row(hand))
        for seat, hand in by_seat.items()
        if hand
    )
    return tag("ul", rows, style="felt hands")


def _verdict(scene: Scene, result: Result) -> Markup:
    game, say, who = scene.game, scene.say, scene.name(result.seat)
    style = "held" if result.held else "failed"
    return tag(
        "div",
        tag("strong", telling.verdict(result, say)),
        tag("p", telling.outcome(game, result, who, say)),
        tag("p", say(game.FORFEIT, who)) if game.loser_drinks(result) else None,
        style="verdict " + (style if result.kind in moves.REVEALS else ""),
    )
