"""The lists that the campaigns field have nothing that is only shown, but what is named here."""

from dagor.content.library import library

LISTS = [
    "minas-tirith",
    "the-fiefdoms",
    "rohan",
    "arnor",
    "rivendell",
    "lothlorien",
    "the-kingdom-of-khazad-dum",
    "mordor",
    "isengard",
    "the-serpent-horde",
    "the-easterlings",
    "moria",
    "angmar",
    "wanderers-in-the-wild",
    "the-rangers",
    "fangorn",
    "the-misty-mountains",
]
ENGINES = {
    "avenger-bolt-thrower", "demolition-charge", "dwarf-ballista", "gondor-battlecry-trebuchet",
    "isengard-assault-ballista", "mordor-siege-bow", "mordor-war-catapult",
}  # fmt: skip
EXCEPTIONS = {
    "lantern": "No battle is fought in the dark.",
    "for-the-shire": "Treebeard's Hobbits need Boromir of the Fellowship's list for it.",
    "bill-the-pony": "It concerns a model of the Fellowship's list.",
}


def only_shown(name):
    packs = library()
    profile = packs.profiles.find(name)
    gear = [packs.wargear.find(each) for each in (*profile.wargear, *profile.options)]
    sources = [*gear, *(packs.abilities.find(each) for each in profile.abilities)]
    powers = [packs.powers.find(each) for owner in (profile, *sources) for each in owner.powers]
    parts = [profile.commander, profile.howdah, profile.passenger]
    parts += [part for item in gear for part in (item.mount, item.commander, *item.riders)]
    found = {each.id for each in (*sources, *powers) if not each.enforced}
    return found.union(*(only_shown(part) for part in parts if part))


def test_everything_else_is_enforced():
    packs = library()
    factions = {packs.factions.find(name).id for name in LISTS}
    fielded = {each.id for each in packs.profiles.all() if factions & set(each.factions)}
    assert {"dunedain", "dunlending-warrior", "ent", "great-eagle", "gwaihir", *ENGINES} <= fielded
    shown = set().union(*map(only_shown, fielded - ENGINES | {"gandalf-the-grey"}))
    assert shown == set(EXCEPTIONS)
    assert all(map(only_shown, ENGINES))
