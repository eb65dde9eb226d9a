"""Limits on guessing passwords and on asking for mail, shared by every server process."""

import ipaddress
from datetime import timedelta

from django.contrib.auth import authenticate
from django.http import HttpRequest
from django.utils import timezone

from dagor.core.errors import BadInput
from dagor.web.accounts.keys import digest_of
from dagor.web.accounts.models import Attempt, Player

MINUTES = 15
GUESSES, GUESSES_FROM, GUESSES_AT = 5, 30, 50
LETTERS_FROM, LETTERS_TO = 10, 3


class Throttled(BadInput):
    pass


def password_holder(request: HttpRequest, username: str, password: str) -> Player | None:
    """The player whose password this is. Raises `Throttled`, unchecked, after too many misses.

    The tightest limit is on one name from one address, so that one guesser cannot lock its owner
    out. The others bound trying many names, and trying from many addresses.
    """
    address = address_of(request)
    both = f"guess {address} {username}"
    counted = _count(
        {both: GUESSES, f"guess from {address}": GUESSES_FROM, f"guess at {username}": GUESSES_AT}
    )
    player = authenticate(request, username=username, password=password)
    if not isinstance(player, Player):
        return None
    Attempt.objects.filter(pk__in=counted).delete()
    Attempt.objects.filter(counter=digest_of(both)).delete()
    return player


def count_mail(request: HttpRequest, asked: str) -> None:
    _count({f"mail from {address_of(request)}": LETTERS_FROM, f"mail to {asked}": LETTERS_TO})


def _count(limits: dict[str, int]) -> list[int]:
    """Written before it is judged, so that attempts made at the same moment all count."""
    Attempt.objects.filter(at__lt=timezone.now() - timedelta(minutes=MINUTES)).delete()
    most = {digest_of(counter): limit for counter, limit in limits.items()}
    counted = [Attempt.objects.create(counter=counter).pk for counter in most]
    if any(Attempt.objects.filter(counter=each).count() > most[each] for each in most):
        Attempt.objects.filter(pk__in=counted).delete()
        raise Throttled(
            f"Too many attempts. Try again in {MINUTES} minutes, or ask an organiser for a link."
        )
    return counted


def address_of(request: HttpRequest) -> str:
    """One IPv6 customer has a whole network of addresses, which count as one."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        long = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(long.ipv4_mapped or ipaddress.IPv6Network((int(long), 64), strict=False))
