"""Which screens are loaded, and the way between them. It is the one place that loads rare code.

All that a game uses stays loaded while it is played. The rest doesn't fit beside it, so it is loaded for its
moment, and the largest screens have the game's view and bots put aside.
"""

import gc

from device.firmware import heap, unloading
from device.firmware.board import chip
from device.firmware.storage import files
from device.firmware.ui import cues
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.screen import Screen
from device.firmware.unloading import Briefly
from shared_rules import games, wire
from shared_rules.marks import seldom
from shared_rules.refusal import Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.board.parts import Parts
    from device.firmware.game.free_cup import FreeCup
    from device.firmware.game.referee import Referee
    from device.firmware.link.peer import Peer
    from device.firmware.link.peers import Peers
    from device.firmware.power import Power
    from device.firmware.ui.play.turn import Turn
    from device.firmware.ui.stage import Stage
    from shared_rules.game_setup import Setup

_BOX_NUMBER_LETTERS = 4  # at the end of its name


class Navigator:
    def __init__(
        self, stage: "Stage", referee: "Referee", peers: "Peers", power: "Power", parts: "Parts"
    ) -> None:
        self._stage = stage
        self._referee = referee
        self._peers = peers
        self._power = power
        self._parts = parts
        self.turn: Turn | None = None  # the live game's view, unless it is put aside
        self.free_cup: FreeCup | None = None
        self.next_screen: Callable[[], None] | None = None  # opens once nothing holds the old one's code
        self.boot_ms = 0

    @seldom
    def resume(self, crashes: int) -> None:
        stage = self._stage
        with Briefly(".resume", ".checkpoint", ".snapshot"):
            from device.firmware.game.resume import CRASH_LOOP, resume
        whole = not stage.settings.damaged
        if not resume(self._referee, crashes):
            with Briefly(".recovery", ".resume", ".checkpoint", ".snapshot"):
                from device.firmware.game.recovery import recover
            recover(self._referee, crashes)
            whole = False
        try:
            if crashes >= CRASH_LOOP:
                raise ValueError
            if saved := files.load("free-cup"):
                self._load_free_cup(0, saved)
        except ValueError:
            files.set_aside("free-cup")
            whole = False
        stage.close()
        self.settle()
        if chip.woken():
            self.lock()
        if self._referee.journal.damaged_at:
            stage.warn("recovered")
        elif crashes or not whole:
            stage.warn("crashed" if whole else "damaged")

    def settle(self) -> None:
        """Opens what is waiting to be. The loop calls it when no screen's code is running."""
        stage = self._stage
        while self.next_screen or stage.wants_base:
            open_screen, self.next_screen = self.next_screen or self._load_base, None
            notice = stage.notice
            gc.collect()
            open_screen()
            stage.notice = stage.notice or notice

    # The live game.

    @seldom
    def _load_base(self) -> None:
        referee = self._referee
        game = referee.game
        if not game:
            self._show_home()
            return
        heap.keep_tidy()
        unloading.other_games(game.setup.game)
        if referee.bots_memory:
            with Briefly(".snapshot"):
                from shared_rules.snapshot import restore
            referee.seat_bots(game)
            restore(referee.bots, referee.bots_memory)
            referee.bots_memory = []
        module = "device.firmware.ui.games." + games.module_name(game.setup.game)
        view = __import__(module, None, None, ("GameTurn",)).GameTurn
        self._stage.base = self.turn = view(self._stage, self, referee, game)
        self._stage.close()
        heap.let_litter()

    @seldom
    def make_room(self) -> None:
        self._put_view_aside()
        self._put_bots_aside()

    @seldom
    def _put_view_aside(self) -> None:
        self._stage.open(Screen())
        if self.turn:
            self._stage.base = self.turn = None
            unloading.views()

    @seldom
    def _put_bots_aside(self) -> None:
        """They keep what they remember."""
        referee = self._referee
        if referee.bots:
            with Briefly(".snapshot"):
                from shared_rules.snapshot import lines
            referee.bots_memory = list(lines(referee.bots))
            referee.bots = None
            unloading.bots()

    def play(self, move: bytes) -> None:
        """A phone's move, whatever screen is open."""
        if self.free_cup:
            raise Unavailable("busy")
        if not self.turn:
            self._stage.close()
            self.settle()
        if self.turn:
            self.turn.make(move)

    @seldom
    def forget_other_games(self) -> None:
        live = self._referee.game
        unloading.other_games(live.setup.game if live else "")

    @seldom
    def begin_game(self, setup: "Setup") -> None:
        with Briefly(".new_game"):
            from device.firmware.game.new_game import prepare
        prepare(self._referee, setup)
        self._put_free_cup_away()
        self._referee.bots = None  # what they remember is of no more use
        self._leave_for(lambda: self._replace_game(setup))

    @seldom
    def _replace_game(self, setup: "Setup") -> None:
        stage = self._stage
        heap.keep_tidy()
        unloading.other_games(setup.game)
        self._carry_codes(setup)
        with Briefly(".new_game", ".house_rules"):
            from device.firmware.game.house_rules import remember
            from device.firmware.game.new_game import begin
        remember(setup)
        begin(self._referee, setup)
        stage.close(GUARD_MS)
        stage.used_at = stage.now
        stage.cues.play(cues.FANFARE)

    @seldom
    def _restore_game(self, peer: "Peer", length: int) -> None:
        """From the record that this phone has offered."""
        heap.keep_tidy()
        with Briefly(".recovery", ".resume", ".checkpoint", ".snapshot"):
            from device.firmware.game.recovery import restore
        restored = restore(self._referee, length)
        self._stage.close(GUARD_MS)
        if restored:
            self._peers.leave("restored")
            self._stage.warn("restored")
        else:
            peer.send(wire.REFUSED, b"not-restored")

    @seldom
    def save_checkpoint(self) -> None:
        with Briefly(".checkpoint", ".snapshot", lasts=False):
            from device.firmware.game.checkpoint import save
        if self._referee.game:
            save(self._referee, self._referee.game)

    # The free cup.

    @seldom
    def bring_out_free_cup(self, dice: int) -> None:
        self._put_free_cup_away()
        if dice:
            self.make_room()
            self._load_free_cup(dice)
        self._stage.close(GUARD_MS)

    @seldom
    def _load_free_cup(self, dice: int, saved: bytes = b"") -> None:
        with Briefly(".free_cup"):
            from device.firmware.game.free_cup import FreeCup, unpack
            from device.firmware.ui.play.free_cup import FreeCupScreen
        radio = self._referee.radio
        self.free_cup = unpack(radio, saved) if saved else FreeCup(radio, dice)
        self._stage.base = screen = FreeCupScreen(self._stage, self, self.free_cup)
        if not saved:
            screen.save(cues.CLICK)

    @seldom
    def _put_free_cup_away(self) -> None:
        if self.free_cup:
            self._stage.base = self.free_cup = None
            files.remove("free-cup")

    # Menus.

    @seldom
    def open_page(self, page: str) -> None:
        with Briefly(".pages", ".scores"):
            from device.firmware.ui.menus.pages import show
        if self.turn:
            show(self.turn, page)

    @seldom
    def _leave_for(self, show: "Callable[[], None]") -> None:
        def show_with_room() -> None:
            self._put_bots_aside()  # only now, as that takes room which the old screens' code had
            show()

        self._put_view_aside()
        self.next_screen = show_with_room

    @seldom
    def open_home(self) -> None:
        self._leave_for(self._show_home)

    @seldom
    def open_settings(self) -> None:
        self._leave_for(self._show_settings)

    @seldom
    def open_self_test(self) -> None:
        self._leave_for(self._show_self_test)

    @seldom
    def _show_home(self) -> None:
        with Briefly(".home", ".house_rules", ".presets"):
            from device.firmware.ui.menus.home import Home

            home = Home(self._stage, self, self._peers.radio.name[-_BOX_NUMBER_LETTERS:], self._referee.game)
        self._stage.open(home)

    @seldom
    def _show_settings(self) -> None:
        with Briefly(".settings_menu"):
            from device.firmware.ui.menus.settings_menu import SettingsMenu
        SettingsMenu(self._stage, self, self._peers, self._power.percent).open()

    @seldom
    def _show_self_test(self) -> None:
        with Briefly(".self_test"):
            from device.firmware.ui.menus.self_test import SelfTest
        self._stage.open(SelfTest(self._stage, self._parts, self._peers, self._referee.saving, self.boot_ms))

    @seldom
    def lock(self) -> None:
        if not self._stage.screen.locks:
            with Briefly(".lock"):
                from device.firmware.ui.menus.lock import Lock
            game = self._referee.game
            # After a finished game, whoever unlocks it has come for the next.
            then = self.open_home if game and game.over and not self.free_cup else None
            self._stage.open(Lock(self._stage, then))
            self._power.locked_at = self._stage.now

    @seldom
    def go_to_sleep(self, why: str = "asleep", motion_wakes: bool = False) -> None:
        stage, flat = self._stage, why == "flat"
        self.make_room()
        with Briefly(".goodbye", ".power_down"):
            from device.firmware.board.power_down import power_down
            from device.firmware.ui.menus.goodbye import Goodbye

        def sleep() -> None:
            chip.leave_note(self._power.note_for_waking())
            hood_wakes = stage.has_hood() and not flat
            power_down(self._parts, self._peers.radio, stage.controls.motion.sensor, hood_wakes, motion_wakes)

        self._power.asleep = True
        self._peers.leave(why)
        stage.open(Goodbye(stage, flat, sleep))

    # Phones.

    @seldom
    def greet(self, peer: "Peer", kind: int, body: bytes) -> None:
        with Briefly(".greeting"):
            from device.firmware.link.greeting import greet
        game = self._referee.game
        game_runs = bool(self.free_cup or (game and not game.over))
        greet(self._stage, self._peers, peer, kind, body, game_runs)

    @seldom
    def obey(self, peer: "Peer", kind: int, body: bytes) -> None:
        if kind in (wire.OFFER, wire.RESTORE):
            self._take_game_back(peer, kind, body)
            return
        if kind in (wire.SEAT, wire.DEAL):
            self._serve_guests(peer, kind, body)
            return
        with Briefly(".commands"):
            from device.firmware.link.commands import Commands
        Commands(self._stage, self, self._peers, self._referee).obey(peer, kind, body)

    @seldom
    def _serve_guests(self, peer: "Peer", kind: int, body: bytes) -> None:
        if self.free_cup:
            raise Unavailable("busy")
        if kind == wire.DEAL:
            with Briefly(".dealing", ".sealing", ".seat_keys", lasts=False):
                from device.firmware.link.dealing import deal
            peer.send(wire.DONE, deal(self._referee, self.play, body))
        else:
            with Briefly(".seating", ".seat_code", ".sealing", ".seat_keys"):
                from device.firmware.link.seating import Seating
            Seating(self._stage, self._referee, self.play, peer).obey(self._peers, body)

    @seldom
    def _carry_codes(self, setup: "Setup") -> None:
        if self._referee.game:
            with Briefly(".following", ".sealing", ".seat_keys", lasts=False):
                from device.firmware.game.following import carry_codes
            carry_codes(self._referee.game, setup)

    @seldom
    def _take_game_back(self, peer: "Peer", kind: int, body: bytes) -> None:
        def restore(length: int) -> None:
            self._leave_for(lambda: self._restore_game(peer, length))

        if self.free_cup:
            raise Unavailable("busy")
        with Briefly(".restoring"):
            from device.firmware.link.restoring import consider, take_piece
        if kind == wire.OFFER:
            take_piece(body)
            peer.send(wire.DONE)
        else:
            consider(self._peers, peer, self._referee, body, restore)
