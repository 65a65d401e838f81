"""The app on an Android phone. Java answers on threads of its own, so every answer hops to the loop."""

import asyncio
import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, cast

from android.activity import bind
from android.permissions import request_permissions
from android.runnable import run_on_ui_thread
from android.storage import app_storage_path
from jnius import JavaException, autoclass

from companion.link import GameStore, Keys, Link
from companion.link.android import ACTIVITY, AndroidBluetooth, permissions, permitted
from companion.words import LANGUAGES

from .networks import at_the_table

Intent = autoclass("android.content.Intent")
JavaString = autoclass("java.lang.String")
# Looked up here, because on Android's own threads pyjnius may not find the app's classes.
SafeArea = autoclass("org.bluffbox.SafeArea")
ShareSheet = autoclass("org.bluffbox.ShareSheet")
ANDROID_10 = 29
KEEP_SCREEN_ON = 0x80
RESULT_OK = -1
DOCUMENT_REQUEST = 0xB1
FILE_TYPES = {".json": "application/json", ".zip": "application/zip", ".png": "image/png"}
# How the names of Wi-Fi, hotspot and cable interfaces begin. Mobile data has private addresses too.
AT_THE_TABLE = ("wlan", "swlan", "wifi", "ap", "softap", "eth", "rndis", "usb", "ncm", "bt-pan")
HOTSPOTS = ("swlan", "ap", "softap", "wlan1", "wlan2")  # wlan0 is the Wi-Fi that the phone has joined

APP_SETTINGS = "android.settings.APPLICATION_DETAILS_SETTINGS"
FIXES = {
    "bluetooth-off": "android.bluetooth.adapter.action.REQUEST_ENABLE",
    "scan": "android.settings.BLUETOOTH_SETTINGS",
    "location-off": "android.settings.LOCATION_SOURCE_SETTINGS",
    # After two refusals Android no longer shows its question.
    "permission": APP_SETTINGS,
    "location-permission": APP_SETTINGS,
}


class Android:
    def __init__(self) -> None:
        # Beside the folder "app", which every update replaces.
        self.data_folder = Path(app_storage_path()) / "data"
        self.files_folder: Path | None = None
        self._picker = _Picker()
        _keep_clear_of_the_camera()

    def link(self, history: GameStore | None) -> Link:
        return Link(Keys(self.data_folder / "keys.json"), history, bluetooth=AndroidBluetooth)

    async def ask_permissions(self) -> bool:
        if not permitted():
            loop, answered = asyncio.get_running_loop(), asyncio.Event()
            # The answer's lists are empty when the question was interrupted, so they aren't read.
            request_permissions(permissions(), lambda *_: loop.call_soon_threadsafe(answered.set))
            # python-for-android loses an answer that comes at once. The link notices a later yes by itself.
            with suppress(TimeoutError):
                await asyncio.wait_for(answered.wait(), 5)
        return permitted()

    def can_fix(self, why: str) -> bool:
        return why in FIXES

    def fix(self, why: str) -> None:
        intent = Intent(FIXES[why])
        if FIXES[why] == APP_SETTINGS:
            intent.setData(autoclass("android.net.Uri").parse("package:" + ACTIVITY.getPackageName()))
        ACTIVITY.startActivity(intent)

    def language(self) -> str:
        code = autoclass("java.util.Locale").getDefault().getLanguage()
        return code if code in LANGUAGES else "en"

    def addresses(self) -> list[str]:
        listed = autoclass("java.util.Collections").list
        try:
            interfaces = listed(autoclass("java.net.NetworkInterface").getNetworkInterfaces())
        except JavaException:  # as when there are none
            return []
        local = [each for each in interfaces if each.getName().startswith(AT_THE_TABLE)]
        local.sort(key=lambda each: not each.getName().startswith(HOTSPOTS))
        by_interface = ([one.getHostAddress() for one in listed(each.getInetAddresses())] for each in local)
        return [address for addresses in by_interface for address in at_the_table(addresses)]

    def keep_awake(self, awake: bool) -> None:
        _keep_screen_on(awake)

    def vibrate(self, seconds: float) -> None:
        ACTIVITY.getSystemService("vibrator").vibrate(round(seconds * 1000))

    async def export(self, name: str, content: bytes) -> str | None:
        with _as_os_error():
            uri = await self._new_document(name)
            if uri is None:
                return None
            _write(uri, content)
        return name

    async def share_picture(self, name: str, png: bytes) -> str | None:
        with _as_os_error():
            if autoclass("android.os.Build$VERSION").SDK_INT >= ANDROID_10:
                uri = _add_to_pictures(name, png)
            elif (uri := await self._new_document(name)) is not None:
                _write(uri, png)
            else:
                return None
            ShareSheet.offer(ACTIVITY, uri)
        return None

    async def pick_file(self, limit: int) -> bytes | None:
        intent = Intent("android.intent.action.OPEN_DOCUMENT")
        intent.setType("*/*")  # chat apps pass JSON on under all sorts of types
        with _as_os_error():
            uri = await self._picker.pick(intent)
            if uri is None:
                return None
            with _open(uri, "r", "rb") as file:
                return file.read(limit)

    async def _new_document(self, name: str) -> Any:
        intent = Intent("android.intent.action.CREATE_DOCUMENT")
        intent.setType(FILE_TYPES[Path(name).suffix])
        # For a Python string pyjnius picks the overload for char[], which the picker ignores.
        intent.putExtra("android.intent.extra.TITLE", JavaString(name))
        return await self._picker.pick(intent)


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except JavaException as error:
        raise OSError(str(error)) from error


def _open(uri: Any, java_mode: str, mode: str) -> BinaryIO:
    handle = ACTIVITY.getContentResolver().openFileDescriptor(uri, java_mode).detachFd()
    return cast(BinaryIO, open(handle, mode))


def _write(uri: Any, content: bytes) -> None:
    with _open(uri, "wt", "wb") as file:
        file.write(content)


def _add_to_pictures(name: str, png: bytes) -> Any:
    uri = ShareSheet.newPicture(ACTIVITY, name)
    if uri is None:
        raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
    try:
        _write(uri, png)
    except (OSError, JavaException):
        ShareSheet.discard(ACTIVITY, uri)
        raise
    return uri


@run_on_ui_thread
def _keep_screen_on(on: bool) -> None:
    ACTIVITY.getWindow().setFlags(KEEP_SCREEN_ON if on else 0, KEEP_SCREEN_ON)


@run_on_ui_thread
def _keep_clear_of_the_camera() -> None:
    SafeArea.keep(ACTIVITY.getLayout())


class _Picker:
    """The system's file picker, which needs no storage permission."""

    def __init__(self) -> None:
        self._tell: Callable[[Any], object] = lambda uri: None
        # Never unbound: that would free the listener while Java may still be calling it.
        bind(on_activity_result=self._returned)

    def _returned(self, request: int, result: int, answer: Any) -> None:
        if request == DOCUMENT_REQUEST:
            self._tell(answer.getData() if result == RESULT_OK and answer is not None else None)

    async def pick(self, intent: Any) -> Any:
        """The URI, or None if the user backed out."""
        loop = asyncio.get_running_loop()
        picked: asyncio.Queue[Any] = asyncio.Queue()
        self._tell = lambda uri: loop.call_soon_threadsafe(picked.put_nowait, uri)
        intent.addCategory("android.intent.category.OPENABLE")
        ACTIVITY.startActivityForResult(intent, DOCUMENT_REQUEST)
        return await picked.get()
