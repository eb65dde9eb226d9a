"""The form on which an organiser sets a league's terms."""

from __future__ import annotations

from typing import Any

from django import forms

from dagor.companies.company import Options
from dagor.companies.leagues.standings import Terms
from dagor.content.vocabulary import LONGEST_NAME


def _points(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=-100, max_value=100)


def _switch(label: str, words: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=words, required=False)


class TermsForm(forms.Form):
    name = forms.CharField(label="Name", max_length=LONGEST_NAME)
    win = _points("Win")
    draw = _points("Draw")
    loss = _points("Loss")
    bye = _points("Bye")
    turn_limit = forms.IntegerField(
        label="Turn limit",
        help_text="A battle that is still going after so many turns is scored as it stands. "
        "Left blank, it is 30, or 60 for Over the Bridge.",
        min_value=1,
        max_value=200,
        required=False,
        widget=forms.NumberInput({"placeholder": "30"}),
    )
    bot_games_count = _switch(
        "Bot games count", "A battle in which a bot commands is scored in the standings."
    )
    server_dice = _switch(
        "The server's dice only", "Nobody types in or sets a roll, on screen or after a battle."
    )
    raw_recruits = _switch(
        "Raw Recruits", "A member who is marked as unpainted has -1 Fight and -1 Courage."
    )
    sworn_protector = _switch(
        "Sworn Protector",
        'A Warrior with 30 Experience passes Courage tests within 12" of the leader, for 1 point.',
    )
    notes_for_all = _switch(
        "Faction notes hold for all", "What one faction says of a kind of troop is true in each."
    )

    def __init__(self, data: Any, name: str, terms: Terms) -> None:
        initial = {"name": name, **terms.model_dump(), **terms.options.model_dump()}
        super().__init__(data, initial=initial)

    @property
    def terms(self) -> Terms:
        given = {key: value for key, value in self.cleaned_data.items() if key != "name"}
        options = Options(**{key: given.pop(key) for key in Options.model_fields})
        return Terms(**given, options=options)

    def changes(self) -> str:
        """In words, for the log."""
        words = {"True": "yes", "False": "no", "None": "the usual"}
        values = {key: str(self.cleaned_data[key]) for key in self.changed_data}
        return "; ".join(f"{self[key].label}: {words.get(v, v)}" for key, v in values.items())
