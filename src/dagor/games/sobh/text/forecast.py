"""The words and the odds on the button for each action."""

from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import Point
from dagor.games.sbg.text.choices import Choice
from dagor.games.sbg.text.wording import counted, listed
from dagor.games.sobh import clashes, groups
from dagor.games.sobh.acting import AIMED, BOLT, POWERFUL, SPELLS, Act, cost_of
from dagor.games.sobh.activation import TURNOVER_AT
from dagor.games.sobh.combat import FALL, KILL, MELEE, Bout, Odds
from dagor.games.sobh.ergal.sentries import chance_of_alarm
from dagor.games.sobh.ergal.site import GOOD, Site
from dagor.games.sobh.ergal.tower import enters
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.profile import STICK_NAMES
from dagor.games.sobh.quality import chances, may_reroll
from dagor.games.sobh.table import TREASURES, Table
from dagor.games.sobh.text.narration import ORDER_NAMES
from dagor.games.sobh.walking import is_dauntless

_REROLLING = ", counting a Hero's re-roll"
_ORDERS = {
    groups.TOGETHER: "2 to 5 in base contact roll as one",
    groups.REGROUP: "2 to 5 roll as one, and close up",
    groups.VOLLEY: "Shooters in base contact make one strong shot",
}


def percent(chance: float) -> str:
    """Never 0% or 100% for what is in doubt."""
    doubtful = 1e-9 < chance < 1.0 - 1e-9
    return f"{min(max(chance, 0.01), 0.99) if doubtful else chance:.0%}"


def _activation(dice: int, needed: int, roller: Fighter | None) -> tuple[list[float], str]:
    """The chances of one model, or of a group, and a remark if they count on a re-roll."""
    free, reroll = int(bool(roller and roller.profile.hero)), bool(roller and may_reroll(roller))
    return chances(dice, needed, free, reroll), _REROLLING * reroll


def forecast_roll(dice: int, needed: int, roller: Fighter | None) -> str:
    odds, remark = _activation(dice, needed, roller)
    lost = sum(odds[: max(dice - TURNOVER_AT + 1, 0)])
    return f"{percent(lost)} turnover{remark}" if lost > 0.0 else "No turnover"


def forecast_plan(dice: int, needed: int, roller: Fighter, actions: int) -> str:
    odds, remark = _activation(dice, needed, roller)
    risk = forecast_roll(dice, needed, roller).removesuffix(remark)
    return f"{percent(sum(odds[actions:]))} to do it{remark}. {risk}."


def dice_choice(action: Action, needed: int, roller: Fighter | None) -> Choice:
    label = f"Roll {counted(action.amount, 'die', 'dice')}"
    return Choice(action.save(), label, forecast_roll(action.amount, needed, roller))


def forecast_bout(bout: Bout) -> str:
    heroes = tuple(at for at, it in enumerate((bout.attacker, bout.target)) if may_reroll(it))
    odds = Odds(bout, heroes)
    words = (
        f"{bout.own.bonus:+} against {bout.other.bonus:+}: {percent(sum(odds.target[KILL:]))} "
        f"kill, {percent(odds.target[FALL])} fell"
    )
    if bout.how == MELEE:
        words += f"; {percent(sum(odds.attacker[FALL:]))} felled or killed itself"
    return words + _REROLLING * bool(heroes)


def forecast_deed(table: Table, decision: Act, action: Action) -> str:
    if action.verb in ("attack", "shoot", BOLT):
        return forecast_bout(decision.bout(table, action))
    caster, target, power = (
        table.fighters[action.model],
        table.fighters[action.target],
        action.amount,
    )
    needed, reroll = clashes.resistance(table, caster, target, power), may_reroll(target)
    held = 1.0 - chances(power, needed, reroll=reroll)[power]
    return f"{percent(held)} to hold it{_REROLLING * reroll}"


def forecast_move(table: Table, fighter: Fighter, x: float, y: float) -> str:
    """What it risks by going to a point."""
    notes = []
    captors = table.captors(fighter)
    if captors and "free-disengage" not in fighter.profile.traits:
        notes.append(f"It suffers a free hack from {listed([each.name for each in captors])}.")
    met = table.enemies_at(fighter, x, y)
    if any(each.profile.terror for each in met) and not is_dauntless(fighter):
        notes.append("It must pass a Quality die to face Terror.")
    script = table.setup.script
    if isinstance(script, Site):
        if not table.found and table.turn and enters(script.tower, Point(x, y), x, y):
            notes.append("It enters the tower, and rolls for what it finds.")
        if fighter.side == GOOD and not table.alarm:
            notes.append(f"{percent(chance_of_alarm(table, fighter, x, y))} to be spotted there.")
    return " ".join(notes)


def deed_choice(table: Table, decision: Act, action: Action) -> Choice:
    """For anything but a move."""
    verb, cost = action.verb, counted(cost_of(action), "action")
    if action.target == NOBODY:
        label = {
            "stand": "Stand up",
            "break": "Break free",
            "take": f"Take up {TREASURES[action.amount]}",
            "order": f"Order {ORDER_NAMES.get(action.option)}",
        }[verb]
        note = f"{cost}: {_ORDERS[action.option]}" if verb == "order" else cost
        return Choice(action.save(), label, note)
    note = forecast_deed(table, decision, action)
    if verb in SPELLS:
        return Choice(
            action.save(), f"Power {action.amount} ({STICK_NAMES[action.amount - 1]})", note
        )
    deed = {POWERFUL: "Powerful attack on", AIMED: "Aimed shot at"}.get(action.option)
    deed = deed or ("Attack" if verb == "attack" else "Shoot at")
    label = f"{deed} {table.fighters[action.target].name}"
    return Choice(action.save(), label, f"{cost}. {note}", models=[action.target])
