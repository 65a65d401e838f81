"""How much heap the firmware would have on this board, with Bluetooth on.

On an ESP32, Python's heap starts at 56 KB and grows by taking free blocks from the system's heap, which
lies in several regions and which Bluetooth draws on too. gc.mem_free() counts only the largest of those
blocks, so alone it says too little.
"""

from device.problem import Problem
from device.tools.commands.flash.repl import Board

NEEDED_KB = 133  # what the simulator's 200 KB, on 64 bits, come to on the chip

_KB = 1024
_SMALLEST_PIECE = 4 * _KB  # Python spends 2 KB more than it needs on each new piece
_SYSTEM_RESERVE = 8 * _KB  # an allowance for what I2C and connected phones take later
_MALLOC_CAP_SPIRAM = 1 << 10

_MEASURE = """
import bluetooth, esp32, gc
def measure():
    radio = bluetooth.BLE()
    try:
        radio.active(True)
    except (OSError, MemoryError):
        return None
    gc.collect()
    regions = esp32.idf_heap_info(esp32.HEAP_DATA)
    python = gc.mem_alloc() + gc.mem_free()
    radio.active(False)
    return python, [largest for total, free, largest, least in regions]
measured = measure()
"""


def free_kb(board: Board) -> int:
    """What the installer's own code takes counts as free, since it is gone when the box starts."""
    # In two steps, so that nothing the radio prints as it starts is taken for the answer.
    board.link.exec(_MEASURE)
    measured = board.link.eval("measured")
    if not measured:
        raise Problem(
            "The board's Bluetooth didn't start. Unplug the board, plug it in again, "
            "and run the same command again. If that fails too, use another board."
        )
    python, blocks = measured
    uncounted = sorted(blocks)[:-1]
    usable = sum(block for block in uncounted if block >= _SMALLEST_PIECE)
    return max(0, python + usable - _SYSTEM_RESERVE) // _KB


def has_psram(board: Board) -> bool:
    """Only the PSRAM image can see any. It also starts on a board that has none."""
    board.link.exec("import esp32")
    return bool(board.link.eval(f"esp32.idf_heap_info({_MALLOC_CAP_SPIRAM})"))
