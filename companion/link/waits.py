"""How long the link waits for things, in seconds of the phone's clock."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Waits:
    settle: float = 1.5  # for a second box to show itself before the first is taken as the only one
    retry: float = 3  # after a failed attempt, and twice as long after several
    rescan: float = 20  # a scan dies silently when Bluetooth is switched off, so it is started afresh
    connect: float = 15
    operation: float = 5  # any other call to bleak
    answer: float = 10  # from a box that needn't ask its holder
    silence: float = 40  # a box knocks every 10 s, and asks its holder for 30 s at most
    rejoin: float = 10  # a move cut off by a lost link is tried again if the link is back by then
    in_use: float = 30  # after a touch the link stays ready for a tap, for a turn or two
    scan_window: float = 31  # Android allows five scans in 30 s
