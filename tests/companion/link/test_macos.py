"""A terminal that may not use Bluetooth. A stand-in for bleak meets macOS's answer in the child process."""

import asyncio
import sys

import pytest

from companion.link import State
from companion.platforms.desktop import Desktop

BLEAK = """
import asyncio, os, signal
class BleakScanner:
    async def discover(timeout):
        with open({tries!r}, "a") as tries:
            print(os.getpid(), file=tries)
        {fate}
"""


@pytest.fixture
async def mac(tmp_path, monkeypatch):
    tasks = []

    def start(fate):
        def scanner(*_):
            link.scans += 1
            raise FileNotFoundError

        (tmp_path / "bleak.py").write_text(BLEAK.format(tries=str(tmp_path / "tries"), fate=fate))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.setattr("companion.link.bluetooth.BleakScanner", scanner)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "darwin")
            link = Desktop(tmp_path, tmp_path).link(None)
        link.scans = 0
        tasks.append(asyncio.create_task(link.run()))
        return link

    yield start
    tasks[0].cancel()
    await asyncio.wait(tasks)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


async def test_the_app_outlives_the_kill_explains_it_and_does_not_try_again(mac, tmp_path):
    link = mac("os.kill(os.getpid(), signal.SIGKILL)")
    await until(lambda: link.problem)
    link.resume()
    await until(lambda: link.state is not State.SEARCHING)
    assert (link.state, link.problem.why, link.scans) == (State.NO_PERMISSION, "terminal", 0)
    assert len((tmp_path / "tries").read_text().split()) == 1


@pytest.mark.parametrize("fate", ["pass", "raise OSError"])
async def test_any_other_end_lets_the_app_scan_for_itself(mac, tmp_path, fate):
    link = mac(fate)
    await until(lambda: link.scans)
    assert (tmp_path / "tries").exists()
