import pytest

from tests.support.boxes import new_table


@pytest.fixture
async def table():
    async with new_table() as table:
        yield table
        table.check_health()
