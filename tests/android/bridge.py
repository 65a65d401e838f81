"""Builds what lies between the app and Android: the Java classes, and python-for-android's `android`."""

import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path

FAKES = Path(__file__).with_name("fakes")
# Only named in overloads, or looked up and never used.
EMPTY_CLASSES = [
    "android.app.PendingIntent",
    "android.content.IntentSender",
    "android.graphics.Rect",
    "android.media.AudioAttributes",
    "android.os.Bundle",
    "android.os.CancellationSignal",
    "android.os.Environment",
    "android.os.Handler",
    "android.os.VibrationAttributes",
    "android.os.VibrationEffect",
]
# The recipe writes the first of these, and compiles the second against SDL.
CONFIG = """
JAVA_NAMESPACE, JNI_NAMESPACE = "org.kivy.android", "org/kivy/android"
ACTIVITY_CLASS_NAME = "org.kivy.android.PythonActivity"
ACTIVITY_CLASS_NAMESPACE = "org/kivy/android/PythonActivity"
SERVICE_CLASS_NAME = "org.kivy.android.PythonService"
"""
COMPILED_PART = """
from jnius import autoclass
api_version = autoclass("android.os.Build$VERSION").SDK_INT
python_act = autoclass("org.kivy.android.PythonActivity")
mActivity = python_act.mActivity
def remove_presplash():
    mActivity.removeLoadingScreen()
"""


def build(folder, staged_java):
    """Fills `classes` and `python` in the folder."""
    empty = folder / "empty"
    empty.mkdir()
    for full_name in EMPTY_CLASSES:
        package, _, name = full_name.rpartition(".")
        (empty / f"{name}.java").write_text(f"package {package}; public class {name} {{}}")
    sources = [path for root in (FAKES, empty, staged_java) for path in root.rglob("*.java")]
    subprocess.run(["javac", "-d", folder / "classes", *sources], check=True)

    real = distribution("python-for-android").locate_file("pythonforandroid/recipes/android/src/android")
    package = shutil.copytree(real, folder / "python" / "android")
    (package / "config.py").write_text(CONFIG)
    (package / "_android.py").write_text(COMPILED_PART)
