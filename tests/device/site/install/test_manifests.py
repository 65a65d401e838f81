"""Each manifest is written to an erased flash of its size, as ESP Web Tools would, and then booted."""

import json

import pytest

from device.firmware.board.boards import BOARDS
from device.problem import Problem
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness
from device.simulator.parts import Parts
from device.site.install import manifests
from device.site.install.variants import variants_of
from device.tools.commands.flash import builds
from tests.support.usb.board import PtyBoard
from tests.support.usb.bootloader import STOCK, installed
from tests.support.usb.downloads import stock_images

IMAGES = {
    f"{variant.name}-{display}": (variant, display)
    for board in BOARDS.values()
    for variant in variants_of(board)
    for display in builds.displays_on(board)
}


@pytest.fixture(scope="module")
def published():
    with pytest.MonkeyPatch.context() as monkeypatch, stock_images(monkeypatch):
        return manifests.files()


@pytest.mark.parametrize("name", IMAGES)
async def test_it_boots_and_plays(published, name, long):
    variant, display = IMAGES[name]
    [build] = json.loads(published[f"images/{name}.json"])["builds"]
    board = PtyBoard().become(build["chipFamily"], variant.psram, variant.flash_mb)
    for part in build["parts"]:
        board.write(part["offset"], published["images/" + part["path"]])
    assert build["chipFamily"] == variant.board.chip.name
    assert installed(board)["machine"] == STOCK[variant.board.images[variant.psram]]

    parts = Parts(board=variant.board.name, display=display, hood=False)
    async with Harness(VirtualBox(board.flash, parts=parts)) as table:
        await table.start(players=2)
        players = table.players(use_phone=False)
        await (players.finish() if long else players.finish_round())
        played = table.inside.packed()
        await table.reboot()
        assert table.inside.packed() == played and table.game.count > 1 and any(table.box.frame())
        table.check_health()


def test_no_image_is_left_out_of_that(published):
    assert {path for path in published if path.endswith(".json")} == {
        f"images/{name}.json" for name in IMAGES
    }


def test_a_failed_download_names_the_way_round_it(monkeypatch):
    with stock_images(monkeypatch) as server, pytest.raises(Problem, match="404.*--no-images"):
        server.files.clear()
        manifests.files()
