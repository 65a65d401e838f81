import pytest


@pytest.fixture
async def facing(table):
    """Anna has rolled 43, looked, and said 54."""
    await table.start(hood=True)
    await table.roll(3, 4)
    await table.hands.peek()
    await table.claim(54)
    return table
