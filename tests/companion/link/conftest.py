import pytest

from tests.support.room import Room


@pytest.fixture
async def room(tmp_path):
    room = Room(tmp_path)
    yield room
    await room.close()
