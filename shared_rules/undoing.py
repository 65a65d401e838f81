"""Taking a move back, by putting back the fields of the game that it changed.

So a game sets all of its fields in `__init__`, and a move that can be undone replaces a list and never
changes it in place.
"""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.table import Table

    Fields = dict[str, Any]

# Somebody has seen dice because of these. A seat's new phone would, if a voided round came back.
_FINAL = (moves.LOOK, moves.BELIEVE, moves.LIFT, moves.EXACT, moves.SHOW, moves.DEAL, moves.TAKE_SEAT)
# These only pass the box round, so the move before them is still the one to take back.
PASSING = (moves.HAND_OVER, moves.READY)
# A verdict may replace what these came to.
_JUDGING = (moves.LIFT, moves.EXACT, moves.VERDICT)


def undone_together(last_undoable: bytes, kind: int) -> bool:
    """The box takes a shake to mean that a claim was spoken, so a take-back undoes both."""
    return kind == moves.ROLL and last_undoable != b"" and moves.kind_of(last_undoable) == moves.SPEAK


def play_and_remember(game: "Table", move: bytes) -> None:
    kind = moves.kind_of(move)
    earlier = game.before_undoable if undone_together(game.undoable, kind) else {}
    game.undoable, game.before_undoable = b"", {}
    was_under_way = game.under_way()
    by_a_bot = game.bots[moves.seat_of(move)] and moves.class_of(kind) == moves.IN_TURN
    before = None if by_a_bot or kind in _FINAL else game.__dict__.copy()
    if kind in _JUDGING:
        _judge(game, move)
    else:
        if game.before_result:
            game.before_result = {}
        game.carry_out(move)
    if before:
        game.before_undoable = _changed(game, before)
        game.before_undoable.update(earlier)
        game.undoable = move
        game.undo_resumes_round = was_under_way and not game.under_way()


def take_back(game: "Table") -> None:
    game.undone = game.undoable
    withdrawn = game.corrected or game.standing
    _put_back(game, game.before_undoable)
    game.undoable, game.before_undoable, game.carried_out = b"", {}, []
    if moves.kind_of(game.undone) == moves.CLAIM:
        game.withdrawn = withdrawn


def _judge(game: "Table", move: bytes) -> None:
    overrules = moves.kind_of(move) == moves.VERDICT and not game.shown
    if overrules and game.result:
        dice = game.result.dice
        _put_back(game, game.before_result)
        game.shown = dice
    game.result, game.before_result = None, {}
    before = game.__dict__.copy()
    game.carry_out(move)
    game.before_result = _changed(game, before)
    if game.result:
        game.result.overruled = overrules


def _changed(game: "Table", before: "Fields") -> "Fields":
    """Of the earlier values of the game's fields, those that are now different."""
    now = game.__dict__
    return {name: value for name, value in before.items() if now[name] != value}


def _put_back(game: "Table", was: "Fields") -> None:
    for name in was:
        setattr(game, name, was[name])
