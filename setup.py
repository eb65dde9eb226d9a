"""Compiles the engine and the bots with mypyc. Without a C compiler they install as source."""

import os
import re
import sys
import sysconfig
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from shutil import copytree, rmtree
from tempfile import TemporaryDirectory
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

COMPILED = ["core", "games/sbg", "bots"]
# Exceptions and set-up code gain nothing from compiling.
INTERPRETED = {
    "__init__.py",
    "data_steps.py",
    "errors.py",
    "reach.py",
    "refereeing.py",
    "march.py",
    "marshal.py",
    "plans.py",
    "siege_gestures.py",
    "sweeps.py",
    "standing_orders.py",
}
SOURCES = [
    path
    for folder in COMPILED
    for path in sorted(Path("src/dagor", folder).glob("*.py"))
    if path.name not in INTERPRETED
]
FLAGS = [
    # Fused multiply-adds round differently, and games would diverge from the interpreted build.
    "-ffp-contract=off",
    # These let the compiler inline square roots and calls, and compare without branching.
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fno-plt",
    "-fno-semantic-interposition",
]
# GCC can share out its optimising among the cores, for code as fast. Not every compiler can.
# The engine's smallest functions look large to it, because of their checks for errors.
FOR_GCC = ["-flto=auto", "--param=max-inline-insns-auto=80"]
ATTEMPTS: list[list[str]] = [FOR_GCC, []] if sys.platform == "linux" else [[]]
# Half of the C is run once on import, or only unpacks a call from Python. Told so, GCC spends
# little time on it.
SELDOM_RUN = {
    r"char CPyDef_\w+__top_level__\(": 'optimize("O0")',
    r"PyObject \*CPyPy_": "cold",
}
CACHE = Path("build/engine")


class Build(build):
    """Starts from nothing, so that no module of an earlier build can hide or outlive its source."""

    def run(self) -> None:
        rmtree(self.build_lib, ignore_errors=True)
        super().run()


class BuildEngine(build_ext):
    """Adds all of the compiled modules or none, and compiles only if their sources changed."""

    def run(self) -> None:
        if self.editable_mode:
            self.extensions = []  # Compiled modules beside the source would hide every later edit.
            return
        modules = CACHE / fingerprint()
        if modules.exists() or self.compile_to(modules):
            copytree(modules, self.build_lib, dirs_exist_ok=True)
        else:
            self.warn("Dagor will run interpreted, because no C compiler could build it.")

    def compile_to(self, modules: Path) -> bool:
        rmtree(CACHE, ignore_errors=True)
        CACHE.mkdir(parents=True)
        for engine_flags in ATTEMPTS:
            with TemporaryDirectory(dir=CACHE) as scratch:
                self.distribution.ext_modules = extensions(os.path.relpath(scratch), engine_flags)
                compiler = build_ext(self.distribution)
                compiler.build_temp, compiler.build_lib = scratch, os.path.join(scratch, "modules")
                compiler.parallel = os.cpu_count()
                compiler.ensure_finalized()
                try:
                    compiler.run()
                except (CCompilerError, ExecError, PlatformError) as error:
                    self.warn(str(error))
                else:
                    Path(compiler.build_lib).rename(modules)
                    return True
        return False


def fingerprint() -> str:
    """Of everything that the compiled modules are made from."""
    digest = sha256(f"{version('mypy')} {sysconfig.get_config_var('EXT_SUFFIX')}".encode())
    for path in [Path("setup.py"), *SOURCES]:
        digest.update(path.as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def extensions(folder: str, engine_flags: list[str]) -> list[Any]:
    """The engine as one library, then a small module for each source that loads it from there."""
    from mypyc.build import mypycify

    only_the_engine = ["--config-file=", "--no-site-packages", "--follow-imports=silent"]
    made = mypycify(
        [*only_the_engine, *(path.as_posix() for path in SOURCES)],
        opt_level="3",
        debug_level="0",
        group_name="dagor.engine",
        target_dir=folder,
        # Small files compile faster, but only the link can inline from one into another.
        multi_file=bool(engine_flags),
    )
    if sys.platform != "win32":
        for extension in made:
            extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
    if engine_flags:
        made[0].include_dirs.append(os.path.join(folder, "dagor"))
        for path in Path(folder).rglob("__native_*.c"):
            mark_seldom_run(path)
    made[0].extra_compile_args += engine_flags
    made[0].extra_link_args += engine_flags
    return made


def mark_seldom_run(path: Path) -> None:
    code = path.read_text(encoding="utf-8")
    for start, attribute in SELDOM_RUN.items():
        code = re.sub(f"^(?={start})", f"__attribute__(({attribute})) ", code, flags=re.MULTILINE)
    path.write_text(code, encoding="utf-8")


# The empty extension marks the wheel as one for this platform; `BuildEngine` makes the real ones.
setup(
    ext_modules=[Extension("dagor.engine", [])],
    cmdclass={"build": Build, "build_ext": BuildEngine},
)
