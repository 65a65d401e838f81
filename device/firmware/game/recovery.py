"""A live game that is damaged beyond repair: back to its last sound move, from the flash or from a phone.

The sound part is written to a new file, which one rename makes the game's own, and the head comes last. So
after a power cut the next boot finds the same moves, and does this again. The dice are lost, and a round that
was under way is restarted.
"""

from device.firmware.game import free_cup, resume
from device.firmware.game.referee import Referee
from device.firmware.storage import archive, files
from shared_rules import moves
from shared_rules.refusal import Refused


def wake(referee: Referee, crashes: int) -> bool:
    """Back into the saved game and free cup. False if either was damaged."""
    game_is_whole = resume.resume(referee, crashes)
    if not game_is_whole:
        _recover(referee, crashes)
    return _resume_free_cup(referee, crashes) and game_is_whole


def _resume_free_cup(referee: Referee, crashes: int) -> bool:
    try:
        if crashes >= resume.CRASH_LOOP:
            raise ValueError
        if saved := files.load(free_cup.FILE):
            referee.free_cup = free_cup.unpack(referee.new_cup(), saved)
    except ValueError:
        files.set_aside(free_cup.FILE)
        return False
    return True


def _recover(referee: Referee, crashes: int) -> None:
    """From what is left on the flash. If that is nothing, or it crashes the box, the game is set aside."""
    journal = referee.journal
    if crashes < resume.CRASH_LOOP and _salvage(referee):
        journal.damaged_at = len(journal.record)
        return
    files.set_aside(journal.head_name)
    journal.forget()
    referee.clear()
    if crashes < resume.CRASH_LOOP:
        journal.damaged_at = 0


def _salvage(referee: Referee) -> bool:
    """The journal holds the head if that could be read, and else the newest file is the live game's."""
    journal = referee.journal
    kept = [serial for serial in files.numbers_in(archive.GAMES) if serial >= journal.serial]
    if not kept:
        return False
    serial = journal.serial if journal.serial in kept else kept[-1]
    try:
        packed = files.read(archive.OWN_FILE % serial)
        if serial == journal.serial and len(packed) >= journal.committed:
            packed += journal.pending[len(packed) - journal.committed :]
        _take_up(referee, packed, serial, 0)
    except (OSError, ValueError, Refused):
        return False
    return True


def restore(referee: Referee, length: int) -> bool:
    """From the record that a phone has offered. If that isn't a legal game, the live one stays as it was."""
    journal = referee.journal
    try:
        serial = journal.serial or archive.newest() + 1
        _take_up(referee, files.read(archive.OFFERED)[:length], serial, length)
    except (OSError, ValueError, Refused):
        referee.clear()
        if not resume.resume(referee, 0):
            _recover(referee, 0)
        return False
    finally:
        files.remove(archive.OFFERED_NAME)
    return True


def _take_up(referee: Referee, packed: bytes, serial: int, least: int) -> None:
    """Makes as much of the record as is legal the live game, if that is `least` bytes or more."""
    referee.clear()
    game, place = resume.seat(referee, packed)
    length = resume.play_on(referee, game, packed, place)
    if length < least:
        raise ValueError
    referee.journal.take_over(packed[:length], serial)
    if game.under_way():
        referee.submit(moves.make(moves.RESTART))
    else:
        referee.journal.save_head()
