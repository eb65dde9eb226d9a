"""What a new server does before anyone asks."""

import pytest

from dagor.campaigns.world.drawing import sheet
from dagor.web import warming
from dagor.web.campaigns.models import StoredCampaign
from tests.web.test_campaigns import found
from tests.web.warlords import Warlord


def maps_drawn():
    sheet._sheet.cache_clear()
    for _, chore in warming.CHORES:
        chore()
    return sheet._sheet.cache_info().currsize


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("public")
def test_a_map_is_drawn_only_for_a_campaign_that_is_under_way():
    assert maps_drawn() == 0
    found(Warlord("Ann"), turns="7", **{"by:gondor": "me", "by:mordor": "computer"})
    assert maps_drawn() == 1
    StoredCampaign.objects.update(over=True)
    assert maps_drawn() == 0
