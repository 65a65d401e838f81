"""The live game. Every move, from buttons, phones or bots, goes through `submit`."""

from device.firmware.board.boards import Chip
from device.firmware.board.radio import Radio
from device.firmware.game import cup, free_cup
from device.firmware.game.fixed_time import FixedTime
from device.firmware.game.free_cup import FreeCup
from device.firmware.storage import files
from device.firmware.storage.journal import Journal
from shared_rules import bots, moves, undoing, wire
from shared_rules.game_setup import Setup
from shared_rules.refusal import Illegal, Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENTROPY_BYTES = 8  # for a bot's decision


class _Tables:
    """The bots' tables. The last one read stays open."""

    def __init__(self) -> None:
        self._name = ""

    def read(self, name: str, offset: int, size: int) -> bytes:
        if name != self._name:
            self._file = open("/assets/" + name + ".bin", "rb")
            self._name = name
        self._file.seek(offset)
        return self._file.read(size)


class Referee:
    def __init__(self, radio: Radio, chip: Chip) -> None:
        self.radio = radio
        self.chip = chip
        self.saving = True  # False while the flash refuses
        self.roll_off = b""  # the dice that won it
        self.free_cup: FreeCup | None = None  # while it is out, the live game waits
        self.journal = Journal()
        self.clear()

    def new_cup(self) -> cup.Cup:
        return cup.Cup(self.radio, self.chip.sorting_us)

    def clear(self) -> None:
        self.game: Table | None = None
        self.id = wire.NO_GAME
        self.cup = self.new_cup()
        self.bots: Any = None
        self.checkpoint_count = 0  # the game's moves at its last checkpoint

    def seat(self, setup: Setup) -> Table:
        game = self.game = setup.start()
        self.id = setup.id
        if any(setup.bots):
            self.bots = bots.create(game, _Tables().read)
        return game

    def bring_out_free_cup(self, dice: int) -> None:
        """No dice puts it away."""
        if self.free_cup:
            files.remove(free_cup.FILE)
        self.free_cup = FreeCup(self.new_cup(), dice) if dice else None

    def apply(self, game: Table, move: bytes) -> None:
        """The public part of a move that has been checked, which a replay needs too."""
        game.play_checked(move)
        if self.bots:
            self.bots.watch(game, move)

    def submit(self, move: bytes, marks: int = 0) -> bytes:
        """Plays and saves a move, or raises Refused. Returns the dice that it lets its seat see.

        A reveal comes without dice. `marks` has a bit for each die of a reroll.
        """
        game = self.game
        if not game:
            raise Unavailable("stale")
        kind, seat, hands = moves.kind_of(move), moves.seat_of(move), game.hands()
        if kind in moves.REVEALS:
            shown = [self.cup.hand(hands, which) for which in range(len(hands))]
            move = moves.make(kind, seat, moves.BETWEEN_HANDS.join(shown))
        game.check(move)
        if kind in (moves.ROLL, moves.REROLL_UNSEEN):
            # Only a roll is play: stopping last week's game doesn't make it tonight's.
            self.journal.ages.note_play(self.journal.serial)
            self.cup.roll(hands)
        elif kind == moves.REROLL:
            self.cup.reroll(marks)
        elif kind == moves.BELIEVE:
            self.cup.believed = self.cup.dice
        elif kind == moves.TAKE_BACK:
            self._take_dice_back(game, undoing.target(game, move))
        claims_before = game.claims_made if game.under_way() else None
        self.apply(game, move)
        if game.tells_all() and game.under_way():
            self._keep_claimed_hands(game, kind, claims_before)
        if not game.under_way():
            self.cup.put_away()
        self._save([move] + self._tell(game) if game.untold else [move])
        shows_dice = kind in (moves.LOOK, moves.BELIEVE) and not game.bots[seat]
        return self._hand(game, seat) if shows_dice else b""

    def _keep_claimed_hands(self, game: Table, kind: int, claims_before: int | None) -> None:
        """A voided round's hands stay hidden in the cup until the next claim, as an Undo may want them."""
        if claims_before is None:
            return
        if game.claims_made < claims_before or kind == moves.WAS_BLIND:
            self.cup.forget_claim()
        if game.claims_made > claims_before or kind == moves.WAS_BLIND:
            self.cup.note_claim(opens_round=game.claims_made == 1)

    def _tell(self, game: Table) -> list[bytes]:
        """The move that follows a reveal with tell-all. None, if a damaged flash has cost the hands."""
        said = game.result.claims_to_tell if game.result and not game.shown else game.claims_to_tell
        tell = moves.make(moves.TELL, 0, self.cup.take_claimed_hands(len(said)))
        try:
            game.check(tell)
        except Illegal:
            return []
        self.apply(game, tell)
        return [tell]

    def _take_dice_back(self, game: Table, undone: bytes) -> None:
        if undone != game.undoable:
            return  # it is beside the play
        if game.undo_resumes_round and not self.cup.can_take_back():
            raise Illegal("late-take-back")  # such as a round that was lost with a damaged flash
        if game.undo_resumes_round or moves.kind_of(game.undoable) in moves.SHAKES:
            self.cup.take_back()

    def _save(self, made: list[bytes]) -> None:
        try:
            self.journal.append(made, self.cup.pack())
            self.saving = True
        except OSError:
            self.saving = False

    def _hand(self, game: Table, seat: int) -> bytes:
        return self.cup.hand(game.hands(), game.hand_of(seat))

    def ask_bot(self, game: Table) -> tuple[bytes, int]:
        """The move and marks of the bot whose turn it is."""
        hand = self._hand(game, game.turn) if game.may_know_hand() else b""
        believed = self.cup.believed if len(game.playing()) == 2 else b""  # both have seen them
        entropy = cup.entropy(self.radio, _ENTROPY_BYTES)
        with FixedTime(self.chip.thinking_us):
            return self.bots.decide(game, hand, entropy, believed)

    def maintain(self) -> bool:
        """One piece of slow work. False if there was none."""
        try:
            return self.saving and self.journal.maintain()
        except OSError:
            self.saving = False
            return True

    def moves_since_checkpoint(self) -> int:
        """0 while no new one could be made."""
        if not self.game or not self.saving:
            return 0
        return self.game.count - self.checkpoint_count
