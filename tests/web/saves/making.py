"""One of everything that Dagor stores or exports, made as its players would make it."""

import json
import re
from datetime import UTC, datetime
from html import unescape

from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from dagor.web.accounts import keys
from dagor.web.campaigns.models import StoredCampaign
from dagor.web.packs.models import PackVersion
from tests.content.test_group_packs import TEXT
from tests.lab.staging import skirmish
from tests.web import studies
from tests.web.company import as_seen_by, person, play_until
from tests.web.leaguers import Tally, begin, challenge, fought
from tests.web.saves.facts import facts_of, read
from tests.web.warlords import Warlord, let_the_computer_play

GAMES = {
    "battle": "denethors-madness",
    "skirmish": "ambush-at-minas-ergal",
    "arrival": "the-witch-kings-arrival",
    "final-fate": "final-fate-of-the-witch-king",
    "howdah": "that-still-only-counts-as-one",
}
CAMPAIGNS = {"world": ("gondor", "mordor"), "palantir": ("arthedain", "angmar")}


def make(folder):
    club = Club(folder)
    for part in ("packs", "games", "lists", "league", "campaigns", "lab", "editor"):
        getattr(club, part)()
    ann = club.ann.visitor
    Session.objects.update(expire_date=datetime(2999, 1, 1, tzinfo=UTC))
    noted = {
        "session": ann.client.cookies["dagor_session"].value,
        "token": keys.issue_token(ann.player, "Bot"),
        "things": {
            name: {"path": path, "facts": facts_of(ann, path)} for name, path in club.paths.items()
        },
    }
    (folder / "facts.json").write_text(json.dumps(noted) + "\n", encoding="utf-8")


def play_a_step(game):
    """In any ruleset, and then all that the computer has to do."""
    game.wait()
    if game.state["prompt"].get("finish"):
        game.do("finish")
    else:
        game.do("act", action=read(game.visitor, f"{game.path}/answers")[0])
    game.wait()


def give_suggested_orders(player, row, faction):
    """One set, and then all that the computer has to do."""
    desk = player.sit(row, faction).api().json()
    if desk["shortcuts"]:
        player.gives(desk["shortcuts"]["suggested"])
    for number in read(player.visitor, row.address)["battles"]:
        player.parleys(number, way="bots")
    let_the_computer_play(row)


class Club:
    def __init__(self, folder):
        self.folder, self.paths = folder, {}
        self.ann, self.bob = Warlord(visitor=person("Ann", is_organiser=True)), Warlord("Éowyn")

    def export(self, name, path, posted=False):
        answer = self.ann.post(path) if posted else self.ann.client.get(path)
        assert answer.status_code == 200, (path, answer.status_code)
        (self.folder / name).write_bytes(content := answer.getvalue())
        return SimpleUploadedFile(name, content)

    def packs(self):
        self.ann.post("/packs", file=SimpleUploadedFile("club.yaml", TEXT.encode()))
        self.paths["pack"] = f"/packs/{PackVersion.objects.get().pk}"
        self.export("pack.yaml", self.paths["pack"])

    def games(self):
        ann = self.ann.visitor
        for name, scenario in GAMES.items():
            game = ann.begin("good", "quick", scenario)
            for _ in range({"battle": 8, "skirmish": 6}.get(name, 1)):
                play_a_step(game)
            assert not game.state["result"], f"{name} is over already. Try again."
            self.paths[name] = game.path
            file = self.export(f"{name}.battle.json.gz", f"{game.path}/file")
            if name == "battle":
                self.paths["imported"] = self.ann.post("/import", file=file).url.rpartition("/")[0]
        duel = ann.begin("good", "friend", GAMES["battle"])
        rival = self.bob.visitor.join(duel.link(1))
        play_until(lambda state: state["turn"] and state["prompt"], duel, rival)
        as_seen_by(self.bob.visitor, duel).ask("chat", text="Mae govannen ⚔")
        duel.ask("share")
        duel.link()
        self.paths["duel"] = duel.path

    def lists(self):
        self.paths["army"] = self.ann.post("/armies/examples/rohan/copy").url
        self.export("army.yaml", f"{self.paths['army']}/file")
        text = re.search(r'id="secret">([^<]*)', self.ann.html(f"{self.paths['army']}/text"))[1]
        (self.folder / "army.txt").write_text(unescape(text), encoding="utf-8")
        wish = SimpleUploadedFile("a.yaml", b"name: The Watch\nmembers: [Ranger]\n")
        self.paths["warband"] = self.ann.post("/warbands", file=wish).url
        self.export("warband.yaml", f"{self.paths['warband']}/file")

    def league(self):
        ann, bob, league = self.ann, self.bob, self.ann.found()
        ann.muster(league)
        bob.muster(league, "angmar")
        fought(league, ann, bob)
        ann.finish()
        bob.finish()
        self.paths["fixture"] = fought(league, bob, ann).address
        self.paths |= {"league": league.address, "company": ann.path, "rival": bob.path}
        self.export("company.yaml", f"{ann.path}/file")
        ann.muster(league, "rohan")
        bob.muster(league, "isengard")
        tally = Tally(begin(challenge(league, ann, bob), [ann, bob]), ann)
        tally.tap(bob, bob.ledger.company.members[-1], "fell")
        self.paths["companion"] = tally.path

    def campaigns(self):
        for kind, (own, other) in CAMPAIGNS.items():
            seats = [{"faction": own, "by": "me"}, {"faction": other, "by": "computer"}]
            wish = {"kind": kind, "name": f"A {kind} war", "seats": seats}
            founded = self.ann.visitor.send("post", "/campaigns", wish)
            assert founded.status_code == 201, founded.text
            row = StoredCampaign.objects.get(id=founded.json()["id"])
            while row.turn < 3 or not self.ann.api().json()["shortcuts"]:
                give_suggested_orders(self.ann, row, own)
                row.refresh_from_db()
            self.ann.does("adopt", shortcut="suggested")
            self.paths[kind] = row.address
            self.export(f"{kind}.campaign.json.gz", f"{row.address}/file", posted=True)
        self.export("world.map.yaml", "/campaigns/map?kind=world")
        self.export("palantir.map.yaml", "/campaigns/map?kind=palantir")
        self.export("palantir.tables.yaml", f"{self.paths['palantir']}/tables?file")

    def lab(self):
        study = studies.finished(self.ann.visitor, skirmish(), games=2)
        self.paths |= {"study": f"/studies/{study}", "exhibit": f"/exhibits/{study}-a1"}
        self.export("scenario.yaml", f"/lab/{study}/scenarios/0")
        begun = studies.begin(self.ann.visitor, skirmish(name="Half done"), games=2).json()["id"]
        studies.one_round()
        self.paths["unfinished study"] = f"/studies/{begun}"

    def editor(self):
        page = self.ann.post("/editor", **{"from": GAMES["battle"]}).url
        self.paths["draft"] = page.replace("/editor", "/drafts")
        self.export("draft.yaml", f"{page}/file")
