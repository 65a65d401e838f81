"""The one place that loads code for its moment. All that a game uses stays loaded, and the rest doesn't fit.

Each module is forgotten as soon as it is imported, so the heap frees it with its last user.
"""

import sys

from device.firmware import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.journal import Journal
    from device.firmware.phone import Phone
    from device.firmware.screens.screen import Screen
    from device.firmware.screens.turn import Turn
    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


def unload(name: str) -> None:
    sys.modules.pop(name, None)
    package, _, leaf = name.rpartition(".")
    if hasattr(sys.modules.get(package), leaf):
        delattr(sys.modules[package], leaf)


class _Briefly:
    """Names the modules that an import brings in."""

    def __init__(self, *names: str) -> None:
        self._names = names

    def __enter__(self) -> None:
        heap.keep_tidy()

    def __exit__(self, *_: object) -> None:
        for name in self._names:
            unload(name if name.startswith("shared_rules") else "device.firmware." + name)


def resume(box: "Box", crashes: int) -> None:
    with _Briefly("resume", "checkpoint", "shared_rules.snapshot"):
        from device.firmware.resume import resume
    resume(box, crashes)


def save_checkpoint(journal: "Journal", game: "Table", mind: object) -> None:
    with _Briefly("checkpoint", "shared_rules.snapshot"):
        from device.firmware.checkpoint import save
    save(journal, game, mind)


def begin_game(box: "Box", setup: "Setup") -> None:
    with _Briefly("new_game"):
        from device.firmware.new_game import begin
    begin(box, setup)


def rematch(box: "Box", game: "Table") -> None:
    with _Briefly("new_game"):
        from device.firmware.new_game import rematch
    rematch(box, game)


def obey(phone: "Phone", kind: int, body: bytes) -> None:
    with _Briefly("commands"):
        from device.firmware.commands import obey
    obey(phone, kind, body)


def sleep(box: "Box", why: str, motion_wakes: bool, note: bytes = b"") -> None:
    with _Briefly("sleep"):
        from device.firmware.sleep import sleep
    sleep(box, why, motion_wakes, note)


def show_page(turn: "Turn", page: str) -> None:
    with _Briefly("screens.pages"):
        from device.firmware.screens.pages import show
    show(turn, page)


def home(box: "Box") -> "Screen":
    with _Briefly("screens.home"):
        from device.firmware.screens.home import Home
    return Home(box)


def lock(box: "Box") -> "Screen":
    with _Briefly("screens.lock"):
        from device.firmware.screens.lock import Lock
    return Lock(box)


def self_test(box: "Box") -> "Screen":
    with _Briefly("screens.self_test"):
        from device.firmware.screens.self_test import SelfTest
    return SelfTest(box)


def show_settings(box: "Box") -> None:
    with _Briefly("screens.settings_menu"):
        from device.firmware.screens.settings_menu import show
    show(box)


def bring_out_free_cup(box: "Box", dice: int) -> None:
    with _Briefly("screens.free_cup"):
        from device.firmware.screens.free_cup import bring_out
    bring_out(box, dice)


def resume_free_cup(box: "Box", saved: bytes) -> None:
    with _Briefly("screens.free_cup"):
        from device.firmware.screens.free_cup import resume
    resume(box, saved)
