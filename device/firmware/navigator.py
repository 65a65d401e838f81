"""The way between the screens. Those that a game seldom needs are imported on first use, for a quick boot."""

from device.firmware.board.parts import Parts
from device.firmware.game.referee import Referee
from device.firmware.link.peers import Peers
from device.firmware.power import Power
from device.firmware.ui import cues
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.menus.lock import Lock
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.stage import Stage
from shared_rules import games
from shared_rules.game_setup import Setup

_BOX_NUMBER_LETTERS = 4  # at the end of its name


class Navigator:
    def __init__(self, stage: Stage, referee: Referee, peers: Peers, power: Power, parts: Parts) -> None:
        self._stage = stage
        self._referee = referee
        self._peers = peers
        self._power = power
        self._parts = parts
        self.turn: Turn | None = None  # the live game's view, unless the free cup is out

    def show_table(self, quiet_ms: int = 0) -> None:
        """The free cup, or else the live game, or else the way to start one. Every screen closes onto it."""
        stage, referee = self._stage, self._referee
        self.turn = None
        if referee.free_cup:
            from device.firmware.ui.play.free_cup import FreeCupScreen

            stage.base = FreeCupScreen(stage, self, referee.free_cup)
        elif referee.game:
            module = "device.firmware.ui.games." + games.module_name(referee.game.setup.game)
            view = __import__(module, None, None, ("GameTurn",)).GameTurn
            stage.base = self.turn = view(stage, self, referee, referee.game)
        else:
            stage.base = self._home()
        stage.close(quiet_ms)

    def begin_game(self, setup: Setup) -> None:
        from device.firmware.game import new_game

        new_game.begin(self._referee, setup)
        self.show_table(GUARD_MS)
        self._stage.used_at = self._stage.now
        self._stage.cues.play(cues.FANFARE)

    def bring_out_free_cup(self, dice: int) -> None:
        from device.firmware.ui.play.free_cup import FreeCupScreen

        self._referee.bring_out_free_cup(dice)
        self.show_table(GUARD_MS)
        if isinstance(self._stage.base, FreeCupScreen):
            self._stage.base.save(cues.CLICK)

    def _home(self) -> Screen:
        from device.firmware.ui.menus.home import Home

        return Home(self._stage, self, self._peers.radio.name[-_BOX_NUMBER_LETTERS:], self._referee.game)

    def open_home(self) -> None:
        self._stage.open(self._home())

    def open_page(self, page: str) -> None:
        from device.firmware.ui.menus import pages

        if self.turn:
            pages.show(self.turn, page)

    def open_settings(self) -> None:
        from device.firmware.ui.menus.settings_menu import SettingsMenu

        SettingsMenu(self._stage, self, self._peers, self._power.percent).open()

    def open_self_test(self) -> None:
        from device.firmware.ui.menus.self_test import SelfTest

        facts = self._parts.report()
        self._stage.open(SelfTest(self._stage, self._peers, self._referee.saving, facts))

    def lock(self) -> None:
        stage, game = self._stage, self._referee.game
        if not stage.screen.locks:
            # After a finished game, whoever unlocks it has come for the next.
            then = self.open_home if self.turn and game and game.over else None
            stage.open(Lock(stage, then))
            self._power.locked_at = stage.now

    def go_to_sleep(self, why: str = "asleep", motion_wakes: bool = False) -> None:
        from device.firmware.ui.menus.goodbye import Goodbye

        def sleep() -> None:
            self._power.sleep(motion_wakes)
            self.show_table()
            self.lock()

        self._power.asleep = True
        self._peers.leave(why)
        self._stage.open(Goodbye(self._stage, why == "flat", sleep))
