"""Makes room for a large screen outside the game, by putting the game's own screens and bots aside."""

from device.firmware import rare
from shared_rules import snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box


def put_aside(box: "Box") -> None:
    """The rules and the game's state stay, and so does what the bots remember."""
    referee = box.referee
    if referee.mind:
        referee.shelved_mind = list(snapshot.lines(referee.mind))
    box.turn = referee.mind = None
    rare.unload_bots()
    if referee.game:
        rare.unload_game_screens(referee.game.setup.game)


def wake_bots(box: "Box") -> None:
    referee = box.referee
    referee.seat_bots()
    snapshot.restore(referee.mind, referee.shelved_mind)
    referee.shelved_mind = []
