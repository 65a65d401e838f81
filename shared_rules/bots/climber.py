"""Mia and Common Hand are one game to a bot: a cup goes round, and the claims climb a ladder.

A place is a claim's index on the ladder. `odds[place]` is the chance that a cup holds that claim or better.
"""

from shared_rules import moves
from shared_rules.bots.player import SHARP, Mind, if_lifted
from shared_rules.bots.tables import SURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.table import Table

_LEARNS_LIES = 36


class Climber(Mind):
    # How readily a stranger lies with the least raise, and with a jump. 16 more doubles the odds of a lie.
    LIES: bytes
    SUSPECT: int  # how much more a least raise is doubted, where an honest one is rare

    # What a game fills in. Annotations cost the box no heap, as empty methods would.
    _boldness: "Callable[..., int]"  # of a place, as an index into DOUBTS
    _rolled: "Callable[..., int]"  # what the table saw the claimer do with the dice
    _claimers_odds: "Callable[..., bytes]"

    def __init__(self, game: "Table", read: "Callable[[str, int, int], bytes]", table: str) -> None:
        super().__init__(game, read, table)
        self.ladder = tuple(game.ladder())
        self.lies = bytearray(self.LIES * 10)
        # Of the standing claim, because a lift clears them from the game.
        self.floor = self.rolled = 0

    def _least(self, floor: int) -> int:
        """The place of the least raise."""
        return self.ladder.index(floor) + 1 if floor else 0

    def watch(self, game: "Table", move: bytes) -> None:
        do, result = move[0], game.result
        if do == moves.CLAIM:
            self.floor, self.rolled = game.floor, self._rolled(game)
            if game.floor:
                self._answered(move[1], self._boldness(self.ladder.index(game.floor)), False)
        elif result and do in (moves.LIFT, moves.GIVE_UP):
            place = self.ladder.index(result.claim)
            self._answered(move[1], self._boldness(place), do == moves.LIFT)
            if do == moves.LIFT:
                at = result.claimer * 2 + (place > self._least(self.floor))
                surprise = self._truth(place, self.lies[at]) - SURE * result.held
                self.lies[at] = max(0, min(160, self.lies[at] + surprise * _LEARNS_LIES // SURE))

    def _truth(self, place: int, lies: int) -> int:
        """Of all the ways to come to this claim, the share that are honest."""
        odds, least = self._claimers_odds(), self._least(self.floor)
        exactly, room = odds[place] - odds[place + 1], len(self.ladder) - least
        true = exactly * 16 + 1
        false = SURE - odds[place]
        if place > least:
            # Some bluffs are picked to look like real rolls, and some at random.
            false = false * (exactly * SURE // (odds[least + 1] + 1) + SURE // room) // SURE
        false = false * (16 + lies % 16 << lies // 16) >> 6
        return true * SURE // (true + false)

    def _credit(self, game: "Table") -> int:
        """The chance that the standing claim is true, as the bot to move sees it."""
        place, level = self.ladder.index(game.standing), game.bots[game.turn]
        jump = place > self._least(self.floor)
        return self._truth(place, self.lies[game.claimer * 2 + jump] if level == SHARP else self.LIES[jump])

    def _risks(self, game: "Table", odds: bytes) -> "list[tuple[int, int, int]]":
        """Each claim open to the bot: its place, and its risk if true and if false."""
        others, doubts = len(game.playing()) - 1, self._doubts_of_next(game)
        risks = []
        least = self._least(game.standing)
        for place in range(least, len(self.ladder)):
            lifts = doubts[self._boldness(place)]
            if place == least:
                lifts += (SURE - lifts) * (SURE - odds[place]) // SURE * self.SUSPECT // SURE
            later = (SURE - lifts) * self._if_believed(odds[place + 1], others) // SURE
            risks.append((place, later + lifts * if_lifted(SURE, others) // SURE, later + lifts))
        return risks

    def _claim(self, game: "Table", risks: "list[tuple[int, int, int]]", held: int, entropy: bytes) -> bytes:
        _, place = min(
            (risk[1 + (risk[0] > held)] + self._whim(game, entropy, risk[0]), risk[0]) for risk in risks
        )
        return moves.make(moves.CLAIM, game.turn, self.ladder[place])

    def _believing(self, risks: "list[tuple[int, int, int]]", odds: bytes) -> int:
        """The risk of the best claim, averaged over what the cup may come to."""
        best = min(false for _, _, false in risks)
        total = best * (SURE - odds[risks[0][0]])
        for place, true, _ in risks:
            best = min(best, true)
            total += best * (odds[place] - odds[place + 1])
        return total // SURE

    def _lifting(self, game: "Table", credit: int, entropy: bytes) -> int:
        return if_lifted(SURE - credit, len(game.playing()) - 1) + 2 * self._whim(game, entropy, 7)
