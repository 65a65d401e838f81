"""Battery life of a build: a model, fed with the time that each part spends in each state.

No current here was measured by us. docs/budgets.md says where each comes from.
"""

from collections.abc import Callable
from functools import partial
from operator import eq
from typing import Any, NamedTuple

from device.simulator.harness import Harness, new_box
from device.simulator.parts import Parts
from device.simulator.radio.connection import INTERVAL_US
from device.tools.bench.figures import MODEL, Figure, Progress, amount
from device.tools.bench.seating import FOUR, SEED

CELL_MAH = 960  # 80% of 1,200
_SPEEDS = (80, 240)  # MHz


class Draw(NamedTuple):
    """Of a board, in milliamps. Awake it is by MHz, with the radio off. Asleep it is all of the box."""

    idle: dict[int, float]
    busy: dict[int, float]
    light_sleep: float
    deep_sleep: float


DRAWS = {
    "feather-s3": Draw({80: 22.0, 240: 32.9}, {80: 28.4, 240: 51.2}, light_sleep=2.55, deep_sleep=0.65),
    "firebeetle": Draw({80: 20, 240: 30}, {80: 31, 240: 68}, light_sleep=2.25, deep_sleep=0.25),
}
RADIO_MA, RADIO_EVENT_MS = 130, 3  # the whole chip, for each advertisement or connection event
RADIO_ALWAYS_ON_MA = 100  # the whole chip, if Bluetooth turns out never to sleep
OLED_MA, OLED_TYPICAL_PIXELS = 20, 128 * 64 // 4
MOTOR_MA, PIEZO_MA = 80, 2
SENSORS_MA = 0.2
LIGHT_SLEEP_HOURS = 12
EVENING_HOURS = 3
LEAST_HOURS, LEAST_DAYS_ASLEEP = 16, 31
_LAPTOP_EVENTS_MORE = 1000 / 15 - 1000 / 45  # a second, than a phone in use
_HOUR_MS = 3_600_000
_HOURS_A_DAY, _HOURS_A_WEEK = 24, 7 * 24
_TALK_MS = 3000  # before each move
_PLAY_MS = 180_000

States = dict[str, dict[Any, float]]


class Duty(NamedTuple):
    """Means over a stretch of time awake."""

    hours: float
    mhz: dict[int, float]  # the share of each clock speed
    idle: float  # the share of the time in which the CPU waits
    radio_events: float  # a second
    lit_pixels: float
    motor: float
    piezo: float


def _lit_pixels(display: tuple[int, int] | None) -> int:
    """Its state is its lit pixels and its contrast, or None while it is off."""
    pixels, _ = display or (0, 0)
    return pixels


def duty(before: States, after: States) -> Duty:
    def spent(part: str, weight: Callable[[Any], float]) -> float:
        earlier = before.get(part, {})
        return sum(weight(state) * (ms - earlier.get(state, 0)) for state, ms in after.get(part, {}).items())

    awake = spent("cpu", lambda state: state in _SPEEDS)
    events = spent("advertising", lambda interval_ms: 1000 / interval_ms if interval_ms else 0)
    events += spent("connections", lambda count: count * 1e6 / INTERVAL_US)
    return Duty(
        awake / _HOUR_MS,
        {mhz: spent("cpu", partial(eq, mhz)) / awake for mhz in _SPEEDS},
        spent("idle", bool) / awake,
        events / awake,
        spent("display", _lit_pixels) / awake,
        spent("buzz", bool) / awake,
        spent("sound", bool) / awake,
    )


class Current(NamedTuple):
    """In milliamps."""

    radio_sleeps: float  # between its events
    radio_never_sleeps: float


def milliamps(duty: Duty, draw: Draw) -> Current:
    on_air = min(1, duty.radio_events * RADIO_EVENT_MS / 1000)
    busy = sum(share * draw.busy[mhz] for mhz, share in duty.mhz.items())
    idle = sum(share * draw.idle[mhz] for mhz, share in duty.mhz.items())
    cpu = duty.idle * idle + (1 - duty.idle) * busy
    chip = on_air * RADIO_MA + (1 - on_air) * cpu
    rest = OLED_MA * duty.lit_pixels / OLED_TYPICAL_PIXELS
    rest += MOTOR_MA * duty.motor + PIEZO_MA * duty.piezo + SENSORS_MA
    return Current(chip + rest, max(chip, RADIO_ALWAYS_ON_MA) + rest)


