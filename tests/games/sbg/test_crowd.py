"""The crowd's searches against looking at every model."""

from math import cos, dist, sin
from random import Random

import pytest

from dagor.games.sbg.crowd import Crowd
from dagor.games.sbg.kit import Kit
from dagor.games.sbg.model import Model

WIDTH, DEPTH, SIDES = 30.0, 20.0, 3


def jostled(luck):
    """More models than two words hold, of every size, put down, moved and taken off."""
    radii = [luck.choice((0.49, 0.49, 0.79, 3.0)) for _ in range(140)]
    models = [Model(at, Kit(at % SIDES, "", radius, 1.0)) for at, radius in enumerate(radii)]
    crowd, present = Crowd(WIDTH, DEPTH, SIDES, models), set()
    for _ in range(600):
        model = luck.choice(models)
        x, y = luck.uniform(-1.0, WIDTH + 1.0), luck.uniform(-1.0, DEPTH + 1.0)
        if model.id not in present:
            model.x, model.y = x, y
            crowd.add(model)
            present.add(model.id)
        elif luck.random() < 0.3:
            crowd.remove(model)
            present.remove(model.id)
        else:
            crowd.move(model, x, y)
    return crowd, [model for model in models if model.id in present]


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_just_the_bases_within_a_range_in_order(seed):
    luck = Random(seed)
    crowd, present = jostled(luck)
    for _ in range(60):
        x, y = luck.uniform(-3.0, WIDTH + 3.0), luck.uniform(-3.0, DEPTH + 3.0)
        reach, side = luck.choice((0.0, 0.5, 6.0, 1e9)), luck.randrange(SIDES)
        near = [each for each in present if dist((x, y), (each.x, each.y)) <= reach + each.radius]
        assert crowd.around(x, y, reach) == near
        assert crowd.around(x, y, reach, side) == [each for each in near if each.side != side]


@pytest.mark.parametrize("seed", range(3))
def test_it_misses_no_base_that_a_line_comes_near(seed):
    luck = Random(seed)
    crowd, present = jostled(luck)
    met = 0
    for _ in range(60):
        x, y, angle = luck.uniform(0.0, WIDTH), luck.uniform(0.0, DEPTH), luck.uniform(0.0, 6.3)
        ux, uy, run = cos(angle), sin(angle), luck.uniform(0.1, 24.0)
        found = crowd.along(x, y, ux, uy, run, 0.5)
        for each in present:
            ahead = min((each.x - x) * ux + (each.y - y) * uy, run)
            gap = dist((x + ux * ahead, y + uy * ahead), (each.x, each.y)) - each.radius
            if ahead > 0.0 and gap < 0.5:
                assert each in found
                met += 1
    assert met > 100
