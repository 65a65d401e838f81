"""Where a screen can send the player, beyond what it has at hand. Only type checkers read this."""

from typing import Protocol

from device.firmware.game.free_cup import FreeCup
from shared_rules.game_setup import Setup


class Navigation(Protocol):
    free_cup: FreeCup | None  # while it is out

    def begin_game(self, setup: Setup) -> None: ...

    def play(self, move: bytes) -> None: ...

    def forget_other_games(self) -> None:
        """There is no room to keep any rules but the live game's."""

    def bring_out_free_cup(self, dice: int) -> None:
        """No dice puts it away."""

    def open_page(self, page: str) -> None:
        """One of those behind the game's menu."""

    def make_room(self) -> None:
        """Puts the game's code aside, until the open screen closes."""

    def open_home(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_self_test(self) -> None: ...

    def go_to_sleep(self, why: str = "asleep", motion_wakes: bool = False) -> None: ...
