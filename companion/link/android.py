"""bleak's python-for-android backend, with its defects mended. docs/android.md lists them.

This reaches into the private parts of one pinned bleak. tests/android runs it over that backend.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace
from typing import Any

from android.permissions import check_permission
from bleak.backends.p4android import client, scanner
from jnius import JavaException, autoclass, cast

from shared_rules.refusal import Unavailable

from .bluetooth import Bluetooth
from .pace import Pace
from .waits import Waits

log = logging.getLogger(__name__)

ACTIVITY = autoclass("org.kivy.android.PythonActivity").mActivity
ADAPTER_ON = 12
ANDROID_12 = 31
SCANS_IN_A_WINDOW = 5

BluetoothGatt = autoclass("android.bluetooth.BluetoothGatt")
PRIORITIES = {
    Pace.QUICK: BluetoothGatt.CONNECTION_PRIORITY_HIGH,
    Pace.READY: BluetoothGatt.CONNECTION_PRIORITY_BALANCED,
    Pace.SLOW: BluetoothGatt.CONNECTION_PRIORITY_LOW_POWER,
}

# Java holds a bare pointer to each scanner's and client's callbacks, and may still call after a close.
# If Python had freed them by then, the app would crash.
_never_freed: list[object] = []

# Type checkers see these modules as empty off Android.
_client: Any = client
_scanner: Any = scanner


def _from_android_12() -> bool:
    return autoclass("android.os.Build$VERSION").SDK_INT >= ANDROID_12


def permissions() -> list[str]:
    names = ["BLUETOOTH_SCAN", "BLUETOOTH_CONNECT"] if _from_android_12() else ["ACCESS_FINE_LOCATION"]
    return ["android.permission." + name for name in names]


def permitted() -> bool:
    return all(map(check_permission, permissions()))


def obstacle() -> str | None:
    """What keeps this phone from scanning. bleak doesn't tell these apart, and misses the last."""
    adapter = autoclass("android.bluetooth.BluetoothAdapter").getDefaultAdapter()
    if adapter is None:
        return "adapter"
    if not permitted():
        return "permission" if _from_android_12() else "location-permission"
    if adapter.getState() != ADAPTER_ON:
        return "bluetooth-off"
    if not _from_android_12():
        settings = autoclass("android.provider.Settings$Secure")
        if not settings.getInt(ACTIVITY.getContentResolver(), "location_mode", 0):
            return "location-off"
    return None


def _granted(names: list[str], answer: Callable[[list[str], list[bool]], None]) -> None:
    answer(names, [True] * len(names))


# bleak would ask for the location on every Android, and never for Bluetooth.
_scanner.request_permissions = _granted


@contextmanager
def _may_fail(what: str) -> Iterator[None]:
    """Java throws when Bluetooth has been switched off or the permission is gone."""
    try:
        yield
    except JavaException as error:
        log.warning("Bluetooth failed, %s: %r", what, error)


class Scanner(_scanner.BleakScannerP4Android):
    async def start(self) -> None:
        _never_freed.append(self)
        await super().start()

    async def stop(self) -> None:
        self.close()

    def close(self) -> None:
        """bleak's own stop leaves "already scanning" set for good if Java throws."""
        java: Any = self._BleakScannerP4Android__javascanner
        self._BleakScannerP4Android__javascanner: Any = None
        _scanner.BleakScannerP4Android._BleakScannerP4Android__scanner = None
        self.seen_devices: dict[str, Any] = {}  # Android limits how many Java objects we may hold
        if java is not None:
            # Uncast, it would suit stopScan(PendingIntent) just as well in pyjnius's eyes.
            callback = cast("android.bluetooth.le.ScanCallback", self._BleakScannerP4Android__callback.java)
            with _may_fail("stopping the scan"):
                java.stopScan(callback)


class Client(_client.BleakClientP4Android):
    _gatt: Any = None

    # bleak keeps the GATT object only once it has connected, so it is caught here as it is made.
    @property
    def _BleakClientP4Android__device(self) -> Any:
        return SimpleNamespace(connectGatt=self._connect_gatt)

    @_BleakClientP4Android__device.setter
    def _BleakClientP4Android__device(self, device: Any) -> None:
        self._device = device

    def _connect_gatt(self, *arguments: Any) -> Any:
        _never_freed.append(self)
        self._gatt = self._device.connectGatt(*arguments)
        return self._gatt

    def ask_for(self, pace: Pace) -> None:
        if self._gatt is not None:
            with _may_fail("changing pace"):
                self._gatt.requestConnectionPriority(PRIORITIES[pace])

    async def disconnect(self) -> None:
        """bleak's own waits for a callback that may never come, and closes only after it."""
        self.close()

    def close(self) -> None:
        gatt, self._gatt = self._gatt, None
        self.services = None  # Android limits how many Java objects we may hold
        if gatt is not None:
            with _may_fail("disconnecting"):
                gatt.disconnect()
            with _may_fail("closing"):
                gatt.close()


class AndroidBluetooth(Bluetooth):
    def __init__(
        self, scanner_options: Mapping[str, Any], client_options: Mapping[str, Any], waits: Waits
    ) -> None:
        super().__init__(
            {**scanner_options, "backend": Scanner}, {**client_options, "backend": Client}, waits
        )
        self._scans: deque[float] = deque(maxlen=SCANS_IN_A_WINDOW)

    @asynccontextmanager
    async def scanning(self, saw: Callable[[str, str | None], None]) -> AsyncIterator[None]:
        if why := obstacle():
            raise Unavailable(why)
        loop = asyncio.get_running_loop()
        # One scan too many would start without an error, and find nothing.
        if len(self._scans) == SCANS_IN_A_WINDOW:
            await asyncio.sleep(self._scans[0] + self._waits.scan_window - loop.time())
        self._scans.append(loop.time())
        async with super().scanning(saw):
            yield

    def ask_for(self, pace: Pace) -> None:
        backend: Any = self._client and self._client._backend
        if backend:
            backend.ask_for(pace)

    def let_go(self) -> None:
        for owner in (self._scanner, self._client):
            backend: Any = owner and owner._backend
            if backend:
                backend.close()
