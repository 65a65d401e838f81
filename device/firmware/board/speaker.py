"""A MAX98357A amplifier on I2S. Each note is handed over whole, and plays while the loop goes on."""

import struct

from machine import I2S, Pin

_RATE = 32_000  # a pitch is within 4% of a whole number of samples
_SAMPLE_BYTES = 2
_BYTES_A_MS = _RATE * _SAMPLE_BYTES // 1000
# The driver sends whole blocks. One that was left part full would be finished by a later note, out of turn.
_BLOCK_BYTES = 256 * _SAMPLE_BYTES
_RING_BYTES = 8 * _BLOCK_BYTES
_LONGEST_NOTE_MS = 320
_LOUD, _SOFT = 8000, 1500  # of 32,767, at which the amplifier would clip


class Speaker:
    def __init__(self, supply: int, pins: tuple[int, int, int]) -> None:
        self._supply = Pin(supply, Pin.OUT, value=0)
        self._pins = [Pin(pin) for pin in pins]
        # The driver reads a note after `write` has returned, unseen by the garbage collector.
        self._samples = memoryview(bytearray(_LONGEST_NOTE_MS * _BYTES_A_MS))
        self._i2s: I2S | None = None

    def start(self) -> None:
        """At boot, and after a sleep."""
        self._supply.value(1)
        sck, ws, sd = self._pins
        i2s = I2S(
            0, sck=sck, ws=ws, sd=sd, mode=I2S.TX, bits=16, format=I2S.MONO, rate=_RATE, ibuf=_RING_BYTES
        )
        i2s.irq(lambda _: None)  # with a handler, `write` never waits
        self._i2s = i2s

    def stop(self) -> None:
        """Silent, and drawing nothing."""
        if self._i2s:
            self._i2s.deinit()
            self._i2s = None
        # A pin that was left high would feed the amplifier.
        for pin in self._pins:
            pin.init(Pin.OUT, value=0)
        self._supply.value(0)

    def play(self, hertz: int, loud: bool = True, ms: int = 0) -> None:
        """A square wave, like a piezo's. Silence follows by itself."""
        if not (hertz and self._i2s):
            return
        level = _LOUD if loud else _SOFT
        period = (_RATE + hertz // 2) // hertz
        wave = struct.pack("<h", level) * (period // 2) + struct.pack("<h", -level) * (period - period // 2)
        note = self._samples[: ms * _BYTES_A_MS // _BLOCK_BYTES * _BLOCK_BYTES]
        _repeat(wave, note)
        self._i2s.write(note)


def _repeat(wave: bytes, note: memoryview) -> None:
    """By doubling, which takes few steps and leaves no garbage to speak of."""
    filled = len(wave)
    note[:filled] = wave
    while filled < len(note):
        more = min(filled, len(note) - filled)
        note[filled : filled + more] = note[:more]
        filled += more
