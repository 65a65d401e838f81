"""The faults that tests plant in the firmware. planting.py says how they are written."""

from device.firmware.ui.kit.font import HIGH, SMALL
from device.simulator.board import oled
from device.simulator.parts import REFERENCE
from shared_rules import moves, record, wire
from tests.support.planting import in_place_of, planted_notes

MOTOR_PIN, PIEZO_PIN = REFERENCE.description.motor, REFERENCE.description.piezo
HALF_DUTY = 32768
SCREEN_WIDTH, SCREEN_HEIGHT = oled.WIDTH, oled.HEIGHT
SMALL_TEXT, TIMES_AS_HIGH, CAPITAL_HEIGHT = SMALL, HIGH, 7
MOVE_MESSAGE = bytes((wire.MOVE,))
MOVE_COUNT_AT = len(MOVE_MESSAGE) + record.ID_BYTES
A_LOOK_BUT_FOR_ITS_SEAT = record.entry(moves.make(moves.LOOK))[:-1]

# Moves and saves


@in_place_of("wire.split")
def takes_a_repeated_move_for_the_next(original, stream):
    message, rest = original(stream)
    if message.startswith(MOVE_MESSAGE):
        if message == planted_notes.get("last move"):
            renumbered = bytearray(message)
            renumbered[MOVE_COUNT_AT] += 1
            return bytes(renumbered), rest
        planted_notes["last move"] = message
    return message, rest


@in_place_of("Slot.save")
def does_not_save_a_look(original, slot, content):
    if not content[:-1].endswith(A_LOOK_BUT_FOR_ITS_SEAT):
        original(slot, content)


@in_place_of("Cup.roll")
def drops_some_rolls(original, cup, hands):
    planted_notes["rolls"] = planted_notes.get("rolls", 0) + 1
    if not cup.dice or planted_notes["rolls"] % 3:
        original(cup, hands)


@in_place_of("TurnPicture.has_company")
def never_asks_who_looks(original, turn):
    return False


# Crashes and hangs


@in_place_of("Canvas.clear")
def draws_slowly(original, canvas):
    import time

    original(canvas)
    time.sleep_ms(30)


@in_place_of("Picker.step")
def crashes_at_a_pickers_step(original, *arguments):
    raise ValueError("a message might quote the dice")


@in_place_of("Picker.step")
def buzzes_and_fills_the_heap_at_a_pickers_step(original, *arguments):
    import machine

    machine.Pin(MOTOR_PIN).value(1)
    planted_notes["hog"] = None
    while True:
        planted_notes["hog"] = (planted_notes["hog"],)


@in_place_of("TurnMoves.step")
def crashes_in_a_game_with_a_move(original, turn):
    original(turn)
    if turn.game.count:
        raise ValueError


@in_place_of("TurnMoves.step")
def crashes_slowly_in_a_game_with_a_move(original, turn):
    import time

    original(turn)
    if turn.game.count:
        time.sleep_ms(6000)
        raise ValueError


@in_place_of("TurnMoves.step")
def hangs_in_a_game_with_a_move(original, turn):
    import time

    original(turn)
    if turn.game.count:
        time.sleep_ms(60_000)


@in_place_of("Referee.submit")
def hangs_after_a_look(original, *arguments):
    import time

    seen = original(*arguments)
    while seen:
        time.sleep_ms(100)
    return seen


# Leaks of the hidden dice


@in_place_of("Referee.submit")
def leaks_by_instructions(original, *arguments):
    seen = original(*arguments)
    for _ in range(50 * sum(seen)):
        pass
    return seen


@in_place_of("Referee.submit")
def leaks_by_sound(original, *arguments):
    import machine

    seen = original(*arguments)
    if seen:
        machine.PWM(machine.Pin(PIEZO_PIN), freq=sum(seen), duty_u16=HALF_DUTY)
    return seen


@in_place_of("Referee.submit")
def leaks_by_delay(original, *arguments):
    import time

    seen = original(*arguments)
    time.sleep_ms(sum(seen))
    return seen


@in_place_of("Cup.pack")
def notes_the_dice(original, cup):
    planted_notes["dice"] = original(cup)
    return planted_notes["dice"]


@in_place_of("Canvas.title")
def leaks_noted_dice_by_a_pixel(original, canvas, *arguments):
    original(canvas, *arguments)
    canvas.rect(sum(planted_notes.get("dice", b"")), SCREEN_HEIGHT - 1, 1, 1, 1)


# No faults, but planted in the same way: they report text that can't be read in full.


@in_place_of("Canvas.clip")
def reports_shortened_text(original, canvas, text, room):
    shown = original(canvas, text, room)
    if shown != text:
        print("cut:", text)
    return shown


@in_place_of("Canvas.text")
def reports_text_off_the_screen(original, canvas, text, x, y, size=SMALL_TEXT):
    right = x + canvas.width(text, size)
    bottom = y + CAPITAL_HEIGHT * TIMES_AS_HIGH[size]
    if min(x, y) < 0 or right > SCREEN_WIDTH or bottom > SCREEN_HEIGHT:
        print("cut:", text)
    original(canvas, text, x, y, size)


@in_place_of("Canvas.dark_text")
def reports_dark_text_off_the_screen(original, canvas, text, x, y, size=SMALL_TEXT):
    if x < 0 or x + canvas.width(text, size) > SCREEN_WIDTH:
        print("cut:", text)
    original(canvas, text, x, y, size)


@in_place_of("FixedTime.__exit__")
def reports_work_in_fixed_time(original, fixed, *error):
    import time

    spent = time.ticks_diff(time.ticks_us(), fixed._began)
    original(fixed, *error)
    print("fixed time:", spent, "of", fixed._us)
