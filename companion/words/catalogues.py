"""The app's compiled texts, by language and key.

android/stage.py writes the value itself in this file's place, so a phone needs no Babel and parses nothing.
"""

from . import po

CATALOGUES = {
    language: {key: word.text for key, word in words.items()}
    for language, words in po.words_for(po.APP).items()
}
