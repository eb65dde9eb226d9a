"""The computer as a faction's player. It has the seat's view, and nothing else."""

from __future__ import annotations

from collections.abc import Iterator

from dagor.campaigns.palantir import contacts, prisoners, rolls, troops
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.orders import (
    Arrangement,
    Build,
    ContactOrder,
    CouncilOrder,
    Exchange,
    Join,
    Muster,
    PassStone,
    SeasonOrder,
    Split,
)
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.strategy import Strategy, builders_in, seasons_to_spare
from dagor.campaigns.palantir.tables import SEASONS, BaseKind, Effect
from dagor.campaigns.palantir.view import View
from dagor.core.dice import SeededDice

_ODDS_TO_RUN_FROM = 1.4
_LEAST_MUSTER = 30
_SEEKERS = 40
"""The points that it sends after the Palantír when its general is tempted."""
_FORAGERS, _BUILDERS = 50, 30
_KEPT_COMMAND = 2
_FAR, _SAFE = 10, 6
_SPEED, _HASTE, _WARINESS, _POINT_OF_COMMAND = 30, 80, 40, 50
"""What the Palantír's effects are worth, in points."""


def computers_order(view: View, dice: SeededDice) -> CouncilOrder | ContactOrder:
    if view.asked == "Attacked":
        odds = {each.hex: contacts.strengths(view.war, each) for each in view.retreats}
        return ContactOrder(retreat=[h for h, (a, d) in odds.items() if a > _ODDS_TO_RUN_FROM * d])
    if view.asked != "Season":
        boon = max(view.boons, key=lambda row: _worth(view, view.boons[row]), default=None)
        chosen = CouncilOrder(spend={}, boon=boon, watch=_enemy_to_watch(view, boon, dice))
        spending = _spending(view.after(chosen) if view.boons else view)
        return chosen.model_copy(update={"spend": spending})
    order, after = SeasonOrder(), view.after(SeasonOrder())
    if view.realm is not None:
        order = SeasonOrder(spend={})
        for think in (_gather, _build, _recruit, _forage, _seek, _keep_the_stone, _bargain):
            if wishes := list(think(after, view)):
                order = order.model_copy(update={"arrangements": [*order.arrangements, *wishes]})
                after = view.after(order)
        order = order.model_copy(update={"precedence": builders_in(after)})
    return order.model_copy(update={"directions": Strategy(after, dice).directions()})


def _worth(view: View, effect: Effect) -> float:
    """In points. Allies count for half, as they go home. Speed matters most while an army has the
    Palantír to bring to a citadel, and sight while there is an army in the open to be ambushed."""
    war, worth = view.war, 0.0
    for roll in rolls.rolls_of(war, view.seat or ""):
        if roll.kind in rolls.MUSTERING:
            gain = rolls.result_of(war, roll, roll.total + effect.reinforcements)
            worth += (gain - rolls.result_of(war, roll)) / (2 if roll.kind == "allies" else 1)
    base = view.state.bases.get(war.stone_hex)
    speed = _SPEED if base and base.kind == "citadel" else _HASTE
    afield = any(force.is_army and force.hex not in view.state.bases for force in view.forces)
    worth += _WARINESS * (afield and (effect.watch or effect.sight > 0))
    return worth + speed * effect.movement + _POINT_OF_COMMAND * effect.command


def _enemy_to_watch(view: View, boon: int | None, dice: SeededDice) -> str | None:
    """The nearest, give or take enough that its rivals cannot work out which."""
    away = view.watchable(boon)
    return min(away, key=lambda enemy: away[enemy] + dice.below(_FAR), default=None)


def _spending(view: View) -> dict[str, int]:
    """Tests of Courage first, then the army's keep, then more troops if the general is at home."""
    war, left, spending = view.war, view.rating, {}
    for roll in (roll for roll in view.state.rolls if roll.faction == view.seat):
        spare, wish = left - _KEPT_COMMAND, 0
        if roll.kind in ("defeat", "temptation"):
            wish = max(rolls.COURAGE_PASSES - roll.total, 0)
            spare = left - (roll.kind == "temptation")
        elif roll.kind != "allies" and view.realm and view.realm.visited:
            now, better = (rolls.result_of(war, roll, roll.total + more) for more in (0, 1))
            wish = int(better < now if roll.kind == "sustainment" else better > now)
        if 0 < wish <= spare:
            spending[roll.id] = wish
            left -= wish
    return spending


def _armies(view: View) -> list[Force]:
    """The general's first, and then the largest."""
    leader = view.war.leaders_force(view.seat or "")
    armies = (force for force in view.forces if force.kind == "army")
    return sorted(armies, key=lambda force: (force is not leader, -force.points))


def _gather(view: View, before: View) -> Iterator[Arrangement]:
    hosts: dict[str, list[Force]] = {}
    quest = before.realm.quest if before.realm else None
    busy = (quest, *builders_in(view))
    for force in (each for each in _armies(view) if each.id not in busy):
        host = hosts.setdefault(force.hex, [])
        if not troops.why_too_large(force, *host):
            host.append(force)
            if host[0] is not force:
                yield Join(force=force.id, into=host[0].id)


