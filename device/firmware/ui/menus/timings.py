"""What the self-test measures of the chip's speed and memory, beside what the simulator's model gives."""

import gc
import time

from device.firmware.ui.kit.canvas import HIDDEN_PAGES
from device.firmware.ui.stage import Stage
from shared_rules import moves
from shared_rules.game_setup import Setup

# On a new box, by chip. A test keeps them in step with the model.
MODELLED = {
    "ESP32-S3": {"boot": 1300, "rules": 22, "screen bus": 27, "collection": 37},
    "ESP32": {"boot": 2500, "rules": 46, "screen bus": 30, "collection": 77},
}
_MODELLED_FREE_KB = 900


def _play_a_round() -> None:
    game = Setup("mia", ["", ""], starts=0).start()
    for claim in (31, 32, 41, 42, 43):
        game.play(moves.make(moves.ROLL, game.turn))
        game.play(moves.make(moves.CLAIM, game.turn, claim))


def report(stage: Stage) -> list[tuple[str, str]]:
    _play_a_round()  # which loads the rules
    measured = [("boot", stage.boot_ms)]
    for name, work in (
        ("collection", gc.collect),
        ("rules", _play_a_round),
        ("screen bus", lambda: stage.display.show(stage.now, HIDDEN_PAGES, False)),
    ):
        began = time.ticks_us()
        work()
        measured.append((name, time.ticks_diff(time.ticks_us(), began) // 1000))
    modelled = MODELLED.get(stage.board.chip.name)
    free_kb = gc.mem_free() // 1024
    if not modelled:
        return [("free heap", "%d KB" % free_kb)] + [(name, "%d ms" % ms) for name, ms in measured]
    lines = [(name, "%d ms, model %d" % (ms, modelled[name])) for name, ms in measured]
    return [("free heap", "%d KB, model %d" % (free_kb, _MODELLED_FREE_KB))] + lines
