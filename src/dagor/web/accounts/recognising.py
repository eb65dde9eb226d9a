"""Django's own sessions and signing in, with the two queries that every request makes prepared."""

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from dagor.web.accounts.models import Player
from dagor.web.prepared import Prepared, given

_sessions = Prepared(lambda: Session.objects.filter(session_key=given("key")))
_players = Prepared(lambda: Player.objects.filter(pk=given("player")))


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        for session in _sessions(key=self.session_key or ""):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> Player | None:
        return next(filter(self.user_can_authenticate, _players(player=user_id)), None)
