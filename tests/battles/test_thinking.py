import json
from multiprocessing import active_children

from dagor.battles.packing import packed
from dagor.battles.seats import Seat
from dagor.battles.sitting import Sitting
from dagor.battles.thinking import Job, Thinker
from dagor.content.scenarios import load_scenario
from tests.processes import SKIRMISH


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
