"""Traces the firmware's pins through the WireViz sources, and compares those with the parts list."""

import re
from decimal import Decimal
from pathlib import Path

import pytest
from wireviz.wireviz import parse

import hardware
from device.firmware.board.boards import FireBeetle as pins

HARDWARE = Path(hardware.__file__).parent
SOURCES = {"reference": ["reference", "keypad"], "drawer": ["drawer"]}
FIRMWARE = {name: gpio for name, gpio in vars(pins).items() if name.isupper() and isinstance(gpio, int)}

# All that each of the firmware's pins must reach, and nothing else.
BOTH = {
    "SDA": {"OLED:SDA", "U2:SDA"},
    "SCL": {"OLED:SCL", "U2:SCL"},
    "MOTION": {"U2:INT"},
    "MINUS": {"S1:leg"},
    "PLUS": {"S2:leg"},
    "PEEK": {"S3:leg"},
    "OK": {"S4:leg", "R1:1"},
    "PIEZO": {"R3:1"},
}
REACHES = {"reference": BOTH | {"HOOD": {"U3:OUT"}, "MOTOR": {"R2:1"}}, "drawer": BOTH}
BUTTONS = {f"S{number}:opposite leg" for number in (1, 2, 3, 4)}


def harnesses(build):
    return [parse(HARDWARE / "wiring" / f"{name}.yml", return_types="harness") for name in SOURCES[build]]


def nets(build):
    """For each terminal, the others that wires join it to. The keypad's own terminals only pass through."""
    joined = {}
    for harness in harnesses(build):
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


def drawn(build):
    return {int(end[5:]): net for end, net in nets(build).items() if end.startswith("U1:IO")}


def wanted(build, firmware):
    return {firmware[name]: ends for name, ends in REACHES[build].items()}


@pytest.mark.parametrize("build", SOURCES)
def test_the_pins_are_the_firmwares(build):
    assert drawn(build) == wanted(build, FIRMWARE)


def test_the_reference_build_wires_every_pin():
    assert set(REACHES["reference"]) == set(FIRMWARE)


@pytest.mark.parametrize("build", SOURCES)
@pytest.mark.parametrize("change", [{"PEEK": 27}, {"MINUS": pins.plus, "PLUS": pins.minus}])
def test_a_changed_pin_is_noticed(build, change):
    assert drawn(build) != wanted(build, FIRMWARE | change)


def test_the_firebeetle_has_those_pads_under_those_names():
    # From Espressif's variant file for the board. GPIO34 is wired to the divider on the board itself.
    names = {21: "SDA", 22: "SCL", 25: "D2", 26: "D3", 14: "D6", 13: "D7", 4: "D12"}
    names |= {23: "MOSI", 19: "MISO", 18: "SCK"}
    board = harnesses("reference")[0].connectors["U1"]
    labels = dict(zip(board.pins, board.pinlabels, strict=True))
    assert {gpio: labels[f"IO{gpio}"] for gpio in FIRMWARE.values()} == names
    assert pins.battery_divider == 34


def test_the_reference_builds_supplies_and_drivers():
    net = nets("reference")
    assert net["U1:3V3"] == {"OLED:VCC", "U2:VIN", "U3:VCC", "C1:1", "R1:2", "D1:K", "M1:red"}
    assert net["U1:GND"] == {"OLED:GND", "U2:GND", "U3:GND", "C1:2", "Q1:E", "BZ1:1"} | BUTTONS
    assert (net["R2:2"], net["Q1:C"], net["R3:2"]) == ({"Q1:B"}, {"D1:A", "M1:blue"}, {"BZ1:2"})
    assert (net["U1:BAT+"], net["S5:end"], net["U1:BAT-"]) == ({"S5:middle"}, {"BT1:+"}, {"BT1:-"})


def test_the_drawer_builds_supplies():
    net = nets("drawer")
    assert net["U1:3V3"] == {"OLED:VCC", "U2:VCC", "R1:2"}
    assert net["U1:GND"] == {"OLED:GND", "U2:GND", "BZ1:1"} | BUTTONS
    assert net["R3:2"] == {"BZ1:2"}


def parts_list(build):
    section = (HARDWARE / "parts.md").read_text("utf-8").split(f"## {build.title()} build")[1].split("##")[0]
    return [
        [cell.strip(" *") for cell in row.split("|")] for row in re.findall(r"(?m)^\|(.*)\|$", section)[2:]
    ]


@pytest.mark.parametrize("build", SOURCES)
def test_the_parts_list_has_what_is_wired(build):
    listed = {mark for row in parts_list(build) for mark in row[0].split()}
    assert listed == {mark for harness in harnesses(build) for mark in harness.connectors}


@pytest.mark.parametrize("build", SOURCES)
def test_the_prices_add_up(build):
    *prices, total = [Decimal(row[-1]) for row in parts_list(build)]
    assert sum(prices) == total
    assert f"| {round(total)} USD |" in (HARDWARE / "README.md").read_text("utf-8")
