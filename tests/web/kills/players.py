"""Players of a real server, who note what it acknowledges and send again what it does not."""

import json
import re
from contextlib import closing
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from time import monotonic, sleep
from urllib.parse import urlencode

from dagor.web.campaigns.models import CampaignEntry
from dagor.web.leagues.models import StoredCompany
from dagor.web.models import Entry
from tests.processes import PATIENCE

_GLANCE = 0.2  # seconds


class NoRoom(Exception):
    """The server has answered 507."""


@dataclass
class Step:
    """A request that must take effect once. `subject` is the id of what it changes."""

    subject: str
    mark: int
    """The revision or pause at which it was decided on."""
    path: str
    body: dict
    method: str = "POST"


def fields_in(page, name):
    return [unescape(v) for v in re.findall(rf'name="{name}" value="([^"]*)"(?! disabled)', page)]


class Player:
    tables = ""
    """How the names of the tables that its steps write begin."""

    def __init__(self, chance):
        self.chance, self.cookies, self.port = chance, SimpleCookie(), 0
        self.answered, self.unanswered, self.address = [], None, ""

    def send(self, method, path, body=None):
        headers = {"Cookie": "; ".join(f"{k}={v.coded_value}" for k, v in self.cookies.items())}
        if body is not None:
            api, token = path.startswith("/api"), self.cookies["dagor_csrf"].value
            kind = "application/json" if api else "application/x-www-form-urlencoded"
            headers |= {"X-CSRFToken": token, "Content-Type": kind}
            body = json.dumps(body) if api else urlencode(body)
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            answer.text = answer.read().decode()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if answer.status == 507:
            raise NoRoom(unescape(answer.text))
        assert answer.status in (200, 201, 302, 409), (path, answer.status, answer.text)
        return answer

    def read(self, path):
        answer = self.send("GET", f"/api{path}")
        assert answer.status == 200, f"{path} cannot be opened: {answer.text}"
        return json.loads(answer.text)

    def form(self, page, guard, **fields):
        """With the hidden fields that a browser would send from this page."""
        hidden = {name: fields_in(page, name)[0] for name in ("csrfmiddlewaretoken", guard)}
        return hidden | fields

    def resume(self, port):
        """As after a lost connection: the last step is sent again even if it was answered."""
        self.port = port
        if "dagor_csrf" not in self.cookies:
            self.send("GET", "/")
        if self.unanswered:
            self.take(self.unanswered)
        elif self.answered:
            last = self.answered[-1]
            self.send(last.method, last.path, last.body)

    def play(self):
        """One step, after waiting for the computer if need be."""
        give_up = monotonic() + PATIENCE
        while (step := self.next_step()) is None:
            assert monotonic() < give_up, f"{self.address} has stopped."
            sleep(_GLANCE)
        self.take(step)

    def take(self, step):
        self.unanswered = step
        self.send(step.method, step.path, step.body)
        self.answered.append(step)
        self.unanswered = None

    def audit(self):
        """Each acknowledged step is stored once, and the one in doubt at most once."""
        steps = [*self.answered, *filter(None, [self.unanswered])]
        for subject in {step.subject for step in steps}:
            sure = sum(step.subject == subject for step in self.answered)
            marks, stored = [s.mark for s in steps if s.subject == subject], self.stored(subject)
            assert len(stored) >= sure, f"An acknowledged step of {subject} is lost."
            assert len(stored) <= len(marks), f"A step of {subject} is applied twice."
            assert all(s in (None, m) for s, m in zip(stored, marks, strict=False)), subject


class Captain(Player):
    """Battles against the computer, in each ruleset, order by order or by whole phases."""

    tables = "web_"
    scenarios = ("denethors-madness", "ambush-at-minas-ergal", "final-fate-of-the-witch-king")

    def next_step(self):
        if not self.address:
            wish = {"scenario": self.chance.choice(self.scenarios), "opponent": "quick"}
            begun = self.send("POST", "/api/games", wish | {"side": "good"})
            self.address = f"/games/{json.loads(begun.text)['id']}"
        state = self.read(f"{self.address}?after=999999")["state"]
        played = sum(self.address.endswith(step.subject) for step in self.answered)
        if state["result"] or played == 25:
            self.address = ""
        if not (self.address and state["prompt"]) or state["due"]:
            return None
        answers, command = self.read(f"{self.address}/answers"), {"kind": "finish"}
        if answers and not (state["prompt"].get("finish") and self.chance.random() < 0.5):
            command = {"kind": "act", "action": self.chance.choice(answers)}
        sent = {"revision": state["revision"], "command": command}
        key = self.address.rpartition("/")[2]
        return Step(key, state["revision"], f"/api{self.address}/commands", sent)

    def stored(self, subject):
        own = Entry.objects.filter(game=subject, author__isnull=False).order_by("sequence")
        return [command["revision"] for command in own.values_list("command", flat=True)[1:]]


