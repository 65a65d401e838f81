"""The one way that tests, demo and bench play a virtual box."""

from device.simulator.harness.flashes import install, new_box, new_flash
from device.simulator.harness.hands import Hands
from device.simulator.harness.handset import Handset
from device.simulator.harness.harness import NAMES, Harness
from device.simulator.harness.inside import Inside, Screen
from device.simulator.harness.strategies import EASY, PERSON, SHARP, STEADY

__all__ = [
    "EASY",
    "NAMES",
    "PERSON",
    "SHARP",
    "STEADY",
    "Hands",
    "Handset",
    "Harness",
    "Inside",
    "Screen",
    "install",
    "new_box",
    "new_flash",
]