async def _playing(parts: Parts, android: bool, on_the_phone: bool) -> Duty:
    async with Harness(new_box(parts, metered=True)) as table:
        box = table.box
        await table.set_up(phones=0)
        await table.phone(android=android)
        await table.start("mia", FOUR)
        players = table.players(SEED, use_phone=on_the_phone)
        before, end = box.time_in_states(), box.ms + _PLAY_MS
        while box.ms < end:
            await box.run(_TALK_MS)
            await players.act()
        return duty(before, box.time_in_states())


async def _left_alone(parts: Parts) -> Duty:
    async with Harness(new_box(parts, metered=True)) as table:
        await table.hands.start("mia", len(FOUR))
        before = table.box.time_in_states()
        await table.box.until(lambda: table.box.state == "asleep", _HOUR_MS)
        return duty(before, table.box.time_in_states())


def _both(what: str, values: list[float], unit: str) -> Figure:
    return Figure(what, f"{'; '.join(f'{value:.0f}' for value in values)} {unit}", MODEL)


def _hours(what: str, ma: float) -> Figure:
    return Figure(what, amount(CELL_MAH / ma, "h"), MODEL)


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    if parts.board not in DRAWS:
        return [Figure(f"No currents are known for {parts.board}", f"choose {' or '.join(DRAWS)}", MODEL)]
    draw = DRAWS[parts.board]
    never_idle = draw._replace(idle=draw.busy)
    progress("playing")
    play = await _playing(parts, android=True, on_the_phone=True)
    progress("with the phone as a scoreboard")
    scoreboard = await _playing(parts, android=True, on_the_phone=False)
    progress("left alone")
    alone = await _left_alone(parts)
    laptop = play._replace(radio_events=play.radio_events + _LAPTOP_EVENTS_MORE)
    hours = CELL_MAH / milliamps(play, draw).radio_sleeps
    playing, waiting = milliamps(play, draw), [ma * alone.hours for ma in milliamps(alone, draw)]
    light_mah = draw.light_sleep * LIGHT_SLEEP_HOURS
    asleep = light_mah + draw.deep_sleep * (_HOURS_A_WEEK - EVENING_HOURS - LIGHT_SLEEP_HOURS)
    weeks = [CELL_MAH / (ma * EVENING_HOURS + mah + asleep) for ma, mah in zip(playing, waiting, strict=True)]
    days = (LIGHT_SLEEP_HOURS + (CELL_MAH - light_mah) / draw.deep_sleep) / _HOURS_A_DAY
    return [
        Figure("Playing; left alone: share at 80 MHz", f"{play.mhz[80]:.0%}; {alone.mhz[80]:.0%}"),
        Figure("Share of the time that the CPU waits", f"{play.idle:.0%}; {alone.idle:.0%}"),
        Figure("Radio events a second", f"{amount(play.radio_events)}; {amount(alone.radio_events)}"),
        Figure("Pixels lit, of 8,192", f"{play.lit_pixels:,.0f}; {alone.lit_pixels:,.0f}"),
        Figure("Motor on", f"{play.motor:.1%}; {alone.motor:.1%}"),
        Figure("Piezo on", f"{play.piezo:.1%}; {alone.piezo:.1%}"),
        Figure("Left alone, it sleeps after", f"{alone.hours * 60:.0f} min"),
        _both("Playing: radio asleep between events; never", list(playing), "mA"),
        Figure(
            "Hours of play on a charge", amount(hours, "h"), MODEL, f"{LEAST_HOURS} h", hours >= LEAST_HOURS
        ),
        _hours("With the phone as a scoreboard only", milliamps(scoreboard, draw).radio_sleeps),
        _hours("With a laptop, which can't slow its link", milliamps(laptop, draw).radio_sleeps),
        _hours("If waiting saved nothing: in use", milliamps(play, never_idle).radio_sleeps),
        _hours("If waiting saved nothing: as a scoreboard", milliamps(scoreboard, never_idle).radio_sleeps),
        _hours("If the radio never slept", playing.radio_never_sleeps),
        _both("Left alone, until it sleeps", waiting, "mAh"),
        Figure(f"Weeks, at {EVENING_HOURS} hours a week", "; ".join(f"{week:.1f}" for week in weeks), MODEL),
        Figure("Asleep", amount(days, "days"), MODEL, f"{LEAST_DAYS_ASLEEP} days", days >= LEAST_DAYS_ASLEEP),
    ]