class Chieftain(Player):
    """A career: bots fight its battles, and it rolls, chooses and buys in each aftermath."""

    tables = "leagues_"
    league = ""

    def next_step(self):
        if not self.league:
            founded = self.send("POST", "/companies/new", {"example": "minas-tirith"})
            self.address = founded.headers["Location"]
            begun = self.send("POST", self.address, {"do": "career", "revision": 1})
            self.league = begun.headers["Location"]
        page = self.send("GET", f"{self.address}/aftermath").text
        if not (asked := re.search(r'id="question" data-kind="(\w+)"', page)):
            return None if "is in a battle" in page else self._offer_battle()
        deals = [each for each in fields_in(page, "deal") if "retire" not in each]
        if asked[1] == "dice":
            form = self.form(page, "revision", do="roll")
        elif deals and self.chance.random() < 0.5:
            form = self.form(page, "revision", do="deal", deal=self.chance.choice(deals))
        else:
            answer = self.chance.choice(fields_in(page, "answer"))
            form = self.form(page, "revision", do="choose", answer=answer)
        key = self.address.rpartition("/")[2]
        return Step(key, int(form["revision"]), f"{self.address}/aftermath", form)

    def _offer_battle(self):
        fixture = self.send("POST", self.league, {"do": "next"}).headers["Location"]
        page = self.send("GET", fixture).text
        if 'value="propose"' in page:
            self.send("POST", fixture, self.form(page, "revision", do="propose", way="bots"))

    def resume(self, port):
        super().resume(port)
        self.cookies.pop("messages", None)

    def stored(self, subject):
        """Its revision rises with each step, and as each battle begins and ends."""
        row = StoredCompany.objects.get(id=subject)
        stages = row.league.fixture_set.filter(contestants__company=row).values_list("stage")
        battles = sum({"fighting": 1, "fought": 2}.get(stage, 0) for (stage,) in stages)
        founded_and_entered = 2
        return [None] * (row.revision - founded_and_entered - battles)


class King(Player):
    """Campaigns against the computer, with orders by the page's form and by the API in turn."""

    tables = "campaigns_"

    def __init__(self, chance, kind, own, other):
        super().__init__(chance)
        seats = [{"faction": own, "by": "me"}, {"faction": other, "by": "computer"}]
        self.own, self.wish = own, {"kind": kind, "name": "War", "seats": seats, "way": "bots"}

    def next_step(self):
        if not self.address:
            founded = self.send("POST", "/api/campaigns", self.wish)
            self.address = f"/campaigns/{json.loads(founded.text)['id']}"
        path, key = f"{self.address}/seats/{self.own}", self.address.rpartition("/")[2]
        desk = self.read(path)
        if not desk["shortcuts"]:
            state = self.read(self.address)
            if state["over"]:
                self.address = ""
            elif not any(seat["awaited"] and seat["yours"] for seat in state["seats"]):
                self.send("POST", self.address, {"do": "play-on"})
            return None
        if self.chance.random() < 0.7:
            sent = {"pause": desk["pause"], "order": desk["shortcuts"]["suggested"]}
            return Step(key, desk["pause"], f"/api{path}/order", sent, "PUT")
        form = self.form(self.send("GET", path).text, "pause", do="take", shortcut="suggested")
        return Step(key, desk["pause"], path, form)

    def stored(self, subject):
        return [None] * CampaignEntry.objects.filter(
            campaign=subject, command__kind="order"
        ).count()


def everyone(chance):
    return {
        "play": Captain(chance),
        "aftermath": Chieftain(chance),
        "world": King(chance, "world", "gondor", "mordor"),
        "palantir": King(chance, "palantir", "arthedain", "angmar"),
    }
