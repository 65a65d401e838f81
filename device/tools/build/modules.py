"""Which modules go onto the box, and which of them stay in its heap.

Most new modules need no line here. One that a resident module imports at its top is resident too. One that
is imported only inside a function is loaded then, and forgotten again under `unloading.Briefly`.
"""

# Only phones and tools use these. They are matched against the end of a module's name.
NOT_FOR_THE_BOX = (
    ".cup_odds",
    ".marks",
    ".narration",
    ".navigation",
    ".odds",
    ".saved",
    "shared_rules.words",
)

# Joined into a small unit of their own, as they blank the screen at a boot.
FIRST = ("device.firmware.heap", "device.firmware.board.parts")

# Joined with all that they import, in the order in which a boot needs them.
RESIDENT = (
    "device.firmware.board.alarm",
    "device.firmware.board.buttons",
    "device.firmware.ui.input.controls",
    "device.firmware.storage.settings",
    "device.firmware.ui.display",
    "device.firmware.board.radio",
    "device.firmware.box",
    "device.firmware.ui.play.turn",
    "shared_rules.table",
)

# Never joined: what has public variables, or is reached from outside.
APART = (
    "device.firmware.board.chip",
    "device.firmware.board.flash",
    "device.firmware.board.sensor",
    "device.firmware.game.pool",
)

# Loaded only while the box starts or stops, so their names aren't brought in beforehand.
AT_THE_VERY_START_OR_END = (".crash", ".goodbye", ".lis3dh", ".mpu6050", ".power_down")

# The names that `bluffbox record` and the simulator's random generator use on the box.
KEPT_NAMES = ("NAME", "drain", "load_module", "mask", "modules", "start")
