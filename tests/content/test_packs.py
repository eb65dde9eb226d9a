"""The packs that Dagor ships: whole, consistent, and true to the printed numbers."""

from collections import Counter

import pytest

from dagor.content.folding import parts_in
from dagor.content.library import library
from dagor.content.scenarios import scenario_from_document
from dagor.content.schema import Pack
from dagor.content.vocabulary import Selector

LIBRARY = library()
PROFILES = LIBRARY.profiles.all()
WITH_RULES = [*LIBRARY.wargear.all(), *LIBRARY.abilities.all()]
STATS = ("move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage")


def mustered(*force):
    """Some participants, facing one Orc."""
    sides = [("good", "west", list(force)), ("evil", "east", [{"profile": "orc-warrior"}])]
    return scenario_from_document(
        {
            "id": "parade",
            "name": "Parade",
            "sides": [
                {
                    "id": side,
                    "name": side,
                    "alignment": side,
                    "deploy": {"edge": edge, "within": 30},
                    "force": rows,
                }
                for side, edge, rows in sides
            ],
            "board": {"size": [72, 72]},
        }
    )


def kit_of(profile, *gear):
    return mustered({"profile": profile, "gear": list(gear)}).setup.kits[0]


def ids(catalogue):
    return {entry.id for entry in catalogue.all()}


@pytest.mark.parametrize("faction", [*sorted(ids(LIBRARY.factions)), None])
def test_every_profile_musters_with_each_of_its_options(faction):
    for profile in PROFILES:
        if next(iter(profile.factions), None) == faction:
            choices = [[], *([option] for option in profile.options)]
            scenario = mustered(*({"profile": profile.id, "gear": gear} for gear in choices))
            troops = [each.troop for each in scenario.recruits if each.troop.profile is profile]
            assert [
                [item.id for item in troop.bought] for troop in troops[: len(choices)]
            ] == choices


@pytest.mark.parametrize("kind", [kind for kind in Pack.model_fields if kind != "army_building"])
def test_no_id_or_name_is_used_twice(kind):
    entries = [entry for pack in LIBRARY.packs for entry in getattr(pack, kind)]
    for words in ([entry.id for entry in entries], [entry.name for entry in entries]):
        assert [word for word, count in Counter(words).items() if count > 1] == []


def test_profiles_and_wargear_refer_to_what_exists():
    profiles, wargear, abilities = map(ids, (LIBRARY.profiles, LIBRARY.wargear, LIBRARY.abilities))
    for profile in PROFILES:
        assert set(profile.factions) <= ids(LIBRARY.factions), profile.id
        assert {*profile.wargear, *profile.options} <= wargear, profile.id
        assert set(profile.abilities) <= abilities, profile.id
        assert set(profile.powers) <= ids(LIBRARY.powers), profile.id
        assert {profile.commander, profile.howdah, profile.passenger} - {None} <= profiles
    for item in LIBRARY.wargear.all():
        assert {item.mount, item.commander} - {None} <= profiles, item.id


def test_rules_select_by_what_exists():
    """A misspelt profile or keyword would match nobody, and nothing else would say so."""
    keywords = {word for profile in PROFILES for word in (*profile.keywords, *profile.factions)}
    selectors = [(each.id, who) for each in WITH_RULES for who in parts_in(Selector, each.rules)]
    selectors += [(power.id, power.only) for power in LIBRARY.powers.all() if power.only]
    selectors += [(owner, who.but) for owner, who in selectors if who.but]
    for owner, who in selectors:
        assert set(who.profile) <= ids(LIBRARY.profiles), owner
        assert set(who.gear) <= ids(LIBRARY.wargear), owner
        assert set(who.ability) <= ids(LIBRARY.abilities), owner
        assert set(who.keywords) <= {*keywords, "hero", "warrior"}, owner


def test_everything_has_a_short_summary():
    for entry in (*WITH_RULES, *LIBRARY.powers.all()):
        assert 0 < len(entry.summary) <= 240, entry.id


