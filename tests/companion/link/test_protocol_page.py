"""docs/protocol.md is true of the firmware."""

import hmac
import re
from pathlib import Path

from device.simulator.harness import Hands
from device.simulator.harness.raw_phone import RawPhone
from shared_rules import wire
from tests.support.paths import ROOT
from tests.support.scripted_box import KEY, NONCE

PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def steps():
    """Who acts, and their bytes or deed. Lines with no name carry on the one before."""
    found = []
    for line in "".join(re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)).splitlines():
        who, what = line[:7].strip(), line[7:].split("#")[0].strip()
        if who and not (found and found[-1][0] == who == "box"):
            found.append([who, what])
        else:
            found[-1][1] += " " + what
    return found


async def test_the_examples_are_what_the_box_says(room):
    box = room.box(paired=False)
    caller, expected = RawPhone(box), b""
    for who, what in steps():
        if who == "box":
            expected += bytes.fromhex(what)
            await box.run(1000)
            assert caller.heard.hex(" ") == expected.hex(" ")
        elif who == "chance":
            box.random.script(bytes.fromhex(what))
        elif who == "holder":
            await {"presses OK": Hands.confirm, "shakes": Hands.shake}[what](Hands(box))
        elif what == "connects":
            caller.phone.drop()
            await box.run(100)
            await caller.connect()
        else:
            await caller.write(bytes.fromhex(what))
    assert {bytes.fromhex(what)[2] for who, what in steps() if who == "box"} >= {
        wire.KEY,
        wire.GAME,
        wire.BYE,
    }
    assert wire.proof(KEY, NONCE) == hmac.digest(KEY, NONCE, "sha256")[:16]


def test_every_message_and_uuid_is_on_the_page():
    listed = {
        name: int(code, 16) for code, name in re.findall(r"^\| `(\w\w)` \| ([A-Z_]+) \|", PAGE, re.MULTILINE)
    }
    source = Path(wire.__file__).read_text(encoding="utf-8")
    assert listed == {
        name: int(code, 16) for name, code in re.findall(r"^(\w+) = (0x\w\w)", source, re.MULTILINE)
    }
    assert all(uuid in PAGE for uuid in (wire.SERVICE, wire.TO_BOX, wire.TO_PHONE))
