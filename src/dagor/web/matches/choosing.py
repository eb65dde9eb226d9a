"""The battle that a player asks to begin, on screen or on a real table."""

from typing import Annotated

from django.http import HttpRequest
from pydantic import Field

from dagor.armies.army import Army
from dagor.armies.examples import example_armies
from dagor.battles.orders import BattleOrder, BattleTerms, GeneratedBoard, scenario_of
from dagor.battles.points import fielded
from dagor.battles.rulesets import scenario_called
from dagor.battles.shapes import AnyScenario
from dagor.content.library import Library
from dagor.content.names import Catalogue
from dagor.content.open_scenarios import open_scenarios
from dagor.content.scenarios import Scenario
from dagor.content.song.scenarios import shipped_skirmish, skirmish_specs
from dagor.core.errors import BadInput
from dagor.web.accounts.players import turn_away_strangers
from dagor.web.armies.keeping import armies_of
from dagor.web.armies.models import StoredArmy
from dagor.web.editor.frames import playable
from dagor.web.editor.keeping import draft_called
from dagor.web.inputs import Input, Word
from dagor.web.lab.keeping import scenario_studied
from dagor.web.packs.editions import library_in_force
from dagor.web.warbands.keeping import warband_called


class Choice(Input):
    scenario: Word
    armies: Annotated[list[Word], Field(max_length=4, default_factory=list)]
    """For an open scenario, each side's: the id of one of yours, the last part of a link by which
    one is shared, or a faction for its example. In Song of Blades and Heroes, the id of one of
    your warbands or of a ready-made one.
    """
    board: GeneratedBoard | None = None
    """For an open scenario."""
    recruit: bool = False
    """At Minas Ergal, a 6 in the tower brings Good a recruit."""


def scenario_for(request: HttpRequest, choice: Choice) -> Scenario:
    """A battle of the Strategy Battle Game, as a real table's is."""
    scenario = any_scenario_for(request, choice)
    if not isinstance(scenario, Scenario):
        raise BadInput(f"{scenario.spec.name} is played only on screen.")
    return scenario


def any_scenario_for(request: HttpRequest, choice: Choice) -> AnyScenario:
    """Under the packs that are in force."""
    turn_away_strangers(request)
    if studied := scenario_studied(request, choice.scenario):
        return studied
    packs = library_in_force()
    if draft := draft_called(request, choice.scenario):
        return playable(draft.document, packs)
    if spec := Catalogue("scenario", skirmish_specs()).get(choice.scenario):
        warbands = [warband_called(request, each) for each in choice.armies]
        return shipped_skirmish(spec.id).between(warbands, choice.recruit)
    if choice.armies or choice.board or open_scenarios().get(choice.scenario):
        return match_of(choice, [army_called(request, each) for each in choice.armies], packs)
    return scenario_called(choice.scenario, packs)


def match_of(choice: Choice, armies: list[Army], packs: Library) -> Scenario:
    forces = []
    for army in armies:
        try:
            forces.append(fielded(army, packs))
        except BadInput as error:
            raise BadInput(f"{army.name} cannot be fielded. {error}") from None
    plan, terms = open_scenarios().find(choice.scenario), BattleTerms(board=choice.board)
    return scenario_of(BattleOrder(scenario=plan, forces=forces, terms=terms), packs)


def armies_on_offer(request: HttpRequest, packs: Library) -> dict[str, list[tuple[str, str]]]:
    """Keys and names, for the template `parts/army_options.html`."""
    return {
        "own": [(stored.id, stored.document["name"]) for stored in armies_of(request)],
        "examples": [
            (key, f"{packs.factions.find(key).name}: {army.name}")
            for key, army in example_armies().items()
        ],
    }


def army_called(request: HttpRequest, key: str) -> Army:
    if key in example_armies():
        return example_armies()[key]
    key = key.replace("\0", "")
    stored = (armies_of(request).filter(id=key) | StoredArmy.objects.filter(share=key)).first()
    if stored is None:
        raise BadInput("You have no such army, and no army is shared by that link.")
    return stored.army
