"""Why something can't be accepted. Whatever the reason, nothing has changed."""


class Refused(Exception):
    """`why` names the reason: its sentence is the word "no-" + why.

    `detail` fills that sentence's blank, and never holds hidden dice.
    """

    def __init__(self, why: str, detail: object = "") -> None:
        self.why = why
        self.detail = detail


class Illegal(Refused):
    """The rules don't allow this move now."""


class Malformed(Refused):
    """This is no move, setup, message or file that could ever be accepted."""


class Unavailable(Refused):
    """Something that it needs is missing, busy or out of date. The same request may work later."""
