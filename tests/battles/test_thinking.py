import json
import time
from multiprocessing import active_children

from dagor.battles.packing import packed
from dagor.battles.seats import Seat
from dagor.battles.sitting import Sitting
from dagor.battles.thinking import Job, Thinker
from dagor.content.scenarios import load_scenario
from tests.processes import PATIENCE, SKIRMISH


def test_a_dead_worker_is_replaced_and_the_job_done_with_no_django():
    scenario, seats = load_scenario(SKIRMISH), [Seat(bot="quick"), Seat(1)]
    snapshot = packed(Sitting.begin(scenario, seats).take_record().snapshot)
    thinker, others = Thinker(), set(active_children())
    try:
        thinker.warm()
        (worker,) = set(active_children()) - others
        worker.kill()
        (record,) = thinker.think(Job(json.dumps(scenario.document()), seats, snapshot))
        modules = thinker._started().submit(eval, "list(__import__('sys').modules)").result()
    finally:
        thinker.close()
    assert (record.events[0]["kind"], record.due, record.awaited) == ("placed", False, [1])
    assert ("dagor.battles.thinking" in modules, "django" in modules) == (True, False)
    assert set(active_children()) == others


def test_an_idle_worker_ends_and_another_starts_for_the_next_job(monkeypatch):
    monkeypatch.setattr("dagor.battles.thinking.IDLE", 0.05)
    thinker, others = Thinker(), set(active_children())
    try:
        assert thinker.run(abs, -1) == 1
        give_up = time.monotonic() + PATIENCE
        while set(active_children()) - others:
            assert time.monotonic() < give_up
            time.sleep(0.02)
        assert thinker.run(abs, -2) == 2
    finally:
        thinker.close()
