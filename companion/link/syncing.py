"""What the link does by itself on connecting, and with each new game, in turns with the user's commands."""

import logging
from collections.abc import Callable

from shared_rules import wire
from shared_rules.record import Record
from shared_rules.refusal import Refused

from . import restoring
from .backlog import Backlog
from .conversation import Ask, Conversation
from .store import GameStore

log = logging.getLogger(__name__)


class Sync:
    """For one box. `report` is given what the user should know."""

    def __init__(self, ask: Ask, report: Callable[[Refused], object]) -> None:
        self._ask, self._report = ask, report
        self._last_seen: Record | None = None  # the live game, until it is known that the box still has it
        self._done: tuple[Conversation, bytes] | None = None  # on which connection, and in which game

    def expect(self, live: Record | None, history: GameStore | None, box_id: bytes) -> None:
        """Before the box's own word on its live game can replace what the phone holds."""
        self._last_seen = self._last_seen or live
        if not self._last_seen and history is not None:
            self._last_seen = history.newest_on(box_id)

    def is_due(self, talk: Conversation) -> bool:
        return talk.is_caught_up() and self._done != _moment(talk)

    async def run(self, talk: Conversation, history: GameStore | None) -> None:
        moment = _moment(talk)
        try:
            await self._give_back_a_lost_game(talk)
            if history is not None:
                await Backlog(self._ask, history, talk.box_id, self._report).fetch(talk.number)
        except Refused as refusal:
            if refusal.why != "not-connected":
                self._report(refusal)
        self._done = moment

    async def _give_back_a_lost_game(self, talk: Conversation) -> None:
        """It is offered once, or again if the link is lost meanwhile."""
        try:
            if self._last_seen and restoring.is_needed(self._last_seen, talk.record, talk.was_damaged):
                await restoring.give_back(self._ask, self._last_seen)
        except Refused as refusal:
            if refusal.why == "not-connected":
                raise
            log.info("The box didn't take the game back: %s", refusal.why)
        self._last_seen = None


def _moment(talk: Conversation) -> tuple[Conversation, bytes]:
    return talk, talk.record.setup.id if talk.record else wire.NO_GAME
