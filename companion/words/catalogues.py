"""The app's compiled texts, by language and key.

android/stage.py writes the value itself in this file's place, so a phone needs no Babel and parses nothing.
"""

from pathlib import Path

import shared_rules
from companion.cache import cached


def _compile() -> dict[str, dict[str, str]]:
    from . import po  # Babel is slow to import, and needed only after a change

    return {
        language: {key: word.text for key, word in words.items()}
        for language, words in po.words_for(po.APP).items()
    }


CATALOGUES = cached(__file__, [Path(__file__).parent, Path(shared_rules.__file__).parent], _compile)
