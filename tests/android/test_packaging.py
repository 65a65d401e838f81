"""What buildozer and python-for-android make of the staged folder."""

import ast
import re
import tomllib
from xml.etree import ElementTree

import pytest
from pythonforandroid.recipes.pyjnius import PyjniusRecipe

from tests.android import apk_python, workflow
from tests.android.phone import CONNECT, LOCATION, SCAN

PYPROJECT = tomllib.loads((workflow.ROOT / "pyproject.toml").read_text())
VERSION = PYPROJECT["project"]["version"]


@pytest.fixture
def manifest(packaged):
    text = (packaged.dist / "src/main/AndroidManifest.xml").read_text()
    return ElementTree.fromstring(re.sub(r"(?<=\s)android:", "", text))


def test_the_manifest_has_what_the_app_asks_for_and_no_location_from_android_12(manifest):
    declared = {each.attrib.pop("name"): each.attrib for each in manifest.iter("uses-permission")}
    assert declared == {
        SCAN: {"usesPermissionFlags": "neverForLocation"},
        CONNECT: {},
        LOCATION: {"maxSdkVersion": "30"},
        "android.permission.BLUETOOTH": {"maxSdkVersion": "30"},
        "android.permission.BLUETOOTH_ADMIN": {"maxSdkVersion": "30"},
        "android.permission.INTERNET": {},
        "android.permission.VIBRATE": {},
    }


def test_the_release_can_be_neither_debugged_nor_backed_up(manifest):
    application = manifest.find("application")
    assert (application.get("debuggable"), application.get("allowBackup")) == (None, "false")


def test_the_version_code_is_made_of_the_projects_version(manifest):
    major, minor, patch = map(int, VERSION.split("."))
    assert max(minor, patch) < 100, "a later version could get a lower code"
    assert manifest.get("versionName") == VERSION
    assert manifest.get("versionCode") == f"1026{major * 10_000 + minor * 100 + patch}"


def test_the_workflow_gets_a_signed_apk_where_it_looks_for_one(packaged, staged):
    gradle = (packaged.dist / "build.gradle").read_text()
    assert set(re.findall(r'getenv\("(\w+)"\)', gradle)) == set(workflow.step("Build the APK")["env"])
    wanted = workflow.JOBS["apk"]["steps"][-1]["with"]["path"].removeprefix("build/android/")
    assert [path.name for path in staged.glob(wanted)] == [f"bluffbox-{VERSION}-arm64-v8a-release.apk"]


def test_gradle_is_given_bleaks_java_and_ours(packaged, staged):
    assert f"srcDir '{staged.resolve() / 'java'}'" in (packaged.dist / "build.gradle").read_text()
    assert {path.stem for path in (staged / "java").rglob("*.java")} == {
        "PythonScanCallback",
        "PythonBluetoothGattCallback",
        "SafeArea",
        "ShareSheet",
    }


def test_every_staged_file_reaches_the_phone(packaged, staged):
    def files(folder):
        return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}

    wanted = {re.sub(r"\.py$", ".pyc", name) for name in files(staged / "app")}
    assert wanted - files(packaged.app) == set()


def test_nothing_is_imported_anywhere_that_the_apk_lacks(packaged, staged):
    imported = set()
    for path in (staged / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    python = apk_python.describe(packaged)
    # Such as lzma, which is there but stands on _lzma.
    needed = imported | {"_" + name for name in imported} & apk_python.LIBRARIES.keys()
    assert {name for name in needed if not apk_python.has(python, name)} == set()


def test_the_resolver_finds_a_pure_python_wheel_for_every_dependency(packaged):
    wheels = [name for name in packaged.resolved if name.endswith(".whl")]
    assert wheels, "the resolver didn't reach the package index"
    assert [name for name in wheels if not name.endswith("-none-any.whl")] == []
    assert re.findall(r".*\(ignored\)", packaged.log) == [], "a dependency would be left out"


def test_these_tests_have_the_apks_pyjnius_and_the_workflows_buildozer():
    pins = PYPROJECT["dependency-groups"]["android"]
    install = workflow.step("Install buildozer and what it compiles with")["run"]
    assert f"pyjnius=={PyjniusRecipe._version}" in pins
    assert re.search(r"buildozer==\S+", install)[0] in pins
