"""What is fitted to the board."""

from dataclasses import dataclass
from typing import Literal

from device.firmware.board import boards


@dataclass(frozen=True)
class Parts:
    """The reference build, unless told otherwise. None leaves a part out. A ready-made board has its own."""

    accelerometer: Literal["lis3dh", "lis2dh12", "mpu6050", "mpu6050-clone", "mpu6500", "icm20689"] | None = (
        "lis3dh"
    )
    display: Literal["ssd1306", "sh1106"] | None = "ssd1306"
    hood: bool = True
    battery: bool = True  # on a board that takes one
    other_addresses: bool = False  # both modules have their address pin high
    display_status: bool = True  # it says whether it is on, which an SSD1306's data sheet doesn't promise
    bounce: bool = True  # the buttons' contacts chatter
    board: str = boards.DEFAULT
    calibrated: bool = True  # the chip has the fuse without which its ADC can't give a voltage

    def __post_init__(self) -> None:
        board = self.description
        if board.display:
            own = {
                "display": board.display,
                "accelerometer": board.accelerometer,
                "hood": board.has_hood,
                "other_addresses": False,
            }
            for name, part in own.items():
                object.__setattr__(self, name, part)

    @property
    def description(self) -> boards.Board:
        return boards.BOARDS[self.board]

    @property
    def runs_on_battery(self) -> bool:
        return self.battery and self.description.has_battery()


REFERENCE = Parts()
DRAWER = Parts(accelerometer="mpu6050", hood=False, board="devkit")
