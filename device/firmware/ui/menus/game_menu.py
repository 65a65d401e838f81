"""The menu in a game: every legal move, likeliest first, then the pages behind it."""

from device.firmware import rare
from device.firmware.ui.kit.menu import Menu
from shared_rules import moves, telling
from shared_rules.game_setup import MAX_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from device.firmware.ui.play.turn import Turn
    from shared_rules.table import Table

_MOVES = (
    moves.GIVE_UP,
    moves.TAKE_BACK,
    moves.CORRECT,
    moves.EXACT,
    moves.ROLL,
    moves.LIFT,
    moves.BELIEVE,
    moves.REROLL,
    moves.CLAIM,
    moves.READY,
    moves.SAID,
    moves.HAND_OVER,
)
_BY_ANY_SEAT = (moves.SAID, moves.HAND_OVER, moves.READY)
_PAGES = ("scores", "rules", "business", "new-game", "settings")


def label(turn: "Turn", do: int) -> str:
    game, say = turn.game, turn.box.say
    if do == moves.ROLL and game.rolls:
        return say("blind-roll")
    if do == moves.CLAIM and not game.OWN_HANDS and not game.rolls and not game.answered:
        return say("pass-on")
    if do in (moves.GIVE_LIFE, moves.TAKE_LIFE):
        text = say("do-" + moves.name(do), telling.amount(game, 1, say))
    else:
        text = say("do-" + moves.name(do))
    return text[0].upper() + text[1:]


def _seats(game: "Table", do: int, most: int = MAX_PLAYERS) -> "list[int]":
    """The people who may make a move. Asking every seat about every move would show as lag."""
    if do in _BY_ANY_SEAT:
        asked = game.order if do in game.MOVES else []
    elif do == moves.CORRECT:
        asked = [game.claimer] if game.standing else []
    else:
        asked = [game.turn]
    seats: list[int] = []
    for seat in asked:
        if len(seats) < most and not game.bots[seat] and not game.why_not(do, seat):
            seats.append(seat)
    return seats


def show(turn: "Turn") -> None:
    game, say = turn.game, turn.box.say
    # The picker is the way to claim while it is up.
    offered = [do for do in _MOVES if not (do == moves.CLAIM and turn.picker) and _seats(game, do, 1)]
    rows: list[tuple[str, str, Any]] = [(label(turn, do), "", do) for do in offered]
    has_business = not game.over or game.can(moves.VOID)
    rows += [(say(page), "", page) for page in _PAGES if has_business or page != "business"]
    turn.box.open(Menu(turn.box, say("menu"), rows, lambda chosen: _choose(turn, chosen)))


def _choose(turn: "Any", chosen: "Any") -> None:
    if chosen in _PAGES:
        rare.show_page(turn, chosen)
    elif chosen in moves.REVEALS:
        turn.lift(chosen)
    elif chosen == moves.BELIEVE:
        turn.answer()
    elif chosen == moves.REROLL:
        turn.mark_again()
    elif chosen == moves.SAID:
        turn.said_aloud(None)
    elif chosen in (moves.CLAIM, moves.CORRECT):
        seat = _seats(turn.game, chosen)[0]
        turn.ask_claim(turn.name(seat) + ": " + label(turn, chosen), chosen, seat)
    elif chosen == moves.HAND_OVER:
        turn.ask_seat(label(turn, chosen), _seats(turn.game, chosen), lambda seat: turn.play(chosen, seat))
    else:
        turn.play(chosen)
