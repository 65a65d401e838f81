"""Drawing with no screen, on a system whose OpenGL works and on one that has none."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from device.problem import Problem
from device.simulator import conda, offscreen


@pytest.fixture
def fetches(monkeypatch, tmp_path):
    """An empty cache, and a conda-forge whose packages hold nothing."""
    asked = []

    async def install(packages, prefix):
        asked.append(packages)
        prefix.mkdir()

    offscreen.prepare()
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(conda, "cache", lambda: tmp_path)
    monkeypatch.setattr(conda, "_install", install)
    return asked


@pytest.fixture
def no_opengl(fetches, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    os.environ["SDL_VIDEO_EGL_DRIVER"] = str(tmp_path / "missing.so")


def test_nothing_is_fetched_where_kivy_draws_already(fetches):
    offscreen.prepare.__wrapped__()
    assert fetches == []


def test_without_opengl_or_a_network_one_line_says_what_to_do(no_opengl, monkeypatch):
    async def offline(*_):
        raise OSError("no route\nto host")

    monkeypatch.setattr(conda, "_install", offline)
    with pytest.raises(Problem, match=r"\ACouldn't fetch Mesa.*check the network.*apt install.*\Z"):
        offscreen.prepare.__wrapped__()


def test_a_mesa_that_does_not_draw_is_named_and_not_fetched_again(no_opengl, fetches, tmp_path):
    for _ in range(2):
        with pytest.raises(Problem, match="doesn't draw here") as problem:
            offscreen.prepare.__wrapped__()
    assert str(tmp_path) in str(problem.value)
    assert len(fetches) == 1


def test_workers_that_ask_at_once_replace_an_interrupted_fetch_once(fetches, tmp_path):
    half = tmp_path / f"mesa-{offscreen.MESA}" / "half"
    half.mkdir(parents=True)
    together = threading.Barrier(4)

    def worker(_):
        together.wait()
        return offscreen._fetched_mesa()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(worker, range(4))) == {half.parent}
    assert len(fetches) == 1
    assert not half.exists()


def test_a_missing_libmtdev_goes_unmentioned():
    offscreen.prepare()
    script = """
import sys
sys.modules["kivy.lib.mtdev"] = None  # importing it fails, as it does without the library
import companion.screens
from kivy.core.window import Window
print(Window is not None)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\n", "")
