"""The compiled install against the source, which runs interpreted in another process."""

import pytest

import dagor
from dagor.battles.tally import COMPILED
from dagor.content.open_scenarios import open_scenarios
from dagor.content.scenarios import scenario_specs
from tests.processes import ROOT, output

pytestmark = pytest.mark.compiled

SEEDS = [1, 2]
ARMIES = ["rohan", "isengard", "mordor"]
IN_EVERY_RUN = "defence-of-osgiliath the-white-rider siege"
INTERPRETED = f"""
import sys, dagor
from dagor.battles.tally import COMPILED
assert not COMPILED
for seed in {SEEDS}:
    print(dagor.play(sys.argv[1], bots=sys.argv[2], seed=seed, armies=sys.argv[3:]).digest)
"""


def test_the_install_is_compiled():
    assert COMPILED


def case(scenario, *armies):
    marks = [] if scenario in IN_EVERY_RUN.split() else [pytest.mark.sweep]
    return pytest.param(scenario, armies, id=scenario, marks=marks)


@pytest.mark.sweep
def test_both_builds_search_alike():
    test_both_builds_fight_the_same_battles("death-of-gothmog", [], "deep")


@pytest.mark.parametrize("bot", ["quick", "random"])
@pytest.mark.parametrize(
    ("scenario", "armies"),
    [case(spec.id) for spec in scenario_specs()]
    + [case(plan.id, *ARMIES[: plan.numbers_of_sides[0]]) for plan in open_scenarios().all()],
)
def test_both_builds_fight_the_same_battles(scenario, armies, bot):
    compiled = [dagor.play(scenario, bots=bot, seed=seed, armies=armies).digest for seed in SEEDS]
    interpreted = output("-c", INTERPRETED, scenario, bot, *armies, source=ROOT / "src")
    assert interpreted.split() == compiled
