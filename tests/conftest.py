import pytest

from device.problem import Problem
from device.simulator import micropython, offscreen

# A plain `pytest` leaves these out, with the tests that are marked slow. `-m slow` runs them.
SLOW = (
    "tests/companion/history/test_faults.py",
    "tests/device/firmware/test_chaos.py",
    "tests/device/firmware/test_chip_time.py",
    "tests/device/firmware/test_sleep.py",
    "tests/device/firmware/test_timings.py",
    "tests/device/firmware/ui/menus/test_legible.py",
    "tests/device/tools/bench/",
    "tests/device/tools/commands/flash/",
    "tests/device/tools/commands/test_play",
    "tests/device/tools/solver/",
    "tests/device/tools/test_cli.py",
    "tests/forgetful/",
    "tests/shared_rules/bots/",
    "tests/shared_rules/test_properties.py",
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the slow tests too, and all at full length")
    parser.addoption(
        "--new-pictures",
        action="store_true",
        help="rewrite the box's screens in tests/device/firmware/ui/screens",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "seeds(count, long): run for that many seeds, or more with --long")
    config.addinivalue_line("markers", "slow: left out of a plain `pytest`")
    runs_everything = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    if runs_everything and not (config.option.markexpr or config.getoption("--long")):
        config.option.markexpr = "not slow"


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW):
        item.add_marker("slow")


def pytest_generate_tests(metafunc):
    if seeds := metafunc.definition.get_closest_marker("seeds"):
        count = seeds.kwargs["long"] if metafunc.config.getoption("--long") else seeds.args[0]
        metafunc.parametrize("seed", range(count))


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """A run of all the tests fetches what it lacks first, while pytest doesn't yet hide the progress."""
    if session.config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        try:
            micropython.find()
            offscreen.prepare()
        except Problem as problem:
            raise pytest.UsageError(problem) from None


@pytest.fixture(autouse=True)
def _no_networks(monkeypatch):
    """A test that happens to tap Invite mustn't listen on this computer's real ones."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A skipped test would hide that something it needs is missing."""
    report = yield
    if report.skipped:
        report.outcome = "failed"
    return report
