"""The box's word files."""

import ast

import pytest

from companion.words import po
from device.assets import words
from device.tools import bundle
from shared_rules.words import BadTranslation
from tests.support.translations import NAME, english_only, entry, write


def test_a_letter_that_the_font_lacks_is_told_with_its_file_and_key(tmp_path):
    file = english_only(tmp_path) / "locale/pl.po"
    write(file, NAME, entry("box/shake", "Shake!", "Тряси!"))
    with pytest.raises(BadTranslation) as raised:
        words.compiled(po.words_for(po.BOX, tmp_path))
    assert str(raised.value) == f"{file}: \"box/shake\": the box's font has no 'Т' (U+0422)"


def test_the_apps_words_need_not_fit_the_font(tmp_path):
    write(english_only(tmp_path) / "locale/pl.po", NAME, entry("app/cancel", "Cancel", "Отмена"))
    assert b"cancel" not in words.compiled(po.words_for(po.BOX, tmp_path))["pl"]


def spelled_in(sources, keys):
    """The keys that are one string of these sources, or two put together as in "no-" + why."""
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {
        key for key in keys for cut in range(len(key)) if key[cut:] in strings and key[:cut] in strings | {""}
    }


def test_the_box_names_no_word_that_is_left_out_of_its_files():
    left_out = po.words_for(po.APP)["en"].keys() - po.words_for(po.BOX)["en"].keys()
    assert spelled_in(['say("cancel"); say("no-" + "zipped")'], left_out) == {"cancel", "no-zipped"}
    assert spelled_in(bundle.sources().values(), left_out) == set(), 'take "app/" off these keys'
