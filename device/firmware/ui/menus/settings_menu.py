"""The box's settings, and pairing."""

from device.firmware.storage import settings
from device.firmware.ui import cues
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage
from shared_rules import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation, Phones

# In the order of their numbers.
_NAMES = ("language", "sensitivity", "sound", "buzz", "hood", "turned")
_PAIRING_MS = 120_000


class SettingsMenu:
    def __init__(self, stage: Stage, navigation: "Navigation", peers: "Phones", battery: int) -> None:
        self._stage = stage
        self._navigation = navigation
        self._peers = peers
        self._battery = "" if battery == wire.NO_BATTERY else "  %s %d%%" % (signs.BATTERY, battery)

    def open(self, at: str = "") -> None:
        say, values = self._stage.say, self._stage.settings.values
        rows = [(say("pair-phone"), "", "pair-phone")]
        for which, name in enumerate(_NAMES):
            value = int(self._stage.has_hood()) if which == settings.HOOD else values[which]
            chosen = "language-name" if which == settings.LANGUAGE else "%s-%d" % (name, value)
            rows.append((say("setting-is", say(name), say(chosen)), "", name))
        rows += [(say(name), "", name) for name in ("self-test", "forget-phones", "sleep")]
        rows = [row for row in rows if self._is_offered(row[2])]
        menu = Menu(self._stage, say("settings") + self._battery, rows, self._choose)
        menu.at = [name for _, _, name in rows].index(at) if at else 0
        self._stage.open(menu)

    def _is_offered(self, name: str) -> bool:
        board = self._stage.board
        if name in ("pair-phone", "forget-phones"):
            return board.has_radio
        if name == "buzz":
            return board.has_motor
        return name != "hood" or board.has_hood

    def _choose(self, name: str) -> None:
        stage = self._stage
        if name == "pair-phone":
            self._peers.pairing_screen = pairing_screen = PairingScreen(stage, self._peers.radio.name)
            stage.open(pairing_screen)
        elif name == "forget-phones":
            stage.open(Question(stage, stage.say("sure-forget"), self._forget_phones))
        elif name == "sleep":
            self._navigation.go_to_sleep()
        # With no sensor the hood reads as raised, which would hide every roll: only a lift turns it on.
        elif name == "self-test" or (name == "hood" and not stage.has_hood()):
            self._navigation.open_self_test()
        else:
            which = _NAMES.index(name)
            self._change(which)
            self.open(at=name)

    def _change(self, which: int) -> None:
        stage = self._stage
        if which == settings.LANGUAGE:
            stage.set_language(stage.say("next-language"))
            return
        value = (stage.settings.values[which] + 1) % settings.CHOICES[which]
        if which == settings.SOUND and value == settings.SILENT:
            stage.cues.play(cues.LOUD)  # or a cheat could silence it unheard
        stage.settings.set(which, value)
        if which == settings.SENSITIVITY:
            stage.controls.motion.tune(value)
        elif which == settings.TURNED:
            stage.display.start_afresh()

    def _forget_phones(self) -> None:
        self._stage.settings.trust([])
        self._peers.leave("stranger")


class PairingScreen(Screen):
    """Pairing is open while this shows."""

    def __init__(self, stage: Stage, box_name: str) -> None:
        self._stage = stage
        self._box_name = box_name
        self._until = stage.now + _PAIRING_MS

    def key(self, event: int) -> None:
        if event in (controls.PEEK, controls.MENU):
            self._stage.close()

    def step(self) -> None:
        if self._stage.now > self._until:
            self._stage.close()

    def draw(self, canvas: Canvas) -> None:
        say = self._stage.say
        canvas.title(say("pair-phone"))
        canvas.centre(say("choose-in-the-app"), 16)
        canvas.paragraph(self._box_name, 37, 1)
        canvas.hint(say("list-keys"))
