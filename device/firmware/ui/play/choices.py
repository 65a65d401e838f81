"""What the menu in a game offers: every legal move, likeliest first, and then the pages behind it."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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
_PAGES = ("scores", "rules", "business", "new-game", "settings")


def people_who_may(game: "Table", kind: int) -> "Iterator[int]":
    """Asking every seat about every move would show as lag."""
    if kind == moves.CORRECT:
        asked = [game.claimer] if game.standing else []
    elif moves.class_of(kind) == moves.OUT_OF_TURN and kind != moves.TAKE_BACK:
        asked = game.order if kind in game.MOVES else []
    else:
        asked = [game.turn]
    for seat in asked:
        if not game.bots[seat] and not game.why_not(kind, seat):
            yield seat


def legal_moves(game: "Table") -> "list[int]":
    legal = []
    for kind in _MOVES:
        for _ in people_who_may(game, kind):
            legal.append(kind)
            break
    return legal


def pages(game: "Table") -> "list[str]":
    has_business = not game.over or game.can(moves.VOID)
    return [page for page in _PAGES if has_business or page != "business"]
