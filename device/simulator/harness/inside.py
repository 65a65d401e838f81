"""All that the harness knows of the firmware's insides, and all looking and reaching into it."""

import re
from enum import Enum
from typing import Any

from device.firmware.storage import settings
from device.simulator.box import VirtualBox
from shared_rules import record
from shared_rules.game_setup import Setup

PUBLIC_STATE = ("count", "lives", "order", "turn", "standing", "over", "winner")

# The rows that end the menu between rounds, and those of the settings, for walking them without a look.
LAST_MENU_ROWS = ("scores", "rules", "business", "new-game", "settings")
SETTINGS_ROWS = (
    "pair-phone",
    "language",
    "sensitivity",
    "sound",
    "buzz",
    "hood",
    "turned",
    "self-test",
    "forget-phones",
    "sleep",
)

_BOX = "start.box"
_LONG_AGO_MS = -1_000_000

# Every field of the game and of its bots, but for those that hold code or never change.
_ALL_STATE = f"""(
    lambda spell: [spell(spell, thing) for thing in ({_BOX}.referee.game, {_BOX}.referee.bots)]
)(
    lambda spell, value: sorted(
        (str(name), spell(spell, item))
        for name, item in value.items() if name not in ("setup", "rules", "read")
    ) if isinstance(value, dict)
    else spell(spell, value.__dict__) if hasattr(value, "__dict__") else repr(value)
)"""


class Screen(Enum):
    """By the name of its class in the firmware."""

    GAME = "the live game's own, whatever its class"
    HOME = "Home"
    MENU = "Menu"
    QUESTION = "Question"
    ASK_CLAIM = "AskClaim"
    WHO_LOOKS = "WhoLooks"
    OVERRULE = "Verdict"
    DRUMROLL = "Drumroll"
    FREE_CUP = "FreeCupScreen"
    GOODBYE = "Goodbye"
    PAIRING = "PairingScreen"
    NAMING = "Naming"
    INITIALS = "Initials"
    RULES = "RulesEditor"
    LOCK = "Lock"
    SCORES = "Scores"
    SEAT_CODE = "SeatCode"
    SELF_TEST = "SelfTest"


