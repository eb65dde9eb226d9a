"""Telling a player that a slow game waits for them, by mail or in the club's chat.

Only the operator says where: `DAGOR_NOTICES` lists Apprise addresses, and mail goes by the server's
own mail settings to those who asked for it.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.mail import send_mail
from django.db import connection
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from dagor.web.accounts.models import Player
from dagor.web.addresses import absolute
from dagor.web.campaigns.waiting import to_notify
from dagor.web.models import MailWish, Seat
from dagor.web.webhooks import chat_targets

if TYPE_CHECKING:
    from apprise import Apprise

QUIET = timedelta(minutes=10)
"""How long a game must have stood still. Live play never does, and so sends nothing."""
_ROUND = 30.0  # seconds

_log = logging.getLogger("django.dagor")


@contextmanager
def running() -> Iterator[None]:
    targets, stopping = chat_targets(), Event()

    def keep_sending() -> None:
        while not stopping.wait(_ROUND):
            try:
                send_due(targets)
            except Exception:
                _log.exception("Notices could not be sent.")
            connection.close()

    if targets is not None or settings.DAGOR_MAIL:
        Thread(target=keep_sending, daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def send_due(targets: Apprise | None) -> None:
    """At most one notice each time that a game with other people in it comes to a player."""
    others = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    due = Seat.objects.filter(
        Exists(others.exclude(player=OuterRef("player"))),
        awaited=True,
        noticed__lt=F("stirred"),
        player__is_active=True,
        game__updated__lt=timezone.now() - QUIET,
    )
    seats = due.select_related("game", "player")
    for game, player in dict.fromkeys((seat.game, seat.player) for seat in seats):
        # Whichever server process marks the seats first sends the notice.
        unsent = Seat.objects.filter(game=game, player=player, noticed__lt=F("stirred"))
        if player is not None and unsent.update(noticed=F("stirred")):
            _send(player, game.summary["name"], f"/games/{game.id}", targets)
    for player, name, path in to_notify(timezone.now() - QUIET):
        _send(player, name, path, targets)


def _send(player: Player, name: str, path: str, targets: Apprise | None) -> None:
    battle, link = _plain(name), absolute(path)
    news = f"{_plain(player.name)}, it is your turn in {battle}: {link}"
    by_mail = (
        settings.DAGOR_MAIL and player.email and MailWish.objects.filter(player=player).exists()
    )
    if not connection.in_atomic_block:
        connection.close()
    if targets is not None and not targets.notify(news):
        _log.error("A notice of %s did not reach every address in DAGOR_NOTICES.", path)
    if by_mail:
        footer = "You can turn these mails off under Players, at the table or in a campaign."
        send_mail(f"Your turn in {battle}", f"{news}\n\n{footer}\n", None, [player.email])


def _plain(name: str) -> str:
    """Chat services each make mentions, links and markup of different signs, so none is kept."""
    return " ".join(re.sub(r"[^\w'-]|_", " ", name).split()) or "Player"
