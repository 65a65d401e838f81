"""The piezo, through the computer's speaker."""

import math
import struct
import tempfile
import wave
from functools import cache
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.audio import SoundLoader

_RATE = 22000
_LONGEST_S = 2
_SHORTEST_S = 0.025  # a note may begin and end between two frames


@cache
def _note(hz: int) -> Any:
    """Softer than a square wave, which is hard to bear in headphones."""
    count = _RATE // 20
    turn = 2 * math.pi * round(hz / 20) / count  # whole waves, so that it repeats without a click
    piece = struct.pack(f"<{count}h", *(int(3000 * math.sin(turn * at)) for at in range(count)))
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "note.wav"))
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, _RATE, 0, "NONE", ""))
            file.writeframes(piece * 20 * _LONGEST_S)
        return SoundLoader.load(path)


class Speaker:
    def __init__(self) -> None:
        self.on = True
        self._playing: Any = None
        self._fall_silent = Clock.create_trigger(self._stop, _SHORTEST_S)

    def tone(self, hz: int) -> None:
        if not hz:
            self._fall_silent()
        elif self.on:
            self._fall_silent.cancel()
            self._stop()
            self._playing = _note(hz)
            if self._playing and self._playing.length:
                self._playing.play()
            else:  # no speaker, which would be complained of at every note
                self.on = False

    def _stop(self, *_: object) -> None:
        if self._playing:
            self._playing.stop()
