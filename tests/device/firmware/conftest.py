import pytest

from tests.device.firmware.kit import Table


@pytest.fixture
async def table(tmp_path):
    async with Table(tmp_path) as table:
        yield table
        table.healthy()
