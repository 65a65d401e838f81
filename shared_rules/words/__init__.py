"""What the rules have to say, in English, German and Danish. The translations are model-written.

The box doesn't import this: its copy is compiled into files on its flash.
"""

from collections.abc import Callable

from shared_rules.words import play, refusals, rules

LANGUAGES = ("en", "de", "da")

Words = dict[str, tuple[str, str, str]]
Say = Callable[..., str]

WORDS: Words = play.WORDS | refusals.WORDS | rules.WORDS


def speaker(language: str = "en", more: Words | None = None) -> Say:
    """A `say(key, *blanks)` for these words and `more`."""
    column = LANGUAGES.index(language)
    words = WORDS | (more or {})

    def say(key: str, *blanks: object) -> str:
        return words[key][column].format(*blanks)

    return say
