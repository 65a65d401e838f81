"""Battery life of the reference build: a model, fed with the time that each part spends in each state.

No current here was measured by us. docs/budgets.md says where each comes from.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from device.simulator.box import VirtualBox
from device.simulator.connection import INTERVAL_US
from device.tools.bench.lines import MODEL, Line, Progress, amount
from device.tools.bench.rig import Rig
from device.tools.sitting import new_flash

CELL_MAH = 960  # 80% of 1,200
# By MHz, with the radio off. At 160 the CPU counts as busy, as the ESP32 spins through naps as short as the
# loop's. At 80 the box is dimmed and naps longer, so it counts as idle.
CPU_MA = {80: 20, 160: 44}
RADIO_MA, RADIO_EVENT_MS = 130, 3  # the whole chip, for each advertisement or connection event
RADIO_ALWAYS_ON_MA = 100  # the whole chip, if Bluetooth turns out never to sleep
OLED_MA, OLED_TYPICAL_PIXELS = 20, 128 * 64 // 4
MOTOR_MA, PIEZO_MA = 80, 2
SENSORS_MA = 0.2
ASLEEP_MA, ASLEEP_UNCUT_MA = 0.25, 0.75  # all of the box; the second with the FireBeetle's pad left whole
EVENING_HOURS = 3
_TALK_MS = 3000  # before each move
_PLAY_MS = 240_000

States = dict[str, dict[Any, float]]


class Duty(NamedTuple):
    """Means over a stretch of time awake."""

    hours: float
    mhz: dict[int, float]  # the share of each clock speed
    radio_events: float  # a second
    lit_pixels: float
    motor: float
    piezo: float


def duty(before: States, after: States) -> Duty:
    def spent(part: str, weight: Callable[[Any], float]) -> float:
        earlier = before.get(part, {})
        return sum(weight(state) * (ms - earlier.get(state, 0)) for state, ms in after.get(part, {}).items())

    awake = spent("cpu", lambda state: state in CPU_MA)
    events = spent("advertising", lambda interval: interval and 1000 / interval)
    events += spent("connections", lambda count: count * 1e6 / INTERVAL_US)
    return Duty(
        awake / 3_600_000,
        {mhz: spent("cpu", {mhz}.__contains__) / awake for mhz in CPU_MA},
        events / awake,
        spent("display", lambda picture: picture[0] if picture else 0) / awake,
        spent("buzz", bool) / awake,
        spent("sound", bool) / awake,
    )


def milliamps(duty: Duty) -> tuple[float, float]:
    """With a radio that sleeps between its events, and with one that never does."""
    on_air = min(1, duty.radio_events * RADIO_EVENT_MS / 1000)
    chip = on_air * RADIO_MA + (1 - on_air) * sum(share * CPU_MA[mhz] for mhz, share in duty.mhz.items())
    rest = OLED_MA * duty.lit_pixels / OLED_TYPICAL_PIXELS
    rest += MOTOR_MA * duty.motor + PIEZO_MA * duty.piezo + SENSORS_MA
    return chip + rest, max(chip, RADIO_ALWAYS_ON_MA) + rest


async def _playing(rig: Rig) -> Duty:
    box = rig.box
    before, end, players = box.time_in_states(), box.ms + _PLAY_MS, rig.players()
    while box.ms < end:
        await box.run(_TALK_MS)
        await players.act()
    return duty(before, box.time_in_states())


async def _left_alone(rig: Rig) -> Duty:
    await rig.put_phones_away()
    before = rig.box.time_in_states()
    await rig.box.until(lambda: rig.box.state == "asleep", 3_600_000)
    return duty(before, rig.box.time_in_states())


def _both(what: str, values: list[float], unit: str) -> Line:
    return Line(what, f"{'; '.join(f'{value:.0f}' for value in values)} {unit}", MODEL)


async def measure(progress: Progress) -> list[Line]:
    async with Rig(VirtualBox(new_flash())) as rig:
        await rig.set_up()
        await rig.start("mia")
        progress("playing")
        play = await _playing(rig)
        progress("left alone")
        alone = await _left_alone(rig)
    playing, waiting = milliamps(play), [ma * alone.hours for ma in milliamps(alone)]
    asleep = ASLEEP_MA * (7 * 24 - EVENING_HOURS)
    weeks = [CELL_MAH / (ma * EVENING_HOURS + mah + asleep) for ma, mah in zip(playing, waiting, strict=True)]
    days = [CELL_MAH / ma / 24 for ma in (ASLEEP_MA, ASLEEP_UNCUT_MA)]
    return [
        Line("Playing; left alone: share at 80 MHz", f"{play.mhz[80]:.0%}; {alone.mhz[80]:.0%}"),
        Line("Radio events a second", f"{amount(play.radio_events)}; {amount(alone.radio_events)}"),
        Line("Pixels lit, of 8,192", f"{play.lit_pixels:,.0f}; {alone.lit_pixels:,.0f}"),
        Line("Motor on", f"{play.motor:.1%}; {alone.motor:.1%}"),
        Line("Piezo on", f"{play.piezo:.1%}; {alone.piezo:.1%}"),
        Line("Left alone, it sleeps after", f"{alone.hours * 60:.0f} min"),
        _both("Playing: radio asleep between events; never", list(playing), "mA"),
        _both("Hours of play on a charge", [CELL_MAH / ma for ma in playing], "h"),
        _both("Left alone, until it sleeps", waiting, "mAh"),
        Line(f"Weeks, at {EVENING_HOURS} hours a week", "; ".join(f"{week:.1f}" for week in weeks), MODEL),
        _both("Asleep: low-power pad cut; not cut", days, "days"),
    ]
