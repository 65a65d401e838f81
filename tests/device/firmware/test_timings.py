"""The figures that the self-test calls modelled are what the model gives."""

import re

import pytest

from device.firmware.release import VERSION
from device.simulator.harness import Harness, new_box
from device.simulator.parts import Parts


@pytest.mark.parametrize("board", ["feather-s3", "firebeetle"])
async def test_the_self_test_prints_each_measure_beside_the_model(board):
    async with Harness(new_box(Parts(board=board), metered=True)) as table:
        await table.hands.find_hood()
    lines = re.findall(r"^(.+): (\d+) (?:ms|KB), model (\d+)$", table.box.console, re.MULTILINE)
    assert len(lines) == 5 and f"version: {VERSION}" in table.box.console
    measured = {name: int(figure) for name, figure, _ in lines}
    assert measured == pytest.approx({name: int(figure) for name, _, figure in lines}, rel=0.25)
