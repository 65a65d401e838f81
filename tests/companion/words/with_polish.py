"""test_new_language.py runs these in a copy of the project that has a pl.po."""

import json

import pytest

from tests.support.app_at_table import open_app

# isort: split
from companion.words import po
from device.assets import font, words
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness import Harness, Inside, install, new_flash
from device.tools import bundle
from device.tools.cli import main
from tests.support.boxes import sealed


def shows(box, text):
    """Whether the screen has this text, in small or big letters."""
    return any(shows_at(box, text, scale) for scale in (1, 2))


def shows_at(box, text, scale):
    ink, width = set(), 0
    for letter in text:
        letter_width, lit = font.glyph(letter)
        ink |= {(width + x, y) for x, y in font.scaled(lit, scale)}
        width += (letter_width + 1) * scale
    top, bottom = min(y for _, y in ink), max(y for _, y in ink)
    area = [(x, y) for x in range(width - scale) for y in range(top, bottom + 1)]
    picture = box.picture().convert("1")
    pixels = picture.load()
    return any(
        all(bool(pixels[left + x, down + y]) == ((x, y) in ink) for x, y in area)
        for left in range(picture.width - width + scale + 1)
        for down in range(-top, picture.height - bottom)
    )


async def open_settings(box):
    """From the home screen, to the language's row."""
    await box.run(2000)
    await box.tap("minus", "plus", then=500)
    await box.tap("plus", then=500)


async def choose_polish(box):
    await open_settings(box)
    for name in ("English", "Deutsch", "Dansk"):
        assert shows(box, name)
        await box.tap("ok", then=500)
    while not shows(box, "Polski"):
        assert not shows(box, "English")
        await box.tap("ok", then=500)


async def test_the_boxs_settings_offer_it_and_keep_it():
    flash = new_flash()
    with VirtualBox(flash) as box:
        await choose_polish(box)
    with VirtualBox(flash) as box:
        await open_settings(box)
        assert shows(box, "Język") and shows(box, "Polski")
        await box.tap("minus", then=500)
        assert shows(box, "Pair a phone")  # which isn't translated


@pytest.mark.parametrize(("byte", "name"), [(0, "English"), (1, "Deutsch"), (2, "Dansk")])
async def test_a_language_stored_as_one_byte_means_what_it_did(byte, name):
    flash = new_flash()
    flash.write("/data/settings", sealed(bytes((byte, 1, 1, 1, 0, 0))))
    with VirtualBox(flash) as box:
        await open_settings(box)
        assert shows(box, name)


async def test_the_box_counts_in_three_forms():
    flash = new_flash()
    with VirtualBox(flash) as box:
        await choose_polish(box)
        said = [Inside(box).say("life", count) for count in (1, 2, 5, 12, 22, 101, 1003)]
    assert said == ["życie", "2 życia", "5 żyć", "12 żyć", "22 życia", "101 żyć", "1003 życia"]


def without_polish(flash):
    """As an installer that has no pl.po leaves it."""
    catalogues = po.words_for(po.BOX)
    del catalogues["pl"]
    files = bundle.files() | {"board": bundle.board_file()}
    del files["assets/words-pl"]
    files |= {f"assets/words-{code}": content for code, content in words.compiled(catalogues).items()}
    return flash.install(files)


async def test_a_box_that_loses_it_speaks_english_until_it_is_back():
    flash = new_flash()
    with VirtualBox(flash) as box:
        await choose_polish(box)
    for change, name in ((without_polish, "English"), (install, "Polski")):
        with VirtualBox(change(flash)) as box:
            await open_settings(box)
            assert shows(box, name)


async def test_the_app_offers_it_and_passes_it_to_the_box(tmp_path):
    async with Harness() as table:
        box = table.box
        async with open_app(table, tmp_path) as app:
            await app.tap("menu", "settings")
            assert "Polski" in app.rig.texts()
            await app.tap("language-pl")
            assert "Ustawienia" in app.rig.texts()
            await open_settings(box)
            assert shows(box, "Język")
        async with open_app(table, tmp_path) as app:
            await app.tap("menu")
            assert "Ustawienia" in app.rig.texts()


async def test_a_box_without_it_still_plays_with_an_app_that_speaks_it(tmp_path):
    async with Harness(VirtualBox(without_polish(Flash()))) as table:
        box = table.box
        async with open_app(table, tmp_path, "pl") as app:
            await table.ask(app.link.language("pl"))
            await table.start("mia", ["Ola", "Jan"])
            await box.run(2000)
            assert shows(box, "Ola") and shows(box, "together: menu")


def test_replay_tells_a_game_in_it(tmp_path, capsys):
    played = [
        {"seat": 0, "do": "roll"},
        {"seat": 0, "do": "claim", "claim": 21},
        {"seat": 1, "do": "lift", "dice": [1, 2]},
    ]
    game = {"format": 1, "game": "mia", "players": ["Ola", "Jan"], "starts": 0, "rules": {"lives": 2}}
    (tmp_path / "game.json").write_text(json.dumps(game | {"moves": played}))
    assert main(["replay", "--language", "pl", str(tmp_path / "game.json")]) == 0
    told = capsys.readouterr().out
    assert "Ola rolls." in told and "Jan traci 2 życia" in told and told.endswith("Ola wygrywa\n")
