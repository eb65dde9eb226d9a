"""What every address of a public server answers to each kind of visitor.

A new address needs a row here. Its key is a method and a path, with `{names}` from the `club`
fixture of test_routes.py. Its value is a status for each of `ROLES`, and then any body. Whatever
is owned is the owner's; the opponent is in the owner's battles, and the spectator has followed a
link to watch one but has no account. Each request is rolled back.
"""

ROLES = ("stranger", "outsider", "spectator", "opponent", "owner", "organiser")


def everyone(status):
    return [status] * 6


def members(status, others):
    return [others, status, others, status, status, status]


def only(role, status, other_members, strangers):
    found = members(other_members, strangers)
    found[ROLES.index(role)] = status
    return found


def ruled(status):
    """What only a league's own organiser may do."""
    return [302, 404, 302, 403, status, 403]


OPEN = everyone(200)
SIGNED_IN = members(200, 302)
ONLOOKERS = [404, 404, 200, 200, 200, 200]
SHARERS = [404, 404, 403, 200, 200, 200]
AT_THE_TABLE = [401, 404, 401, 200, 200, 200]
IN_THE_LEAGUE = [302, 404, 302, 200, 200, 200]
KEEPERS = [401, 404, 401, 200, 200, 403]
COMMANDER = [401, 404, 401, 403, 200, 403]

PAUSE = {"pause": "{pause}"}
AIM = {"models": [0], "x": 9, "y": 9}
BATTLE = {"scenario": "denethors-madness", "side": "good"}
FINISH = {"revision": "{revision}", "command": {"kind": "finish"}}
SIXES = {"ruling": {"tool": "next-dice", "faces": [6, 6]}}
TAP = {"id": "a", "key": "clock", "value": 1, "moment": 0, "seen": 0}
EDIT = {"verb": "more", "at": "2", "value": "", "token": "a"}
DRAFT = {"sides": [], "board": {}}
MATCH = {"scenario": "pitched-battle", "armies": ["rohan", "isengard"]}
ARMY_READINGS = ("", "/file", "/roster.pdf", "/text", "/tabletop")

