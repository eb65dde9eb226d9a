"""What the computer does about a Palantír that is about to win, and what it builds."""

import pytest

from dagor.campaigns.autoplay import order_for
from dagor.campaigns.palantir.setting import usual_setting
from tests.campaigns.palantir.staging import ANGMAR, ARTHEDAIN, MAN, Stage, plain_map


def by_the_computer(stage):
    return stage.go(arthedain=order_for(stage.war, ARTHEDAIN, 1))


@pytest.mark.parametrize(("men", "hexes"), [(0, 4), (20, 1), (70, 0)])
def test_it_waits_beleaguers_or_storms_as_its_strength_allows(men, hexes):
    """Carn Dûm holds about 390 points. The general has 135, and each man is 8 more."""
    stage = Stage(tables=dict(usual_setting().tables) | {"keeping_from": 1})
    stage.correct("stone", force="angmar-1")
    stage.correct("points", faction=ARTHEDAIN, amount=-100)
    host = stage.at(ARTHEDAIN, "AI10")
    stage.correct("base", hex="AH10", kind="tower", faction=ARTHEDAIN)
    if men:
        models = [{"profile": MAN, "count": men}]
        stage.correct("add", faction=ARTHEDAIN, force=host.id, models=models)
    by_the_computer(stage)
    assert plain_map().distance(host.hex, stage.host(ANGMAR).hex) == hexes


@pytest.mark.parametrize(
    ("has_a_citadel", "others", "kind"),
    [(True, 0, "tower"), (True, 30, "town"), (False, 0, "citadel")],
)
def test_it_builds_the_base_that_it_needs_and_leaves_builders(has_a_citadel, others, kind):
    stage = Stage()
    stage.correct("points", faction=ARTHEDAIN, amount=200)
    stage.at(ARTHEDAIN, "T10")
    if others:
        stage.put(ARTHEDAIN, "S10", {MAN: others})
    if not has_a_citadel:
        stage.correct("base", hex="B10", kind="tower", faction=ARTHEDAIN)
    by_the_computer(stage)
    assert stage.state.sites["T10"].kind == kind
    assert "Builders at T10" in [force.name for force in stage.war.forces_at("T10")]
