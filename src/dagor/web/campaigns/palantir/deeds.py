"""What a player's forms do to the order that is being drafted."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict

from dagor.armies.army import Unit
from dagor.campaigns.palantir.state import Force
from dagor.core.errors import BadInput
from dagor.web.campaigns.acting import Deeds
from dagor.web.campaigns.palantir.plans import Plan, WarDesk, list_key
from dagor.web.campaigns.palantir.standing import standing_in
from dagor.web.companies.forms import tidy, whole


def signed(text: str, what: str) -> int:
    digits = text.strip().removeprefix("+")
    size = digits.removeprefix("-")
    if not (size.isascii() and size.isdigit() and len(size) < 8):
        raise BadInput(
            f"The {what} must be a whole number, with a minus sign if it is less than 0."
        )
    return int(digits)


class Commands:
    def __init__(self, desk: WarDesk, form: QueryDict) -> None:
        self.desk, self.form, self.plan = desk, form, Plan(desk)

    def by_name(self) -> Deeds:
        plan, get = self.plan, self._text
        return {
            "spend": lambda: plan.spend({k: signed(v, "amount") for k, v in self._each("spend")}),
            "standing": lambda: plan.change(standing=standing_in(self.form)),
            "boon": lambda: plan.change(boon=signed(get("boon"), "effect's row"), watch=None),
            "watch": lambda: plan.change(watch=get("faction")),
            "aim": self._aim,
            "march": lambda: self._send(route=[get("hex")]),
            "extend": lambda: self._send(route=[*self._force().directions.route, get("hex")]),
            "follow": lambda: self._send(follow=get("other")),
            "merge": self._merge,
            "halt": self._send,
            "conduct": self._conduct,
            "first": self._put_first,
            "quest": lambda: plan.change(quest=get("force")),
            "muster": self._choose_recruits,
            "muster-usual": self._muster_the_usual,
            "split": self._split,
            "build": lambda: self._arrange(force=get("force"), kind=get("kind"), name=self._name()),
            "pass-stone": lambda: self._arrange(to=get("to")),
            "move-prisoner": lambda: self._arrange(hero=get("hero"), to=get("to")),
            "release": lambda: self._arrange(hero=get("hero")),
            "exchange": self._exchange,
            "undo": plan.undo_arrangement,
            "send": self._seal,
            "wake": self._wake,
        }

    def _text(self, name: str) -> str:
        return self.form.get(name, "")

    def _each(self, kind: str) -> list[tuple[str, str]]:
        """The fields called `kind:KEY` that are filled in."""
        fields = ((*name.partition(":"), self._text(name).strip()) for name in self.form)
        return [(key, value) for what, _, key, value in fields if what == kind and key and value]

    def _counts(self) -> dict[str, int]:
        return {key: n for key, text in self._each("count") if (n := whole(text, "number", 600))}

    def _name(self) -> str | None:
        return tidy(self._text("name"), "name") or None

    def _force(self) -> Force:
        return self.plan.force(self._text("force"))

    def _picking(self, at: str) -> str:
        assert self.desk.seat is not None
        return f"{self.desk.seat.address}?{urlencode({'at': at})}"

    def _aim(self) -> str:
        return self._picking(f"{self._force().id}@{self.plan.view.map.find_hex(self._text('to'))}")

    def _send(self, **changes: Any) -> str:
        self.plan.direct(self._force(), **{"route": [], "follow": None, "join": False} | changes)
        return self._picking("")

    def _merge(self) -> str:
        """At once if they stand together, and otherwise when they meet."""
        force, other = self._force(), self.plan.force(self._text("other"))
        if force.hex != other.hex:
            return self._send(follow=other.id, join=True)
        self.plan.arrange({"do": "join", "force": force.id, "into": other.id})
        return self._picking(other.id)

    def _conduct(self) -> None:
        force, form = self._force(), self.form
        self.plan.direct(
            force,
            engage=form.get("engage", force.directions.engage),
            ambush_up_to=form.get("ambush_up_to", 0),
            tunnellers=form.get("tunnellers") or 0,
            supply_from=form.get("supply_from") or None,
            join_battles="join_battles" in form or not force.hidden,
            raze="raze" in form,
            driven="driven" in form,
        )

    def _put_first(self) -> None:
        after, first = self.plan.after, self._force().id
        named = after.realm.precedence if after.realm else []
        others = [id for id in named if id != first and id in after.state.forces]
        self.plan.change(precedence=[first, *others])

    def _arrange(self, **details: Any) -> None:
        self.plan.arrange({"do": self._text("do"), **details})

    def _muster(self, models: list[Unit]) -> None:
        into = self._text("into")
        new = {"name": self._name(), "scouts": into == "scouts"}
        wish = new if into in ("army", "scouts") else {"into": into}
        self.plan.arrange({"do": "muster", "models": models, **wish})

    def _choose_recruits(self) -> str:
        assert self.desk.seat is not None
        self._muster([])
        return f"{self.desk.seat.address}/lists/{list_key(len(self.plan.order.arrangements))}"

    def _muster_the_usual(self) -> None:
        after = self.plan.after
        if not (models := after.usual_recruits(after.treasury)):
            raise BadInput("That is too few points for any of the usual troops.")
        self._muster(models)

    def _split(self) -> str:
        before, heroes = set(self.plan.after.state.forces), self.form.getlist("hero")
        part = {"warriors": self._counts(), "heroes": heroes, "scouts": "scouts" in self.form}
        self._arrange(force=self._text("force"), name=self._name(), **part)
        made = Plan(self.desk).after.state.forces.keys() - before
        return self._picking(min(made, default=self._text("force")))

    def _exchange(self) -> None:
        give, want = map(self.form.getlist, ("give", "want"))
        self._arrange(faction=self._text("faction"), give=give, want=want)

    def _seal(self) -> None:
        order = self.desk.draft
        if self.plan.is_open:
            order["carry_on"] = whole(self.form.get("carry_on", "0"), "number of seasons", 160)
        if retreats := [hex for hex, choice in self._each("contact") if choice == "retreat"]:
            order["retreat"] = retreats
        self.desk.seal(order)

    def _wake(self) -> None:
        self.desk.campaign.wake(self.desk.faction or "")
        self.desk.commit("wake")
