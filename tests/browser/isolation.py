"""A network of the tests' own, with nothing in it but loopback.

Whatever its flags, Chromium asks the system for a route to a public IPv6 address. Here it has none.
"""

import ctypes
import fcntl
import socket
import struct
import sys

CLONE_NEWNET = 0x40000000
SIOCSIFFLAGS = 0x8914
IFF_UP = 1


def leave_the_network():
    """For this thread and what it starts. It takes root on Linux; elsewhere the flags have to do."""
    if sys.platform == "linux" and ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0:
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
