"""Which of the boxes in the room to talk to. No I/O.

- Once the user has chosen a box, or one has let the phone in, no other is tried.
- While the user is browsing, none is.
- Otherwise a paired box is taken, the one last used first.
- A strange box is asked to pair only after a tap, or when the phone knows none and sees just that one.
"""

import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class NearbyBox:
    name: str
    address: str
    known: bool = field(default=False, compare=False)


def name_of(box_id: bytes) -> str:
    return f"Bluffbox {box_id[:2].hex().upper()}"


class Finder:
    def __init__(self, browsing: bool = False) -> None:
        self.browsing = browsing
        self.seen: dict[str, NearbyBox] = {}
        self.wanted: NearbyBox | None = None
        self.invited = False  # the user tapped the wanted box, so it may be paired with
        self.shunned: set[NearbyBox] = set()  # left alone until tapped

    def see(self, address: str, name: str | None, paired: list[bytes]) -> bool:
        """Whether this is news."""
        if not name or not re.fullmatch("Bluffbox [0-9A-F]{4}", name):
            return False
        box = NearbyBox(name, address, name in map(name_of, paired))
        before, self.seen[address] = self.seen.get(address), box
        return before is None or (before.name, before.known) != (name, box.known)

    def choose(self, box: NearbyBox) -> None:
        self.wanted, self.invited, self.browsing = box, True, False
        self.shunned.discard(box)

    def stay_with(self, box: NearbyBox) -> None:
        self.wanted, self.invited = box, False

    def pick(self, paired: list[bytes], settled: bool) -> NearbyBox | None:
        """`settled` says that every box in range has had time to show itself."""
        boxes = [box for box in self.seen.values() if box not in self.shunned]
        if self.wanted or self.browsing:
            return self.wanted if self.wanted in boxes else None
        for name in map(name_of, paired if settled else paired[:1]):
            for box in boxes:
                if box.name == name:
                    return box
        return boxes[0] if settled and not paired and boxes and len(self.seen) == 1 else None
