"""The pages behind the game's menu: scores, house rules, the table's business, a new game and settings."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.menus.scores import Scores
from shared_rules import moves, telling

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
    moves.STOP,
)


def show(turn: "Turn", page: str) -> None:
    game = turn.game
    if page == "scores":
        _show_scores(turn)
    elif page == "rules":
        _show_rules(turn)
    elif page == "business":
        _show_business(turn)
    elif page == "settings":
        turn.navigation.open_settings()
    elif game.count and not game.over:
        turn.confirm(turn.stage.say("sure-new-game"), turn.navigation.open_home)
    else:
        turn.navigation.open_home()


def _show_scores(turn: "Turn") -> None:
    rows = []
    for seat in turn.game.order:
        name = turn.name(seat)
        rows.append(("(%s)" % name if seat in turn.game.away else name, str(turn.game.lives[seat])))
    turn.stage.open(Scores(turn.stage, turn.scores_title() + " " + turn.SIGN, rows))


def _show_rules(turn: "Turn") -> None:
    game, say = turn.game, turn.stage.say
    # Those that a newcomer wouldn't expect come first.
    unusual = game.setup.changed_rules()
    names = [option.name for option in game.all_options()]
    names = [name for name in names if name in unusual] + [name for name in names if name not in unusual]
    rows = [
        (say("setting-is", say("rule-" + name), telling.choice(game.rules[name], say)), "", None)
        for name in names
    ]
    turn.stage.open(Menu(turn.stage, say("game-" + game.setup.game), rows))


def _seats_for(turn: "Turn", kind: int) -> "list[int]":
    return [seat for seat in turn.game.order if turn.game.can(kind, seat)]


def _show_business(turn: "Turn") -> None:
    rows = [(turn.label(kind), "", kind) for kind in _BUSINESS if _seats_for(turn, kind)]
    turn.stage.open(Menu(turn.stage, turn.stage.say("business"), rows, lambda kind: _do_business(turn, kind)))


def _do_business(turn: "Turn", kind: int) -> None:
    if kind in (moves.VOID, moves.STOP):
        turn.confirm(turn.stage.say("sure-" + moves.name(kind)), lambda: turn.play(kind))
    elif kind in moves.SEATLESS:
        turn.play(kind)
    else:
        turn.ask_seat(turn.label(kind), _seats_for(turn, kind), lambda seat: _for_seat(turn, kind, seat))


def _for_seat(turn: "Turn", kind: int, seat: int) -> None:
    say = turn.stage.say
    if kind == moves.LEAVE:
        turn.confirm(say("sure-leave", turn.name(seat)), lambda: turn.play(kind, seat))
    elif kind == moves.RESEAT:
        others = [other for other in turn.game.order if other != seat]
        turn.ask_seat(say("sit-after"), others, lambda after: turn.play(kind, seat, after))
    else:
        turn.play(kind, seat)
