"""How the rules get their words: they are handed a `say(key, *blanks)`. The texts are in locale/."""

from collections.abc import Callable

Say = Callable[..., str]
NameOf = Callable[[int], str]  # a seat's name, as the screen at hand writes it


class BadTranslation(Exception):
    """Its text is one line that says where the fault is, and what it is."""

    def __init__(self, file: object, fault: object, key: str = "") -> None:
        super().__init__(f'{file}: "{key}": {fault}' if key else f"{file}: {fault}")
