"""The box's QR encoder, against segno's, and in front of a real decoder."""

import random

import pytest
import segno
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from device.firmware.ui.kit import qr
from device.simulator.harness.code_reading import scan
from shared_rules import sealing, wire
from tests.companion.guests.test_seats import party_of


def segnos(text):
    return list(segno.make_qr(text, version=3, error="l", mask=0, mode="byte", boost_error=False).matrix)


def test_it_makes_the_modules_that_a_library_makes_at_every_length(monkeypatch):
    chance = random.Random(1)
    longest = chance.randbytes(qr.MOST_BYTES)
    assert qr.encode(longest) == segnos(longest)
    # Where the bits end with a byte, as they always do here, segno adds a zero that the standard doesn't.
    monkeypatch.setattr(segno.encoder, "write_padding_bits", lambda *_: None)
    for length in range(1, qr.MOST_BYTES + 1):
        text = chance.randbytes(length)
        assert qr.encode(text) == segnos(text)


def test_it_has_room_for_the_longest_address_and_refuses_more():
    assert wire.MOST_ADDRESS_BYTES + len("#") + sealing.CODE_LETTERS == qr.MOST_BYTES
    with pytest.raises(ValueError, match="too long"):
        qr.encode(bytes(qr.MOST_BYTES + 1))


async def test_the_boxs_picture_is_read_askew_and_blurred_and_the_encoder_loads_only_when_needed(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        is_loaded = "'device.firmware.ui.kit.qr' in __import__('sys').modules"
        assert not table.inside.evaluate(is_loaded)
        await party.go_round([0])
        url = await party.press_and_scan()
        assert table.inside.evaluate(is_loaded)
        assert url.startswith(party.url) and scan(table.box.picture().rotate(180)) == url
        photo = ImageOps.expand(
            table.box.picture().convert("L").resize((512, 256), Image.Resampling.NEAREST), 128
        )
        for degrees in (-20, 7, 33):
            seen = photo.rotate(degrees, Image.Resampling.BILINEAR).filter(ImageFilter.GaussianBlur(2))
            assert zxingcpp.read_barcode(seen).text == url
