"""Compiles the box's share of the .po files into the files that `device.firmware.ui.words` reads."""

from companion.words import letters, po
from shared_rules.language import FORM_MARK
from shared_rules.words import BadTranslation


def compiled(catalogues: dict[str, dict[str, po.Word]]) -> dict[str, bytes]:
    """By language. Each file also lists the languages."""
    languages = list(catalogues)
    files = {}
    for language, following in zip(languages, languages[1:] + languages[:1], strict=True):
        texts = {key: _drawable(word) for key, word in catalogues[language].items()}
        texts |= {"languages": " ".join(languages), "next-language": following}
        files[language] = "\n".join(f"{key}\n{text}" for key, text in texts.items()).encode()
    return files


def _drawable(word: po.Word) -> str:
    text = word.text.replace("−", "-")  # the font has one dash for both
    for letter in text.replace(FORM_MARK, ""):
        if not letters.has(letter):
            fault = f"the box's font has no {letter!r} (U+{ord(letter):04X})"
            raise BadTranslation(word.file, fault, word.context)
    return text
