"""A key for each move that the guest's seat is offered. What is rare is a tap further away."""

from companion.guests import offers
from shared_rules import moves, telling

from .markup import Markup, joined, tag
from .picker import picker
from .scene import Scene, folded, move_key

# These end a round, so they have to be held down.
_HELD = {
    moves.LIFT: "hold-lift",
    moves.SHOW: "guest-hold-show",
    moves.EXACT: "hold-exact",
    moves.GIVE_UP: "hold-give-up",
}


def parts(scene: Scene) -> dict[str, str]:
    """The "keys" stay at the foot of the screen, and the "rare" ones scroll with the page."""
    game = scene.game
    offered = offers.moves_of(game, scene.seat)

    def of_kind(*kinds: int) -> list[bytes]:
        return [move for kind in kinds for move in offered if moves.kind_of(move) == kind]

    rare = of_kind(moves.WAVE_OFF)
    calls = of_kind(moves.LIFT, moves.SHOW, moves.EXACT, moves.GIVE_UP)
    if of_kind(moves.LIFT):
        rare += of_kind(moves.SHOW)
        calls = [move for move in calls if move not in rare]
    verdicts = _row(scene, of_kind(moves.VERDICT))
    rows = [
        _row(scene, of_kind(moves.TAKE_BACK)),
        _row(scene, calls),
        _claims(scene, of_kind(moves.CLAIM), of_kind(moves.SPEAK)),
        verdicts if game.shown else None,
    ]
    further = [
        None if game.shown else folded(scene.say("do-verdict"), verdicts),
        folded(scene.say("more-moves"), _row(scene, rare)),
    ]
    return {"keys": _column(rows), "rare": _column(further)}


def _column(rows: list[Markup | None]) -> Markup:
    return tag("div", rows, style="keys") if any(rows) else joined()


def _claims(scene: Scene, claims: list[bytes], speak: list[bytes]) -> Markup | None:
    game = scene.game
    if not claims:
        return None
    contents = tag("div", _row(scene, speak), picker(scene, claims), style="keys")
    if game.can(moves.READY):
        return folded(scene.say("do-ready"), contents)
    is_a_pass = not game.rolls and game.can(moves.ROLL)
    return folded(scene.say("guest-pass"), contents) if is_a_pass else contents


def _row(scene: Scene, offered: list[bytes]) -> Markup | None:
    return tag("div", (_key(scene, move) for move in offered), style="row") if offered else None


def _key(scene: Scene, move: bytes) -> Markup:
    game, say, kind = scene.game, scene.say, moves.kind_of(move)
    name = say("do-" + moves.name(kind))
    if kind in _HELD:
        style = "hold call" if kind in (moves.LIFT, moves.SHOW) else "hold"
        return move_key(say(_HELD[kind]), move, style, data_ask=name + "?")
    if kind == moves.VERDICT:
        cost = moves.cost_of(move)
        word = "guest-i-lose" if cost > 0 else "guest-i-gain"
        return move_key(say(word, telling.amount(game, abs(cost), say)), move, "bright")
    return move_key(telling.undo(game, say) if kind == moves.TAKE_BACK else name, move)
