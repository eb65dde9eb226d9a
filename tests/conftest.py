"""No server that a test starts may use the database, address, mail or chat of a real one."""

import os

from dagor.battles.garbage import collect_seldom

collect_seldom()

for variable in ("DAGOR_DATABASE", "DAGOR_URL", "DAGOR_HOSTS", "DAGOR_MAIL", "DAGOR_NOTICES"):
    os.environ.pop(variable, None)
