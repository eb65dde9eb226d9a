"""Each way to install Dagor, in a new environment, on the Python in DAGOR_TEST_PYTHON or this one.

Every `compiled` case compiles the engine afresh, so choose among them with `-k`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT

pytestmark = pytest.mark.sweep

PYTHON = os.environ.get("DAGOR_TEST_PYTHON", sys.executable)
SMOKE = Path(__file__).with_name("smoke.py")


def run(*command, cwd):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-4000:]
    return done.stdout.decode(errors="replace")


@pytest.fixture
def checkout(tmp_path):
    """The files as they stand, committed or not, in a repository of their own."""
    folder = tmp_path / "checkout"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Dagor", "-c", "user.email=dagor@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "--message=Everything", cwd=folder)
    return folder


def wheel(python, checkout):
    run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir=dist", ".", cwd=checkout)
    return next(checkout.glob("dist/dagor-*.whl"))


def sdist(python, checkout):
    run(python, "-m", "pip", "install", "build", cwd=checkout)
    run(python, "-m", "build", "--sdist", cwd=checkout)
    return next(checkout.glob("dist/dagor-*.tar.gz"))


def git(python, checkout):
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("package", [wheel, sdist, git])
@pytest.mark.parametrize("build", ["interpreted", "compiled"])
def test_it_runs_with_the_checkout_gone(package, build, checkout, tmp_path, monkeypatch):
    if build == "interpreted":
        if sys.platform == "win32":
            pytest.skip("Windows ignores CC.")
        monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    run(PYTHON, "-m", "venv", "an environment", cwd=tmp_path)
    python = (
        tmp_path / "an environment" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    )
    run(python, "-m", "pip", "install", "--no-compile", package(python, checkout), cwd=tmp_path)
    checkout.rename(tmp_path / "gone")
    assert f"Dagor works, {build}" in run(python, SMOKE, build, cwd=tmp_path)
