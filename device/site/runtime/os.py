"""MicroPython's own `os`, and the browser's secure randomness, which its wasm build lacks."""

import page
import uos


def urandom(count: int) -> bytes:
    return bytes.fromhex(page.random(count))


def __getattr__(name: str) -> object:
    return getattr(uos, name)
