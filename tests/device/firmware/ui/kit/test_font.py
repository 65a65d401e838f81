"""Names in the box's letters, and the phone's preview of them."""

from companion.words import letters

SHOWN = {
    "Søren": "Søren",
    "[b]{0}%s": "[b]{0}%s",
    "???": "???",
    "W" * 20: "W" * 8 + "\x86",
    "Maximilian": "Maximilian",
    "Maximiliane Obermüller": "Maximiliane \x86",
    "Anna 🎲": "Anna",
    "🎲 Jo 🎲 Bo": "Jo Bo",
    "Nguyễn": "Nguyen",
    "Ștefan": "Stefan",
    "O’Neil": "O'Neil",
    "Ju\u0308rgen": "Jurgen",
    "Ольга (Olga)": "Olga",
    "Анна-Ли (Ø)": "Ø",
    "Bo 🎲 (B)": "Bo (B)",
    "小明 2": "2",
    "Ольга": "",
    "שרה!": "",
    "🎲 ()": "",
    " ": "",
}


def test_the_font_has_every_letter_of_european_names():
    names = "Jürgen Søren Åse Ægir Zoë François Łukasz Dvořák Şule Þór Iñigo"
    assert [letter for letter in names if not letters.has(letter)] == []
    assert len({letters.glyph(letter) for letter in "uüùúoøöóaåäàAÅÄ"}) == 15


def test_the_phone_foresees_what_is_left_of_a_name():
    assert {name: letters.shown(name) for name in SHOWN} == SHOWN


async def test_a_name_keeps_all_that_the_box_can_draw(table):
    for names in (list(SHOWN)[:10], list(SHOWN)[10:]):
        await table.start(players=names)
        wanted = [SHOWN[name] or f"Player {seat + 1}" for seat, name in enumerate(names)]
        assert [table.inside.name_shown(seat) for seat in range(len(names))] == wanted
        assert table.inside.hint_to_shake() == wanted[0] + ": shake"
