"""What a translator's file may leave out, and how its faults are told."""

import subprocess
import sys

import pytest

from companion.words import po
from shared_rules.language import FIRST_LANGUAGES, fill
from shared_rules.words import BadTranslation
from tests.support.translations import LIVES, NAME, english_only, entry, write

A_LIFE = ("a life", "{0} lives")


@pytest.fixture
def rules(tmp_path):
    return english_only(tmp_path)


def said(rules, key, *blanks, language="pl", reader=po.APP):
    return fill(po.words_for(reader, rules)[language][key].text, blanks)


def fault(rules):
    with pytest.raises(BadTranslation) as raised:
        po.words_for(po.APP, rules)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("reader", [po.APP, po.BOX])
@pytest.mark.parametrize("language", FIRST_LANGUAGES)
def test_the_first_languages_are_whole_and_show_todays_english(language, reader):
    catalogues = po.words_for(reader)
    for key, word in catalogues[language].items():
        assert (word.file.stem, word.english) == (language, catalogues["en"][key].english), key


def test_a_plural_follows_its_languages_rule(rules):
    write(rules / "locale/pl.po", NAME, LIVES)
    assert said(rules, "life", 1) == "życie"
    for count in (2, 4, 22, 104, 222, 20_003):
        assert said(rules, "life", count) == f"{count} życia"
    for count in (0, 5, 12, 21, 101, 112, 201, 20_013):
        assert said(rules, "life", count) == f"{count} żyć"


def test_what_is_missing_empty_or_fuzzy_is_english_by_the_english_rule(rules):
    unsure = "#, fuzzy\n" + entry("player", "Player {0}", "Gracz")
    write(rules / "locale/ja.po", NAME, entry("easy", "Easy", ""), unsure, rule="nplurals=1; plural=0;")
    asked = [("easy",), ("player", 2), ("die", 1), ("die", 2)]
    assert [said(rules, *each, language="ja") for each in asked] == ["Easy", "Player 2", "a die", "2 dice"]


def test_the_box_and_the_app_each_get_their_own_words(rules):
    assert said(rules, "rematch", language="en", reader=po.BOX) == "OK: rematch"
    assert said(rules, "rematch", language="en", reader=po.APP) == "Rematch"
    assert "told-roll" not in po.words_for(po.BOX, rules)["en"]


def test_the_command_in_the_english_file_starts_a_translation(rules):
    advice = next(
        line for line in (rules / "locale/en.po").read_text("utf-8").splitlines() if "pybabel" in line
    )
    arguments = advice.partition("pybabel")[2].split()
    subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", *arguments], cwd=rules / "locale", check=True
    )
    file = rules / "locale/pl.po"
    started = file.read_text("utf-8")
    assert "nplurals=3" in started and "#. {0} is a player's name." in started
    assert '"language-name": this must be translated' in fault(rules)
    file.write_text(started.replace('"English"\nmsgstr ""', '"English"\nmsgstr "Polski"'), "utf-8")
    assert (said(rules, "language-name"), said(rules, "life", 3)) == ("Polski", "3 lives")


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (entry("wins", "{0} wins", "wygrywa"), "\"wins\": 'wygrywa' must have the blanks {0} and no others"),
        (entry("wins", "{0} wins", "{0} {1}"), "\"wins\": '{0} {1}' must have the blanks {0}"),
        (entry("wins", "{0} wins", "{0:d}"), "\"wins\": '{0:d}' must have the blanks {0}"),
        (entry("wins", "{0} wins", "{0 wygrywa"), "\"wins\": '{0 wygrywa' has a brace"),
        (entry("easy", "Easy", "{}"), "\"easy\": '{}' must have no blanks"),
        (entry("easy", "Easy", "a\\tb"), '"easy": a text can\'t hold a tab'),
        (entry("easy", ("Easy", "Easy"), "a", "b", "c"), '"easy": this is no plural'),
        (entry("eazy", "Easy", "Łatwy"), '"eazy": en.po has no such key'),
        (entry("life", A_LIFE, "życie", "życia", "{0} żyć"), "\"life\": 'życia' must have the blanks {0}"),
        (entry("life", A_LIFE, "życie", "{0} życia"), '"life": this plural needs all of its 3 forms'),
        (entry("life", "a life", "życie"), '"life": this plural needs all of its 3 forms'),
        ('msgid "Easy"\nmsgstr "Łatwy"\n', '"Easy": the entry has no msgctxt'),
        ("Łatwy\n", "Unknown or misformatted keyword"),
    ],
)
def test_a_fault_is_told_with_its_file_and_key(rules, wrong, told):
    write(rules / "locale/pl.po", NAME, wrong)
    assert fault(rules).startswith(f"{rules / 'locale/pl.po'}: {told}")


@pytest.mark.parametrize("plural", ["(n +)", "n", "(1 / n)", "(n > 500)"])
def test_a_plural_rule_that_cannot_be_used_is_told(rules, plural):
    write(rules / "locale/pl.po", NAME, rule=f"nplurals=2; plural={plural};")
    assert "pl.po: Plural-Forms" in fault(rules)


def test_a_file_in_another_encoding_is_told(rules):
    file = rules / "locale/pl.po"
    write(file, NAME, LIVES)
    file.write_bytes(file.read_text("utf-8").encode("cp1250"))
    assert "pl.po: 'utf-8' codec can't decode" in fault(rules)


def test_a_file_is_named_by_two_letters(rules):
    write(rules / "locale/polish.po", NAME)
    assert "polish.po: the file's name must be a language's two-letter code" in fault(rules)


def test_a_game_brings_words_that_its_own_file_or_the_main_one_translates(rules):
    own = [entry(key, key.title(), "") for key in ("game-pig", "hog", "sty")]
    write(rules / "games/pig/en.po", *own)
    write(rules / "games/pig/pl.po", entry("game-pig", "Game-Pig", "Świnia"))
    write(rules / "locale/pl.po", NAME, entry("hog", "Hog", "Wieprz"))
    for reader in (po.APP, po.BOX):
        told = [said(rules, key, reader=reader) for key in ("game-pig", "hog", "sty")]
        assert told == ["Świnia", "Wieprz", "Sty"]


@pytest.mark.parametrize("key", ["pot", "box/pot", "rematch", "app/rematch"])
def test_a_game_cannot_replace_a_word(rules, key):
    write(rules / "games/pig/en.po", entry(key, "Oink", ""))
    assert f'en.po: "{key}": {rules / "locale/en.po"} already has' in fault(rules)
