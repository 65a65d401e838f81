"""The workflow's own shell steps, with a key made as docs/android.md says."""

import base64
import os
import re
import shlex
import subprocess

import pytest

from tests.android import workflow
from tests.android.test_packaging import VERSION

PASSWORD = "only for this test"


def run(name, folder=workflow.ROOT, **environment):
    command = ["bash", "-e", "-c", workflow.step(name)["run"]]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def secret(tmp_path_factory):
    folder = tmp_path_factory.mktemp("key")
    command = re.search("^keytool .*", (workflow.ROOT / "docs/android.md").read_text(), re.MULTILINE)[0]
    subprocess.run([*shlex.split(command), "-storepass", PASSWORD], cwd=folder, check=True)
    return base64.encodebytes((folder / "bluffbox.p12").read_bytes()).decode()


def test_the_key_is_unpacked_where_the_build_looks_for_it(secret, tmp_path):
    done = run("Unpack the signing key", KEYSTORE=secret, PASSWORD=PASSWORD, RUNNER_TEMP=str(tmp_path))
    build = workflow.step("Build the APK")["env"]
    assert done.stdout.startswith(build["P4A_RELEASE_KEYALIAS"] + ",")
    assert os.path.isfile(build["P4A_RELEASE_KEYSTORE"].replace("${{ runner.temp }}", str(tmp_path)))


@pytest.mark.parametrize("wrong", [{"KEYSTORE": ""}, {"PASSWORD": ""}, {"PASSWORD": "another one"}])
def test_without_its_key_the_workflow_stops_before_the_build(secret, tmp_path, wrong):
    right = {"KEYSTORE": secret, "PASSWORD": PASSWORD, "RUNNER_TEMP": str(tmp_path)}
    assert run("Unpack the signing key", **right | wrong).returncode == 1


@pytest.mark.parametrize(("tag", "status"), [("v" + VERSION, 0), ("v0.0.1", 1)])
def test_a_tag_has_to_be_the_projects_version(tag, status):
    assert run("Check the tag", GITHUB_REF_NAME=tag).returncode == status
