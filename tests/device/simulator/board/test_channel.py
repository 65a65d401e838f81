import re
from collections import defaultdict

from device.simulator.board import channel
from tests.support.paths import ROOT

STANDINS = ROOT / "device" / "simulator" / "board" / "standins"


def test_a_number_that_the_stand_ins_repeat_is_the_same_everywhere():
    values = defaultdict(set)
    for source in STANDINS.glob("*.py"):
        for name, value in re.findall(r"^_(\w+) = const\((\S+)\)", source.read_text("utf-8"), re.MULTILINE):
            values[name].add(int(value, 0))
    shared = values.keys() & vars(channel).keys()
    for name in shared:
        values[name].add(getattr(channel, name))
    assert {"DONE", "STARTED", "RESULT", "MARK"} <= shared
    assert {name: found for name, found in values.items() if len(found) > 1} == {}
