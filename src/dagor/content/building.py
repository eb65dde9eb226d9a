"""Building the referee's set-up from a checked scenario."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from dagor.content import terrain
from dagor.content.files import Source
from dagor.content.folding import Folder
from dagor.content.library import Library
from dagor.content.muster import Recruit, bare_kits
from dagor.content.procedure_building import Procedures
from dagor.content.rules import Rulebook
from dagor.content.schema import ArrivalSpec, ClauseSpec, DeploymentSpec, DrawSpec, ScenarioSpec
from dagor.content.selection import Selection
from dagor.content.siege_building import lay_siege, set_morale
from dagor.content.vocabulary import AreaSpec, Selector, When
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.core.geometry import Point, Shape, length
from dagor.games.sbg.board import SOLID, Board, Piece
from dagor.games.sbg.conditions import AllOf, Condition, Not
from dagor.games.sbg.placing import free_places
from dagor.games.sbg.setup import (
    Clause,
    Contest,
    Contingent,
    Entrance,
    Objective,
    Schedule,
    Setup,
    Side,
    SuddenEnd,
    Victory,
)
from dagor.games.sbg.table import Table

MARKER_RADIUS = 0.6
MARKER_HEIGHT = 1.5
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class _Ground:
    written: str
    is_open: bool
    size: tuple[float, float]
    pieces: list[Piece] = field(compare=False)


@lru_cache(maxsize=24)
def _board_of(ground: _Ground) -> Board:
    """Battles on the same ground share one board, and so the routes that bots have found on it."""
    return Board(float(ground.size[0]), float(ground.size[1]), ground.pieces)


class Builder:
    def __init__(
        self, spec: ScenarioSpec, library: Library, recruits: list[Recruit], source: Source
    ) -> None:
        self._spec = spec
        self._library = library
        self._recruits = recruits
        self._source = source
        self._selection = Selection(spec, library, recruits)
        self._folder = Folder(spec, self._selection)
        self._schedule = Schedule()
        self._unplaced = [each.id for each in recruits if each.host == NOBODY and each.counts]
        self._places: list[Place] = []

    def build(self, audit: bool) -> Setup:
        spec, source, schedule = self._spec, self._source, self._schedule
        kits = bare_kits(self._recruits, self._selection.older)
        with source.at("abilities"):
            rulebook = Rulebook(self._selection, self._folder, kits, schedule, audit)
            rulebook.apply_abilities()
        for index, rule in enumerate(spec.rules):
            with source.at("rules", index):
                rulebook.apply_scenario_rule(spec.name, rule)
        for number, special in enumerate(spec.special_rules):
            for index, rule in enumerate(special.rules):
                with source.at("special_rules", number, "rules", index):
                    rulebook.apply_scenario_rule(special.name, rule, special.house)
        procedures = Procedures(spec, self._selection, self._folder, kits, schedule)
        self._plan_entrances(procedures)
        for each in self._recruits if spec.victory.held_by or spec.rout else []:
            kits[each.id].worth = spec.victory.worth.get(each.lasting_id, procedures.cost(each.id))
        for contingent in schedule.contingents:
            rolls_to_arrive = contingent.chart is not None and contingent.turn > 0
            settled = (
                [] if contingent.party or contingent.after or rolls_to_arrive else contingent.models
            )
            for kit in (kits[model] for model in settled):
                if kit.returns_by == NOBODY:
                    kit.returns_by = contingent.entrance
        schedule.milestones = [
            self._condition(each.when, "milestones", index) if each.when else Not(AllOf([]))
            for index, each in enumerate(spec.milestones)
        ]
        board, objectives = self._board()
        with source.at("markers"):
            schedule.markers = procedures.markers()
        for number, special in enumerate(spec.special_rules):
            with source.at("special_rules", number, "twist"):
                if special.twist is not None:
                    procedures.add_twist(special.name, special.twist, objectives)
        sides = [Side(side.id, side.name, side.alignment == "good") for side in spec.sides]
        setup = Setup(board, sides, kits, objectives, self._victory(procedures), schedule)
        setup.older = self._selection.older
        if spec.rout is not None:
            set_morale(setup, spec.rout, self._recruits)
        if spec.siege is not None:
            with source.at("siege"):
                lay_siege(setup, spec.siege, spec, self._selection, self._library)
        for index, party in enumerate(spec.parties):
            with source.at("parties", index):
                schedule.parties += procedures.parties(party, setup)
        self._require_room(setup)
        return setup

    def _plan_entrances(self, procedures: Procedures) -> None:
        spec = self._spec
        for index, step in enumerate(spec.deployment):
            with self._source.at("deployment", index):
                self._deploy(index, step, procedures)
        for index, arrival in enumerate(spec.arrivals):
            with self._source.at("arrivals", index):
                self._expect(index, arrival, procedures)
        for index, side in enumerate(spec.sides):
            rest = [each for each in self._unplaced if self._recruits[each].side == index]
            with self._source.at("sides", index, "deploy"):
                if rest and side.deploy is None:
                    raise BadInput(f"Nothing says where {self._recruits[rest[0]].name} starts.")
                if rest and side.deploy is not None:
                    self._bring(("sides", index, "deploy"), rest, side.deploy, 0)

    def _deploy(self, index: int, step: DeploymentSpec, procedures: Procedures) -> None:
        models = self._take(step.who, keep=step.party is not None)
        contingent = self._bring(("deployment", index), models, step.area, 0, step.note)
        if step.placed_by is not None:
            contingent.side = self._selection.side(step.placed_by)
        if step.party is not None:
            contingent.party = self._selection.party(step.party)
        if step.chart is not None:
            contingent.chart = procedures.chart(step.chart, step.area, models, False)

    def _expect(self, index: int, arrival: ArrivalSpec, procedures: Procedures) -> None:
        models = self._take(arrival.who)
        contingent = self._bring(
            ("arrivals", index), models, arrival.by, arrival.turn, arrival.note
        )
        contingent.roll = arrival.roll or 0
        contingent.after = {self._folder.milestone(m): wait for m, wait in arrival.after.items()}
        self._schedule.entrances[-1].may_charge = arrival.may_charge
        if arrival.chart is not None:
            contingent.chart = procedures.chart(arrival.chart, arrival.by, models, True)

    def _take(self, who: Selector, keep: bool = False) -> list[int]:
        """With `keep`, a later step may take them too."""
        self._selection.require_match(who)
        taken = [each for each in self._selection.models(who) if each in self._unplaced]
        if len({self._recruits[each].side for each in taken}) != 1:
            raise BadInput("This must match models of one side that have no place yet.")
        self._unplaced = [each for each in self._unplaced if keep or each not in taken]
        return taken

    def _bring(
        self, place: Place, models: list[int], area: AreaSpec, turn: int, note: str = ""
    ) -> Contingent:
        schedule = self._schedule
        side = self._recruits[models[0]].side
        schedule.contingents.append(Contingent(side, models, len(schedule.entrances), turn))
        clear = float(area.clear_of_enemy)
        schedule.entrances.append(Entrance(self._selection.area(area), clear, turn > 0, note=note))
        self._places.append(place)
        return schedule.contingents[-1]

    def _require_room(self, setup: Setup) -> None:
        table = Table(setup)
        for place, contingent in zip(self._places, setup.schedule.contingents, strict=True):
            entrance = setup.schedule.entrances[contingent.entrance]
            model = table.models[contingent.models[0]]
            if not entrance.area.anchors and not free_places(table, model, entrance, 1):
                with self._source.at(*place):
                    raise BadInput(f"There is no room here for {model.name}.")

    def _board(self) -> tuple[Board, list[Objective]]:
        spec, pieces, objectives = self._spec, [], []
        for index, marker in enumerate(spec.objectives):
            with self._source.at("objectives", index, "at"):
                self._selection.require_on_board(*marker.at)
            shape = Shape([Point(float(marker.at[0]), float(marker.at[1]))], MARKER_RADIUS)
            objectives.append(_objective(marker.name, shape))
            if marker.solid:
                pieces.append(Piece(marker.name, shape, SOLID, MARKER_HEIGHT, 4, False))
        for index, piece in enumerate(spec.board.terrain):
            with self._source.at("board", "terrain", index):
                kind = self._library.terrain.find(piece.kind)
                parts = terrain.pieces(piece, kind)
                if kind.gate is not None:
                    parts[0].gate = sum(each.gate != NOBODY for each in pieces)
                if piece.objective is not None:
                    if len(parts) != 1 or parts[0].ground != SOLID:
                        raise BadInput("Only a solid piece can be an objective.")
                    self._selection.require_on_board(*terrain.heart_of(piece)[:2])
                    objectives.append(_objective(piece.objective, parts[0].shape))
            pieces += parts
        if (choice := spec.choose_objectives) is not None:
            with self._source.at("choose_objectives"):
                if choice.count > len(objectives):
                    raise BadInput(f"There are only {len(objectives)} objectives to choose from.")
                self._schedule.first_to_choose = self._selection.side(choice.first)
            self._schedule.objectives_chosen = choice.count
        kinds = {piece.kind: self._library.terrain.find(piece.kind) for piece in spec.board.terrain}
        parts_of_it = [spec.board, *spec.objectives, *kinds.values()]
        written = "".join(each.model_dump_json() for each in parts_of_it)
        return _board_of(_Ground(written, spec.siege is None, spec.board.size, pieces)), objectives

    def _victory(self, procedures: Procedures) -> Victory:
        spec = self._spec.victory
        contests = [
            Contest(
                each.name,
                self._condition(each.ends, "victory", "contests", index) if each.ends else None,
                self._clauses(list(each.wins), "contests", index, "wins"),
            )
            for index, each in enumerate(spec.contests)
        ]
        victory = Victory(
            spec.turns or spec.house_limit,
            spec.turns is None,
            spec.at_once,
            [self._condition(each, "victory", "ends", at) for at, each in enumerate(spec.ends)],
            self._clauses(list(spec.wins), "wins"),
            self._clauses(spec.draws, "draws"),
            self._clauses(list(spec.at_best_a_draw), "at_best_a_draw"),
            contests,
        )
        victory.scored_as, victory.forfeit_after = spec.scored_as or "", spec.forfeit_after
        with self._source.at("victory", "awards"):
            victory.awards = [procedures.awards(side) for side in range(len(self._spec.sides))]
        with self._source.at("victory"):
            victory.last_stand = [self._selection.side(side) for side in spec.last_stand]
            victory.holder = self._selection.side(spec.held_by) if spec.held_by else NOBODY
        if (end := spec.sudden_end) is not None:
            when = self._condition(end.when, "victory", "sudden_end")
            victory.sudden_end = SuddenEnd(when, end.least, end.most, end.eases)
        return victory

    def _condition(self, when: When, *place: str | int) -> Condition:
        with self._source.at(*place):
            return self._folder.of_battle(when)

    def _clauses(self, specs: list[DrawSpec], *place: str | int) -> list[Clause]:
        clauses = []
        for index, spec in enumerate(specs):
            clause = Clause(
                NOBODY, self._condition(spec.when, "victory", *place, index), spec.reason
            )
            if isinstance(spec, ClauseSpec):
                with self._source.at("victory", *place, index):
                    clause.side = self._selection.side(spec.side)
                clause.only_at_end = spec.only_at_end
            clauses.append(clause)
        return clauses


def _objective(name: str, shape: Shape) -> Objective:
    x, y = (shape.west + shape.east) / 2, (shape.south + shape.north) / 2
    radius = max(length(edge.x - x, edge.y - y) for edge in shape.edges) + shape.pad
    return Objective(name, x, y, radius, shape)
