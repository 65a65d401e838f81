"""`python package.py FOLDER android release`: buildozer and python-for-android, without Android's SDK.

Both are real, but nothing is downloaded or cross-compiled, and Gradle only leaves an empty file.
"""

import json
import os
import sys
from functools import cache
from pathlib import Path

import sh
from buildozer import Buildozer
from buildozer.targets.android import TargetAndroid
from pythonforandroid import build, toolchain
from pythonforandroid.bootstrap import Bootstrap
from pythonforandroid.bootstraps._sdl_common import SDLGradleBootstrap
from pythonforandroid.recipe import Recipe

HOME = Path(sys.argv[1])
GRADLE = """#!/bin/sh
mkdir -p build/outputs/apk/release
grep -q 'signingConfig signingConfigs' build.gradle || unsigned=-unsigned
touch "build/outputs/apk/release/$(basename "$PWD")-release$unsigned.apk"
"""


def install_platform(target):
    Path(target.android_sdk_dir, "build-tools", "35.0.0").mkdir(parents=True)
    os.environ.update(ANDROIDSDK=target.android_sdk_dir, ANDROIDAPI=target.android_api)


def prepare_build_environment(context, user_ndk_api, **_):
    context.ensure_dirs()
    context.sdk_dir = context.ndk_dir = os.environ["ANDROIDSDK"]
    context.android_api, context.ndk_api = int(os.environ["ANDROIDAPI"]), user_ndk_api


def build_recipes(order, modules, context, *_, **__):
    """Only asks the package index what would be installed beside the recipes."""
    context.hostpython, context.python_recipe = sys.executable, Recipe.get_recipe("python3", context)
    type(Recipe.get_recipe("hostpython3", context)).pip = sh.Command(sys.executable).bake("-m", "pip")
    resolved = build.process_python_modules(context, modules, context.archs[0])
    (HOME / "resolved.json").write_text(json.dumps([each.rpartition("/")[2] for each in resolved]))


def leave_no_python(bootstrap, arch):
    for folder in (f"libs/{arch.arch}", f"_python_bundle__{arch.arch}"):
        Path(folder).mkdir(parents=True)
    Path("gradlew").write_text(GRADLE)
    Path("gradlew").chmod(0o755)


@cache  # buildozer packages twice with the same command
def run_toolchain(*arguments):
    sys.argv = ["p4a", *arguments]
    toolchain.ToolchainCL()


Buildozer.global_buildozer_dir = str(HOME / "buildozer")
Buildozer.check_root = lambda buildozer: None
TargetAndroid.check_requirements = lambda target: None
TargetAndroid.install_platform = install_platform
TargetAndroid._p4a = lambda target, command, **_: run_toolchain(*command, *target.extra_p4a_args)
build.Context.prepare_build_environment = prepare_build_environment
toolchain.build_recipes = build_recipes
toolchain.check_and_install_default_prerequisites = lambda: None
Bootstrap._copy_in_final_files = lambda bootstrap: None
SDLGradleBootstrap._assemble_distribution_for_arch = leave_no_python
Buildozer().run_command(sys.argv[2:])
