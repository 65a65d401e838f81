"""What the page calls. It turns the firmware's loop once at a time, as nothing in a page may block."""

import time

import page

from device.firmware import start
from device.firmware.board import chip, flash
from device.firmware.board.buttons import ALL
from device.firmware.board.parts import Parts
from device.firmware.storage import crash, files
from device.firmware.ui.menus.home import Home
from shared_rules import games
from shared_rules.game_setup import BOT_LEVELS, Setup, read_name
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.site.board import sensor, sleep
    from device.site.runtime import machine
    from shared_rules.games import Preset
else:
    # The build puts the site's modules in the place of these.
    import machine

    from device.firmware.board import sensor, sleep

_ASLEEP = -1
_AFTER_A_CRASH_MS = 1000
_SHAKE_KEY = 0b10000  # after the buttons' bits
_FIRST_TABLE = bytes((0, BOT_LEVELS.index("easy"), BOT_LEVELS.index("steady")))

_parts: Parts
_wishes: "list[Callable[[Box], None]]" = []  # they wait for a turn, where a crash is looked after
_offered = ("", "")

flash.remount()


def turn() -> int:
    """Returns the milliseconds until the next, or less than none if only a key should cause one."""
    try:
        box = start.box or _boot()
        while _wishes:
            _wishes.pop(0)(box)
        _parts.alarm.rest_ms = 0
        try:
            box.turn()
        except Refused as refused:
            box.refuse(refused)
        _offer(box)
        return _parts.alarm.rest_ms
    except sleep.Asleep:
        start.box = None
        return _ASLEEP
    except Exception as error:
        start.box = None
        _parts.darken()
        _keep(error)
        return _AFTER_A_CRASH_MS


def _keep(error: Exception) -> None:
    try:
        crash.keep(error)
    except OSError:
        print("There is no room for the crash's note.")


def _boot() -> "Box":
    global _parts
    _parts = Parts()
    box = start.boot(_parts, chip.read_note())
    if files.load("settings") is None:
        known = box.stage.say("languages").split()
        for language in page.languages():
            if language in known:
                box.stage.set_language(language)
                break
    return box


def _offer(box: "Box") -> None:
    """Tells the page what to put beside the keys, and in which language."""
    global _offered
    stage = box.stage
    extra = ""
    if stage.screen.takes_name:
        extra = "name"
    elif _preset_for_bots(box):
        extra = "bots"
    if (extra, stage.settings.language) != _offered:
        _offered = extra, stage.settings.language
        page.offer(*_offered)


def _preset_for_bots(box: "Box") -> "Preset | None":
    """The one that the first screen shows to a newcomer."""
    screen = box.stage.screen
    preset = screen.preset() if isinstance(screen, Home) and not box.referee.game else None
    return preset if preset and games.load(preset[1]).HAS_BOTS else None


def hold(keys: int) -> None:
    """A bit for each key that is down: minus, plus, OK, PEEK and Shake, from the lowest."""
    machine.pull_low(keys & ALL)
    sensor.fitted.hold_key(bool(keys & _SHAKE_KEY))


def feel(age_ms: int, x: int, y: int, z: int) -> None:
    sensor.fitted.feel(time.ticks_ms() - age_ms, x, y, z)  # type: ignore[operator]


def hide() -> None:
    """Ends any look, as closing the hood does. The keys have been let go."""
    while start.box and _parts.buttons.changes:
        turn()
    if start.box:
        start.box.stage.hide()
        turn()


def play_bots() -> None:
    def begin(box: "Box") -> None:
        if preset := _preset_for_bots(box):
            _, game, rules = preset
            box.power.pressed()
            box.navigator.begin_game(Setup(game, [""] * len(_FIRST_TABLE), rules, 0, _FIRST_TABLE))

    _wishes.append(begin)


def type_name(name: str) -> None:
    def take(box: "Box") -> None:
        stage = box.stage
        box.power.pressed()
        try:
            stage.screen.take_name(read_name(name.encode()))
        except Refused as refused:
            stage.notify(stage.say("no-" + refused.why, refused.detail))

    _wishes.append(take)
