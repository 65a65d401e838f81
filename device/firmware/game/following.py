"""The seats' codes follow their people into the next game."""

from device.firmware.storage import files, seat_keys
from shared_rules import sealing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


def carry_codes(game: "Table", setup: "Setup") -> None:
    codes = seat_keys.load(game.setup.id)
    new_seats = sealing.seats_in_next_game(game, setup) if codes else {}
    carried = {new: codes[old] for old, new in new_seats.items() if old in codes}
    try:
        if carried:
            seat_keys.save(setup.id, carried)
        else:
            files.remove(seat_keys.FILE)
    except OSError:
        pass  # the old game's codes open nothing in this one, so each phone asks for a new code
