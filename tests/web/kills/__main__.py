"""`python -m tests.web.kills KILLS [SEED]`, on a temporary folder and any DAGOR_TEST_DATABASE."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from dagor.web.database import opened
from tests import conftest  # noqa: F401 - it forgets the settings of any real server
from tests.web.vaults import empty_database

kills, seed = map(int, [*sys.argv[1:], 1][:2])
with TemporaryDirectory() as temporary, empty_database() as url:
    os.environ["DAGOR_DATABASE"] = url
    with opened(Path(temporary), "127.0.0.1", 0):
        # It imports the models, which cannot be done before Django is set up.
        ordeal = import_module("tests.web.kills.ordeal")
    print(json.dumps(ordeal.run(Path(temporary), kills, seed), indent=2, sort_keys=True))
