"""The rarely used names of `machine`, `esp32` and `bluetooth`, which the stand-ins pass on by name."""

import ast
import functools
import json
import uuid
from collections.abc import Callable
from typing import Any

from device.simulator.board.bus import Bus
from device.simulator.board.wiring import Wiring
from device.simulator.radio.nimble import Nimble

Functions = dict[str, Callable[..., Any]]

PWRON_RESET, HARD_RESET, WDT_RESET, DEEPSLEEP_RESET = 1, 2, 3, 4
EXT0_WAKE, EXT1_WAKE, TIMER_WAKE = 2, 3, 4

# In answers to standins/host.py.
_A_FUNCTION = "()"
_BYTES_FOLLOW = b"b"

_CONSTANTS = {
    "PWRON_RESET": PWRON_RESET,
    "HARD_RESET": HARD_RESET,
    "WDT_RESET": WDT_RESET,
    "DEEPSLEEP_RESET": DEEPSLEEP_RESET,
    "SOFT_RESET": 5,
    "EXT0_WAKE": EXT0_WAKE,
    "EXT1_WAKE": EXT1_WAKE,
    "TIMER_WAKE": TIMER_WAKE,
    "WAKEUP_ALL_LOW": False,
    "WAKEUP_ANY_HIGH": True,
    "FLAG_READ": 2,
    "FLAG_WRITE_NO_RESPONSE": 4,
    "FLAG_WRITE": 8,
    "FLAG_NOTIFY": 16,
}


def _uuid(value: int | str | bytes) -> bytes:
    """The real class is a buffer of these bytes, least significant first."""
    if isinstance(value, int):
        return value.to_bytes(2, "little")
    return uuid.UUID(value).bytes[::-1] if isinstance(value, str) else value


class _Bytes(ast.NodeTransformer):
    """Turns bytearray(b"...") into a literal."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        return node.args[0]


@functools.lru_cache(1024)
def _parse(question: bytes) -> Any:
    return ast.literal_eval(_Bytes().visit(ast.parse(question, mode="eval")))


def any_id(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _, *arguments, **options: method(*arguments, **options)


class RareNames:
    def __init__(self, of_the_chip: Functions, bus: Bus, wiring: Wiring, radio: Nimble) -> None:
        self._functions: Functions = {
            **of_the_chip,
            "find": lambda name: _A_FUNCTION if name in self._functions else _CONSTANTS.get(name),
            "unique_id": lambda: radio.mac,
            "Pin.init": wiring.configure,
            "Pin.irq": wiring.watch,
            "Pin.on": lambda pin: wiring.write(pin, True),
            "Pin.off": lambda pin: wiring.write(pin, False),
            "I2C.init": any_id(bus.start),
            "I2C.scan": any_id(bus.scan),
            "PWM.init": wiring.pwm,
            "PWM.freq": wiring.pwm,
            "PWM.duty_u16": lambda pin, duty: wiring.pwm(pin, duty_u16=duty),
            "PWM.deinit": wiring.stop_pwm,
            "I2S.init": wiring.speaker.start,
            "I2S.irq": wiring.speaker.set_handler,
            "I2S.deinit": any_id(wiring.stop_speaker),
            "ADC.init": lambda pin, atten=3: None,
            "ADC.read_uv": wiring.microvolts,
            "RTC.init": lambda _: None,
            "UUID": _uuid,
            "BLE.init": lambda _: None,
            "BLE.active": any_id(radio.active),
            "BLE.config": any_id(radio.config),
            "BLE.gap_advertise": any_id(radio.gap_advertise),
            "BLE.gap_disconnect": any_id(radio.gap_disconnect),
            "BLE.gatts_register_services": any_id(radio.gatts_register_services),
            "BLE.gatts_set_buffer": any_id(radio.gatts_set_buffer),
            "BLE.gatts_write": any_id(radio.gatts_write),
        }

    def answer(self, question: bytes) -> bytes:
        """The other end of `ask` in standins/host.py."""
        name, arguments, options = _parse(question)
        value = self._functions[name](*arguments, **options)
        return _BYTES_FOLLOW + value if isinstance(value, bytes) else json.dumps(value).encode()
