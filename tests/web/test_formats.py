"""What each release stored and exported, which every later one must open. See docs/formats.md."""

import gzip
import json
from zipfile import ZipFile

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from dagor.armies.files import document_of
from dagor.armies.importing import clean_army
from dagor.battles.rulesets import read_recording, scenario_given
from dagor.campaigns.files import read_campaign
from dagor.companies.book import book_of
from dagor.companies.files import read_company
from dagor.content import files
from dagor.content.library import library
from dagor.content.schema import GroupPack
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from dagor.web.campaigns.models import StoredCampaign
from dagor.web.leagues.models import Fixture
from tests.web import studies
from tests.web.company import person
from tests.web.leaguers import Tally
from tests.web.saves.facts import facts_of, read
from tests.web.saves.making import CAMPAIGNS, GAMES, give_suggested_orders, play_a_step
from tests.web.vaults import RELEASES
from tests.web.visitor import RemoteGame, Visitor
from tests.web.warlords import Warlord

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def noted_in(release):
    return json.loads((release / "facts.json").read_text(encoding="utf-8"))


def test_a_data_folder_is_upgraded_and_all_in_it_opens_and_plays_on(
    release, vault, settings, monkeypatch
):
    monkeypatch.setattr("dagor.battles.table_dice.fair_face", SeededDice(1).d6)
    if vault.url:
        vault.restore(release / "backup.zip")
    else:
        with ZipFile(release / "backup.zip") as backup:
            backup.extractall(vault.folder)
    noted, settings.SECRET_KEY, settings.DAGOR_PRIVATE = noted_in(release), vault.key, False
    paths = {name: thing["path"] for name, thing in noted["things"].items()}
    with vault.served(), vault.connected():
        ann = Visitor()
        token = {"Authorization": f"Bearer {noted['token']}"}
        assert ann.client.get("/api/me", headers=token).json()["name"] == "Ann"
        ann.client.cookies["dagor_session"], ann.player = noted["session"], None
        for name, thing in noted["things"].items():
            assert facts_of(ann, thing["path"]) == thing["facts"], name
            page = thing["path"].replace("/studies", "/lab").replace("/drafts", "/editor")
            page += "/replay" if name in ("imported", "exhibit") else ""
            assert ann.client.get(page, follow=True).status_code == 200, name
        play_on(Warlord(visitor=ann), paths)


def play_on(ann, paths):
    keys = {name: path.rpartition("/")[2] for name, path in paths.items()}
    for name in GAMES:
        game = RemoteGame(ann.visitor, keys[name])
        before = game.state["revision"]
        play_a_step(game)
        assert game.state["revision"] > before

    assert ann.visitor.begin(scenario=f"own-{keys['draft']}").wait()["state"]["prompt"]

    ann.path, ann.id = paths["company"], keys["company"]
    assert ann.question
    ann.finish()
    assert ann.ledger.company.games == 2
    Tally(Fixture.objects.get(table=keys["companion"]), ann).send(ann, "clock", 1)

    for kind, (own, _) in CAMPAIGNS.items():
        row = StoredCampaign.objects.get(id=keys[kind])
        ann.sit(row, own).does("seal")
        give_suggested_orders(ann, row, own)
        assert ann.pause > row.pause

    while studies.one_round():
        pass
    assert read(ann.visitor, paths["unfinished study"])["state"] == "done"


@pytest.mark.usefixtures("public")
def test_each_exported_file_is_read_whole(release):
    ann = Warlord(visitor=person("Ann", is_organiser=True))
    facts = {name: thing["facts"] for name, thing in noted_in(release)["things"].items()}

    def file(name):
        return SimpleUploadedFile(name, (release / name).read_bytes())

    def brought_in(page, name, ending=""):
        answer = ann.post(page, file=file(name))
        assert answer.status_code == 302, name
        return answer.url.removesuffix(ending)

    brought_in("/packs", "pack.yaml")
    assert "version 1" in ann.words("/packs").lower()
    for name in GAMES:
        path = brought_in("/import", f"{name}.battle.json.gz", "/report")
        assert read(ann.visitor, f"{path}/replay")["steps"]
        assert name != "battle" or facts_of(ann.visitor, path) == facts["imported"]

    armies = [clean_army(release / name, library()) for name in ("army.yaml", "army.txt")]
    written, pasted = (
        [(u.count, u.profile, set(u.options)) for w in a.warbands for u in (w.hero, *w.followers)]
        for a in armies
    )
    assert written == pasted
    assert document_of(armies[0])["warbands"] == facts["army"]["warbands"]
    assert facts_of(ann.visitor, brought_in("/warbands", "warband.yaml")) == facts["warband"]
    company = facts_of(ann.visitor, brought_in("/companies/new", "company.yaml"))
    for key in ("name", "gold", "games", "members"):
        assert company[key] == facts["company"][key]
    assert scenario_given(release / "scenario.yaml").spec.name in facts["study"]["title"]
    draft = brought_in("/editor", "draft.yaml").replace("/editor", "/drafts")
    assert facts_of(ann.visitor, draft) == facts["draft"]

    for kind in CAMPAIGNS:
        path = brought_in("/campaigns", f"{kind}.campaign.json.gz", "/organise")
        found = facts_of(ann.visitor, path)
        for key in ("kind", "name", "turn", "pause", "call", "events"):
            assert found[key] == facts[kind][key]
        page = ann.post(f"/campaigns/new?kind={kind}", map=file(f"{kind}.map.yaml"))
        assert (page.status_code, page.context["map_name"]) == (200, f"{kind}.map.yaml")
    tables = {"do": "upload", "file": file("palantir.tables.yaml"), "reason": "As they were."}
    assert ann.refusal(f"{path}/tables", **tables) in ("", "Nothing is changed.")


def test_a_file_in_a_newer_format_is_refused_with_both_numbers(release, tmp_path):
    readers = {
        "army.yaml": lambda file: clean_army(file, library()),
        "company.yaml": lambda file: read_company(file, book_of(library())),
        "pack.yaml": lambda file: files.read(file).parse(GroupPack),
        "scenario.yaml": scenario_given,
        "howdah.battle.json.gz": lambda file: read_recording(file.read_bytes(), file.name),
        "world.campaign.json.gz": lambda file: read_campaign(file.read_bytes(), file.name),
    }
    for name, reader in readers.items():
        content, file = (release / name).read_bytes(), tmp_path / name.removesuffix(".gz")
        if name.endswith(".gz"):
            newer = json.dumps(json.loads(gzip.decompress(content)) | {"format": 99})
        else:
            newer = yaml.safe_dump(yaml.safe_load(content) | {"format": 99})
        file.write_text(newer, encoding="utf-8")
        with pytest.raises(BadInput, match=r"format 99.* up to format \d|up to format \d, not 99"):
            reader(file)
