"""The one place that loads code for its moment. All that a game uses stays loaded, and the rest doesn't fit.

Each module is forgotten as soon as it is imported, so the heap frees it with its last user.
"""

import sys

from device.firmware import heap
from device.firmware.ui.kit.screen import Screen
from shared_rules import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.firmware.link.phone import Phone
    from device.firmware.storage.journal import Journal
    from device.firmware.ui.play.turn import Turn
    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


def unload(name: str) -> None:
    sys.modules.pop(name, None)
    package, _, leaf = name.rpartition(".")
    if hasattr(sys.modules.get(package), leaf):
        delattr(sys.modules[package], leaf)


def unload_other_games(game: str) -> None:
    others = [games.module_name(other) for other in games.GAMES if other != game]
    _unload_all(lambda name: any(part in others for part in name.split(".")))


def unload_bots() -> None:
    _unload_all(lambda name: "bots" in name.split("."))


def unload_game_screens(game: str) -> None:
    _unload_all(lambda name: name.startswith("device.firmware.ui.games."))


def _unload_all(goes: "Callable[[str], bool]") -> None:
    for name in [name for name in sys.modules if goes(name)]:
        unload(name)


class _Briefly:
    """Names the modules that an import brings in."""

    def __init__(self, *names: str, lasts: bool = True) -> None:
        """Code that `lasts` beyond this step must not land among garbage."""
        self._names, self._lasts = names, lasts

    def __enter__(self) -> None:
        if self._lasts:
            # The larger part of the bots gives up its room. Their next decision loads it again.
            _unload_all(lambda name: name.endswith("deciding"))
        self._tidying = self._lasts and heap.keep_tidy()

    def __exit__(self, *_: object) -> None:
        if self._tidying:
            heap.let_litter()
        for name in self._names:
            unload(name if name.startswith("shared_rules") else "device.firmware." + name)


def resume(box: "Box", crashes: int) -> str:
    with _Briefly("game.resume", "game.checkpoint", "shared_rules.snapshot"):
        from device.firmware.game.resume import resume
    return resume(box, crashes)


def save_checkpoint(journal: "Journal", game: "Table", mind: object) -> None:
    with _Briefly("game.checkpoint", "shared_rules.snapshot", lasts=False):
        from device.firmware.game.checkpoint import save
    save(journal, game, mind)


def make_room(box: "Box") -> None:
    """For a large screen that is about to open in place of the present one."""
    box.open(Screen(box))
    if box.turn:
        with _Briefly("game.shelf", "shared_rules.snapshot"):
            from device.firmware.game.shelf import put_aside
        put_aside(box)


def leave_game_for(box: "Box", show: "Callable[[Box], None]") -> None:
    make_room(box)
    box.switch(lambda: show(box))


def wake_bots(box: "Box") -> None:
    with _Briefly("game.shelf", "shared_rules.snapshot"):
        from device.firmware.game.shelf import wake_bots
    wake_bots(box)


def begin_game(box: "Box", setup: "Setup") -> None:
    heap.keep_tidy()
    with _Briefly("game.new_game"):
        from device.firmware.game.new_game import begin
    begin(box, setup)


def rematch(box: "Box", game: "Table") -> None:
    heap.keep_tidy()
    with _Briefly("game.new_game"):
        from device.firmware.game.new_game import rematch
    rematch(box, game)


def obey(phone: "Phone", kind: int, body: bytes) -> None:
    with _Briefly("link.commands"):
        from device.firmware.link.commands import obey
    obey(phone, kind, body)


def sleep(box: "Box", why: str, motion_wakes: bool, note: bytes = b"") -> None:
    with _Briefly("sleep"):
        from device.firmware.sleep import sleep
    sleep(box, why, motion_wakes, note)


def show_page(turn: "Turn", page: str) -> None:
    with _Briefly("ui.menus.pages"):
        from device.firmware.ui.menus.pages import show
    show(turn, page)


def show_home(box: "Box") -> None:
    with _Briefly("ui.menus.home"):
        from device.firmware.ui.menus.home import Home
    box.open(Home(box))


def lock(box: "Box") -> Screen:
    with _Briefly("ui.menus.lock"):
        from device.firmware.ui.menus.lock import Lock
    return Lock(box)


def start_self_test(box: "Box") -> None:
    with _Briefly("ui.menus.self_test"):
        from device.firmware.ui.menus.self_test import SelfTest
    box.open(SelfTest(box))


def show_settings(box: "Box") -> None:
    with _Briefly("ui.menus.settings_menu"):
        from device.firmware.ui.menus.settings_menu import show
    show(box)


def bring_out_free_cup(box: "Box", dice: int) -> None:
    with _Briefly("ui.play.free_cup"):
        from device.firmware.ui.play.free_cup import bring_out
    bring_out(box, dice)


def resume_free_cup(box: "Box", saved: bytes) -> None:
    with _Briefly("ui.play.free_cup"):
        from device.firmware.ui.play.free_cup import resume
    resume(box, saved)
