import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.android import bridge, workflow
from tests.android.phone import new_phone, start_java
from tests.support.scripted_box import ScriptedBox

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def staged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("staged")
    subprocess.run([sys.executable, workflow.ROOT / "android" / "stage.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def packaged(staged, tmp_path_factory):
    """What the workflow's build leaves, as far as it goes without Android's SDK."""
    home = tmp_path_factory.mktemp("home")
    step = workflow.step("Build the APK")
    words = step["run"].splitlines()[-1].split()
    assert words[0] == "buildozer"
    command = [sys.executable, HERE / "package.py", home, *words[1:]]
    run = subprocess.run(command, cwd=staged, env=os.environ | step["env"], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:] + run.stderr[-3000:]

    (dist,) = staged.glob(".buildozer/android/platform/*/dists/*")
    with tarfile.open(dist / "src/main/assets/private.tar") as private:
        private.extractall(home / "app", filter="data")
    return SimpleNamespace(
        dist=dist,
        log=run.stdout + run.stderr,
        app=home / "app",
        recipes=json.loads((dist / "dist_info.json").read_text())["recipes"],
        resolved=json.loads((home / "resolved.json").read_text()),
    )


@pytest.fixture(scope="session")
def built_bridge(staged, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bridge")
    bridge.build(folder, staged / "java")
    return folder


@pytest.fixture(scope="session")
def java(built_bridge):
    start_java(built_bridge)
    import jnius

    return jnius.autoclass


class Box(ScriptedBox):
    def connected(self):
        self.inbox = b""

    def disconnected(self):
        pass


@pytest.fixture
def box():
    return Box()


@pytest.fixture
def phone(java, box, tmp_path):
    phone = new_phone(tmp_path, box)
    yield phone
    phone.settle()


@pytest.fixture
def android(phone):
    from companion.platforms.android import Android

    android = Android()
    phone.settle()  # its work on the UI thread, before a test changes the phone's version under it
    return android
