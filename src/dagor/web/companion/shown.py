"""What a phone is sent: a guide that never changes, and the tally as it stands."""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.template.loader import render_to_string

from dagor.games.sbg.kit import HOWDAH, MOUNT
from dagor.games.sbg.setup import Contest
from dagor.games.sbg.table import END, MOVE, Table
from dagor.games.sbg.text.score import Gauge, Standing, aims_of, standings_of
from dagor.games.sbg.text.wording import listed
from dagor.web.companion import shell
from dagor.web.companion.access import Visit
from dagor.web.companion.aims import is_about_ground
from dagor.web.companion.layout import PHASES, Layout, Moment, Switch
from dagor.web.companion.reckoning import Suggestion, bolts, suggestion_of, table_of
from dagor.web.companion.results import Agreement, outcome_of
from dagor.web.companion.roster import FELL, FELL_APART, FLED, RETURNED, Unit
from dagor.web.companion.taps import latest_ids, ledger_of
from dagor.web.handbook.phrases import step_in_words
from dagor.web.handbook.plan import ARRIVE, RETURN
from dagor.web.shown.reminders import reminders_of


@dataclass
class PhaseRule:
    """A rule to remember."""

    name: str
    summary: str
    who: str = ""
    turn: int | None = None
    """The only turn in which it applies, if there is just one."""


@dataclass
class SideGuide:
    id: str
    name: str
    alignment: str
    break_point: int
    loss_weights: dict[str, int]
    """What a tap that is not yet sent adds to the side's losses, by its key."""


@dataclass
class Guide:
    name: str
    last_turn: int | None
    """Null if it is fought until something decides it."""
    sides: list[SideGuide]
    units: list[Unit]
    moments: list[Moment]
    """What the `clock` can be set to."""
    priorities: list[Switch]
    """One for each turn, from turn 1."""
    switches: list[Switch]
    """The objectives, and who holds the ground that victory speaks of."""
    when_broken: list[PhaseRule]
    setting_up: str
    """The map, forces, deployment, victory and special rules, as HTML."""


@dataclass
class SideTally:
    player: str | None
    losses: int
    broken: bool
    gauges: list[Gauge]
    reminders: dict[str, list[PhaseRule]]
    """By phase."""


@dataclass
class TableTally:
    revision: int
    edition: str
    """Changes when Dagor's own page for the companion does."""
    latest: list[str]
    """The ids of the last taps that it includes."""
    own_side: int | None
    kept: list[int]
    """The sides that you may tap for."""
    counts: dict[str, int]
    settings: dict[str, int]
    sides: list[SideTally]
    contests: list[Standing]
    suggestion: Suggestion | None
    outcome: Agreement


@lru_cache(maxsize=32)
def guide_of(layout: Layout) -> Guide:
    spec, table = layout.scenario.spec, Table(layout.setup)
    context = {"spec": spec, "listing": layout.listing, "details": layout.details}
    banners = [
        SideGuide(s.id, s.name, s.alignment, table.break_point(at), _weights(layout, table, at))
        for at, s in enumerate(spec.sides)
    ]
    return Guide(
        name=spec.name,
        last_turn=spec.victory.turns,
        sides=banners,
        units=layout.units,
        moments=layout.moments,
        priorities=layout.priorities,
        switches=[*layout.objectives, *(switch for switch, _ in (*layout.grounds, *layout.notes))],
        when_broken=_when_broken(layout),
        setting_up=render_to_string("dagor/companion/setting_up.html", context),
    )


def _weights(layout: Layout, table: Table, side: int) -> dict[str, int]:
    """A rider whose mount may fight on is left out: whether it is a loss depends on other taps."""
    weights: dict[str, int] = {}
    for unit in layout.units:
        model = table.models[unit.id]
        if unit.side == side and model.kit.counts:
            whole = not model.mounted or bolts(table, table.models[model.mount])
            weights |= {unit.key(FELL): int(whole), unit.key(FLED): 1, unit.key(RETURNED): -1}
            weights[unit.key(FELL_APART)] = int(whole)
    return {key: weight for key, weight in weights.items() if weight and key in layout.unit_of}


def _when_broken(layout: Layout) -> list[PhaseRule]:
    table = Table(layout.setup)
    table.phase = MOVE
    usual = reminders_of(layout.scenario, table, 0, [])
    table.broken[0] = True
    every = reminders_of(layout.scenario, table, 0, [])
    return [PhaseRule(each.name, each.summary) for each in every if each not in usual]


def tally_of(visit: Visit) -> TableTally:
    ledger, own = ledger_of(visit), visit.own_place
    table = table_of(ledger)
    victory = table.setup.victory
    countable = [clause for clause in victory.wins if not is_about_ground(clause.when)]
    hosts = [
        SideTally(
            player=place.player.name if place.player else None,
            losses=table.losses(place.side),
            broken=table.broken[place.side],
            gauges=aims_of(table, countable, place.side, killers=False),
            reminders={each: _cues(visit.layout, table, place.side, each) for each in PHASES},
        )
        for place in visit.places
    ]
    return TableTally(
        revision=visit.battle.revision,
        edition=shell.edition(),
        latest=latest_ids(visit),
        own_side=None if own is None else own.side,
        kept=visit.sides,
        counts={key: count for key, count in ledger.counts.items() if count},
        settings=ledger.settings,
        sides=hosts,
        contests=[*map(_countable, standings_of(table), victory.contests)],
        suggestion=suggestion_of(ledger, table),
        outcome=outcome_of(visit),
    )


def _countable(standing: Standing, contest: Contest) -> Standing:
    """Players note who holds a ground, not with how many models, so it has no count to show."""
    on_ground = any(is_about_ground(clause.when) for clause in contest.wins)
    return replace(standing, gauges=[]) if on_ground else standing


def _cues(layout: Layout, table: Table, side: int, phase: str) -> list[PhaseRule]:
    """Those of the scenario, and of the models still standing. Being Broken has its own."""
    names = {
        model: unit.name
        for unit in layout.units
        if unit.side == side and table.models[unit.id].kit.role not in (MOUNT, HOWDAH)
        for model in [each for each in unit.models if table.models[each].on_table][-1:]
    }
    actual, table.phase = table.phase, phase
    reminders = reminders_of(layout.scenario, table, side, list(names))
    table.phase = actual
    cues = [
        PhaseRule(each.name, each.summary, listed([*dict.fromkeys(names[m] for m in each.models)]))
        for each in reminders
    ]
    apart = guide_of(layout).when_broken
    return [*_comings(layout, side, phase), *(cue for cue in cues if cue not in apart)]


@lru_cache(maxsize=256)
def _comings(layout: Layout, side: int, phase: str) -> tuple[PhaseRule, ...]:
    plan, cues = layout.listing.plan, []
    for step in (each for each in plan.steps if each.models[0].side == side):
        who, what = step_in_words(plan, step)
        if step.kind == RETURN and phase == MOVE:
            cues.append(PhaseRule("Returning models", what, who))
        elif step.kind == ARRIVE and phase == (END if step.roll else MOVE):
            cues.append(PhaseRule("Reinforcements", what, who, None if step.roll else step.turn))
    return tuple(cues)
