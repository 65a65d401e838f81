"""Taking a move back, by putting back the fields of the game that it changed.

So a game sets all of its fields in `__init__`, and a move that can be undone replaces a list and never
changes it in place.
"""

from shared_rules import moves
from shared_rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.state import Fields

    CarryOut = Callable[[bytes], None]

# Somebody has seen dice because of these, or the dice before them are gone.
_FINAL = (moves.LOOK, moves.BELIEVE, moves.LIFT, moves.EXACT, moves.SHOW, moves.DEAL, moves.WAS_BLIND)
# These are beside the play, so the move before them is still the one to take back or to overrule.
BESIDE_THE_PLAY = (moves.HAND_OVER, moves.READY, moves.TELL, moves.RENAME, moves.LATER, moves.TAKE_SEAT)
# A verdict may replace what these came to.
_JUDGING = (moves.LIFT, moves.EXACT, moves.VERDICT)


def undone_together(last_undoable: bytes, kind: int) -> bool:
    """The box takes a shake to mean that a claim was spoken, so a take-back undoes both."""
    shakes_on = kind in (moves.ROLL, moves.REROLL_UNSEEN)
    return shakes_on and last_undoable != b"" and moves.kind_of(last_undoable) == moves.SPEAK


def move_for(game: State) -> bytes:
    """The take-back that undoes `game.undoable`."""
    return moves.make(moves.TAKE_BACK, moves.seat_of(game.undoable), moves.FLAG if game.aside else b"")


def target(game: State, take_back: bytes) -> bytes:
    """What a take-back would undo: a rename or `later` just before it, unless its flag passes over those."""
    return game.undoable if moves.bytes_of(take_back) else game.aside or game.undoable


def remember_aside(game: State, move: bytes) -> None:
    if moves.kind_of(move) != moves.TAKE_SEAT:
        game.aside, game.before_aside = move, {"names": game.names, "postponed": game.postponed}
    elif _would_deal_anothers_dice(game):
        game.undoable, game.before_undoable = b"", {}


def _would_deal_anothers_dice(game: State) -> bool:
    """Whether Undo could hand a seat's new phone the dice of a voided round, or of another newcomer."""
    if "names" in game.before_undoable:
        return True
    resumes_hidden_hands = game.undoable != b"" and game.undo_resumes_round and moves.DEAL in game.MOVES
    return resumes_hidden_hands and moves.kind_of(game.undoable) != moves.VERDICT


def play_and_remember(game: State, move: bytes, carry_out: "CarryOut") -> None:
    kind = moves.kind_of(move)
    earlier = game.before_undoable if undone_together(game.aside or game.undoable, kind) else {}
    game.undoable, game.before_undoable = b"", {}
    game.aside, game.before_aside = b"", {}
    was_under_way = game.under_way()
    by_a_bot = game.bots[moves.seat_of(move)] and moves.class_of(kind) == moves.IN_TURN
    before = None if by_a_bot or kind in _FINAL or game.untold else game.__dict__.copy()
    if kind in _JUDGING:
        _judge(game, move, carry_out)
    else:
        if game.before_result:
            game.before_result = {}
        carry_out(move)
    if before:
        game.before_undoable = _changed(game, before)
        game.before_undoable.update(earlier)
        game.undoable = move
        game.undo_resumes_round = was_under_way and not game.under_way()


def take_back(game: State, move: bytes) -> None:
    game.undone = target(game, move)
    if game.undone == game.aside:
        game.names, game.postponed = game.before_aside["names"], game.before_aside["postponed"]
    else:
        withdrawn = game.corrected or game.standing
        _put_back(game, game.before_undoable)
        game.undoable, game.before_undoable, game.carried_out = b"", {}, []
        if moves.kind_of(game.undone) == moves.CLAIM:
            game.withdrawn = withdrawn
    game.aside, game.before_aside = b"", {}


def _judge(game: State, move: bytes, carry_out: "CarryOut") -> None:
    overrules = moves.kind_of(move) == moves.VERDICT and not game.shown
    if overrules and game.result:
        dice, told = game.result.dice, game.result.told
        _put_back(game, game.before_result)
        game.shown, game.told = dice, told
    game.result, game.before_result = None, {}
    before = game.__dict__.copy()
    carry_out(move)
    game.before_result = _changed(game, before)
    if game.result:
        game.result.overruled = overrules


def _changed(game: State, before: "Fields") -> "Fields":
    """Of the earlier values of the game's fields, those that are now different."""
    now = game.__dict__
    return {name: value for name, value in before.items() if now[name] != value}


def _put_back(game: State, was: "Fields") -> None:
    names = game.names
    for name in was:
        setattr(game, name, was[name])
    if game.names is not names:
        # Somebody's joining is undone, but no rename since.
        game.names = names[: len(game.names)] + game.names[len(names) :]
