"""The boards that a box is built on. Firmware, simulator, installer and wiring checks all read these."""


class Chip:
    name: str  # as esptool gives it
    pins: tuple[int, ...]  # those that exist, and that the flash leaves free
    input_only_pins: tuple[int, ...] = ()  # they have no pull-up either
    wake_pins: tuple[int, ...]
    glitching_pins: tuple[int, ...] = ()  # they dip for 80 ns whenever the radio or an ADC wakes
    image_offset: int  # of MicroPython on the flash
    mhz = 240
    # Its modelled speed. A million instructions of a desktop's MicroPython take cycles / mhz + miss_ms.
    cycles: int
    miss_ms: int
    # The fixed times of work on hidden dice. Each is over twice the longest that is modelled.
    sorting_us: int  # one hand
    drawing_us: int  # a slot, of which drawing a hand takes two to six
    thinking_us: int  # a bot's decision


class Esp32(Chip):
    name = "ESP32"
    pins = (0, 1, 2, 3, 4, 5, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 25, 26, 27) + tuple(range(32, 40))
    input_only_pins = tuple(range(34, 40))
    wake_pins = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27) + tuple(range(32, 40))
    glitching_pins = (36, 39)
    image_offset = 0x1000
    cycles = 2200
    miss_ms = 12
    sorting_us = 2700
    drawing_us = 5300
    thinking_us = 125_000


class Esp32Pico(Esp32):
    """The PICO-V3-02, which has flash and PSRAM in its package."""

    pins = (0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 12, 13, 14, 15, 19, 20, 21, 22, 25, 26, 27) + tuple(range(32, 40))


class Esp32S3(Chip):
    name = "ESP32-S3"
    pins = tuple(range(22)) + (26,) + tuple(range(33, 49))
    wake_pins = tuple(range(22))
    image_offset = 0
    cycles = 1700
    miss_ms = 3
    sorting_us = 1300
    drawing_us = 2500
    thinking_us = 60_000


class Board:
    name: str  # as `--board` takes it
    title: str
    chip: Chip
    images: dict[str, str]  # MicroPython's stock builds, by the kind of PSRAM: "quad" or "octal"
    flash_mb: int  # at least
    larger_flashes_mb: tuple[int, ...] = ()  # that it is also sold with
    psram_pins: tuple[int, ...]
    has_radio = True  # with none, no screen speaks of phones
    has_hood = True  # or a pin for its sensor, at least
    has_motor = True
    # A ready-made board comes with these. On the others they are the builder's choice.
    display: str | None = None
    accelerometer: str | None = None

    sda: int
    scl: int
    hood: int  # high when open; wakes
    motion: int  # the accelerometer's interrupt, active high; wakes
    ok: int  # buttons close to ground; only this one wakes
    minus: int
    plus: int
    peek: int
    motor: int
    piezo: int
    keys_with_resistors: tuple[str, ...] = ("ok",)  # the others rely on the chip's pull-ups
    bus_supply: int | None = None  # the I2C bus works only while this is high
    display_reset: int | None = None  # active low
    display_turned = False  # it is mounted upside down

    # An I2S amplifier, in place of the piezo.
    speaker: tuple[int, int, int] | None = None  # bit clock, word clock, data
    speaker_supply: int  # high is on

    # How the battery is read, on a board that has one.
    battery_divider: int | None = None  # the pin that gets half of its voltage
    battery_gauge = False  # a MAX17048 on the I2C bus

    def has_battery(self) -> bool:
        return self.battery_gauge or self.battery_divider is not None


class FeatherS3(Board):
    name = "feather-s3"
    title = "Adafruit Feather ESP32-S3 with 2 MB of PSRAM"
    chip = Esp32S3()
    images = {"quad": "ESP32_GENERIC_S3"}
    flash_mb = 4
    psram_pins = (26,)
    sda, scl, bus_supply = 3, 4, 7
    hood, motion = 5, 6
    ok, minus, plus, peek = 9, 10, 11, 12
    motor, piezo = 16, 17
    battery_gauge = True


class DevKitS3(Board):
    name = "devkit-s3"
    title = "ESP32-S3-DevKitC-1 with PSRAM"
    chip = Esp32S3()
    images = {"quad": "ESP32_GENERIC_S3", "octal": "ESP32_GENERIC_S3-SPIRAM_OCT"}
    flash_mb = 8
    larger_flashes_mb = (16,)
    psram_pins = (26, 33, 34, 35, 36, 37)
    sda, scl = 8, 9
    hood, motion = 5, 6
    ok, minus, plus, peek = 4, 10, 11, 12
    motor, piezo = 16, 17


class DevKit(Board):
    name = "devkit"
    title = "ESP32 DevKit with a WROVER module"
    chip = Esp32()
    images = {"quad": "ESP32_GENERIC-SPIRAM"}
    flash_mb = 4
    larger_flashes_mb: tuple[int, ...] = (8, 16)
    psram_pins = (16, 17)
    sda, scl = 21, 22
    hood, motion = 25, 26
    ok, minus, plus, peek = 4, 13, 14, 23
    motor, piezo = 19, 18


class FireBeetle(DevKit):
    name = "firebeetle"
    title = "DFRobot FireBeetle 2 ESP32-E N16R2"
    flash_mb = 16
    larger_flashes_mb = ()
    battery_divider = 34


class CyberFidget(Board):
    name = "cyber-fidget"
    title = "Cyber Fidget, revision 1.2"
    chip = Esp32Pico()
    images = {"quad": "ESP32_GENERIC-SPIRAM"}
    flash_mb = 8
    psram_pins = (9, 10)
    has_hood = has_motor = False
    display, accelerometer = "ssd1306", "lis2dh12"
    sda, scl = 22, 20
    bus_supply = 12  # the display's, which drags the bus down while it has no power
    display_reset, display_turned = 7, True
    motion = 4
    ok, minus, plus, peek = 15, 38, 39, 34  # the lower four of its six keys
    keys_with_resistors = ("minus", "plus", "peek")
    speaker, speaker_supply = (26, 27, 14), 2
    battery_gauge = True


BOARDS: dict[str, Board] = {
    board.name: board for board in (FeatherS3(), DevKitS3(), FireBeetle(), DevKit(), CyberFidget())
}
DEFAULT = FeatherS3.name
