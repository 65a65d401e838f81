"""Names and outcomes in words, for box and phone alike. `say(key, *blanks)` supplies the language."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.result import Result
    from shared_rules.table import Table
    from shared_rules.variant import Mark
    from shared_rules.words import NameOf, Say


def default_name(seat: int, bot: int, say: "Say") -> str:
    return say("bot" if bot else "player", seat + 1)


def name(game: "Table", seat: int, say: "Say") -> str:
    return game.names[seat] or default_name(seat, game.bots[seat], say)


def amount(game: "Table", count: int, say: "Say") -> str:
    """Such as "a life" or "2 chips"."""
    return say(game.UNIT, count)


def undo(game: "Table", say: "Say") -> str:
    """The name of the Undo key: what it would take back, or what it has just taken back."""
    move = game.undoable or game.undone
    if moves.kind_of(move) in (moves.CLAIM, moves.SPEAK) and game.undoable and game.was_a_pass():
        return say("undo-pass")
    return undo_of(move, say)


def undo_of(move: bytes, say: "Say") -> str:
    if moves.kind_of(move) == moves.LATER:
        move = moves.bytes_of(move)
    return say("undo-" + moves.name(moves.kind_of(move)))


def mark(game: "Table", marked: "Mark", say: "Say", name_of: "NameOf") -> str:
    """One of `game.marks()`. It names whose it is."""
    kind, seat, number = marked
    if kind == "restarted":
        return say("mark-restarted", number)
    return say("mark-" + kind, name_of(seat), game.describe(number, say) if kind == "was" else number)


def verdict(result: "Result", say: "Say") -> str:
    if result.kind == moves.VERDICT:
        return say("overruled" if result.overruled else "table-says")
    if result.kind == moves.GIVE_UP:
        return say("gave-up")
    if result.kind == moves.EXACT:
        return say("spot-on" if result.held else "not-exact")
    return say("true" if result.held else "bluff")


def outcome(game: "Table", result: "Result", who: str, say: "Say") -> str:
    """What it means for `who`, the name of `result.seat`."""
    if not result.change:
        return say("stays", who)
    text = say("gains" if result.change > 0 else "loses", who, amount(game, abs(result.change), say))
    return text if result.lives_left else say("and-out", text)


def choice(value: object, say: "Say") -> str:
    """One value of an option. The option's own name is "rule-NAME", and its meaning "about-NAME"."""
    if isinstance(value, bool):
        return say("on" if value else "off")
    return say("choice-" + value) if isinstance(value, str) else str(value)