class Inside:
    def __init__(self, box: VirtualBox) -> None:
        self._box = box

    def evaluate(self, expression: str) -> Any:
        return self._box.evaluate(expression)

    def _get(self, path: str) -> Any:
        return self.evaluate(f"{_BOX}.{path}")

    def booted(self) -> bool:
        return self._box.state == "running" and self.evaluate(f"{_BOX} is not None")

    # The screen

    def screen(self) -> Screen:
        if self._get(f"stage.screen is {_BOX}.navigator.turn"):
            return Screen.GAME
        name = self.evaluate(f"type({_BOX}.stage.screen).__name__")
        return Screen.MENU if name == "GameMenu" else Screen(name)

    def notice(self) -> str:
        return self._get("stage.notice")

    def pairing_code(self) -> str:
        return self._get("stage.screen.headline")

    def menu_rows(self) -> list[Any]:
        """What each stands for: a name, a kind of move or a seat. None if it is just an action."""
        return self.evaluate(f"[None if callable(row[2]) else row[2] for row in {_BOX}.stage.screen.rows]")

    def menu_cursor(self) -> int:
        return self._get("stage.screen.at")

    def picker_is_up(self) -> bool:
        return self._get("stage.screen.picker is not None")

    def is_marking(self) -> bool:
        """Whether dice may stay lit with PEEK let go."""
        return self._get("stage.base.cursor is not None")

    def reveal_is_over(self) -> bool:
        return self._get("navigator.turn.reveal.is_over()")

    def verdict_has_come(self) -> bool:
        return self._get("navigator.turn.reveal._page") > 0

    def a_bot_is_about_to_move(self) -> bool:
        return self._get("navigator.turn.bots_turn()") and not self._get("navigator.turn.holds_up_bots()")

    def free_cup_is_out(self) -> bool:
        return self._get("referee.free_cup is not None")

    def free_cup_dice(self) -> bytes:
        return self._get("referee.free_cup.cup.dice")

    def picture_is_out_of_date(self) -> bool:
        return self._get("stage.dirty")

    def name_shown(self, seat: int) -> str:
        return self._get(f"navigator.turn.name({seat})")

    def hint_to_shake(self) -> str:
        return self._get("navigator.turn.captions.next_step()")

    def say(self, word: str, count: int) -> str:
        return self._get(f"stage.say({word!r}, {count})")

    def redraw(self) -> None:
        self.evaluate(f"setattr({_BOX}.stage, 'dirty', True)")

    def lock(self) -> None:
        self._get("navigator.lock()")

    def notify(self, text: str) -> None:
        self._get(f"stage.notify({text!r})")

    def warn(self, word: str) -> None:
        self._get(f"stage.warn({word!r})")

    # The game

    def game_id(self) -> bytes:
        return self._get("referee.id")

    def serial(self) -> int:
        """The live game's number among those on the flash, or 0."""
        return self._get("referee.journal.serial")

    def begin_game(self, setup: Setup) -> None:
        """Only on the flash, and with no time passing."""
        self._get(f"referee.journal.begin({record.start(setup)!r}, {_BOX}.referee.game.count > 0)")

    def maintain(self) -> None:
        """All the slow work that waits for a quiet moment."""
        while self._get("referee.maintain()"):
            pass

    def packed(self) -> bytes:
        """The live game's record, or nothing."""
        return self.evaluate(f"bytes({_BOX}.referee.journal.record)")

    def record(self) -> record.Record:
        return record.unpack(self.packed())

    def public_state(self) -> dict[str, Any]:
        """As the firmware's own rules have worked it out."""
        values = self.evaluate(", ".join(f"{_BOX}.referee.game.{name}" for name in PUBLIC_STATE))
        return dict(zip(PUBLIC_STATE, values, strict=True))

    def all_state(self) -> object:
        """Of the game and its bots, to be compared with another such."""
        return self.evaluate(_ALL_STATE)

    def revealed_dice(self) -> bytes:
        return self._get("referee.game.result.dice")

    def cup(self) -> bytes:
        """Every hidden die, hand after hand."""
        return self._get("referee.cup.dice")

    def hand(self, seat: int) -> bytes:
        game = self.record().game
        return self._get(f"referee.cup.hand({game.hands()}, {game.hand_of(seat)})")

    def moves_from_the_checkpoint(self) -> int:
        return self._get("referee.checkpoint_count")

    def play(self, move: bytes) -> None:
        self._get(f"requests.play({move!r})")

    def hurry_the_bot(self) -> None:
        """It moves now, without its pause."""
        self._get(f"navigator.turn.make(*{_BOX}.referee.ask_bot({_BOX}.referee.game))")

    # Settings and phones

    def settings(self) -> list[int]:
        """By their numbers."""
        return self.evaluate(f"list({_BOX}.stage.settings.values)")

    def hood_sensor_is_on(self) -> bool:
        return self.settings()[settings.HOOD] == settings.HOOD_ON

    def switch_hood_sensor(self, on: bool) -> None:
        self._get(f"stage.settings.set({settings.HOOD}, {settings.HOOD_ON if on else settings.HOOD_OFF})")

    def box_id(self) -> bytes:
        return self.evaluate("sys.modules['device.firmware.board.chip'].box_id()")

    def trusted_keys(self) -> list[bytes]:
        return self._get("stage.settings.keys")

    def trust_only(self, key: bytes) -> None:
        self._get(f"stage.settings.trust([{key!r}])")

    # The parts

    def is_dim(self) -> bool:
        return self._get("power.dim")

    def feel_long_unused(self) -> None:
        self.evaluate(f"setattr({_BOX}.stage, 'used_at', {_LONG_AGO_MS})")

    def misses_its_accelerometer(self) -> bool:
        return self._get("motion.missing")

    def accelerometer_driver(self) -> int:
        """A number that changes if the firmware has searched for the part again."""
        return self.evaluate(f"id({_BOX}.motion.sensor)")

    def stop_the_radio(self) -> None:
        self._get("radio.stop()")

    # The heap

    def heap_with_garbage(self) -> int:
        """Bytes, without a collection first. Asking leaves some garbage too."""
        return self.evaluate("__import__('gc').mem_alloc()")

    def ever_allocated(self) -> int:
        """Bytes since the boot, freed or not."""
        self.evaluate("__import__('micropython').mem_info()")
        return int(re.findall(r"mem: total=(\d+)", self._box.console)[-1])
