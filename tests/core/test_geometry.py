"""The engine's geometry against Shapely's."""

from math import cos, dist, radians, sin

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dagor.core.geometry import COMPASS, FAR, Point, Shape, Zone, run_to_disc, touching_both

quickly = settings(derandomize=True, deadline=None, max_examples=150, database=None)
inches = st.integers(-80, 80).map(lambda tenths: tenths / 10)
spots = st.tuples(inches, inches)
radii = st.integers(1, 30).map(lambda tenths: tenths / 10)
ways = st.integers(0, 359).map(lambda degrees: (cos(radians(degrees)), sin(radians(degrees))))
OUTLINES = [
    [(1, 1)],
    [(-2, 0), (3, 1)],
    [(-2, -1), (2, -1), (2, 1), (-2, 1)],
    [(0, -3), (4, 2), (-1, 1)],
    [(-3, -3), (3, -3), (3, 3), (2, 3), (2, -1), (-2, -1), (-2, 3), (-3, 3)],
]
outlines = st.sampled_from(OUTLINES)


def both(outline, pad=0.0):
    kind = {1: shapely.MultiPoint, 2: shapely.LineString}.get(len(outline), shapely.Polygon)
    return Shape([Point(float(x), float(y)) for x, y in outline], pad), kind(outline)


def assert_first_contact(run, start, way, other, reach):
    """Going `run` brings a point within `reach` of a shape, and nothing less does."""
    end = [start[axis] + way[axis] * min(run, 40) for axis in (0, 1)]
    assert shapely.LineString([start, end]).distance(other) > reach - 1e-6
    if run != FAR:
        assert shapely.Point(end).distance(other) == pytest.approx(reach, abs=1e-6)


@quickly
@given(outlines, spots, radii)
def test_the_distance_to_a_shape(outline, spot, pad):
    shape, other = both(outline, pad)
    assert shape.distance(*spot) == pytest.approx(other.distance(shapely.Point(spot)) - pad)


@quickly
@given(outlines, spots, ways, radii)
def test_a_moving_base_stops_where_it_first_touches_a_shape(outline, spot, way, radius):
    shape, other = both(outline, 0.25)
    assume(other.distance(shapely.Point(spot)) > radius + 0.25)
    assert_first_contact(shape.run_to(*spot, *way, radius), spot, way, other, radius + 0.25)


@quickly
@given(spots, ways, radii)
def test_a_moving_point_stops_where_it_enters_a_disc(centre, way, radius):
    assume(dist(centre, (0, 0)) > radius)
    run = run_to_disc(*centre, *way, radius)
    assert_first_contact(run, (0, 0), way, shapely.Point(centre), radius)


def test_a_point_inside_a_disc_may_leave_but_go_no_deeper():
    assert run_to_disc(0.5, 0.0, 1.0, 0.0, 1.0) == 0
    assert run_to_disc(0.5, 0.0, -1.0, 0.0, 1.0) == FAR


def test_a_point_just_inside_a_disc_may_leave_along_its_rim_however_that_way_is_rounded():
    for degrees in range(360):
        centre = cos(radians(degrees)), sin(radians(degrees))
        way = cos(radians(degrees + 90)), sin(radians(degrees + 90))
        assert run_to_disc(*centre, *way, 1.000_001) == FAR


@quickly
@given(spots, radii, radii)
def test_the_points_at_given_distances_from_two_centres(other, near, far):
    apart = dist(other, (0, 0))
    assume(min(abs(apart - near - far), abs(apart - abs(near - far))) > 1e-6)
    points = touching_both(0.0, 0.0, near, *other, far)
    assert len(points) == (2 if abs(near - far) < apart < near + far else 0)
    for point in points:
        assert dist((point.x, point.y), (0, 0)) == pytest.approx(near)
        assert dist((point.x, point.y), other) == pytest.approx(far)


@quickly
@given(spots, radii)
def test_the_distance_to_a_zone_and_its_nearest_point(spot, reach):
    zone = Zone(-1.0, -2.0, 3.0, 0.0, reach)
    away = shapely.box(-1, -2, 3, 0).distance(shapely.Point(spot)) - reach
    nearest = zone.nearest(*spot)
    assert zone.distance(*spot) == pytest.approx(away)
    assert dist(spot, (nearest.x, nearest.y)) == pytest.approx(max(away, 0), abs=1e-9)


def test_the_compass_is_evenly_spaced():
    for index, way in enumerate(COMPASS):
        angle = radians(360 * index / len(COMPASS))
        assert (way.x, way.y) == pytest.approx((cos(angle), sin(angle)))


def test_a_line_through_a_very_corner_leaves_the_shape_there():
    square, _ = both([(12, 9), (14.5, 9), (14.5, 11.5), (12, 11.5)])
    way = COMPASS[len(COMPASS) // 8]
    for short in (thousandths / 1016 for thousandths in range(1, 2000)):
        run = square.run_through(14.5 - short, 11.5 - short, way.x, way.y, 0.0)
        assert run == pytest.approx(short * 2**0.5, abs=1e-5)
