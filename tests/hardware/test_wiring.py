"""Traces each board's pins through the WireViz sources, and compares those with the parts list."""

import re
from copy import copy
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest
from wireviz.wireviz import parse

import hardware
from device.firmware.board.boards import BOARDS

HARDWARE = Path(hardware.__file__).parent
PRINTED = ["feather-s3", "firebeetle"]
DRAWER = ["devkit-s3", "devkit"]
BUILDS = dict.fromkeys(PRINTED, "printed") | dict.fromkeys(DRAWER, "drawer")

# All that each of a description's pins must reach, and nothing else.
BOTH = {
    "sda": {"OLED:SDA", "U2:SDA"},
    "scl": {"OLED:SCL", "U2:SCL"},
    "motion": {"U2:INT"},
    "minus": {"S1:leg"},
    "plus": {"S2:leg"},
    "peek": {"S3:leg"},
    "ok": {"S4:leg", "R1:1"},
    "piezo": {"R3:1"},
}
REACHES = {"printed": BOTH | {"hood": {"U3:OUT"}, "motor": {"R2:1"}}, "drawer": BOTH}
BUTTONS = {f"S{number}:opposite leg" for number in (1, 2, 3, 4)}

# The pins on each board's edge, and what is printed beside them. hardware/design.md names the sources.
PADS = {
    "feather-s3": {3: "SDA", 4: "SCL", 36: "SCK", 35: "MO", 37: "MI", 38: "RX", 39: "TX"}
    | {18: "A0", 17: "A1", 16: "A2", 15: "A3", 14: "A4", 8: "A5"}
    | {gpio: str(gpio) for gpio in (5, 6, 9, 10, 11, 12, 13)},
    "firebeetle": {21: "SDA", 22: "SCL", 18: "SCK", 23: "MOSI", 19: "MISO", 3: "RX", 1: "TX"}
    | {36: "A0", 39: "A1", 34: "A2", 35: "A3", 15: "A4"}
    | {25: "D2", 26: "D3", 0: "D5", 14: "D6", 13: "D7", 2: "D9", 17: "D10", 4: "D12", 12: "D13"},
    "devkit-s3": {*range(22), *range(35, 49)},
    "devkit": {*range(20), 21, 22, 23, 25, 26, 27, 32, 33, 34, 35, 36, 39},
}
# Straps, then the console and USB, from ESP-IDF's tables.
RESERVED = {"ESP32": {0, 2, 5, 12, 15, 1, 3}, "ESP32-S3": {0, 3, 45, 46, 43, 44, 19, 20}}


@cache
def harnesses(name):
    sources = [name, "keypad"] if name in PRINTED else [name]
    return [parse(HARDWARE / "wiring" / f"{source}.yml", return_types="harness") for source in sources]


def nets(name):
    """For each terminal, the others that wires join it to. The keypad's own terminals only pass through."""
    joined = {}
    for harness in harnesses(name):
        for cable in harness.cables.values():
            for wire in {link.via_port for link in cable.connections}:
                ends = {
                    f"{part}:{pin}"
                    for link in cable.connections
                    if link.via_port == wire
                    for part, pin in ((link.from_name, link.from_pin), (link.to_name, link.to_pin))
                }
                net = ends.union(*(joined.get(end, ()) for end in ends))
                joined |= dict.fromkeys(net, net)
    return {end: {other for other in net - {end} if "KEYPAD" not in other} for end, net in joined.items()}


def drawn(name):
    return {int(end[5:]): net for end, net in nets(name).items() if end.startswith("U1:IO")}


def described(board):
    return {getattr(board, use): ends for use, ends in REACHES[BUILDS[board.name]].items()}


def test_every_board_with_a_piezo_has_a_diagram():
    assert set(BUILDS) == {name for name, board in BOARDS.items() if board.speaker is None}


@pytest.mark.parametrize("name", BUILDS)
def test_the_pins_drawn_are_the_descriptions(name):
    assert drawn(name) == described(BOARDS[name])


@pytest.mark.parametrize("name", BUILDS)
def test_two_swapped_pins_are_noticed(name):
    board = copy(BOARDS[name])
    board.minus, board.plus = board.plus, board.minus
    assert drawn(name) != described(board)


@pytest.mark.parametrize("name", BUILDS)
def test_every_pin_is_on_the_boards_edge_and_free(name):
    board = BOARDS[name]
    pins = {getattr(board, use) for use in REACHES["printed"]}
    assert len(pins) == len(REACHES["printed"])
    assert pins <= set(PADS[name]) & set(board.chip.pins)
    assert not pins & {*board.psram_pins, *board.chip.input_only_pins}
    assert {board.ok, board.hood, board.motion} <= set(board.chip.wake_pins)
    # Adafruit put SDA on the strap that chooses JTAG's pins, which counts only once an eFuse is burnt.
    assert pins & RESERVED[board.chip.name] == ({3} if name == "feather-s3" else set())


@pytest.mark.parametrize("name", PRINTED)
def test_the_pads_are_drawn_under_their_printed_names(name):
    board = harnesses(name)[0].connectors["U1"]
    labels = dict(zip(board.pins, board.pinlabels, strict=True))
    assert {gpio: labels[f"IO{gpio}"] for gpio in drawn(name)}.items() <= PADS[name].items()


@pytest.mark.parametrize("name", PRINTED)
def test_the_printed_builds_supplies_and_drivers(name):
    net = nets(name)
    assert net["U1:3V3"] == {"OLED:VCC", "U2:VIN", "U3:VCC", "C1:1", "R1:2", "D1:K", "M1:red"}
    assert net["U1:GND"] == {"OLED:GND", "U2:GND", "U3:GND", "C1:2", "Q1:E", "BZ1:1"} | BUTTONS
    assert (net["R2:2"], net["Q1:C"], net["R3:2"]) == ({"Q1:B"}, {"D1:A", "M1:blue"}, {"BZ1:2"})
    assert (net["U1:BAT+"], net["S5:end"], net["U1:BAT-"]) == ({"S5:middle"}, {"BT1:+"}, {"BT1:-"})


@pytest.mark.parametrize("name", DRAWER)
def test_the_drawer_builds_supplies(name):
    net = nets(name)
    assert net["U1:3V3"] == {"OLED:VCC", "U2:VCC", "R1:2"}
    assert net["U1:GND"] == {"OLED:GND", "U2:GND", "BZ1:1"} | BUTTONS
    assert net["R3:2"] == {"BZ1:2"}


def parts_list(build):
    section = (HARDWARE / "parts.md").read_text("utf-8").split(f"## {build.title()} build")[1].split("##")[0]
    return [
        [cell.strip(" *") for cell in row.split("|")] for row in re.findall(r"(?m)^\|(.*)\|$", section)[2:]
    ]


@pytest.mark.parametrize("name", BUILDS)
def test_the_parts_list_has_what_is_wired(name):
    listed = {mark for row in parts_list(BUILDS[name]) for mark in row[0].split()}
    assert listed == {mark for harness in harnesses(name) for mark in harness.connectors}


@pytest.mark.parametrize("build", REACHES)
def test_the_prices_add_up(build):
    *prices, total = [Decimal(row[-1]) for row in parts_list(build)]
    assert sum(prices) == total
    assert f"| {round(total)} USD" in (HARDWARE / "README.md").read_text("utf-8")
