"""The pages behind the game's menu: scores, house rules, the table's business, a new game and settings."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.menus import rules_menu
from device.firmware.ui.menus.naming import Naming
from device.firmware.ui.menus.scores import Scores
from device.firmware.ui.play.turn import Turn
from shared_rules import business, moves, phrases
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


# The likeliest first. That one goes on to ask who and whether, so a doubled OK does no harm.
_BUSINESS = (
    moves.LEAVE,
    moves.JOIN,
    moves.SIT_OUT,
    moves.SIT_IN,
    moves.RESEAT,
    moves.RENAME,
    moves.GIVE_LIFE,
    moves.TAKE_LIFE,
    moves.VOID,
    moves.STOP,
)
_NOTICE_MS = 1500


def show(turn: Turn, page: str) -> None:
    game = turn.game
    if page == "scores":
        turn.stage.open(Scores(turn))
    elif page == "rules":
        turn.stage.open(rules_menu.to_read(turn.stage, game.setup.game, game.rules))
    elif page == "business":
        _show_business(turn)
    elif page == "settings":
        turn.navigation.open_settings()
    elif game.count and not game.over:
        turn.confirm(turn.stage.say("sure-new-game"), turn.navigation.open_home)
    else:
        turn.navigation.open_home()


def _label(turn: Turn, kind: int) -> str:
    say = turn.stage.say
    text = say("do-" + moves.name(kind), phrases.amount(turn.game, 1, say))
    return text[0].upper() + text[1:]


def _rename(turn: Turn, seat: int) -> None:
    def rename(name: str) -> None:
        if name != names[seat]:
            turn.play(moves.RENAME, seat, name.encode())

    names = turn.game.names
    turn.stage.open(Naming(turn.stage, turn.name(seat), names[:seat] + names[seat + 1 :], rename))


def _would_wait(game: Table, kind: int) -> bool:
    return kind in moves.COMINGS_AND_GOINGS and game.can(moves.LATER)


def _seats_for(game: Table, kind: int) -> "Iterator[int]":
    """One at a time, as asking about every seat would show as lag."""
    if not _would_wait(game, kind):
        return (seat for seat in game.order if game.can(kind, seat))
    any_seat = b"\0" if moves.argument(kind) == moves.A_SEAT else b""
    return (seat for seat in game.order if not business.why_not_later(game, moves.make(kind, seat, any_seat)))


def _show_business(turn: Turn) -> None:
    kinds = [kind for kind in _BUSINESS if any(True for _ in _seats_for(turn.game, kind))]
    stage, rows = turn.stage, [("", "", kind) for kind in kinds]
    title = stage.say("business")
    stage.open(
        Menu(stage, title, rows, lambda kind: _do_business(turn, kind), lambda kind: _label(turn, kind))
    )


def _do_business(turn: Turn, kind: int) -> None:
    if kind in (moves.VOID, moves.STOP):
        turn.confirm(turn.stage.say("sure-" + moves.name(kind)), lambda: turn.play(kind))
    elif kind in moves.SEATLESS:
        _now_or_later(turn, moves.make(kind))
    else:
        seats = list(_seats_for(turn.game, kind))
        turn.ask_seat(_label(turn, kind), seats, lambda seat: _for_seat(turn, kind, seat))


def _for_seat(turn: Turn, kind: int, seat: int) -> None:
    say = turn.stage.say
    if kind == moves.RESEAT:
        others = [other for other in turn.game.order if other != seat]
        turn.ask_seat(
            say("sit-after"), others, lambda after: _now_or_later(turn, moves.make(kind, seat, after))
        )
    elif kind == moves.RENAME:
        _rename(turn, seat)
    elif kind == moves.LEAVE and not _would_wait(turn.game, kind):
        turn.confirm(say("sure-leave", turn.name(seat)), lambda: turn.play(kind, seat))
    else:
        _now_or_later(turn, moves.make(kind, seat))


def _now_or_later(turn: Turn, move: bytes) -> None:
    game, say = turn.game, turn.stage.say
    if not _would_wait(game, moves.kind_of(move)):
        turn.make(move)
        return
    # Dice that lie open only await their verdict, which nobody may dodge.
    answers = ["when-later"] if game.shown else ["when-later", "when-now"]
    rows = [(say(answer), "", answer) for answer in answers]
    turn.stage.open(Menu(turn.stage, say("when"), rows, lambda answer: _do_then(turn, move, answer)))


def _do_then(turn: Turn, move: bytes, when: str) -> None:
    if when == "when-later":
        turn.make(moves.make(moves.LATER, 0, move))
        turn.stage.notify(turn.stage.say("will-wait"), _NOTICE_MS)
    elif moves.kind_of(move) == moves.LEAVE:
        turn.make(move)  # which voids the round by itself
    else:
        # Put off first, so that a power cut can't restart the round and then lose the request.
        turn.make(moves.make(moves.LATER, 0, move))
        turn.play(moves.RESTART)
