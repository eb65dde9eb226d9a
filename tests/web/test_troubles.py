"""A server that is killed, a disk that is full and a worker that dies."""

import errno
import json
import os
import signal
import sys
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from time import monotonic, sleep
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection
from psycopg.errors import DiskFull

from dagor.battles.thinking import Thinker
from dagor.web.campaigns.computer import CAMPAIGNS
from dagor.web.dispatcher import BATTLES, Dispatcher
from dagor.web.safekeeping import troubles
from tests import processes
from tests.battles.test_workers import ENDLESS
from tests.browser.server import Server
from tests.lab.staging import skirmish
from tests.web.kills.audit import Auditor
from tests.web.kills.players import NoRoom, everyone
from tests.web.vaults import POSTGRESQL, Vault
from tests.web.warlords import Warlord

linux = pytest.mark.skipif(sys.platform != "linux", reason="It forks, reads /proc or sets limits")


@pytest.mark.sweep
@linux
def test_nothing_is_lost_repeated_or_half_done_however_the_server_is_killed():
    environment = {"PYTHONPATH": os.pathsep.join(map(str, [processes.TESTED, processes.ROOT]))}
    ordeal = processes.start("-m", "tests.web.kills", 200, environment=environment)
    printed, logged = ordeal.communicate()
    assert (ordeal.returncode, "Traceback" in logged) == (0, False), logged
    tried = json.loads(printed)
    assert tried["kills"] == 200
    assert tried["unanswered steps that were stored"] > 10
    assert tried["unanswered steps that were not stored"] > 10


@pytest.mark.skipif(bool(POSTGRESQL), reason="It is SQLite that can be given a size")
def test_a_database_with_no_room_says_so_and_keeps_nothing_of_the_request(vault):
    vault.restore()
    wish = {"scenario": "defence-of-osgiliath", "side": "good", "opponent": None}
    with vault.connected():
        ann = Warlord("Otto")
        ann.client.raise_request_exception, before = False, vault.everything()
        connection.cursor().execute("VACUUM")
        connection.cursor().execute("PRAGMA max_page_count=1")
        war = {"do": "found", "name": "War", "by:gondor": "me", "by:mordor": "link"}
        for answer in (ann.visitor.send("post", "/games", wish), ann.post("/campaigns/new", **war)):
            assert answer.status_code == 507
            assert "disk is full, so it cannot save. Nothing that was saved" in answer.text
        assert vault.everything() == before
        connection.cursor().execute("PRAGMA max_page_count=1000000")
        assert ann.visitor.send("post", "/games", wish).status_code == 201


def test_only_the_disk_is_blamed_on_the_disk():
    wrapped = OperationalError()
    wrapped.__cause__ = DiskFull()
    assert troubles.trouble(wrapped) == troubles.trouble(OSError(errno.ENOSPC, "")) == troubles.FULL
    assert troubles.trouble(OperationalError("locked")) == troubles.trouble(KeyError()) == ""


def test_players_are_told_while_the_computers_worker_keeps_dying(public, monkeypatch):
    monkeypatch.setattr("dagor.web.dispatcher.close_old_connections", Mock())
    ann, dispatcher, worker = Warlord("Ann"), Dispatcher(1, []), Mock(Thinker)
    dispatcher._thinkers.put(worker)
    game = ann.visitor.begin("good", "quick", "denethors-madness")
    if not game.state["due"]:
        game.submit("finish")
    seats = [{"faction": "gondor", "by": "computer"}, {"faction": "mordor", "by": "computer"}]
    war = ann.visitor.send("post", "/campaigns", {"name": "War", "seats": seats}).json()["id"]
    for duty, key, shown in [
        (BATTLES, game.id, lambda: game.read().json()["trouble"]),
        (CAMPAIGNS, war, lambda: ann.words(f"/campaigns/{war}")),
    ]:
        worker.run.side_effect = BrokenExecutor
        dispatcher._play((duty, key))
        assert "The computer cannot play. A worker process keeps being ended" in shown()
        worker.run.side_effect = lambda work, job: work(job)
        dispatcher._play((duty, key))
        assert "cannot play" not in shown()


@pytest.fixture
def served(tmp_path, django_db_blocker):
    """A real server on SQLite, with its players each in the midst of something."""
    server, players = Server(tmp_path), everyone(Random(1))
    try:
        for player in players.values():
            player.resume(server.port)
            player.play()
        with django_db_blocker.unblock(), Vault(tmp_path).connected():
            yield server, players
    finally:
        server.process.kill()


def all_play_on_and_nothing_is_amiss(server, players):
    """Returns what the server logged."""
    for player in players.values():
        player.resume(server.port)
        player.play()
        player.play()
    server.process.kill()
    logged, auditor = processes.finish(server.process).stderr, Auditor()
    auditor.audit(players.values())
    auditor.audit_the_file()
    assert "Traceback" not in logged, logged
    return logged


@pytest.mark.sweep
@linux
def test_a_server_that_cannot_write_says_so_and_goes_on_once_it_can(served):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    server, players = served
    for player in players.values():
        while (step := player.next_step()) is None:
            sleep(0.2)
        prlimit(server.process.pid, RLIMIT_FSIZE, (0, RLIM_INFINITY))
        with pytest.raises(NoRoom, match="cannot write to its disk, which may be full"):
            player.take(step)
        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        assert len(player.stored(step.subject)) == len(player.answered)
    assert troubles.FAILING in all_play_on_and_nothing_is_amiss(server, players)


def kill_workers_of(process):
    """Returns how many there were."""
    killed = 0
    for task in Path(f"/proc/{process.pid}/task").iterdir():
        with suppress(OSError):
            for child in (task / "children").read_text().split():
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    os.kill(int(child), signal.SIGKILL)
                    killed += 1
    return killed


def until(reached):
    give_up = monotonic() + processes.PATIENCE
    while not reached():
        assert monotonic() < give_up
        sleep(0.1)


@pytest.mark.sweep
@linux
def test_games_campaigns_and_studies_outlast_their_workers(served):
    server, players = served
    captain, wish = players["play"], {"scenarios": [{"document": skirmish()}], "games": 300}
    begun = json.loads(captain.send("POST", "/api/studies", wish).text)
    until(lambda: captain.read(f"/studies/{begun['id']}")["fought"])
    assert captain.read(f"/studies/{begun['id']}")["state"] == "under-way"
    assert kill_workers_of(server.process) > 1
    until(lambda: captain.read(f"/studies/{begun['id']}")["state"] != "under-way")
    study = captain.read(f"/studies/{begun['id']}")
    assert (study["state"], study["fought"]) == ("done", 300)

    def is_told():
        kill_workers_of(server.process)
        if step := captain.next_step():
            captain.take(step)
        return captain.address and captain.read(captain.address)["trouble"]

    until(is_told)
    assert troubles.WORKER_ENDED in all_play_on_and_nothing_is_amiss(server, players)


@pytest.mark.sweep
@linux
def test_a_simulation_whose_worker_dies_says_so_and_gives_no_figures():
    process = processes.start("-c", ENDLESS)
    assert int(process.stdout.readline()) > 0
    assert kill_workers_of(process)
    done = processes.finish(process)
    assert done.returncode == 1
    assert done.stderr.startswith("A worker was ended from outside")
    assert all(line.isdigit() for line in done.stdout.split())
