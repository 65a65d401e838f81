"""`bluffbox` as a host: a laptop and the table's phones, with no hardware."""

import json
import subprocess
import sys

HOST = """
import asyncio, json, sys
from device.simulator import offscreen
offscreen.prepare()
from device.tools import cli
from device.tools.commands import play_window
from companion.platforms.desktop import Desktop
from device.simulator.harness.guests import LOOPBACK, Browser
from kivy.base import stopTouchApp

async def invite(app):
    try:
        stage, invitation = app.phone.stage, app.phone.hosting.invitation
        for name in ("menu", "invite"):
            [key] = [each for each in stage.page.walk(restrict=True) if getattr(each, "name", "") == name]
            key.action()
        await asyncio.gather(*stage.tasks)
        browser = Browser(invitation.urls[0])
        await browser.look()
        while not app.phone.link.record.moves:
            app.view.inputs.hold("shake")
            app.view.inputs.let_go("shake")
            await browser.wait_for_news()
        await browser.look()
        print(json.dumps(browser.view["parts"]["told"]))
    finally:
        stopTouchApp()

Desktop.addresses = lambda desktop: [LOOPBACK]
play_window.BoxBesidePhone.on_start = lambda app: setattr(app, "host", asyncio.create_task(invite(app)))
raise SystemExit(cli.main(["--data", sys.argv[1]]))
"""


def test_a_guest_hears_of_the_virtual_boxs_roll_and_the_window_closes_cleanly(tmp_path):
    done = subprocess.run([sys.executable, "-c", HOST, tmp_path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    assert json.loads(done.stdout) == "Player 1 rolls."
