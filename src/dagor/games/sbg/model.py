"""One model as it stands now. Every attribute but `kit` is a JSON value."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from dagor.core.actions import NOBODY
from dagor.core.geometry import SLACK
from dagor.games.sbg.kit import Kit

CONTACT: Final = 0.01
"""The widest gap at which two bases touch."""
SLIVER: Final = 0.004
"""The gap left when something is put in contact, so that rounding cannot make it overlap."""
CONTROL_ZONE: Final = 1.0
RIDER_ABOVE_MOUNT: Final = 0.7
BEAST_STRIDE: Final = 2.0
# How long a mark lasts.
FIGHT: Final = "fight"
PHASE: Final = "phase"
TURN: Final = "turn"
WILL: Final = "will"
BATTLE: Final = "battle"
SPENT: Final = "spent:"
"""Begins the mark of a rule that cannot be used again yet."""


@final
@mypyc_attr(acyclic=True)
class Model:
    def __init__(self, model_id: int, kit: Kit) -> None:
        self.id: i64 = model_id
        self.kit = kit
        self.side: i64 = kit.side
        """Who controls it now."""
        # What a search of the crowd reads comes first, and so lies together in memory.
        self.x = 0.0
        self.y = 0.0
        self.radius = kit.radius
        self.height = kit.height
        self.stature = kit.height
        """The height against which obstacles are judged."""
        self.stride = 0.0
        """The height of what it walks over freely."""
        self.engaged = False
        self.screened = False
        """It is Engaged only over a barrier that it defends, so keeps its control zone."""
        self.prone = False
        self.invisible = False
        self.home_x = 0.0
        """Where it was first put on the table."""
        self.home_y = 0.0
        self.moved_x = 0.0
        self.moved_y = 0.0
        self.z = 0.0
        """The height of its feet, for line of sight."""
        self.level = 0.0
        """The height of the platform that it stands on, for moving and fighting."""
        self.facing_x = 1.0
        self.facing_y = 0.0
        self.on_table = False
        self.waiting_at = NOBODY
        """The entrance by which it is due to come on."""
        self.placed_by = NOBODY
        """The entrance by which its side last placed it."""
        self.slain = False
        self.fled = False
        self.exited = False
        self.submerged = False
        """It has left the table for a time, and is not lost."""
        self.deaths = 0
        self.slain_by = NOBODY
        self.kills = 0
        self.host = kit.host
        """The model whose base it shares, as mount, howdah, crew, passenger or burden."""
        self.aloft = kit.host != NOBODY or kit.is_object
        """It takes up no ground of its own."""
        self.seat_x = 0.0
        self.seat_y = 0.0
        self.aboard: list[int] = []
        self.mount = NOBODY
        self.mounted = False
        self.carrying = False
        """It has a passenger."""
        self.burden = NOBODY
        self.partner = NOBODY
        """The friend who helps to carry its burden."""
        self.rival = NOBODY
        """The other hero of an accepted Heroic Challenge."""
        self.shamed_by = NOBODY
        """The hero whose Challenge this one declined."""
        self.hunted: list[int] = []
        """The secret quarries that it has revealed."""
        self.parties: list[str] = []
        self.leader = NOBODY
        """Who leads the group that it comes on with."""
        self.harm = 0
        """The Wounds that it has lost, even if they have healed."""
        self.used: list[str] = []
        """Its once-only rules and supplies that are spent."""
        self.stand_alone()
        self.refresh()
        self.start_turn()

    def stand_alone(self) -> None:
        """Have the size of its own profile, with no mount."""
        kit = self.kit
        self.radius = kit.radius
        self.height = kit.height
        self.stature = kit.height
        self.stride = BEAST_STRIDE if kit.war_beast else kit.height / 2.0
        self.mount, self.mounted = NOBODY, False

    def ride(self, mount: Model) -> None:
        self.mount, self.mounted = mount.id, True
        self.radius, self.height = mount.radius, mount.height + RIDER_ABOVE_MOUNT
        self.stature, self.stride = mount.height, mount.height / 2.0

    def refresh(self) -> None:
        """Be as at the start of the battle."""
        kit = self.kit
        self.wounds = kit.wounds
        self.might = kit.might
        self.will = kit.will
        self.fate = kit.fate
        self.free_might = 0
        self.free_will = 0
        self.has_banner = kit.traits.banner.base > 0
        self.prone = kit.starts_prone
        self.climbed = 0.0
        """How far up an unfinished climb it clings."""
        self.ladder = NOBODY
        """The ladder or siege tower that it last climbed."""
        self.stunned_until = NOBODY
        self.courage_lost = 0
        self.staff_broken = False
        self.light = 0
        """This and the next two powers are 1 when in force, and 2 if channelled."""
        self.aura = 0
        self.fortified = 0
        self.fortified_by = NOBODY
        self.stampeding = False
        self.paralysed = False
        self.ablaze = False
        self.marks: list[str] = []
        """What feats have left on it, which rules can ask about."""
        self.marks_last: list[str] = []

    def mark(self, name: str, until: str) -> None:
        self.marks.append(name)
        self.marks_last.append(until)

    def unmark(self, name: str) -> None:
        """Take off one of a mark, if it has any."""
        if name in self.marks:
            self.marks_last.pop(self.marks.index(name))
            self.marks.remove(name)

    def end_marks(self, until: str) -> None:
        while self.marks and until in self.marks_last:
            self.marks.pop(self.marks_last.index(until))
            self.marks_last.remove(until)

    def start_turn(self) -> None:
        self.end_marks(TURN)
        self.start_move()
        self.start_phase()
        self.moved = False
        self.jumped = False
        self.swimming = False
        self.shifted = False
        """It has stood up or lain down; or as an object, been passed on."""
        self.unburdened = False
        """It has put an object down, and lifts nothing more this turn."""
        self.rooted = False
        """It may not move at all this turn."""
        self.shaken = False
        """It may duel, but do nothing else this turn."""
        self.charged = False
        self.charged_cavalry = False
        self.trampled_in = False
        self.engaged = False
        self.across = NOBODY
        """The enemy that it charged over a barrier."""
        self.screened = False
        self.stood_firm = False
        """It has passed, or been spared, this turn's test for being Broken."""
        self.faced_terror = False
        self.spotted = 0
        """Its roll to charge one who is hard to charge: 1 passed, -1 failed, 0 not made."""
        self.held_back = False
        """It spent Will so as not to have to charge."""
        self.marching = NOBODY
        """The hero, perhaps itself, whose Heroic March it is part of."""
        self.heroic_fight = 0
        self.heroic_strength = 0
        self.resolute = False
        self.crying = False
        self.overawed = False
        """It has made its one attempt to cancel a Heroic Move."""
        self.cowed = False
        self.frenzied = False
        self.transfixed = 0
        self.has_cast = False
        self.done_shooting = False
        self.shot = False
        self.shots = 0
        self.weapon = NOBODY
        """Which of its missiles it has shot with."""
        self.hit_on_a_six = False
        """Its latest roll To Hit was a natural 6."""
        self.loosing = False
        """It is shooting under a Heroic Shoot."""
        self.fought = False
        """It took part in a fight this turn, if only by supporting."""
        self.fought_on = False
        """It has had its one extra move, from a Heroic Combat or a Barge."""
        self.was_brutal = False
        self.end_fight()

    def start_phase(self) -> None:
        self.heroic = ""
        """The heroic action that it declared in this phase."""
        self.heroic_spent = False
        self.called = False

    def start_move(self) -> None:
        self.start_x = self.x
        self.start_y = self.y
        self.spent = 0.0
        self.done_moving = self.aloft
        self.following = NOBODY
        """The hero whose call it is answering: With Me, Loose or a Heroic Combat."""

    def end_fight(self) -> None:
        self.end_marks(FIGHT)
        self.borrowed_fight = 0
        """This and the next two are an enemy's, which it uses if they are better than its own."""
        self.borrowed_strength = 0
        self.borrowed_attacks = 0
        self.rerolled_a_wound = False
        self.supporting = NOBODY
        self.shielding = False
        self.two_handed = False
        self.in_stance = False
        self.special = ""
        """Its special strike."""
        self.exposed = 0
        """The D3 that its special strike costs it."""
        self.edge = 1
        """What a Piercing Strike adds to its Strength."""
        self.impetus = False
        """It has a cavalry charge's bonuses."""
        self.outnumbering = False
        self.on_quarry = False
        self.risked = False
        self.trapped = False
        self.strikes_left = 0

    def has_zone(self) -> bool:
        return not (self.prone or self.invisible or (self.engaged and not self.screened))

    @property
    def name(self) -> str:
        return self.kit.name

    @property
    def climbing(self) -> int:
        """The ladder or siege tower that it is on, or NOBODY."""
        return self.ladder if self.climbed > 0.0 else NOBODY

    @property
    def lost(self) -> bool:
        return self.slain or self.fled

    @property
    def in_play(self) -> bool:
        """On the table, or the mount or howdah of a model that is."""
        return self.on_table or (self.host != NOBODY and not (self.lost or self.exited))

    def is_level_with(self, other: Model) -> bool:
        return abs(other.level - self.level) < 0.6

    def gap_from(self, x: float, y: float, radius: float) -> float:
        """From this base's edge to the edge of a base centred on a point."""
        dx, dy = x - self.x, y - self.y
        return sqrt(dx * dx + dy * dy) - self.radius - radius

    def reaches(self, x: float, y: float, inches: float) -> bool:
        """Whether its base comes within a range of a point."""
        dx, dy, limit = self.x - x, self.y - y, inches + self.radius
        return dx * dx + dy * dy <= limit * limit

    def gap(self, other: Model) -> float:
        return self.gap_from(other.x, other.y, other.radius)

    def is_within(self, inches: float, other: Model) -> bool:
        dx, dy = other.x - self.x, other.y - self.y
        reach = inches + self.radius + other.radius + SLACK
        return dx * dx + dy * dy <= reach * reach

    def stood_within(self, inches: float, other: Model) -> bool:
        """As the Move phase ended."""
        dx, dy = other.moved_x - self.moved_x, other.moved_y - self.moved_y
        return sqrt(dx * dx + dy * dy) <= inches + self.radius + other.radius + SLACK

    def touches(self, other: Model) -> bool:
        return self.is_within(CONTACT, other)
