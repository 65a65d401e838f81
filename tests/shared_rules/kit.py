"""Helpers for the rules tests. They run on MicroPython too, so they import nothing that it lacks.

Moves are written as a table would say them: "0 roll, 0 claim 54, 1 lift 43". A seat comes first, and
hands are parted by "/".
"""

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused

KINDS = {moves.name(do): do for do in moves.ALL}


def setup(game, players=3, rules=None, starts=0, bots=b""):
    return Setup(game, [""] * players, rules, starts, bots)


def table(game, players=3, rules=None, script="", starts=0, bots=b""):
    return play(setup(game, players, rules, starts, bots).start(), script)


def move(text):
    words = text.split()
    seat = int(words.pop(0)) if words[0].isdigit() else 0
    do, argument = KINDS[words[0]], "".join(words[1:])
    if do == moves.LATER:
        return moves.make(do, seat, move(" ".join(words[1:])))
    if do == moves.TELL:
        hands = [bytes(int(die) for die in hand) for hand in argument.split("/")]
        return moves.make(do, seat, b"".join(map(moves.pack_hand, hands)))
    if do == moves.TAKE_BACK:
        return moves.make(do, seat, moves.FLAG if argument else b"")
    if do in moves.REVEALS or do == moves.DEAL:
        return moves.make(do, seat, bytes(0 if die == "/" else int(die) for die in argument))
    return moves.make(
        do, seat, argument.encode() if do in (moves.JOIN, moves.RENAME) or not argument else int(argument)
    )


def play(game, script):
    for text in script.split(","):
        if text.strip():
            game.play(move(text))
    return game


def state(game):
    """Everything that a table holds, as text that is the same on both Pythons."""
    return as_text({key: value for key, value in game.__dict__.items() if key != "setup"})


def as_text(value):
    if isinstance(value, dict):
        # The box's build renames private fields, so they go by their values.
        private = sorted(as_text(value[key]) for key in value if str(key)[0] == "_")
        public = [str(key) + ":" + as_text(value[key]) for key in sorted(value) if str(key)[0] != "_"]
        return "{" + ",".join(public + private) + "}"
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, (list, tuple)):  # noqa: UP038
        return "[" + ",".join([as_text(item) for item in value]) + "]"
    return as_text(value.__dict__) if hasattr(value, "caller") else str(value)


def why(action, *arguments):
    """The reason why a call is refused, or None."""
    try:
        action(*arguments)
    except Refused as refusal:
        return refusal.why
    return None


def refused(game, text):
    """The reason why a move is refused, having checked that it changed nothing."""
    before = state(game)
    reason = why(game.check, move(text) if isinstance(text, str) else text)
    assert reason, "accepted: " + str(text)
    assert state(game) == before
    return reason


class Chance:
    """Seeded numbers that are the same on both Pythons, which `random`'s are not."""

    def __init__(self, seed):
        self._state = (seed * 2654435761 + 1) & 0xFFFFFFFF

    def below(self, limit):
        self._state = (self._state * 1664525 + 1013904223) & 0xFFFFFFFF
        return (self._state >> 8) * limit >> 24

    def pick(self, choices):
        return choices[self.below(len(choices))]

    def bytes(self, size):
        return bytes(self.below(256) for _ in range(size))

    def spoil(self, whole):
        """Bytes with one to three small faults, so that most of them still parse."""
        for _ in range(1 + self.below(3)):
            at = self.below(len(whole) + 1)
            new = self.pick((b"", self.bytes(1), bytes((self.below(12),)), self.bytes(3)))
            whole = whole[:at] + new + whole[at + self.pick((0, 1, 1, 1, 2, 9999)) :]
        return whole
