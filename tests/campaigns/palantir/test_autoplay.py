"""Whole campaigns on the real map."""

import json
from collections import Counter
from time import process_time

import pytest

from dagor.campaigns.autoplay import COMPUTER, RANDOM, play_on, seated, step
from dagor.campaigns.chronicle import balances
from dagor.campaigns.files import CampaignFile, read_campaign
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.setting import usual_setting
from dagor.campaigns.palantir.victory import ending_of
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from tests.campaigns.palantir.staging import ANGMAR, ARTHEDAIN, BUHRDUR, small_setting


class Auditor:
    """Checks at every pause what the campaign's own `faults` cannot see: the story so far."""

    def __init__(self, campaign):
        self.campaign, self.events, self.dead = campaign, [], set()

    def __call__(self):
        campaign, state = self.campaign, self.campaign.state
        news = campaign.take_events()
        if not news:
            return
        self.events += news
        assert campaign.faults() == []
        assert +balances(self.events) == +Counter(state.purses)
        assert not {seat for seat in campaign.awaited() if state.realms[seat].out}
        for event in news:
            self.check(event)
        living = [hero for _, hero in campaign.serving()] + [p.hero for p in state.prisoners]
        assert self.dead.isdisjoint(hero.id for hero in living)
        public = campaign.view(None).state
        assert all(not f.hidden or campaign.contact_of(f) for f in public.forces.values())

    def check(self, event):
        force = self.campaign.state.forces.get(event.get("force"))
        if event["kind"] == "march":
            path = event["path"]
            assert self.campaign.ground.cost(path[0], path[1:]) <= 24
            assert distance(path[0], path[1]) == 1
            assert force is None or force.kind != "company" or event["audience"] is not None
        if "hero" in event and ("is dead" in event["text"] or "is executed" in event["text"]):
            self.dead.add(event["hero"])


def audited(seed, player=COMPUTER, years=10, setting=None, **changes):
    setting = setting or usual_setting()
    setting = setting.changed(tables=dict(setting.tables) | {"years": years}, **changes)
    campaign = PalantirCampaign.begin(setting, SeededDice(seed))
    auditor = Auditor(campaign)
    play_on(campaign, seated(campaign.state.seats, [player]), seed, auditor)
    assert campaign.state.over
    return auditor


def test_the_seven_factions_have_the_eight_rules_between_them():
    factions = usual_setting().factions
    assert Counter(each.alliance for each in factions) == {"good": 4, "evil": 3}
    assert len({rule for each in factions for rule in each.rules}) == 8


def test_seven_computers_keep_the_invariants_and_their_file_reads_back():
    auditor = audited(2, years=2, dice_battles=True)
    assert auditor.campaign.state.battles_begun > 0
    file = CampaignFile.of(auditor.campaign, "The North", auditor.events)
    assert read_campaign(file.written(True), "north").snapshot == auditor.campaign.save()
    next(iter(file.snapshot["state"]["forces"].values()))["points"] += 1
    with pytest.raises(BadInput, match="miscounted"):
        read_campaign(file.written(False), "north")


def test_saving_and_loading_at_every_pause_changes_nothing():
    setting = small_setting((ARTHEDAIN, ANGMAR, BUHRDUR))
    setting = setting.changed(dice_battles=True, tables=dict(setting.tables) | {"years": 4})

    def played(reloading):
        dice = SeededDice(3)
        campaign = PalantirCampaign.begin(setting, dice)
        while step(campaign, seated(campaign.state.seats, [RANDOM]), 3):
            if reloading:
                saved = json.loads(json.dumps(campaign.save()))
                campaign = PalantirCampaign.load(setting, saved, dice, campaign.library)
                campaign.check_steps()
        assert campaign.state.battles_begun > 0
        return campaign.save()

    assert played(True) == played(False)


@pytest.mark.sweep
def test_fifty_campaigns_keep_the_invariants_and_neither_alliance_wins_over_three_in_four():
    rows = []
    for seed in range(4000, 4050):
        began, campaign = process_time(), audited(seed).campaign
        state, ending = campaign.state, ending_of(campaign)
        rows.append((campaign.winner, ending))
        print(seed, *rows[-1], state.turn, state.battles_begun, f"{process_time() - began:.1f}")
    winners, endings = map(Counter, zip(*rows, strict=True))
    assert max(*winners.values(), *endings.values()) <= 0.75 * 50


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(20))
def test_random_players_keep_the_invariants(seed):
    assert audited(seed, RANDOM, dice_battles=seed > 1).campaign.state.battles_begun > 0
