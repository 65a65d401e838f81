"""The box's settings, and pairing."""

from device.firmware import rare
from device.firmware.storage import settings
from device.firmware.ui.input import controls
from device.firmware.ui.kit.menu import Menu
from device.firmware.ui.kit.screen import Screen
from shared_rules import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

_NAMES = ("language", "sensitivity", "sound", "buzz", "hood", "turned")


def show(box: "Box", at: int = 0) -> None:
    say, values = box.say, box.settings.values
    rows = [(say("pair-phone"), "", "pair-phone")]
    for which, name in enumerate(_NAMES):
        chosen = "language-name" if which == settings.LANGUAGE else "%s-%d" % (name, values[which])
        rows.append((say(name), say(chosen), name))
    rows += [(say(name), "", name) for name in ("self-test", "forget-phones", "sleep")]
    title = say("settings") + (
        "" if box.power.percent == wire.NO_BATTERY else "  \x87 %d%%" % box.power.percent
    )
    box.open(Menu(box, title, rows, lambda name: _choose(box, name), at))


def _choose(box: "Box", name: str) -> None:
    if name == "pair-phone":
        box.phones.invitation = invitation = Invitation(box)
        box.open(invitation)
    elif name == "forget-phones":
        box.ask(box.say("sure-forget"), lambda: _forget(box))
    elif name == "sleep":
        rare.sleep(box, "asleep", False)
    # With no sensor the hood reads as raised, which would hide every roll: only the test turns it on.
    elif name == "self-test" or (name == "hood" and not box.settings.values[settings.HOOD]):
        rare.leave_game_for(box, rare.start_self_test)
    elif name == "language":
        box.speak(box.say("next-language"))
        show(box, settings.LANGUAGE + 1)
    else:
        which = _NAMES.index(name)
        value = (box.settings.values[which] + 1) % settings.CHOICES[which]
        box.settings.set(which, value)
        if which == settings.SENSITIVITY:
            box.motion.tune(value)
        elif which == settings.TURNED:
            box.display.start_afresh()
        show(box, which + 1)


def _forget(box: "Box") -> None:
    box.settings.trust([])
    box.phones.leave("stranger")


class Invitation(Screen):
    """Pairing is open while this shows."""

    def __init__(self, box: "Box") -> None:
        self.box = box
        self._until = box.now + 120_000

    def key(self, event: int) -> None:
        if event in (controls.PEEK, controls.MENU):
            self.box.open()

    def step(self) -> None:
        if self.box.now > self._until:
            self.box.open()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self.box.say("pair-phone"))
        canvas.paragraph(self.box.say("open-the-app", self.box.radio.name), 32)
        canvas.hint(self.box.say("list-keys"))
