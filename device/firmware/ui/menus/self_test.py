"""A guided check of every part. Its report is in English, for pasting into a bug report."""

import gc
import sys

from device.firmware.game import cup
from device.firmware.storage import files, settings
from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.menu import Menu
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

# The first four are in the order of the buttons' bits.
_STEPS = ("minus", "plus", "ok", "peek", "screen", "hood", "shake", "sound", "dice")
_PATIENCE_MS = 12_000
_THROWS = 6000
_CHI_SQUARE_LIMIT = 20.5  # fair dice pass 999 times in 1,000


class SelfTest(Screen):
    def __init__(self, box: "Box") -> None:
        self.box = box
        self._report: list[tuple[str, str]] = []
        self._since = self._sound_at = box.now
        self._hood = ""  # what the sensor has shown
        self._faces = [0] * 6

    def _step(self) -> str:
        return _STEPS[len(self._report)]

    def _record(self, result: str) -> None:
        box = self.box
        self._report.append((self._step(), result))
        self._since = box.now
        box.cues.play(cues.CLICK)
        box.power.used()
        if len(self._report) < len(_STEPS):
            box.open(self)
        else:
            self._finish()

    def rattles(self) -> bool:
        return self._step() == "shake"

    def key(self, event: int) -> None:
        step = self._step()
        if event == len(self._report) < 4 or (step == "shake" and event == controls.SHAKE):
            self._record("ok")
        elif step in ("screen", "sound") and event in (controls.OK, controls.TAP):
            self._record("ok" if event == controls.OK else "FAILED")
        elif step in ("hood", "shake") and event == controls.OK:
            self._give_up()

    def _give_up(self) -> None:
        """An unanswered step changes no setting."""
        self._record("not found" if self._step() == "hood" else "FAILED")

    def step(self) -> None:
        box, step = self.box, self._step()
        # Not by the menu's event: the first of its two buttons may have answered a step.
        if box.controls.held(controls.MINUS) and box.controls.held(controls.PLUS):
            box.open()
        elif step == "dice":
            self._throw()
        elif box.now - self._since > _PATIENCE_MS:
            self._give_up()
        elif step == "sound" and box.now >= self._sound_at:
            self._sound_at = box.now + 1500
            box.cues.play(cues.FANFARE)
        elif step == "hood":
            level = "up" if box.parts.hood_open() else "down"
            if not self._hood.endswith(level):
                self._hood += level
            if "downup" in self._hood:
                box.settings.set(settings.HOOD, 1)
                self._record("ok")

    def _throw(self) -> None:
        if not self.box.radio.on:
            self._record("no radio")
            return
        self.box.littered = True
        for die in cup.throw(self.box.radio, 100):
            self._faces[die - 1] += 1
        if sum(self._faces) == _THROWS:
            chi_square = sum((count - _THROWS // 6) ** 2 for count in self._faces) / (_THROWS // 6)
            self._record("chi2 %.1f %s" % (chi_square, "ok" if chi_square < _CHI_SQUARE_LIMIT else "FAILED"))

    def _finish(self) -> None:
        box = self.box
        sensor, volts = box.motion.sensor, box.parts.millivolts()
        try:
            crash = (files.load("crash") or b"none").decode()
        except ValueError:
            crash = "unreadable"
        gc.collect()
        report = self._report + [
            ("sensor", sensor.NAME if sensor else "FAILED"),
            ("radio", "ok" if box.radio.on else "FAILED"),
            ("phones", "%d of %d" % (box.phones.approved, len(box.settings.keys))),
            ("flash", "ok" if box.saving() else "FAILED"),
            ("battery", "%d mV" % volts if volts else "none"),
            ("free heap", "%d KB" % (gc.mem_free() // 1024)),
            ("boot", "%d ms" % box.boot_ms),
            ("board", box.parts.board),
            ("panel", box.parts.panel),
            ("python", "%d.%d.%d" % sys.implementation.version[:3]),
        ]
        print("--- Bluffbox self-test ---")
        for name, result in report + [("last crash", crash)]:
            print("%s: %s" % (name, result))
        print("--- end ---")
        rows = [(name, result, None) for name, result in report + [("last crash", crash.split()[0][:14])]]
        failed = sum("FAILED" in result for _, result in report)
        box.open(Menu(box, box.say("test-failed" if failed else "test-passed", failed), rows, None))

    def draw(self, canvas: "Canvas") -> None:
        say, step = self.box.say, self._step()
        if step == "screen":
            canvas.frame()
        canvas.title(say("self-test"), "%d/%d" % (len(self._report) + 1, len(_STEPS)))
        canvas.paragraph(say("test-" + step), 26)
        if step in ("screen", "sound"):
            canvas.centre(say("yes-or-no"), 43)
        elif step in ("hood", "shake"):
            canvas.centre(say("to-skip"), 43)
        canvas.centre(say("to-leave"), 53)
