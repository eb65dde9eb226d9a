"""How a battle ends and who wins it, in words."""

from collections.abc import Iterator

from dagor.content.procedures import AwardSpec
from dagor.content.schema import ClauseSpec, VictorySpec
from dagor.web.handbook.conditions import condition_in_words, tally_in_words
from dagor.web.handbook.plan import Plan


def win_in_words(plan: Plan, clause: ClauseSpec) -> tuple[str, str]:
    at_end = ", when the battle ends," * clause.only_at_end
    side = plan.side_named(clause.side).name
    return f"{side} wins", f"if{at_end} {condition_in_words(plan, clause.when)}."


def draw_at_best_in_words(plan: Plan, clause: ClauseSpec) -> tuple[str, str]:
    side = plan.side_named(clause.side).name
    return f"{side} can at best draw", f"if {condition_in_words(plan, clause.when)}."


def award_in_words(plan: Plan, award: AwardSpec) -> str:
    if award.when is not None:
        return f"A side scores {award.points} if {condition_in_words(plan, award.when)}."
    if award.for_each is not None:
        return f"A side scores {award.points} times {tally_in_words(plan, award.for_each)}."
    assert award.for_markers is not None
    hold = "models and no enemy" if award.for_markers.alone else "more models than its enemies"
    near = f'within {award.for_markers.within:g}"'
    return f"A side scores {award.points} for each marker at which it has {hold} {near}."


def ending_in_words(plan: Plan, victory: VictorySpec) -> str:
    """What follows `The battle ends`."""
    last = f"after turn {victory.turns or victory.house_limit}"
    ends = [f"when {condition_in_words(plan, each)}" for each in victory.ends]
    if not all(clause.only_at_end for clause in victory.wins):
        ends.insert(
            0,
            "the moment a side wins"
            if victory.at_once
            else "in the End phase in which a side wins",
        )
    if victory.contests and all(contest.ends for contest in victory.contests):
        ends.append("when every contest below is settled")
    if victory.sudden_end is not None:
        ends.append(f"on a roll, once {condition_in_words(plan, victory.sudden_end.when)}")
    ends.append("when a side has nobody left")
    ends.append(last if victory.turns else f"{last} (a house default)")
    return f"{'; '.join(ends[:-1])}; or {ends[-1]}."


def victory_in_words(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each way in which the battle ends or is decided, under a short heading."""
    victory = plan.spec.victory
    yield "The battle ends", ending_in_words(plan, victory)
    yield from (win_in_words(plan, clause) for clause in victory.wins)
    yield from (("A draw:", draw.reason) for draw in victory.draws)
    yield from (draw_at_best_in_words(plan, clause) for clause in victory.at_best_a_draw)
    for contest in victory.contests:
        yield (
            f"{contest.name}.",
            contest.summary or " ".join(" ".join(win_in_words(plan, c)) for c in contest.wins),
        )
    if victory.scored_as:
        yield f"The side with the most {victory.scored_as} wins.", "Equal totals are a draw."
    elif victory.contests:
        yield "The side that takes more of these wins.", "Equal totals are a draw."
    elif len({clause.side for clause in victory.wins}) > 1:
        yield "If both sides win together,", "it is a draw."
