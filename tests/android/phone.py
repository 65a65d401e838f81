"""The fake phone of fakes/fake/Phone.java, with a box at the far end of its Bluetooth."""

import sys

import jnius_config

from shared_rules import wire

SCAN, CONNECT, LOCATION = (
    "android.permission." + name for name in ("BLUETOOTH_SCAN", "BLUETOOTH_CONNECT", "ACCESS_FINE_LOCATION")
)
ON, OFF = 12, 10
BALANCED, HIGH, LOW_POWER = 0, 1, 2
_never_freed = []


def start_java(bridge):
    """Once in a process, with the folder that bridge.build has filled."""
    jnius_config.add_classpath(str(bridge / "classes"))
    jnius_config.add_options("--add-opens=java.base/java.io=ALL-UNNAMED", "-XX:TieredStopAtLevel=1")
    sys.path.insert(0, str(bridge / "python"))


def new_phone(folder, box):
    """`box` has `connected()`, `disconnected()` and `receive(packet)`, which returns its answer."""
    from jnius import PythonJavaClass, autoclass, java_method

    class FarEnd(PythonJavaClass):
        __javainterfaces__ = ["fake/Phone$Box"]
        __javacontext__ = "app"

        @java_method("()V")
        def connected(self):
            box.connected()

        @java_method("()V")
        def disconnected(self):
            box.disconnected()

        @java_method("(Ljava/lang/String;)Ljava/lang/String;")
        def hear(self, packet):
            return box.receive(bytes.fromhex(packet)).hex()

    phone = autoclass("fake.Phone")(str(folder))
    _never_freed.append(FarEnd())
    phone.setBox(_never_freed[-1], wire.SERVICE, wire.TO_BOX, wire.TO_PHONE)
    phone.setApi(35)
    phone.setLanguage("en")
    return phone


def open_gatts(phone):
    return [gatt for gatt in phone.gatts.toArray() if not gatt.closed]
