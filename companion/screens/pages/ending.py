"""How a game ended, in words, for the live game and the history alike."""

from collections.abc import Sequence

from companion.screens.kit import brief
from shared_rules import moves, narration, phrases
from shared_rules.table import Table
from shared_rules.words import NameOf, Say


def names_of(game: Table, say: Say) -> list[str]:
    return [phrases.name(game, seat, say) for seat in range(len(game.names))]


def namer(game: Table, say: Say, ems: float = 10) -> NameOf:
    """Names for the rules' sentences, shortened where they would push the rest out."""
    return lambda seat: brief(phrases.name(game, seat, say), ems)


def who_wins(names: Sequence[str], winner: int | None, say: Say, room: float = 9) -> str:
    return say("tie") if winner is None else say("wins", brief(names[winner], room))


def who_pays(names: Sequence[str], payers: Sequence[int], say: Say) -> str:
    """Nothing for a game that was played to the last one standing."""
    if not payers:
        return ""
    if len(payers) == len(names):
        return say("pay-all")
    listed = ", ".join(brief(names[seat]) for seat in payers)
    return say("pays" if len(payers) == 1 else "pay-together", listed)


def tell_last_move(played: Sequence[bytes], game: Table, say: Say) -> str:
    """Tell the last of these moves, given the state after it."""
    last_two = [moves.kind_of(move) for move in played[-2:]]
    if last_two == [moves.STOP, moves.VOID]:
        return say("told-void-stop")
    return narration.move(played[-1], game, say)
