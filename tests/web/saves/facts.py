"""What a player is shown of each stored thing, cut down to what no later version may change."""

import yaml

from dagor.web.companies.keeping import open_company
from dagor.web.leagues.models import StoredCompany

MARKS = ("id", "x", "y", "wounds", "might")


def read(visitor, path):
    answer = visitor.send("get", path)
    assert answer.status_code == 200, (path, answer.text)
    return answer.json()


def of_game(visitor, path):
    update = read(visitor, path)
    state = update["state"]
    return {
        "revision": state["revision"],
        "entries": [entry["sequence"] for entry in update["entries"]],
        "models": [[model.get(mark) for mark in MARKS] for model in state.get("models", [])],
        "table": state.get("table"),
        "asked": bool(state["prompt"]),
        "chat": [message["text"] for message in update["messages"]],
    }


def of_replay(visitor, path):
    report = read(visitor, f"{path}/report")
    return {key: report[key] for key in ("winner", "turns")}


def of_companion(visitor, path):
    tally = read(visitor, path)
    return {key: tally[key] for key in ("revision", "counts")}


def of_army(visitor, path):
    army = yaml.safe_load(visitor.client.get(f"{path}/file").text)
    return {key: army[key] for key in ("name", "warbands")}


def of_warband(visitor, path):
    warband = read(visitor, path)["document"]
    return [warband["name"], *(member["name"] for member in warband["members"])]


def of_company(visitor, path):
    opened = open_company(StoredCompany.objects.get(id=path.rpartition("/")[2]))
    company, aftermath = opened.ledger.company, opened.aftermath()
    return {
        "name": company.name,
        "gold": company.gold,
        "games": company.games,
        "members": [[each.name, each.troop, each.experience] for each in company.members],
        "entries": len(opened.ledger.entries),
        "asks": aftermath and aftermath.question.kind,
    }


def of_campaign(visitor, path):
    campaign = read(visitor, path)
    return {
        **{key: campaign[key] for key in ("kind", "name", "turn", "pause", "call", "battles")},
        "awaited": [seat["faction"] for seat in campaign["seats"] if seat["awaited"]],
        "events": len(read(visitor, f"{path}/chronicle?turn=1")["events"]),
    }


def of_study(visitor, path):
    study = read(visitor, path)
    return {key: study[key] for key in ("title", "state")}


def of_draft(visitor, path):
    document = read(visitor, path)["document"]
    return [document["name"], *(len(side["force"]) for side in document["sides"])]


def of_page(visitor, path):
    return visitor.client.get(path, follow=True).status_code


READERS = {
    "games": of_game,
    "imports": of_replay,
    "exhibits": of_replay,
    "companion": of_companion,
    "armies": of_army,
    "warbands": of_warband,
    "companies": of_company,
    "campaigns": of_campaign,
    "studies": of_study,
    "drafts": of_draft,
}


def facts_of(visitor, path):
    return READERS.get(path.split("/")[1], of_page)(visitor, path)
