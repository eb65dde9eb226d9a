"""A form that is sent again, by a browser that got no answer, is carried out once."""

import re

import pytest

from dagor.web.campaigns.models import CampaignEntry, StoredCampaign
from dagor.web.leagues.models import League
from tests.campaigns.palantir.staging import ARTHEDAIN, Stage
from tests.web.leaguers import TERMS
from tests.web.northerners import load_the_dice, on_the_server
from tests.web.warlords import Warlord, opened

pytestmark = pytest.mark.usefixtures("public")


def form_on(player, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', player.html(path))[1]
    return {"csrfmiddlewaretoken": token, **fields}


def test_a_league_and_a_campaign_are_founded_once_from_one_page():
    ann = Warlord("Ann")
    war = {"do": "found", "name": "War", "by:gondor": "me", "by:mordor": "link"}
    for model, path, fields in [
        (League, "/leagues/new", TERMS),
        (StoredCampaign, "/campaigns/new", war),
    ]:
        form = form_on(ann, path, **fields)
        assert ann.post(path, **form).url == ann.post(path, **form).url
        assert model.objects.count() == 1
        ann.post(path, **form_on(ann, path, **fields))
        assert model.objects.count() == 2


def test_a_draft_is_changed_once_from_each_page_and_an_order_is_logged_once(monkeypatch):
    load_the_dice(monkeypatch)
    ann, bob = Warlord("Ann"), Warlord("Bob")
    row = on_the_server(Stage(), ann, ann, bob)
    ann.does("muster-usual", into="army")
    undo = form_on(ann, ann.desk, do="undo", pause=ann.pause)
    assert ann.refusal(ann.desk, **undo) == ""
    ann.does("muster-usual", into="army")
    draft = opened(row).seat(ARTHEDAIN).draft
    assert "That was already done" in ann.post(ann.desk, follow=True, **undo).text
    assert opened(row).seat(ARTHEDAIN).draft == draft
    ann.post(ann.desk, **form_on(ann, ann.desk, do="undo", pause=ann.pause))
    assert opened(row).seat(ARTHEDAIN).draft != draft

    ann.gives(draft)
    ann.gives(draft)
    assert CampaignEntry.objects.filter(command__kind="order").count() == 1


def test_the_order_that_ends_a_campaign_is_too_late_when_it_is_sent_again(monkeypatch):
    load_the_dice(monkeypatch)
    ann, bob, stage = Warlord("Ann"), Warlord("Bob"), Stage()
    stage.war.finish([ARTHEDAIN], "It is won.")
    on_the_server(stage, ann, ann, bob)
    assert ann.api("put", "/order", {"pause": ann.pause, "order": {}}).status_code == 409
