"""A page can't wait without freezing, so this only notes how long the loop wants to rest."""


class Alarm:
    def __init__(self) -> None:
        self.ringing = False
        self.rest_ms = 0

    def wait(self, ms: int) -> None:
        self.rest_ms = ms
        self.ringing = False
