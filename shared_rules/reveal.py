"""What a reveal consists of, in the order of its news. Box, app, guests' page and replay only lay it out.

1. The headline: who loses, or the question who does. At a game's end, `ending` says who pays.
2. What was there: the totals, or what the dice came to, beside the claim.
3. The hands themselves, and with tell-all those of the round's earlier turns.
"""

from collections import namedtuple

from shared_rules import moves, phrases
from shared_rules.result import Result
from shared_rules.table import NOBODY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.words import NameOf, Say

# One turn of the round. `claim` is 0 if it was only spoken, and then it is no `bluff`.
Told = namedtuple("Told", "seat dice found claim bluff got_through")

_WILD_FACE = 1


def of(game: Table) -> "Reveal | None":
    """The dice that lie open, or else the last round's result, even while the next is under way."""
    if game.shown:
        return Reveal(game, game.unjudged())
    return Reveal(game, game.result) if game.result else None


def is_due(game: Table) -> bool:
    """Whether a reveal is what the screens show now."""
    return bool(game.shown) or (game.result is not None and not game.under_way())


class Reveal:
    def __init__(self, game: Table, result: Result) -> None:
        self._game = game
        self.result = result  # who called, who claimed what, and whose lives changed
        self.settled = result.kind != moves.SHOW  # else the table has yet to say who loses
        self.judged = result.kind in (moves.LIFT, moves.EXACT)  # by the box, against an entered claim
        self.dice = result.dice or (result.told[-1] if result.told else b"")  # empty if they stay hidden
        self.found = result.found or (game.score(self.dice) if result.told else 0)  # as a claim, or 0

    # The dice.

    def totals(self) -> list[int]:
        """What a bid on each face finds, from ones to sixes. Empty where `found` says it all."""
        is_a_sum = self.found and not self._game.parts(self.found)[-1]
        return [] if is_a_sum else self._game.totals(self.dice, self.result.wild)

    def hands(self) -> list[tuple[int, bytes]]:
        """Each with its seat, or with NOBODY if there is one cup. The highest die is first."""
        hands = [bytes(sorted(hand, reverse=True)) for hand in self.dice.split(moves.BETWEEN_HANDS)]
        if len(hands) == 1:
            return [(NOBODY, hands[0])] if self.dice else []
        return [(seat, hands[seat]) for seat in self.result.seats]

    def counts(self, die: int) -> bool:
        """Whether a die is part of what was found. With no entered claim, all are."""
        return not self.result.claim or self._game.die_counts(die, self.result)

    def told(self) -> "list[Told]":
        """With tell-all, the round's turns in order. The last is the one that was lifted or given up to."""
        game, result, turns = self._game, self.result, []
        for place, dice in enumerate(result.told):
            seat, claim = result.claims_to_tell[place]
            found = game.score(dice)
            bluff = claim > 0 and not game.holds(claim, found)
            was_lifted = place == len(result.told) - 1 and result.kind != moves.GIVE_UP
            turns.append(
                Told(seat, bytes(sorted(dice, reverse=True)), found, claim, bluff, bluff and not was_lifted)
            )
        return turns

    # The table's verdict.

    def costs(self, seat: int) -> list[int]:
        """What a verdict against this seat may cost, the usual first. -1 is a right exact call."""
        usual = self._game.usual_cost(seat, self.dice)
        return [usual] + [cost for cost in self.result.costs if cost != usual]

    def is_likely(self, seat: int) -> bool:
        """Whether the box takes this seat for the claimer or the lifter, or has no idea."""
        return self.result.claimer == NOBODY or seat in (self.result.claimer, self.result.caller)

    # In words. Each is empty where there is nothing to say.

    def headline(self, say: "Say", name_of: "NameOf") -> str:
        if not self.settled:
            return say("offer-verdict")
        return phrases.outcome(self._game, self.result, name_of(self.result.seat), say)

    def forfeit(self, say: "Say", name_of: "NameOf") -> str:
        game = self._game
        return say(game.FORFEIT, name_of(self.result.seat)) if game.loser_drinks(self.result) else ""

    def reason(self, say: "Say") -> str:
        """Such as "Bluff!". The table gives no reasons, but an overruling is said."""
        by_the_table = self.result.kind in (moves.SHOW, moves.VERDICT)
        return "" if by_the_table and not self.result.overruled else phrases.verdict(self.result, say)

    def claimed(self, say: "Say", name_of: "NameOf") -> str:
        """Who said what, if it was entered."""
        result, describe = self.result, self._game.describe
        if not result.claim:
            return ""
        claim = describe(result.claim, say)
        if result.corrected:
            claim = say("corrected-from", claim, describe(result.corrected, say))
        return say("who-said", name_of(result.claimer), claim)

    def about_totals(self, say: "Say") -> str:
        """That the wild ones are in them."""
        if not self.totals():
            return ""
        return (
            say("totals-wild", list(self.dice).count(_WILD_FACE)) if self.result.wild else say("totals-plain")
        )


def ending(game: Table, say: "Say", name_of: "NameOf") -> list[str]:
    """The news of a game that is over, the headline first: who pays, if anyone does, and who wins."""
    lines = []
    if len(game.payers) == 1:
        lines.append(say("pays", name_of(game.payers[0])))
    elif len(game.payers) == len(game.order):
        lines.append(say("pay-all"))
    elif game.payers:
        lines.append(say("pay-together", ", ".join(map(name_of, game.payers))))
    return lines + [say("tie") if game.winner is None else say("wins", name_of(game.winner))]
