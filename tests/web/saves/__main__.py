"""Make this version's fixtures, in a folder named after it: `python -m tests.web.saves`.

Do it once for each release, and commit the folder. Never remake one that has been released.
"""

import sys
from importlib import import_module
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from dagor import __version__
from dagor.web.database import opened
from dagor.web.safekeeping.backups import back_up

kept = Path(__file__).with_name(__version__)
if kept.exists():
    sys.exit(f"{kept} exists already.")
with TemporaryDirectory() as temporary:
    data, made = Path(temporary, "data"), Path(temporary, "made")
    data.mkdir()
    made.mkdir()
    (data / "secret-key").write_text("A fixture's key, which is no secret.", encoding="utf-8")
    with opened(data, "127.0.0.1", 8000, {}):
        # It imports the models, which cannot be done before Django is set up.
        import_module("tests.web.saves.making").make(made)
    back_up(made / "backup.zip", data, {})
    copytree(made, kept)
