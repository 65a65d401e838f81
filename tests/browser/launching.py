"""How the tests start Chromium, kept to this computer."""

import os
import shutil

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
]


def chromium_options(*names):
    """For Playwright's `launch`. The `names` lead to loopback, and no other name resolves."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Install chromium, or name it in CHROMIUM."
    rules = [f"MAP {name} 127.0.0.1" for name in names] + ["MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1"]
    return {"executable_path": program, "args": [*_FLAGS, "--host-resolver-rules=" + ", ".join(rules)]}
