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
_PIECES_A_SECOND = 20
_LOUDNESS = 3000  # of 32,767
_LONGEST_S = 2
_SHORTEST_S = 0.025  # a note may begin and end between two frames


@cache
def _note(hz: int) -> Any:
    """Softer than a square wave, which is hard to bear in headphones."""
    count = _RATE // _PIECES_A_SECOND
    waves = round(hz / _PIECES_A_SECOND)  # whole ones, so that the piece repeats without a click
    turn = 2 * math.pi * waves / count
    piece = struct.pack(f"<{count}h", *(int(_LOUDNESS * math.sin(turn * at)) for at in range(count)))
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "note.wav"))
        with wave.open(path, "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(struct.calcsize("h"))
            file.setframerate(_RATE)
            file.writeframes(piece * _PIECES_A_SECOND * _LONGEST_S)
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
