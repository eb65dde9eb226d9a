"""Starts Dagor from this folder, with nothing installed but Python 3.11 or newer.

python run.py               open the table in a browser
python run.py COMMAND ...   run a `dagor` command: serve, play, simulate, army, company and more
python run.py check         run every check
python run.py sweep         run the long tests
python run.py bench PATH    measure the engine's speed against a baseline program
"""

from __future__ import annotations

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOG = ROOT / "build" / "install.log"
# pip takes a half-copied library for a whole one, so if this is left behind `.venv` is made anew.
UNFINISHED = ROOT / "build" / "unfinished"
WINDOWS = sys.platform == "win32"
TOOLS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(TOOLS / ("python.exe" if WINDOWS else "python"))
PIP_INSTALL = [PYTHON, "-P", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
# Either variable could put another copy of Dagor ahead of the installed one.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PYTHONHOME")}
# Only one pass of the tests is given this, and the others use SQLite.
TEST_DATABASE = ENVIRONMENT.pop("DAGOR_TEST_DATABASE", "")

PYTEST = [
    PYTHON,
    "-m",
    "pytest",
    "-q",
    "--numprocesses=auto",
    "--maxprocesses=8",
    "--dist=worksteal",
]
PYTEST_INSTALLED = [*PYTEST, "--override-ini=pythonpath=."]
RULE_TESTS = ["tests/core", "tests/games", "--ignore=tests/games/sbg/test_random_play.py"]
# The web tests that a database has most bearing on, which are run on PostgreSQL as well.
STORING = "accounts backups campaigns companion_taps lab leagues live old_saves server storage"
STORAGE_TESTS = [f"tests/web/test_{name}.py" for name in STORING.split()]
LINT_IMPORTS = """
import sys
from importlinter.cli import lint_imports_command
sys.path.insert(0, "src")
lint_imports_command(["--no-logo"])
"""


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - whichever Python the user has runs this file
        sys.exit(f"Dagor needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command, *rest = arguments or ["serve"]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command.startswith("-"):
        command, rest = "serve", arguments
    if command == "check":
        return check()
    install(dev=command == "sweep")
    if command == "sweep":
        return run_here([*PYTEST_INSTALLED, "-m", "sweep", *rest])
    if command == "bench":
        return hand_over([str(ROOT / "benchmarks" / "speed.py"), *rest])
    return hand_over(["-m", "dagor", command, *rest])


def hand_over(arguments: list[str]) -> int:
    """Become the environment's Python, so that signals and the exit status are its own."""
    command = [PYTHON, "-P", *arguments]
    if not WINDOWS:
        os.execve(PYTHON, command, ENVIRONMENT)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=ENVIRONMENT)


def check() -> int:
    """Run all of the checks, whichever fail.

    The source is checked, and the rules are tested interpreted, while the engine compiles. All the
    tests then run on the installed copy, which is much the quicker if it is compiled.
    """
    install(dev=True, dagor_too=False)
    of_the_source = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PYTHON, "-c", LINT_IMPORTS],
        "rule tests, interpreted": [PYTHON, "-m", "pytest", "-q", *RULE_TESTS],
    }
    with ThreadPoolExecutor(1) as beside:
        installing = beside.submit(install, dev=True)
        failed = failures(of_the_source)
        installing.result()
    if is_compiled() or os.environ.get("DAGOR_REQUIRE_COMPILED") == "1":
        failed += failures({"tests, compiled": [*PYTEST_INSTALLED, "-m", "not sweep"]})
    else:
        say("Skipping the compiled tests: Dagor is installed interpreted.")
        failed += failures({"tests, interpreted": PYTEST})
    if not check_postgresql():
        failed.append("tests, on PostgreSQL")
    print(f"\nFailed: {'; '.join(failed)}." if failed else "\nAll checks passed.")
    return 1 if failed else 0


def failures(checks: dict[str, list[str]]) -> list[str]:
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if run_here(command) != 0:
            failed.append(name)
    return failed


def check_postgresql() -> bool:
    print("\n== tests, on PostgreSQL", flush=True)
    if TEST_DATABASE:
        return run_here([*PYTEST_INSTALLED, *STORAGE_TESTS], DAGOR_TEST_DATABASE=TEST_DATABASE) == 0
    required = os.environ.get("DAGOR_REQUIRE_POSTGRESQL") == "1"
    print(f"{'Failed' if required else 'Skipped'}: DAGOR_TEST_DATABASE names no PostgreSQL.")
    return not required


def run_here(command: list[str], **variables: str) -> int:
    return subprocess.call(command, cwd=ROOT, env=ENVIRONMENT | variables)


