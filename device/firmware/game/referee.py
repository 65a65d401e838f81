"""The live game. Every move, from buttons, phones or bots, goes through `submit`."""

from device.firmware import rare
from device.firmware.game import cup
from device.firmware.game.steady import THINKING_US, Steady
from device.firmware.heap import open_file
from device.firmware.storage.journal import Journal
from shared_rules import moves, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from device.firmware.board.radio import Radio
    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


_MOVES_TO_A_CHECKPOINT = 40


class _Tables:
    """The bots' tables. The last one read stays open."""

    def __init__(self) -> None:
        self._name = ""

    def read(self, name: str, offset: int, size: int) -> bytes:
        if name != self._name:
            self._file = open_file("/assets/" + name + ".bin")
            self._name = name
        self._file.seek(offset)
        return self._file.read(size)


class Referee:
    def __init__(self, radio: "Radio") -> None:
        self._radio = radio
        self.saving = True  # False while the flash refuses
        self.roll_off = b""  # the dice that won it
        self.journal = Journal()
        self.game: Table | None = None
        self.id = wire.NO_GAME
        self.cup = cup.Cup(self._radio)
        self.mind: Any = None
        self.shelved_mind: list[str] = []  # what the bots remember, while their code is put aside
        self.checkpoint_count = 0  # the game's moves at its last checkpoint

    def seat(self, setup: "Setup") -> "Table":
        game = self.game = setup.start()
        self.id = setup.id
        self.checkpoint_count = 0
        self.shelved_mind = []
        if any(setup.bots):
            self.seat_bots()
        return game

    def seat_bots(self) -> None:
        from shared_rules import bots

        if self.game:
            self.mind = bots.mind(self.game, _Tables().read)

    def apply(self, game: "Table", move: bytes) -> None:
        """The public part of a move, which a replay needs too."""
        game.play(move)
        if self.mind:
            self.mind.watch(game, move)

    def submit(self, move: bytes, marks: int = 0) -> bytes:
        """Plays and saves a move, or raises Refused. Returns the dice that it lets its seat see.

        A reveal comes without dice. `marks` has a bit for each die of a reroll.
        """
        game, dice = self.game, self.cup
        if not game:
            raise Refused("stale")
        do, seat, hands = move[0], move[1], game.hands()
        if do in moves.REVEALS:
            move = move[:2] + b"\0".join(dice.hand(hands, which) for which in range(len(hands)))
        game.check(move)
        if do == moves.ROLL:
            dice.roll(hands)
        elif do == moves.REROLL:
            dice.reroll(marks)
        elif do == moves.TAKE_BACK:
            dice.take_back()
        self.apply(game, move)
        if not game.under_way():
            dice.empty()
        try:
            self.journal.append(move, dice.pack())
            self.saving = True
        except OSError:
            self.saving = False
        return self._hand(game, seat) if do in (moves.LOOK, moves.BELIEVE) and not game.bots[seat] else b""

    def _hand(self, game: "Table", seat: int) -> bytes:
        return self.cup.hand(game.hands(), seat if game.OWN_HANDS else 0)

    def ask_bot(self, game: "Table") -> "tuple[bytes, int]":
        """The move and marks of the bot whose turn it is."""
        hand = self._hand(game, game.turn) if game.may_know_hand() else b""
        entropy = cup.entropy(self._radio, 8)
        with Steady(THINKING_US):
            return self.mind.decide(game, hand, entropy)

    def tidy(self) -> bool:
        """One piece of slow work. False if there was none."""
        try:
            return self.saving and (self.journal.tidy() or self._checkpoint())
        except OSError:
            self.saving = False
            return True

    def _checkpoint(self) -> bool:
        game = self.game
        if not game or self.shelved_mind or game.count < self.checkpoint_count + _MOVES_TO_A_CHECKPOINT:
            return False
        self.checkpoint_count = game.count
        try:
            rare.save_checkpoint(self.journal, game, self.mind)
        except OSError:
            pass  # the game is safe without it, and only wakes more slowly
        return True
