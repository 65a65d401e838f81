"""The pages behind the game's menu: scores, house rules, the table's business, a new game and settings."""

from device.firmware import rare
from device.firmware.ui.kit.menu import Menu
from device.firmware.ui.menus.game_menu import label
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.play.turn import Turn

_BUSINESS = (
    moves.VOID,
    moves.GIVE_LIFE,
    moves.TAKE_LIFE,
    moves.SIT_OUT,
    moves.SIT_IN,
    moves.RESEAT,
    moves.JOIN,
    moves.LEAVE,
)


def show(turn: "Turn", page: str) -> None:
    box, game, say = turn.box, turn.game, turn.box.say
    if page == "scores":
        _show_scores(turn)
    elif page == "rules":
        rows = [
            (say("rule-" + name), _value(turn, game.rules[name]), None)
            for _, name, _, _ in game.all_options()
        ]
        box.open(Menu(box, say("game-" + game.setup.game), rows, None))
    elif page == "business":
        legal = [do for do in _BUSINESS if any(game.can(do, seat) for seat in game.order)]
        offered = [(label(turn, do), "", do) for do in legal]
        box.open(Menu(box, say(page), offered, lambda do: _do_business(turn, do)))
    elif page == "settings":
        rare.leave_game_for(box, rare.show_settings)
    elif game.count and not game.over:
        box.ask(say("sure-new-game"), lambda: rare.leave_game_for(box, rare.show_home))
    else:
        rare.leave_game_for(box, rare.show_home)


def _show_scores(turn: "Turn") -> None:
    game, say = turn.game, turn.box.say
    away = " " + say("away")
    rows = [
        (turn.name(seat) + away * (seat in game.away), "%s %d" % (turn.SIGN, game.lives[seat]), None)
        for seat in game.order
    ]
    title = say("pot", game.pot) if hasattr(game, "pot") else say("scores")
    turn.box.open(Menu(turn.box, title, rows, None))


def _value(turn: "Turn", value: object) -> str:
    if isinstance(value, bool):
        return turn.box.say("on" if value else "off")
    return turn.box.say("choice-" + value) if isinstance(value, str) else str(value)


def _do_business(turn: "Turn", do: int) -> None:
    if do == moves.VOID:
        turn.box.ask(turn.box.say("sure-void"), lambda: turn.play(do))
    elif do == moves.JOIN:
        turn.play(do)
    else:
        turn.ask_seat(label(turn, do), turn.seats(do), lambda seat: _for_seat(turn, do, seat))


def _for_seat(turn: "Turn", do: int, seat: int) -> None:
    box = turn.box
    if do == moves.LEAVE:
        box.ask(box.say("sure-leave", turn.name(seat)), lambda: turn.play(do, seat))
    elif do == moves.RESEAT:
        others = [other for other in turn.game.order if other != seat]
        turn.ask_seat(box.say("sit-after"), others, lambda after: box.play(moves.make(do, seat, after)))
    else:
        turn.play(do, seat)
