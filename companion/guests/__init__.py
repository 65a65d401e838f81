"""The table's other phones: a web page that the app serves them, their seats, and their sealed hands."""

from .hosting import Hosting
from .seating import open_seats

__all__ = ["Hosting", "open_seats"]
