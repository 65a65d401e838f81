"""The invitation's page, and the host's own seat."""

from .own_cup import OwnCup
from .page import InvitePage, state_of

__all__ = ["InvitePage", "OwnCup", "state_of"]