@pytest.mark.parametrize(
    ("name", "stats", "stores", "points"),
    [
        ("warrior-of-minas-tirith", (6, 3, 4, 3, 5, 1, 1, 3), (0, 0, 0), 7),
        ("morannon-orc", (6, 3, 5, 4, 5, 1, 1, 2), (0, 0, 0), 7),
        ("mordor-troll", (6, 7, 5, 7, 7, 3, 3, 4), (0, 0, 0), 100),
        ("aragorn-king-elessar", (6, 6, 3, 4, 7, 3, 3, 6), (3, 3, 3), 225),
        ("gimli-son-of-gloin", (5, 6, 4, 4, 8, 2, 2, 6), (3, 2, 2), 100),
        ("gandalf-the-white", (6, 5, 4, 4, 6, 2, 3, 7), (3, 6, 3), 220),
        ("the-witch-king-of-angmar", (6, 5, 4, 4, 8, 1, 1, 6), (0, 10, 0), 70),
        ("war-mumak-of-harad", (8, 4, 5, 9, 7, 3, 10, 2), (0, 0, 0), 275),
        ("horse", (10, 3, 6, 3, 4, 0, 1, 3), (0, 0, 0), 0),
        ("knight-of-arnor-2012", (6, 4, 4, 3, 5, 1, 1, 2), (0, 0, 0), 12),
        ("guard-of-the-tower-bridge-2012", (6, 5, 4, 3, 6, 1, 1, 3), (0, 0, 0), 11),
        ("knight-of-numenor-2012", (6, 4, 4, 3, 5, 1, 1, 3), (0, 0, 0), 13),
        ("bargeman-2012", (6, 3, 4, 4, 4, 1, 1, 3), (0, 0, 0), 7),
        ("masters-man-2012", (6, 4, 4, 3, 4, 1, 1, 2), (0, 0, 0), 7),
        ("custodian-of-dale-2012", (6, 4, 4, 3, 5, 1, 1, 3), (0, 0, 0), 9),
        ("barbarian-of-carn-dum-2012", (6, 3, 4, 3, 3, 1, 1, 3), (0, 0, 0), 6),
        ("warrior-of-carn-dum-2012", (6, 4, 4, 4, 4, 1, 1, 3), (0, 0, 0), 8),
        ("gundabad-brawler-2012", (6, 4, 4, 4, 5, 2, 1, 5), (0, 0, 0), 14),
        ("goblin-bouncer-2012", (5, 3, 5, 3, 4, 1, 1, 2), (0, 0, 0), 6),
    ],
)
def test_stat_lines_are_as_printed(name, stats, stores, points):
    profile = LIBRARY.profiles.find(name)
    assert tuple(getattr(profile, stat) for stat in STATS) == stats
    assert (profile.might, profile.will, profile.fate) == stores
    assert profile.points == points


@pytest.mark.parametrize(
    ("name", "gear", "defence"),
    [
        ("warrior-of-minas-tirith", ["shield"], 6),
        ("warrior-of-minas-tirith", ["shield", "bow"], 5),
        ("theoden-king-of-rohan", ["heavy-armour", "shield"], 7),
        ("easterling-warrior", ["pike", "shield"], 6),
        ("war-mumak-of-harad", ["gnarled-hide"], 8),
    ],
)
def test_bought_wargear_changes_defence(name, gear, defence):
    assert kit_of(name, *gear).stats.defence.base == defence


def test_only_phalanx_handles_a_pike_with_a_shield():
    assert kit_of("warrior-of-minas-tirith", "pike", "shield").traits.clumsy.base == 1
    assert kit_of("warrior-of-minas-tirith", "pike").traits.clumsy.base == 0
    assert kit_of("easterling-warrior", "pike", "shield").traits.clumsy.base == 0


def test_a_two_handed_weapon_is_a_choice_only_beside_another():
    assert kit_of("clansman-of-lamedon").traits.always_two_handed.base == 1
    assert kit_of("orc-warrior", "two-handed-weapon").traits.always_two_handed.base == 0


@pytest.mark.parametrize(
    ("name", "gear", "parts"),
    [
        ("rider-of-rohan", [], ["horse"]),
        ("rider-of-rohan", ["armoured-horse"], ["armoured-horse"]),
        ("dernhelm", [], ["horse", "meriadoc-brandybuck-knight-of-the-mark"]),
        ("war-mumak-of-harad", [], ["howdah-mumak", "haradrim-commander"]),
        (
            "war-mumak-of-harad",
            ["mahud-beastmaster-chieftain"],
            ["howdah-mumak", "mahud-beastmaster-chieftain"],
        ),
        ("royal-war-mumak", [], ["howdah-mumak", "the-mumak-war-leader"]),
    ],
)
def test_a_model_brings_its_parts(name, gear, parts):
    recruits = mustered({"profile": name, "gear": gear}).recruits
    assert [each.troop.profile.id for each in recruits if each.host == 0] == parts
