"""The scenario's script: who deploys where, who may act, and who wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.geometry import Point, Zone
from dagor.games.sbg.area import Area
from dagor.games.sbg.board import Board
from dagor.games.sobh.deployment import Deploy
from dagor.games.sobh.ergal import sentries
from dagor.games.sobh.ergal.preparations import ChooseHour, PostSentries, WriteOrders
from dagor.games.sobh.ergal.site import EVIL, GOOD, SPIDERS, Cast, Site, Tower
from dagor.games.sobh.ergal.spiders import SpidersStir
from dagor.games.sobh.ergal.tower import SearchTower, enters
from dagor.games.sobh.fighter import DRAGGED, FLED, SLAIN, Fighter
from dagor.games.sobh.profile import LONG, Profile
from dagor.games.sobh.table import Table

if TYPE_CHECKING:
    from dagor.games.sobh.skirmish import Skirmish

ORC: Final = "orc"
_ENDS: Final = {SLAIN: "is slain", FLED: "has fled", DRAGGED: "is dragged into the tower"}


@final
class Ambush(Site):
    def __init__(self, board: Board, tower: Tower, cast: Cast) -> None:
        super().__init__(tower, cast)
        width, depth = board.width, board.depth
        edges = [Zone(0.0, y, width, y, LONG) for y in (0.0, depth)]
        edges += [Zone(x, 0.0, x, depth, LONG) for x in (0.0, width)]
        walls = Zone(tower.x, tower.y, tower.x, tower.y, tower.outer)
        self.eaves = Area(edges, [], 0.0)
        self.camp = Area([Zone(tower.x, tower.y, tower.x, tower.y, tower.outer + LONG)], [], 0.0)
        self.camp.outside = Area([walls], [], 0.0)
        self.posts = Area([Zone(0.0, 0.0, width, depth, 0.0)], [], 0.0)
        self.posts.outside = Area([*edges, walls], [], 0.0)

    def begin(self, game: Skirmish) -> None:
        game.push(Deploy(GOOD))
        game.push(WriteOrders(EVIL, []))
        game.push(Deploy(EVIL))
        game.push(PostSentries(EVIL))
        game.push(ChooseHour(GOOD))

    def zone_of(self, fighter: Fighter) -> Area:
        return self.eaves if fighter.side == GOOD else self.posts if fighter.sentry else self.camp

    def zone_rule(self, fighter: Fighter) -> str:
        if fighter.side == GOOD:
            return "within Long of an edge"
        if fighter.sentry:
            return "further than Long from every edge, and outside the tower"
        return "in the camp: within Long of the tower, and outside it"

    def judge(self, game: Skirmish) -> None:
        sorcerer = game.table.fighters[self.cast.sorcerer]
        if sorcerer.lost:
            game.end(GOOD, f"The Black Númenórean {_ENDS[sorcerer.lost]}.")
        elif not game.table.forces[GOOD]:
            game.end(EVIL, "None of the ambushers is left.")

    def call_time(self, game: Skirmish) -> None:
        game.end(EVIL, "Time is up, and the Black Númenórean lives.")

    def is_coward(self, table: Table, profile: Profile) -> bool:
        return (profile.people == ORC and not table.night) or super().is_coward(table, profile)

    def takes_the_turn(self, game: Skirmish, side: int) -> bool:
        asleep = side == EVIL and not game.table.alarm
        if asleep:
            game.push(sentries.Watch())
        return asleep

    def after_both_sides(self, game: Skirmish) -> None:
        if game.table.forces[SPIDERS]:
            game.push(SpidersStir())

    def before_attack(self, game: Skirmish, attacker: Fighter, target: Fighter) -> None:
        for fighter in (attacker, target):
            if fighter.side == EVIL and not game.table.alarm:
                game.push(sentries.Outcry(fighter.id))

    def after_loss(self, game: Skirmish, fighter: Fighter) -> None:
        # Who is within earshot is judged now, since morale may move them.
        outcry = sentries.Outcry(fighter.id)
        if outcry in game.steps:
            game.steps[:] = [step for step in game.steps if step != outcry]
            outcry.run(game)

    def after_move(self, game: Skirmish, fighter: Fighter, start: Point) -> bool:
        unsearched = game.table.found == 0 and fighter.side != SPIDERS
        if unsearched and enters(self.tower, start, fighter.base.x, fighter.base.y):
            game.push(SearchTower(fighter.id))
            return True
        return False

    def after_activation(self, game: Skirmish) -> None:
        table = game.table
        for intruder in [] if table.alarm else table.forces[GOOD]:
            for foe in table.foes(intruder):
                if foe.side == EVIL and not table.alarm:
                    sentries.raise_alarm(game, foe, sentries.TOUCHED, intruder.id)
