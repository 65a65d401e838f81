"""What a screen may ask of the layers above it. Only type checkers read this."""

from typing import Protocol

from device.firmware.board.radio import Radio
from shared_rules.game_setup import Setup


class Phones(Protocol):
    radio: Radio
    approved: int
    pairing_screen: object

    def leave(self, why: str) -> None: ...


class Navigation(Protocol):
    def begin_game(self, setup: Setup) -> None: ...

    def bring_out_free_cup(self, dice: int) -> None:
        """No dice puts it away."""

    def open_page(self, page: str) -> None:
        """One of those behind the game's menu."""

    def open_home(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_self_test(self) -> None: ...

    def go_to_sleep(self, why: str = "asleep", motion_wakes: bool = False) -> None: ...
