"""A guided check of every part. Its report is in English, for pasting into a bug report."""

import sys

from device.firmware.game import cup
from device.firmware.release import VERSION
from device.firmware.storage import files, settings
from device.firmware.ui import cues
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.menus import timings
from device.firmware.ui.stage import Stage
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Phones

_STEPS = ("minus", "plus", "ok", "peek", "screen", "hood", "shake", "sound", "dice")
# What passes a step by itself.
_PASSES = {
    "minus": controls.MINUS,
    "plus": controls.PLUS,
    "ok": controls.OK,
    "peek": controls.PEEK,
    "shake": controls.SHAKE,
}
_QUESTIONS = ("screen", "sound")
_SKIPPABLE = ("hood", "shake")
_PATIENCE_MS = 12_000
_TUNE_EVERY_MS = 1500
_THROWS = 6000
_THROWS_A_STEP = 100
_CHI_SQUARE_LIMIT = 20.5  # fair dice pass 999 times in 1,000
_CRASH_LETTERS = 14


def _verdict(works: object) -> str:
    return "ok" if works else "FAILED"


class SelfTest(Screen):
    def __init__(
        self, stage: Stage, peers: "Phones", saving: bool, about_the_board: list[tuple[str, str]]
    ) -> None:
        self._stage = stage
        self._peers = peers
        self._saving = saving
        self._about_the_board = about_the_board
        self._report: list[tuple[str, str]] = []
        self._since = self._tune_at = stage.now
        self._hood_was_down = False
        self._faces = [0] * FACES

    def _step(self) -> str:
        return _STEPS[len(self._report)]

    def _record(self, result: str) -> None:
        stage = self._stage
        self._report.append((self._step(), result))
        self._since = stage.used_at = stage.now
        stage.cues.play(cues.CLICK)
        if len(self._report) < len(_STEPS):
            stage.open(self)
        else:
            self._finish()

    def rattles(self) -> bool:
        return self._step() == "shake"

    def key(self, event: int) -> None:
        step = self._step()
        if event == _PASSES.get(step):
            self._record("ok")
        elif step in _QUESTIONS and event in (controls.OK, controls.TAP):
            self._record(_verdict(event == controls.OK))
        elif step in _SKIPPABLE and event == controls.OK:
            self._give_up()

    def _give_up(self) -> None:
        """An unanswered step changes no setting."""
        self._record("not found" if self._step() == "hood" else "FAILED")

    def step(self) -> None:
        stage, step = self._stage, self._step()
        # Not by the menu's event: the first of its two buttons may have answered a step.
        if stage.controls.is_down(controls.MINUS) and stage.controls.is_down(controls.PLUS):
            stage.close()
        elif step == "dice":
            self._throw()
        elif stage.now - self._since > _PATIENCE_MS:
            self._give_up()
        elif step == "sound" and stage.settings.values[settings.SOUND] == settings.SILENT:
            self._record("silenced")
        elif step == "sound" and stage.now >= self._tune_at:
            self._tune_at = stage.now + _TUNE_EVERY_MS
            stage.cues.play(cues.FANFARE)
        elif step == "hood" and not stage.board.has_hood:
            self._record("none")
        elif step == "hood" and not stage.controls.hood_open():
            self._hood_was_down = True
        elif step == "hood" and self._hood_was_down:
            stage.settings.set(settings.HOOD, settings.HOOD_ON)
            self._record("ok")

    def _throw(self) -> None:
        radio = self._peers.radio
        if not radio.on:
            self._record("no radio")
            return
        for die in cup.throw(radio, _THROWS_A_STEP):
            self._faces[die - 1] += 1
        if sum(self._faces) == _THROWS:
            expected = _THROWS // FACES
            chi_square = sum((count - expected) ** 2 for count in self._faces) / expected
            self._record("chi2 %.1f %s" % (chi_square, _verdict(chi_square < _CHI_SQUARE_LIMIT)))

    def _facts(self) -> list[tuple[str, str]]:
        stage = self._stage
        sensor = stage.controls.motion.sensor
        facts = [("sensor", sensor.NAME if sensor else "FAILED")]
        if stage.board.has_radio:
            facts.append(("radio", _verdict(self._peers.radio.on)))
            facts.append(("phones", "%d of %d" % (self._peers.approved, len(stage.settings.keys))))
        facts += [
            ("flash", _verdict(self._saving and stage.settings.saving)),
            ("version", VERSION),
            ("python", "%d.%d.%d" % sys.implementation.version[:3]),
        ]
        return facts + self._about_the_board + timings.report(stage)

    def _finish(self) -> None:
        stage, report = self._stage, self._report + self._facts()
        try:
            crash = (files.load("crash") or b"none").decode()
        except ValueError:
            crash = "unreadable"
        print("--- Bluffbox self-test ---")
        for name, result in report + [("last crash", crash)]:
            print("%s: %s" % (name, result))
        print("--- end ---")
        report.append(("last crash", crash.split()[0][:_CRASH_LETTERS]))
        failed = [line for line in report if "FAILED" in line[1]]
        verdict = stage.say("test-failed" if failed else "test-passed", len(failed))
        lines = [(verdict, "")] + failed + [line for line in report if line not in failed]
        rows = [(name, result, None) for name, result in lines]
        stage.open(Menu(stage, stage.say("self-test"), rows))

    def draw(self, canvas: Canvas) -> None:
        say, step = self._stage.say, self._step()
        if step == "screen":
            canvas.frame()
        canvas.title(say("self-test"), "%d/%d" % (len(self._report) + 1, len(_STEPS)))
        has_choice = step in _QUESTIONS + _SKIPPABLE
        canvas.paragraph(say("test-" + step), 26 if has_choice else 31, 1 if has_choice else 2)
        if step in _QUESTIONS:
            canvas.centre(say("yes-or-no"), 43)
        elif step in _SKIPPABLE:
            canvas.centre(say("to-skip"), 43)
        canvas.centre(say("to-leave"), 53)
