"""The table's other phones: a web page that the app serves them, their seats, and their sealed hands."""

from .guest import Guest
from .hosting import Hosting
from .seating import Step, open_seats

__all__ = ["Guest", "Hosting", "Step", "open_seats"]
