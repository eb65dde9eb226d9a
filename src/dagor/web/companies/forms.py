"""Reading what a form sent, and answering it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.errors import BadInput, Illegal
from dagor.web.accounts import showing
from dagor.web.accounts.showing import View
from dagor.web.problems import problem
from dagor.web.safekeeping.receipts import once
from dagor.web.storage import Stale

LONGEST_REASON = 300
REFUSALS = (BadInput, Illegal, Stale)

Deed = Callable[[], str | None]
"""It returns the address to go on to, or None to stay."""


def page(view: View) -> View:
    """One that takes its own forms, and explains what cannot be opened."""

    @wraps(view)
    def answer(request: HttpRequest, **names: Any) -> HttpResponse:
        try:
            return view(request, **names)
        except BadInput as error:
            return problem(request, 400, "That cannot be opened", str(error))

    return showing.page(answer)


def show(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    status = 400 if context.get("fault") else 200
    return render(request, f"dagor/{template}.html", context, status=status)


def in_words(refusal: Exception) -> str:
    return refusal.reason if isinstance(refusal, Illegal) else str(refusal)


def carry_out(request: HttpRequest, deeds: Mapping[str, Deed], back: str = "") -> HttpResponse:
    """Do the deed that the field `do` names, once and whole or not at all, and show a page."""
    onward = None
    try:
        deed = deeds.get(request.POST.get("do", ""))
        if deed is None:
            raise BadInput("This page cannot do that.")
        onward = once(request, deed)
    except REFUSALS as refusal:
        messages.error(request, in_words(refusal))
    return redirect(onward or back or request.path)


def tidy(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    text = " ".join(text.split())
    if len(text) > longest:
        raise BadInput(f"The {what} has {len(text)} characters, and the limit is {longest}.")
    if not text.isprintable():
        raise BadInput(f"The {what} cannot contain invisible characters.")
    return text


def reason_in(request: HttpRequest) -> str:
    reason = tidy(request.POST.get("reason", ""), "reason", LONGEST_REASON)
    if not reason:
        raise BadInput("Give a reason. It is kept, for every player to read.")
    return reason


def whole(text: str, what: str, most: int = 10**9) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 11 and int(text) <= most):
        raise BadInput(f"The {what} must be a whole number from 0 to {most}.")
    return int(text)


def require_revision(request: HttpRequest, revision: int) -> None:
    """A form carries the revision that its page showed, so that one sent twice counts once."""
    if request.POST.get("revision") != str(revision):
        raise Stale("That was already done, or the page was out of date. This is how it stands.")