ROUTES = {
    # Browsing
    "get /": OPEN,
    "get /healthz": OPEN,
    "get /rules": OPEN,
    "get /scenarios/denethors-madness": OPEN,
    "get /scenarios/denethors-madness/sheet": OPEN,
    "get /api/": everyone(404),
    "get /api/openapi.json": OPEN,
    "get /api/bots": OPEN,
    "get /api/scenarios": OPEN,
    "get /api/scenarios/denethors-madness": OPEN,
    # Accounts
    "get /api/me": members(200, 401),
    "get /sign-in": OPEN,
    "post /sign-in/{owner}": everyone(404),
    "get /sign-in/forgotten": everyone(404),  # Until mail is set up.
    "get /sign-out": SIGNED_IN,
    "get /welcome/{welcome}": members(302, 200),
    "get {sign_in_link}": OPEN,
    "get /account": SIGNED_IN,
    "post /account/device": SIGNED_IN,
    "post /account/elsewhere": everyone(302),
    "post /account/tokens/{token}": everyone(302),
    "get /club": only("organiser", 200, 403, 302),
    "get /club/invitations/{invitation}": only("organiser", 200, 403, 302),
    "get /club/players/{owner}": only("organiser", 200, 403, 302),
    "post /club/players/{owner}": (only("organiser", 302, 403, 302), {"action": "promote"}),
    # Games
    "post /guided": everyone(302),
    "get /games/{game}": ONLOOKERS,
    "get /join/{seat_link}": OPEN,
    "get /join/{seat_link}/qr.svg": OPEN,
    "get /api/games": OPEN,
    "post /api/games": (members(201, 401), BATTLE | {"opponent": "quick"}),
    "get /api/games/{game}": ONLOOKERS,
    "delete /api/games/{game}": [404, 404, 403, 403, 403, 204],
    "get /api/games/{game}/scenario": ONLOOKERS,
    "get /api/games/{game}/answers": ONLOOKERS,
    "post /api/games/{game}/commands": ([404, 404, 403, 422, 200, 403], FINISH),
    "post /api/games/{game}/swap": [404, 404, 403, 422, 422, 403],
    "post /api/games/{game}/preview": ([404, 404, 403, 200, 200, 403], AIM),
    "post /api/games/{game}/advice": [404, 404, 403, 422, 200, 403],
    "post /api/games/{game}/ruling": ([404, 404, 403, 200, 200, 403], SIXES),
    "post /api/games/{game}/reach": ([404, 404, 403, 422, 200, 403], {"models": [0]}),
    "post /api/games/{game}/sheet": (ONLOOKERS, {"models": [2]}),
    "post /api/games/{game}/seats": ([404, 404, 403, 403, 204, 204], {"seats": [0], "to": "bot"}),
    "get /api/games/{game}/invitations": ONLOOKERS,
    "post /api/games/{game}/invitations": ([404, 404, 403, 403, 201, 403], {"seats": [0]}),
    "delete /api/games/{game}/invitations/{seat_link}": [404, 404, 403, 404, 204, 404],
    "post /api/games/{game}/chat": ([404, 404, 403, 204, 204, 204], {"text": "Hail"}),
    "post /api/invitations/{seat_link}": [401, 200, 401, 400, 400, 200],
    "put /api/notices/mail": (members(204, 401), {"wanted": False}),
    # Replays
    "get /import": SIGNED_IN,
    "post /api/imports/{imported}/games": (
        only("owner", 400, 404, 404),
        {"side": "good", "opponent": "quick"},
    ),
    "post /imports/{imported}/delete": only("owner", 302, 404, 404),
    **{
        f"get {address}": statuses
        for shelf, statuses in {
            "games/{game}": ONLOOKERS,
            "imports/{imported}": only("owner", 200, 404, 404),
            "shared/{shared}": OPEN,
            "exhibits/{study}-a1": only("owner", 200, 404, 404),
        }.items()
        for address in (
            *(f"/{shelf}/{page}" for page in ("replay", "report", "file")),
            *(f"/api/{shelf}/{part}" for part in ("replay", "report", "scene?after=1")),
        )
    },
    # None of these battles is over, save the study's.
    **dict.fromkeys(
        (
            "get /games/{game}/chances",
            "get /imports/{imported}/chances",
            "get /shared/{shared}/chances",
        ),
        everyone(404),
    ),
    "get /exhibits/{study}-a1/chances": only("owner", 200, 404, 404),
    **{f"{method} /api/games/{{game}}/share": SHARERS for method in ("get", "post", "delete")},
    # The editor
    "get /schemas/scenario.json": OPEN,
    "get /editor": SIGNED_IN,
    "post /editor": (everyone(302), {"from": "denethors-madness"}),
    "get /editor/{draft}": only("owner", 200, 404, 302),
    "get /editor/{draft}/file": only("owner", 200, 404, 302),
    "post /editor/{draft}/delete": only("owner", 302, 404, 302),
    "post /api/drafts": (members(201, 401), {"document": DRAFT}),
    "get /api/drafts/{draft}": only("owner", 200, 404, 401),
    "put /api/drafts/{draft}": (
        only("owner", 200, 404, 401),
        {"document": DRAFT, "revision": 0, "writer": "a"},
    ),
    "get /api/editor/force?army={army}": only("owner", 200, 400, 401),
    "get /api/editor/board?kind=woods&seed=1&width=24&depth=24": members(200, 401),
    # The lab
    "get /lab": SIGNED_IN,
    "post /lab": (everyone(302), {"scenario": "denethors-madness"}),
    "get /lab/report.css": OPEN,
    **{
        f"get /lab/{{study}}{each}": only("owner", 200, 404, 302)
        for each in ("", "/report.html", "/games.csv", "/scenarios/0")
    },
    "post /lab/{study}": (only("owner", 302, 404, 302), {"do": "delete"}),
    "post /api/studies": (members(201, 401), {"scenarios": [{"scenario": "denethors-madness"}]}),
    **{
        f"get /api/studies/{{study}}{each}": only("owner", 200, 404, 401)
        for each in ("", "/result", "/scenarios/0")
    },
    "post /api/studies/{study}/stop": only("owner", 200, 404, 401),
    # The companion
    "get /companion": SIGNED_IN,
    "get /companion/{battle}": OPEN,
    "get /companion/files/any/dom.js": OPEN,
    "get /companion/join/{side_link}": only("owner", 302, 200, 200),
    "get /companion/{battle}/players": [302, 404, 302, 200, 200, 200],
    "get /companion/{battle}/result": [302, 404, 302, 200, 200, 200],
    "get /api/companion": members(200, 401),
    "post /api/companion": (members(201, 401), BATTLE),
    "get /api/companion/{battle}": AT_THE_TABLE,
    "delete /api/companion/{battle}": [401, 404, 401, 403, 204, 204],
    "get /api/companion/{battle}/guide": AT_THE_TABLE,
    "get /api/companion/{battle}/report": AT_THE_TABLE,
    "post /api/companion/{battle}/taps": (KEEPERS, {"taps": [TAP]}),
    "put /api/companion/{battle}/result": (KEEPERS, {"winner": None}),
    "post /api/companion/{battle}/result/dispute": (KEEPERS, {"objection": "No."}),
    "post /api/companion/{battle}/result/confirmation": (
        [401, 404, 401, 409, 200, 403],
        {"revision": 0},
    ),
    "put /api/companion/{battle}/sides/1/invitation": [401, 404, 401, 403, 200, 403],
    "delete /api/companion/{battle}/sides/1/invitation": [401, 404, 401, 403, 204, 403],
    "post /api/companion/invitations/{side_link}": members(200, 401),
    # Armies, matches and packs
    "get /armies": SIGNED_IN,
    "get /armies/import": SIGNED_IN,
    **{f"get /armies/examples/rohan{each}": OPEN for each in ARMY_READINGS},
    **{f"get /armies/shared/{{army_link}}{each}": OPEN for each in ARMY_READINGS},
    **{
        f"get /armies/{{army}}{each}": only("owner", 200, 404, 302)
        for each in (*ARMY_READINGS, "/share", "/delete")
    },
    "post /armies/examples/rohan/copy": everyone(302),
    "post /armies/shared/{army_link}/copy": everyone(302),
    **{
        f"post /armies/{{army}}/{each}": only("owner", 302, 404, 302)
        for each in ("copy", "share", "delete")
    },
    "get /api/armies/{army}": only("owner", 200, 404, 401),
    "get /api/armies/{army}/choices?verb=begin": only("owner", 200, 404, 401),
    "post /api/armies/{army}/edits": (only("owner", 200, 404, 401), EDIT),
    # Odds
    "get /odds": OPEN,
    "get /api/odds/catalogue": OPEN,
    "post /api/odds": (OPEN, {"kind": "courage", "courage": 3}),
    "post /api/odds/report": (OPEN, {"kind": "courage", "courage": 3}),
    # Warbands
    "get /warbands": OPEN,
    "post /warbands": everyone(302),
    "get /warbands/{warband}": only("owner", 200, 404, 302),
    "get /warbands/{warband}/file": only("owner", 200, 404, 302),
    "post /warbands/{warband}/delete": only("owner", 302, 404, 302),
    "get /api/warbands/{warband}": only("owner", 200, 404, 401),
    "put /api/warbands/{warband}": (
        only("owner", 200, 404, 401),
        {"revision": 0, "document": {"name": "A", "members": []}},
    ),
    "get /matches/new": SIGNED_IN,
    "post /api/matches/preview": (members(200, 401), MATCH),
    "get /packs": SIGNED_IN,
    "post /packs": (only("organiser", 302, 403, 302), {"adopt": "{edition}"}),
    "get /packs/{pack}": SIGNED_IN,
    # Companies and leagues. The owner runs the league, and {rival} is the opponent's company.
    **{
        f"get {each}": SIGNED_IN
        for each in ("/companies", "/companies/new", "/companies/new/rohan", "/leagues/new")
    },
    "get /companies/new/rohan/veteran": SIGNED_IN,
    "post /companies/new?league={league}": ([302, 404, 302, 302, 302, 403], {"example": "rohan"}),
    "get /companies/{loner}": only("owner", 200, 404, 302),
    **{
        f"get /companies/{{rival}}{each}": IN_THE_LEAGUE
        for each in ("", "/aftermath", "/members/1", "/ledger", "/file", "/roster.pdf")
    },
    **{
        f"post /companies/{{rival}}{each}": ([302, 404, 302, 302, 403, 403], {"do": "roll"})
        for each in ("", "/aftermath", "/members/1")
    },
    "post /companies/{rival}/ledger": (ruled(302), {"do": "reverse"}),
    "get /companies/{rival}/amend": ruled(200),
    "post /companies/{rival}/amend": ruled(400),
    "get /leagues/join/{league_link}": [200, 200, 200, 302, 302, 200],
    "get /leagues/{league}": IN_THE_LEAGUE,
    "post /leagues/{league}": (ruled(302), {"do": "pair"}),
    "get /leagues/{league}/site.zip": IN_THE_LEAGUE,
    "get /leagues/{league}/organise": ruled(200),
    "post /leagues/{league}/organise": (ruled(302), {"do": "end"}),
    "get /fixtures/{fixture}": IN_THE_LEAGUE,
    "post /fixtures/{fixture}": (ruled(302), {"do": "award"}),
    "get /fixtures/{fixture}/onward": [302, 404, 302, 302, 302, 302],
    "get /fixtures/{fixture}/correct": ruled(200),
    "post /fixtures/{fixture}/correct": ruled(400),
    # Campaigns. The owner runs it and plays Gondor, and Rohan's seat is open.
    **{f"get /campaigns{each}": SIGNED_IN for each in ("", "/new")},
    "get /campaigns/map": OPEN,
    "get /campaigns/join/{campaign_link}": OPEN,
    "get /campaigns/watch/{gallery}": everyone(302),
    "get /campaigns/{campaign}": [302, 404, 302, 302, 302, 200],
    **{
        f"get /campaigns/{{campaign}}/{each}": IN_THE_LEAGUE
        for each in ("screen", "chronicle", "battles/1", "base.svg", "map.svg", "site.zip")
    },
    "get /campaigns/{campaign}/map.pdf?paper=none": [302, 404, 302, 400, 400, 400],
    **{
        f"get /campaigns/{{campaign}}/{each}": ruled(200)
        for each in ("organise", *(f"seats/gondor{s}" for s in ("", "/chronicle", "/lists/army-1")))
    },
    "post /campaigns/{campaign}/seats/gondor": (ruled(302), {"do": "to-computer"}),
    "post /campaigns/{campaign}/organise": (ruled(302), {"do": "see"}),
    "get /campaigns/{campaign}/tables": [302, 404, 302, 404, 404, 404],
    "post /campaigns/{campaign}/file": ruled(200),
    "get /api/campaigns": members(200, 401),
    "post /api/campaigns": (members(400, 401), {"name": "War", "seats": []}),
    "post /api/campaign-invitations/{campaign_link}": [401, 200, 401, 403, 403, 200],
    **{
        f"get /api/campaigns/{{campaign}}{each}": AT_THE_TABLE
        for each in ("", "/revision", "/chronicle", "/battles/1")
    },
    "post /api/campaigns/{campaign}/battles/1": ([401, 404, 401, 409, 409, 403], {"way": "bots"}),
    "post /api/campaigns/{campaign}/auto-resolve": ([401, 404, 401, 422, 422, 403], PAUSE),
    **{
        f"{method} /api/campaigns/{{campaign}}/seats/gondor{path}": (COMMANDER, body)
        for method, path, body in (
            ("get", "", None),
            ("put", "", {"to_computer": True}),
            ("put", "/order", PAUSE | {"order": {}}),
            ("delete", "/order", None),
            ("get", "/lists/army-1/{pause}", None),
            ("get", "/lists/army-1/{pause}/choices?verb=begin", None),
            ("post", "/lists/army-1/{pause}/edits", EDIT),
        )
    },
}
