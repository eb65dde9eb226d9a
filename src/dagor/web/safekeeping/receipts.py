"""Carrying out a form once, however often a browser that got no answer sends it."""

import json
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone

from dagor.web.safekeeping.models import Receipt

_KEPT_FOR = timedelta(days=7)


def once(request: HttpRequest, deed: Callable[[], str | None]) -> str:
    """Do it in one transaction, or else give the address that it gave the first time, if any.

    Django masks the CSRF token afresh for every page, so the same fields with the same token are
    the same form from the same page. A program that sends the bare cookie has shown no page.
    """
    with transaction.atomic():
        if len(request.POST.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
            return deed() or ""
        receipt, new = Receipt.objects.get_or_create(digest=_digest(request))
        if not new:
            messages.info(request, "That was already done. This is how it stands.")
            return receipt.onward
        onward = deed() or ""
        if onward:
            Receipt.objects.filter(pk=receipt.pk).update(onward=onward)
        Receipt.objects.filter(made__lt=timezone.now() - _KEPT_FOR).delete()
        return onward


def _digest(request: HttpRequest) -> str:
    digest = sha256(json.dumps([request.path, sorted(request.POST.lists())]).encode())
    for _, files in sorted(request.FILES.lists()):
        for file in files:
            for chunk in file.chunks():
                digest.update(chunk)
            file.seek(0)
    return digest.hexdigest()
