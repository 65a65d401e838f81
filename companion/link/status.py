"""What the box says about itself: its live game, its battery and the free cup."""

from dataclasses import dataclass

from shared_rules import wire
from shared_rules.refusal import Malformed
from shared_rules.table import FACES

FULL_BATTERY = 100
MOST_CUP_DICE = wire.MOST_FREE_DICE


@dataclass(frozen=True)
class Status:
    game_id: bytes
    battery: int | None  # percent; None on USB power alone
    flags: int
    free_cup: int  # how many dice are in it; 0 when it is put away
    rolls: int  # of the free cup, in this round
    looks: int  # at its dice as they lie
    shown: bytes  # the free cup's dice, once it is lifted
    kept: int = 0  # dice that its last roll left alone
    extra_looks: int = 0  # beyond one a roll, in this round

    @classmethod
    def read(cls, body: bytes) -> "Status":
        game_id, battery, flags, free_cup, rolls, looks, kept, extra_looks, shown = wire.read_status(body)
        sound_battery = battery <= FULL_BATTERY or battery == wire.NO_BATTERY
        sound_cup = kept <= free_cup <= MOST_CUP_DICE and len(shown) in (0, free_cup)
        if not (sound_battery and sound_cup and all(1 <= die <= FACES for die in shown)):
            raise Malformed("malformed")
        percent = None if battery == wire.NO_BATTERY else battery
        return cls(game_id, percent, flags, free_cup, rolls, looks, shown, kept, extra_looks)

    @property
    def has_game(self) -> bool:
        return self.game_id != wire.NO_GAME

    @property
    def low_battery(self) -> bool:
        return bool(self.flags & wire.LOW_BATTERY)

    @property
    def not_saving(self) -> bool:
        return bool(self.flags & wire.NOT_SAVING)

    @property
    def silenced(self) -> bool:
        return bool(self.flags & wire.SILENCED)

    @property
    def asking(self) -> bool:
        return bool(self.flags & wire.ASKING)
