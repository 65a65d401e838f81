"""Whole sentences about moves, house rules and refusals, for phones and the command line."""

from shared_rules import games, moves, phrases, reveal
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from shared_rules.result import Result
from shared_rules.table import Table
from shared_rules.words import Say


def move(played: bytes, game: Table, say: Say) -> str:
    """Tell a move, given the state after it, and the comings and goings that it let take effect."""
    if moves.kind_of(played) == moves.TELL:
        return told(game, say)
    joins = sum(moves.kind_of(each) == moves.JOIN for each in (played, *game.carried_out))
    newcomers = iter(range(len(game.names) - joins, len(game.names)))
    sentences = []
    for each in (played, *game.carried_out):
        seat = next(newcomers) if moves.kind_of(each) == moves.JOIN else moves.seat_of(each)
        sentences.append(_sentence(each, phrases.name(game, seat, say), game, say))
    return " ".join(sentences)


def postponed(waiting: bytes, game: Table, say: Say) -> str:
    """Tell a coming or going that waits for the round's end."""
    if moves.kind_of(waiting) == moves.JOIN:
        who = moves.bytes_of(waiting).decode() or say("someone")
    else:
        who = phrases.name(game, moves.seat_of(waiting), say)
    return say("told-later", _sentence(waiting, who, game, say))


def _sentence(played: bytes, who: str, game: Table, say: Say) -> str:
    kind = moves.kind_of(played)
    key, what = "told-" + moves.name(kind), ""
    if game.result and game.result.kind == kind:
        return result(game, say)
    if kind == moves.LATER:
        return postponed(moves.bytes_of(played), game, say)
    if kind in (moves.CLAIM, moves.SPEAK) and game.was_a_pass():
        key = "told-pass" if game.standing else "told-spoken-pass"
    if kind in moves.CLAIMS:
        what = game.describe(game.standing, say)
    elif kind == moves.ROLL and game.rolls > 1:
        key = "told-blind-roll"
    elif kind == moves.LOOK and game.again:
        key = "told-look-again"
    elif kind == moves.TAKE_BACK and moves.kind_of(game.undone) not in moves.SHAKES:
        undone, what = moves.kind_of(game.undone), phrases.undo_of(game.undone, say)
        is_the_tables = undone in moves.BY_THE_TABLE or undone == moves.VERDICT
        return say("told-undo", what) if is_the_tables else say("told-undo-by", who, what)
    elif kind == moves.SHOW:
        who = _hands(game.shown)
    elif kind == moves.DEAL:
        what = ", ".join(phrases.name(game, seat, say) for seat in moves.bytes_of(played))
    elif kind == moves.RENAME:
        what = str(moves.seat_of(played) + 1)
    elif moves.argument(kind) == moves.A_COUNT:
        what = str(moves.number_of(played))
    elif moves.argument(kind) == moves.A_SEAT:
        what = phrases.name(game, moves.number_of(played), say)
    elif kind in (moves.GIVE_LIFE, moves.TAKE_LIFE):
        what = phrases.amount(game, 1, say)
    return say(key, who, what)


def _hands(dice: bytes) -> str:
    return " | ".join(" ".join(map(str, hand)) for hand in dice.split(moves.BETWEEN_HANDS) if hand)


def told(game: Table, say: Say) -> str:
    """Tell what each player really had in the round that has just been revealed."""
    revealed, turns = reveal.of(game), []
    for turn in revealed.told() if revealed else ():
        key = "had-bluff" if turn.got_through else "had-said" if turn.claim else "had"
        claim = game.describe(turn.claim, say) if turn.claim else ""
        turns.append(say(key, phrases.name(game, turn.seat, say), game.describe(turn.found, say), claim))
    return say("told-tell", " ".join(turns))


def ending(game: Table, say: Say) -> list[str]:
    """The last lines of a game that is over: who pays, if anyone does, and then who wins."""
    lines = [say("pays", phrases.name(game, seat, say)) for seat in game.payers]
    if game.winner is None:
        return [*lines, say("tie")]
    return [*lines, say("wins", phrases.name(game, game.winner, say))]


def result(game: Table, say: Say) -> str:
    """Tell how the last round ended: who called, what was there, and who pays."""
    ended = game.result
    if not ended:
        return ""

    def name_of(seat: int) -> str:
        return phrases.name(game, seat, say)

    revealed = reveal.Reveal(game, ended)
    how = revealed.reason(say) if ended.kind == moves.VERDICT else _call(game, ended, say)
    sentences = (how, revealed.headline(say, name_of) + ".", revealed.forfeit(say, name_of))
    return " ".join(filter(None, sentences))


def _call(game: Table, ended: Result, say: Say) -> str:
    caller, claimer = (phrases.name(game, seat, say) for seat in (ended.caller, ended.claimer))
    claim = game.describe(ended.claim, say) if ended.claim else say("spoken-claim")
    if ended.corrected:
        claim = say("corrected-from", claim, game.describe(ended.corrected, say))
    text = say("told-" + moves.name(ended.kind), caller, claimer, claim)
    if ended.dice:
        found = say("told-found", _hands(ended.dice), game.describe(ended.found, say))
        text += f" {found} {phrases.verdict(ended, say)}"
    return text


def preset(setup: Setup) -> str:
    """The preset by whose rules its rounds are played; else the game's own."""
    for name, game, rules in games.presets():
        if game == setup.game and rules == setup.round_rules():
            return name
    return setup.game


def refusal(refused: Refused, say: Say) -> str:
    return say("no-" + refused.why, refused.detail)
