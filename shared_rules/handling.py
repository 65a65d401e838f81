"""What one player does with the cup in one turn: shaking it, looking, and taking a shake back."""


class Handling:
    rolls = 0
    looks = 0
    before_shake: "tuple[int, int] | None" = None  # rolls and looks, while the shake can be taken back

    def note_shake(self) -> None:
        self.before_shake = (self.rolls, self.looks)
        self.rolls += 1

    def note_look(self) -> None:
        """It makes the shake final."""
        self.before_shake = None
        self.looks += 1

    def take_back(self) -> None:
        if self.before_shake:
            self.rolls, self.looks = self.before_shake
            self.before_shake = None
