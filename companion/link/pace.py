"""How often phone and box should meet on the air. Each meeting costs the box some battery."""

from enum import Enum


class Pace(Enum):
    QUICK = "quick"  # logging in, or fetching games
    READY = "ready"  # somebody is using the phone, so a tap may come
    SLOW = "slow"  # the phone is only a scoreboard
