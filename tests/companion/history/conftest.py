import pytest

from companion.history import History
from tests.companion.history.kit import Clock


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite"


@pytest.fixture
def opened(path):
    """Opens histories, by default at `path`, and closes them after the test."""
    histories = []

    def open_one(where=path):
        histories.append(History(where, Clock()))
        return histories[-1]

    yield open_one
    for history in histories:
        history.close()


@pytest.fixture
def history(opened):
    return opened()
