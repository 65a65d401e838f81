"""What the app and the commands say, in each language that has a file in shared_rules/locale."""

from shared_rules.language import fill
from shared_rules.words import Say

from .catalogues import CATALOGUES

LANGUAGES = tuple(CATALOGUES)
# Each in its own tongue, so that anyone can find theirs.
LANGUAGE_NAMES = {language: texts["language-name"] for language, texts in CATALOGUES.items()}
KEYS = frozenset(CATALOGUES["en"])


def speaker(language: str = "en") -> Say:
    texts = CATALOGUES[language]

    def say(key: str, *blanks: object) -> str:
        return fill(texts[key], blanks)

    return say
