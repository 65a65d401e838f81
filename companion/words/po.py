"""Reads and checks the .po files, for the app and for the box's build.

An entry's msgctxt is its key and its msgid the English text. en.po lists the keys, and other languages
translate any of them. A game may bring more in its own folder.
"""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

import shared_rules
from shared_rules.language import FIRST_LANGUAGES
from shared_rules.words import BadTranslation

from . import compiling

# Before a key, these say who alone shows the text.
APP = "app/"
BOX = "box/"

_RULES = Path(shared_rules.__file__).parent
_ENGLISH = "en"
_NAME = "language-name"


@dataclass(frozen=True)
class Word:
    text: str  # as `shared_rules.language.fill` takes it
    english: tuple[str, ...]  # the text, or its singular and plural
    file: Path
    context: str  # the key as the file has it


def words_for(reader: str, rules: Path = _RULES) -> dict[str, dict[str, Word]]:
    """The words that APP or BOX shows, by language and key. What isn't translated is in English."""
    other = BOX if reader == APP else APP
    return {
        language: {
            context.removeprefix(reader): word
            for context, word in words.items()
            if not context.startswith(other)
        }
        for language, words in _read_all(rules).items()
    }


@functools.cache
def _read_all(rules: Path) -> dict[str, dict[str, Word]]:
    english = _read_language(rules, _ENGLISH, None)
    found = {_ENGLISH: english}
    for file in sorted(rules.glob("locale/*.po"), key=_place):
        language = file.stem
        if not re.fullmatch("[a-z]{2}", language):
            raise BadTranslation(file, "the file's name must be a language's two-letter code, as in pl.po")
        if language != _ENGLISH:
            translated = _read_language(rules, language, english)
            if _NAME not in translated:
                raise BadTranslation(file, "this must be translated, as the language's own name", _NAME)
            found[language] = english | translated
    return found


def _place(file: Path) -> tuple[int, str]:
    language = file.stem
    return FIRST_LANGUAGES.index(language) if language in FIRST_LANGUAGES else len(FIRST_LANGUAGES), language


def _read_language(rules: Path, language: str, english: dict[str, Word] | None) -> dict[str, Word]:
    """By context. With no `english` to translate, this is the source."""
    words: dict[str, Word] = {}
    for file in [rules / "locale" / f"{language}.po", *sorted(rules.glob(f"games/*/{language}.po"))]:
        try:
            catalog = _parse(file)
            rule = compiling.plural_rule(catalog.plural_expr, catalog.num_plurals)
        except (PoFileError, ValueError, LookupError) as error:
            raise BadTranslation(file, error) from error
        for message in filter(lambda message: message.id, catalog):  # the header has no id
            try:
                word = _word(message, file, rule, english)
            except ValueError as error:
                raise BadTranslation(file, error, message.context or _texts(message.id)[0]) from error
            if word:
                _add(words, word)
    return words


def _parse(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, locale=file.stem, abort_invalid=True)


def _word(message: Message, file: Path, rule: str, english: dict[str, Word] | None) -> Word | None:
    """None if it is still to be translated."""
    if not message.context:
        raise ValueError("the entry has no msgctxt, which is its key")
    if english is None:
        source = forms = _texts(message.id)
    else:
        forms = _texts(message.string)
        if message.fuzzy or not any(forms):
            return None
        if message.context not in english:
            raise ValueError("en.po has no such key")
        source = english[message.context].english
    return Word(compiling.text(forms, source, rule), _texts(message.id), file, message.context)


def _texts(value: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, list | tuple) else (value or "",)


def _add(words: dict[str, Word], word: Word) -> None:
    """The box and the app may each have a text of their own under one key, but neither may have two."""
    key = word.context.removeprefix(APP).removeprefix(BOX)
    rivals = (key, APP + key, BOX + key) if key == word.context else (key, word.context)
    for rival in rivals:
        if rival in words:
            raise BadTranslation(word.file, f'{words[rival].file} already has "{rival}"', word.context)
    words[word.context] = word
