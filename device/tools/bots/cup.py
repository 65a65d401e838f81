"""The hidden dice of a game among bots, in which nobody takes a shake back. It runs on MicroPython too."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.table import Table


class Cup:
    def __init__(self, throw: "Callable[[int], bytes]") -> None:
        """`throw(count)` gives so many dice."""
        self._throw = throw
        self._hands: list[bytes] = []
        self._believed = b""

    def hand(self, game: "Table") -> bytes:
        """What the player to move may know."""
        return self._hands[game.hand_of(game.turn)] if game.may_know_hand() else b""

    def believed(self, game: "Table") -> bytes:
        """The dice at the last believe, if every player has seen them."""
        return self._believed if len(game.playing()) == 2 else b""

    def play(self, game: "Table", move: bytes, marks: int) -> bytes:
        """Plays a move, and returns it as the record has it."""
        kind = moves.kind_of(move)
        if kind in moves.REVEALS:
            move += moves.BETWEEN_HANDS.join(self._hands)
        game.play(move)
        if kind == moves.ROLL:
            self._hands = [self._throw(count) for count in game.hands()]
        elif kind == moves.BELIEVE:
            self._believed = self.hand(game)
        elif kind == moves.REROLL:
            self._reroll(game.hand_of(game.turn), marks)
        return move

    def _reroll(self, which: int, marks: int) -> None:
        hand = bytearray(self._hands[which])
        for position, die in enumerate(self._throw(len(hand))):
            if marks & (1 << position):
                hand[position] = die
        self._hands[which] = bytes(hand)
