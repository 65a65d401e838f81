"""The phone's sounds and vibrations. The sounds are worked out at launch, so the app ships no audio."""

import struct
import wave
from collections.abc import Callable
from functools import cache
from math import exp, pi, sin
from pathlib import Path
from typing import Any

from kivy.core.audio import SoundLoader

from companion.platforms import Platform
from companion.settings import Settings

Cue = Callable[[str], None]  # plays one of CUES

RATE = 11025  # four times the highest overtone
_SAMPLE_BYTES = 2
_PEAK = 11000
_ATTACK_SAMPLES = 30  # so that a note doesn't start with a click
_DECAY = 4.5
_OVERTONE = 0.35  # the octave's share

# Seconds of vibration, then each note's pitch in hertz and length in seconds.
CUES: dict[str, tuple[float, tuple[tuple[int, float], ...]]] = {
    "roll": (0, ((310, 0.04), (420, 0.04), (350, 0.04), (470, 0.07))),
    "look": (0, ((1320, 0.06),)),
    "claim": (0.03, ((587, 0.07), (880, 0.16))),
    "speak": (0.03, ((587, 0.07), (698, 0.1))),
    "alarm": (0.25, ((988, 0.12), (740, 0.12), (988, 0.12), (740, 0.2))),
    "drumroll": (0, tuple((150 + 6 * beat, 0.055) for beat in range(18))),
    "verdict": (0.12, ((392, 0.09), (392, 0.25))),
    "true": (0.12, ((523, 0.09), (659, 0.09), (784, 0.3))),
    "bluff": (0.3, ((392, 0.16), (370, 0.16), (311, 0.4))),
    "win": (0.4, ((523, 0.12), (659, 0.12), (784, 0.12), (1047, 0.24), (784, 0.12), (1047, 0.5))),
}


class Feedback:
    def __init__(self, platform: Platform, settings: Settings) -> None:
        self._platform, self._settings = platform, settings
        self._sounds: dict[str, Any] = {}

    def cue(self, name: str) -> None:
        buzz, notes = CUES[name]
        if buzz and self._settings.preferences.vibration:
            self._platform.vibrate(buzz)
        if self._settings.preferences.sound and (sound := self._sound(name, notes)):
            sound.play()

    def prepare(self) -> None:
        """Load every sound now, so that no move has to wait for one."""
        for name, (_, notes) in CUES.items():
            self._sound(name, notes)

    def _sound(self, name: str, notes: tuple[tuple[int, float], ...]) -> Any:
        if name not in self._sounds:
            path = self._platform.data_folder / "sounds" / f"{name}.wav"
            try:
                _write(path, notes)
            except OSError:
                return None  # a full disk is no reason to stop the game
            self._sounds[name] = SoundLoader.load(str(path))
        return self._sounds[name]


@cache
def _samples(notes: tuple[tuple[int, float], ...]) -> bytes:
    samples: list[int] = []
    for hertz, seconds in notes:
        count = int(RATE * seconds)
        step, fade = 2 * pi * hertz / RATE, -_DECAY / count
        note = [
            _PEAK * exp(fade * at) * (sin(step * at) + _OVERTONE * sin(2 * step * at)) for at in range(count)
        ]
        for at in range(_ATTACK_SAMPLES):
            note[at] *= at / _ATTACK_SAMPLES
        samples += map(int, note)
    return struct.pack(f"<{len(samples)}h", *samples)


def _write(path: Path, notes: tuple[tuple[int, float], ...]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(_SAMPLE_BYTES)
        sound.setframerate(RATE)
        sound.writeframes(_samples(notes))