def install(dev: bool, dagor_too: bool = True) -> None:
    """Bring `.venv` up to date with this folder, doing only what is needed."""
    import tomllib

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    libraries = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    extras = settings["project"]["optional-dependencies"]
    with only_installer():
        make_environment()
        install_libraries("libraries", libraries)
        if os.environ.get("DAGOR_DATABASE"):
            install_libraries("PostgreSQL driver", extras["postgresql"])
        if dev:
            install_libraries("checking tools", extras["dev"])
        if dagor_too:
            install_dagor()


def make_environment() -> None:
    import venv

    if UNFINISHED.exists() or not os.path.exists(PYTHON):
        UNFINISHED.touch()
        venv.create(VENV, clear=True, symlinks=not WINDOWS)
    if not installed("pip"):
        UNFINISHED.touch()
        step("Making an environment in .venv", [PYTHON, "-P", "-m", "ensurepip"])
    UNFINISHED.unlink(missing_ok=True)


def install_libraries(name: str, requirements: list[str]) -> None:
    wanted = fingerprint([ROOT / "constraints.txt"], *requirements)
    if is_stamped(name, wanted):
        return
    UNFINISHED.touch()
    try:
        step(f"Installing the {name}", [*PIP_INSTALL, "-c", "constraints.txt", *requirements])
        stamp(name).write_text(wanted)
    finally:
        # A failed download has changed nothing, and must not cost an offline user what works.
        if is_stamped(name, wanted) or b"Installing collected packages" not in LOG.read_bytes():
            UNFINISHED.unlink()


def install_dagor() -> None:
    files = [path for path in (ROOT / "src" / "dagor").rglob("*") if is_source(path)]
    wanted = fingerprint([ROOT / "pyproject.toml", ROOT / "setup.py", *files])
    if is_stamped("source", wanted):
        return
    stamp("source").unlink(missing_ok=True)
    for old in installed("dagor*"):
        shutil.rmtree(old)
    step(
        "Installing Dagor (compiling a new engine takes several minutes)",
        [*PIP_INSTALL, "--verbose", "--no-deps", "--no-build-isolation", "."],
    )
    stamp("source").write_text(wanted)
    if not is_compiled() and not stamp("told").exists():
        stamp("told").touch()
        say(
            "No working C compiler was found, so Dagor runs interpreted: the same games, but slow "
            f"simulations. For full speed install one, then delete {VENV}. Details are in {LOG}."
        )


def is_source(path: Path) -> bool:
    return path.is_file() and "__pycache__" not in path.parts


def installed(pattern: str) -> list[Path]:
    folder = "Lib/site-packages" if WINDOWS else "lib/python*/site-packages"
    return list(VENV.glob(f"{folder}/{pattern}"))


def is_compiled() -> bool:
    return bool(installed("dagor/engine__mypyc.*"))


def fingerprint(files: Iterable[Path], *words: str) -> str:
    digest = sha256(" ".join(words).encode())
    for path in sorted(files):
        digest.update(os.fsencode(path.relative_to(ROOT)) + path.read_bytes())
    return digest.hexdigest()


def stamp(name: str) -> Path:
    return VENV / f"dagor {name}.stamp"


def is_stamped(name: str, wanted: str) -> bool:
    return stamp(name).exists() and stamp(name).read_text() == wanted


@contextmanager
def only_installer() -> Iterator[None]:
    """Wait for any other start to finish installing.

    SQLite has the standard library's one lock that works on every system and ends with its holder.
    """
    LOG.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(LOG.with_suffix(".lock"), timeout=0)) as lock:
        told = False
        while not took(lock):
            if not told:
                say("Waiting for another start of Dagor to finish installing.")
            told = True
            time.sleep(0.1)
        yield


def took(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def step(title: str, command: list[str]) -> None:
    """Run a command with a dot for every two seconds, and show its output only if it fails."""
    say(f"{title} ", end="")
    started = time.monotonic()
    with (
        LOG.open("wb") as log,
        subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=log, stderr=log) as process,
    ):
        while process.returncode is None:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                say(".", end="")
    if process.returncode != 0:
        ending = LOG.read_text(encoding="utf-8", errors="replace").splitlines()[-30:]
        sys.exit("\n".join([" failed:", *ending, f"The whole output is in {LOG}."]))
    say(f" {time.monotonic() - started:.0f} s")


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        say("\nStopped. The same command picks up from here.")
        sys.exit(130)
    except (OSError, sqlite3.Error) as problem:
        sys.exit(f"Cannot set Dagor up in {ROOT}: {problem}")