def _recruit(view: View, _: View) -> Iterator[Arrangement]:
    points = view.treasury
    models = view.usual_recruits(points) if points >= _LEAST_MUSTER else []
    there = (each for each in _armies(view) if each.hex == view.mustering_hex)
    room = troops.MOST_MODELS - sum(unit.count for unit in models)
    into = next((f for f in there if f.models <= room and len(f.heroes) < troops.MOST_HEROES), None)
    if models and (into or len(view.forces) < troops.MOST_FORCES):
        yield Muster(models=models, into=into.id if into else None)


def _build(view: View, _: View) -> Iterator[Arrangement]:
    """The general's army begins the greatest base that would pay, if no enemy is near.

    It leaves a few to finish the work, in case it is called away.
    """
    war, faction, state = view.war, view.seat or "", view.state
    building = any(site.faction == faction for site in state.sites.values())
    enemies = [f for f in state.forces.values() if f.is_army and war.hostile(f.faction, faction)]
    for force in _armies(view)[: not building]:
        free = force.hex not in state.bases and force.hex not in state.sites
        safe = all(distance(force.hex, enemy.hex) > _SAFE for enemy in enemies)
        for kind in _wanted_bases(view, force) if free and safe else ():
            base = war.tables.bases[kind]
            in_time = len(SEASONS) * (base.years + 1) <= seasons_to_spare(war, faction)
            if in_time and base.cost <= view.treasury and force is not war.carrier:
                if part := _part(view, force, list(force.warriors), _BUILDERS):
                    yield Split(force=force.id, warriors=part, name=f"Builders at {force.hex}")
                yield Build(force=force.id, kind=kind)
                return


def _wanted_bases(view: View, force: Force) -> Iterator[BaseKind]:
    """A citadel in place of one that is lost. Far from home, a tower for supply; or a town, if
    that would heal its heroes or keep in command more of its troops than a tower can."""
    war, faction = view.war, force.faction
    own = war.bases_of(faction)
    if war.has_rule(faction, "live-off-the-land"):
        return
    if all(base.kind != "citadel" for base in own):
        yield "citadel"
    if all(distance(force.hex, base.hex) > _FAR for base in own):
        others = sum(each.points for each in view.forces if each.is_army and each is not force)
        heals = war.has_rule(faction, "healing") and any(h.wounds_lost for h in force.heroes)
        if heals or others > war.tables.bases["tower"].supports:
            yield "town"
        yield "tower"


def _part(view: View, force: Force, keys: list[str], points: int) -> dict[str, int]:
    """Some warriors of the cheapest of those troops, if the force has others besides."""
    key = min(keys, key=lambda key: view.state.troops[key].points, default=None)
    if key is None or len(view.forces) >= troops.MOST_FORCES:
        return {}
    count = min(force.warriors[key], points // view.state.troops[key].points, force.models - 1)
    return {key: count} if count > 0 else {}


def _forage(view: View, _: View) -> Iterator[Arrangement]:
    """An army that lives off the land replaces its scouts."""
    war = view.war
    if war.has_rule(view.seat or "", "live-off-the-land"):
        for force in _armies(view)[: not any(each.kind == "scouts" for each in view.forces)]:
            keys = [
                k for k in force.warriors if view.state.troops[k].unit.profile in war.tables.scouts
            ]
            if part := _part(view, force, keys, _FORAGERS):
                yield Split(force=force.id, warriors=part, scouts=True)


def _seek(view: View, before: View) -> Iterator[Arrangement]:
    """A tempted general sends his smallest force, so the computer sees that it is a small one."""
    own = [force for force in view.forces if force.kind in ("army", "scouts")]
    if before.realm and before.realm.tempted and all(f.points > 3 * _SEEKERS for f in own):
        for force in _armies(view)[:1]:
            if part := _part(view, force, list(force.warriors), _SEEKERS):
                yield Split(force=force.id, warriors=part, name="Seekers of the Stone")


def _keep_the_stone(view: View, _: View) -> Iterator[Arrangement]:
    carrier, base = view.war.carrier, view.war.friendly_base(view.seat or "", view.war.stone_hex)
    carries = carrier and carrier.faction == view.seat and carrier.kind != "garrison"
    if carries and base and base.kind == "citadel" and base.faction in view.war.in_play:
        yield PassStone(to=base.garrison)


def _bargain(view: View, _: View) -> Iterator[Arrangement]:
    """It takes any offer that is even or better, and offers a hero for a hero."""
    war, faction, state = view.war, view.seat or "", view.state
    worth = {each.hero.id: state.troops[each.hero.troop].points for each in state.prisoners}
    for offer in (each for each in state.offers if each.to == faction):
        if 1.25 * sum(map(worth.__getitem__, offer.give)) >= sum(
            map(worth.__getitem__, offer.want)
        ):
            yield Exchange(faction=offer.faction, give=offer.want, want=offer.give)
            return
    held = [each for each in state.prisoners if prisoners.captor_of(war, each) == faction]
    offered = {offer.to for offer in state.offers if offer.faction == faction}
    for own in (each for each in state.prisoners if each.faction == faction):
        captor = prisoners.captor_of(war, own)
        for theirs in (each for each in held if each.faction == captor and captor not in offered):
            if worth[theirs.hero.id] <= 1.25 * worth[own.hero.id]:
                yield Exchange(faction=captor, give=[theirs.hero.id], want=[own.hero.id])
                return
