"""Playing until the server is killed, looking through what is left, and starting it again."""

import sys
from collections import Counter
from http.client import HTTPException
from itertools import cycle, islice, product
from random import Random

from tests.web.kills.audit import Auditor
from tests.web.kills.doomed import MOMENTS, Doomed, warm
from tests.web.kills.players import everyone

_REAL_WORKERS_EVERY = 13


def run(folder, kills, seed):
    """Raises `AssertionError` at the first fault, and otherwise counts what was tried."""
    chance, auditor, tried = Random(seed), Auditor(), Counter()
    players = everyone(chance)
    warm()
    _catch_up(folder, players, chance)
    auditor.audit(players.values())
    for life, (moment, name) in enumerate(islice(cycle(product(MOMENTS, players)), kills), 1):
        player = players[name]
        server = Doomed(folder, player.tables, moment, chance, not life % _REAL_WORKERS_EVERY)
        try:
            player.resume(server.port)
            if moment == "by the clock":
                player.play()
            server.start_the_clock()
            while True:
                player.play()
        except (ConnectionError, HTTPException):
            server.wait()
        except BaseException:
            server.kill()
            raise
        auditor.audit(players.values())
        tried.update(["kills", f"kills in {name}", f"kills {moment}"])
        print(f"{life}: killed {moment}, in {name}; all is well", file=sys.stderr)
        if step := player.unanswered:
            sure = sum(each.subject == step.subject for each in player.answered)
            stored = len(player.stored(step.subject)) > sure
            tried[f"unanswered steps that were {'' if stored else 'not '}stored"] += 1
    _catch_up(folder, players, chance)
    auditor.audit(players.values())
    auditor.audit_the_file()
    return {**tried, **{f"steps in {name}": len(each.answered) for name, each in players.items()}}


def _catch_up(folder, players, chance):
    """Everyone can take another step, on a server that is left alone until they have."""
    server = Doomed(folder, "", "by the clock", chance, False)
    try:
        for player in players.values():
            player.resume(server.port)
            player.play()
    finally:
        server.kill()
