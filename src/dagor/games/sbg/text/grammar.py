"""Verbs that agree with a name which a player chose."""

import re

_QUALIFIER = re.compile(r"(?i)[,(:]| (?:of|at|in|on|from|under|with|for|to|the|-) ")
_PLURAL = re.compile(r"(?i)(?:[^\W\daiosu]s|men|folk|[dhr]rim|-hai|nedain)$")
_SINGULAR = {"omen", "james", "charles", "hades"}
_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}


def is_plural(name: str) -> bool:
    """By its chief noun: the Riders of Rohan are, and the Host of the Elves is."""
    words = [word for word in _QUALIFIER.split(name)[0].split() if not word.isdecimal()]
    if "and" in words or "&" in words:
        return True
    return bool(words and _PLURAL.search(words[-1])) and words[-1].lower() not in _SINGULAR


def does(name: str, deed: str) -> str:
    """A name, and then a deed that is written for one.

    >>> does("Orc Raiders", "has Priority")
    'Orc Raiders have Priority'
    """
    if not is_plural(name):
        return f"{name} {deed}"
    verb, space, rest = deed.partition(" ")
    verb = _IRREGULAR.get(verb) or re.sub(r"(?<=ch|sh|ss)es$|s$", "", re.sub("ies$", "y", verb))
    return f"{name} {verb}" + f"{space}{rest}".replace(" its ", " their ")
