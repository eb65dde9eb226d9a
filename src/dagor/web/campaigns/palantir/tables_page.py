"""The campaign's tables: for everyone to read, and for the coordinator to change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml
from django.contrib import messages
from django.http import HttpResponse, QueryDict

from dagor.campaigns.palantir.setting import Setting, usual_setting
from dagor.campaigns.palantir.tables import Tables
from dagor.content import files
from dagor.content.files import Source
from dagor.content.library import Library
from dagor.core.errors import BadInput
from dagor.web.campaigns import running, shown
from dagor.web.campaigns.access import Visit
from dagor.web.campaigns.acting import Deeds, act
from dagor.web.campaigns.palantir.coordinating import war_of
from dagor.web.campaigns.palantir.deeds import signed
from dagor.web.companies.forms import reason_in
from dagor.web.downloads import download

_SPARE_ROWS = 2
_ROLLED: dict[str, dict[str, str]] = {
    "effects": {
        "name": "Name",
        "command": "Rating",
        "movement": "Move",
        "reinforcements": "Muster",
        "sight": "Sight",
        "watch": "Watch",
        "choose": "Choose",
    },
    "sustainment": {"": "Per cent lost"},
    "reinforcements": {"": "Points"},
    "allies": {"": "Points"},
    "movement": {"": "Hexes"},
    "warrior_recovery": {"": "Fate"},
    "hero_recovery": {"": "Fate"},
}
"""The heading of each column, by the key that it fills. A table of plain values has no key."""
_NAMED: dict[str, dict[str, str]] = {
    "terrain": {"": "Cost"},
    "bases": {
        "cost": "Cost",
        "years": "Years",
        "garrison": "Garrison",
        "supports": "Supports",
        "populous": "People",
    },
    "factions": {
        "command": "Rating",
        "courage": "Courage",
        "foot_speed": "Speed",
        "levy": "Levy %",
    },
}
_CHOICES: dict[tuple[str, str], tuple[str, ...]] = {
    ("effects", "watch"): ("no", "yes"),
    ("warrior_recovery", ""): ("lost", "returns"),
    ("hero_recovery", ""): ("dead", "wounded", "recovers"),
    ("bases", "populous"): ("yes", "no"),
}
_LISTS = ("seers", "scouts")
_FIGURES = [key for key in Tables.model_fields if key not in (*_ROLLED, *_NAMED, *_LISTS)]
_GROUNDS = ("plain", "hills", "woods", "marsh", "mountains")
_EFFECTS = (
    "Rating, Move and Muster are added to the Command Rating, to movement rolls, and to the rolls "
    "for reinforcements and allies. Sight adds hexes to the stone's reach for hidden enemies. "
    "Watch shows all of one chosen enemy's hidden forces. Choose brings one of those rows as well."
)
_FACTIONS = "The factions. A levy is a share of the reinforcement table."


@dataclass(frozen=True)
class Cell:
    field: str
    label: str
    value: object
    choices: tuple[str, ...] = ()
    words: bool = False


@dataclass(frozen=True)
class Grid:
    title: str
    headings: list[str]
    rows: list[tuple[str | Cell, list[Cell]]]
    """Each begins with its name, or with the cell for its lowest result."""
    rolled: bool
    note: str = ""


def _cells(table: str, row: object, name: str, value: Any) -> list[Cell]:
    cells = []
    for key, heading in (_ROLLED | _NAMED)[table].items():
        given = "" if value is None else value[key] if key else value
        given = ("yes" if given else "no") if isinstance(given, bool) else given
        given = f"{given:g}" if isinstance(given, float) else given
        given = ", ".join(map(str, given)) if isinstance(given, list) else given
        choices, words = _CHOICES.get((table, key), ()), key in ("name", "choose")
        cells.append(Cell(f"{table}:{row}:{key}", f"{name}: {heading}", given, choices, words))
    return cells


def _grids(setting: Setting, spare: int) -> list[Grid]:
    data, grids = setting.tables.model_dump(), []
    named: dict[str, Mapping[str, tuple[str, Any]]] = {
        "terrain": {kind: (kind.title(), data["terrain"].get(kind)) for kind in _GROUNDS},
        "bases": {kind: (kind.title(), base) for kind, base in data["bases"].items()},
        "factions": {each.id: (each.name, dict(each)) for each in setting.factions},
    }
    for table, columns in (_ROLLED | _NAMED).items():
        rows: list[tuple[str | Cell, list[Cell]]] = []
        for row, (name, value) in named.get(table, {}).items():
            rows.append((name, _cells(table, row, name, value)))
        results = [*sorted(data[table].items()), *[("", None)] * spare] if table in _ROLLED else []
        for number, (least, value) in enumerate(results):
            name = f"Row {number + 1}"
            start = Cell(f"{table}:{number}:from", f"{name}: lowest result", least)
            rows.append((start, _cells(table, number, name, value)))
        title = _FACTIONS if table == "factions" else Tables.model_fields[table].description
        note = _EFFECTS * (table == "effects")
        grids.append(Grid(title or "", list(columns.values()), rows, table in _ROLLED, note))
    return grids


def _row_in(form: QueryDict, table: str, row: object) -> Any:
    columns = (_ROLLED | _NAMED)[table]
    given: dict[str, Any] = {key: form.get(f"{table}:{row}:{key}", "").strip() for key in columns}
    if "choose" in given:
        rows = given["choose"].replace(",", " ").split()
        given["choose"] = [signed(each, "row to choose") for each in rows]
    return given[""] if "" in given else {key: value for key, value in given.items() if value}


def _setting_in(form: QueryDict, setting: Setting, library: Library) -> Setting:
    tables: dict[str, Any] = {key: form.get(key, "") for key in _FIGURES}
    for table in _ROLLED:
        tables[table] = {}
        for number in range(len(getattr(setting.tables, table)) + _SPARE_ROWS):
            if least := form.get(f"{table}:{number}:from", "").strip():
                if (result := signed(least, "result")) in tables[table]:
                    raise BadInput(f"The table of {table} has two rows for {result}.")
                tables[table][result] = _row_in(form, table, number)
    tables["terrain"] = {k: cost for k in _GROUNDS if (cost := _row_in(form, "terrain", k))}
    tables["bases"] = {kind: _row_in(form, "bases", kind) for kind in setting.tables.bases}
    for key in _LISTS:
        names = filter(str.strip, form.get(key, "").splitlines()[:200])
        tables[key] = [library.profiles.find(name).id for name in names]
    return setting.changed(
        tables=Source("The tables", tables).parse(Tables),
        factions=[dict(each) | _row_in(form, "factions", each.id) for each in setting.factions],
        dice_battles="dice_battles" in form,
    )


def tables(visit: Visit) -> HttpResponse:
    request, war = visit.request, war_of(visit)
    setting, edits = war.rules, visit.organises and not visit.row.over
    if request.method == "POST":
        return act(visit, _deeds)
    if "file" in request.GET:
        data = setting.model_dump(mode="json", exclude={"map"}, exclude_defaults=True)
        text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None)
        return download(f"{visit.row.name} tables", "yaml", text.encode(), "application/yaml")

    def described(key: str, value: object) -> Cell:
        return Cell(key, Tables.model_fields[key].description or key, value)

    def name_of(id: str) -> str:
        """Its id, where another profile has the same name."""
        name = war.library.profiles.find(id).name
        return name if war.library.profiles.find(name).id == id else id

    return shown.show(
        visit,
        "palantir/tables",
        edits=edits,
        setting=setting,
        grids=_grids(setting, _SPARE_ROWS * edits),
        figures=[described(key, f"{getattr(setting.tables, key):g}") for key in _FIGURES],
        lists=[described(key, list(map(name_of, getattr(setting.tables, key)))) for key in _LISTS],
        is_amended=setting.tables != war.setting.tables,
        is_usual=setting.tables == usual_setting().tables,
    )


def _deeds(visit: Visit) -> Deeds:
    request, war, organiser = visit.request, war_of(visit), running.Organiser(visit)

    def use(setting: Setting) -> None:
        if setting == war.rules:
            raise BadInput("Nothing is changed.")
        organiser.correct({"do": "setting", "setting": setting}, reason_in(request))
        messages.success(request, "The tables are changed, and the chronicle says so.")

    def upload() -> None:
        if (file := request.FILES.get("file")) is None:
            raise BadInput("Choose a file.")
        source = files.loaded(file.read(), file.name or "The file")
        data = source.data | {"map": war.map} if isinstance(source.data, dict) else source.data
        use(Source(source.name, data, source.root).parse(Setting))

    deeds = {
        "save": lambda: use(_setting_in(request.POST, war.rules, war.library)),
        "usual": lambda: use(war.rules.changed(tables=usual_setting().tables)),
        "upload": upload,
    }
    return {} if visit.row.over else deeds
