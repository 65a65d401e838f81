"""Answers the firmware's calls to the bus, the flash, the pins, the radio and the random numbers."""

from collections.abc import Callable
from typing import Any

from device.simulator.board import channel
from device.simulator.board.bus import Bus
from device.simulator.board.channel import Call, Reply
from device.simulator.board.entropy import Entropy
from device.simulator.board.wiring import Wiring
from device.simulator.clock import Clock
from device.simulator.flash import Flash, Operation
from device.simulator.radio.nimble import Nimble


def _result(value: int | bytes) -> Reply:
    return Reply(first=len(value), data=value) if isinstance(value, bytes) else Reply(first=value)


class Peripherals:
    def __init__(
        self, clock: Clock, flash: Flash, bus: Bus, wiring: Wiring, radio: Nimble, entropy: Entropy
    ) -> None:
        self._clock, self._entropy = clock, entropy
        self.flash, self.bus, self.wiring, self.radio = flash, bus, wiring, radio

    def reset(self) -> None:
        """The chip has stopped. The display and the accelerometer carry on as they were."""
        self.radio.shut_down()
        self.wiring.reset()
        self.bus.rest()

    def serve(
        self, call: Call, by_name: Callable[[bytes], bytes], evaluate: Callable[[str], Any]
    ) -> tuple[Reply, int]:
        """The reply, and the microseconds that the call takes."""
        if call.kind in (channel.I2C_READ, channel.I2C_WRITE):
            return self._transfer(call)
        if call.kind in (channel.PROGRAM, channel.ERASE):
            return self._change_flash(call)
        if call.kind == channel.I2S_WRITE:
            return _result(len(call.data)), self.wiring.speaker.write(call.data)
        try:
            value = by_name(call.data) if call.kind == channel.ASK else self._serve_at_once(call, evaluate)
        except OSError as error:
            return Reply(channel.OS_ERROR, error.args[0]), 0
        except ValueError as error:
            return _result(str(error).encode())._replace(kind=channel.VALUE_ERROR), 0
        return _result(value), 0

    def _transfer(self, call: Call) -> tuple[Reply, int]:
        _, address, register, count, data = call
        written = data if register == channel.NO_REGISTER else bytes((register,)) + data
        error, us, read = self.bus.transfer(address, written, count)
        self.wiring.sense_motion()  # a transfer may clear the sensor's latch, or turn its pin over
        if error:
            return Reply(channel.OS_ERROR, error), us
        return Reply(first=count or len(data), data=read), us

    def _change_flash(self, call: Call) -> tuple[Reply, int]:
        data = call.data if call.kind == channel.PROGRAM else None
        # Where it lands is left out: LittleFS picks blocks by a checksum of what it holds.
        self._clock.note("flash", "erase" if data is None else len(data))
        result, us = self.flash.perform(Operation(call.first, data))
        return _result(result), us

    def _serve_at_once(self, call: Call, evaluate: Callable[[str], Any]) -> int | bytes:
        if call.kind == channel.RANDOM:
            if not self.radio.on:
                self._entropy.without_radio.append(self._clock.us / 1000)
            return self._entropy.draw(call.first, evaluate)
        if call.kind == channel.READ_VALUE:
            return self.radio.gatts_read(call.first)
        if call.kind == channel.NOTIFY:
            self.radio.gatts_notify(call.first, call.second, call.data)
        elif call.kind == channel.PIN:
            self.wiring.write(call.first, bool(call.second))
        return 0
