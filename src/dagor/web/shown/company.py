"""Who is at the table, whom it waits for, and what the viewer may do about either."""

from dataclasses import dataclass

from dagor.battles.rulesets import ruleset_of
from dagor.battles.seats import seats_named
from dagor.games.sbg.text.wording import listed
from dagor.web import chat, seating, storage
from dagor.web.accounts.models import Player
from dagor.web.models import Game, Seat


@dataclass
class Place:
    """A seat. With neither a player nor a bot, it is open."""

    number: int
    side: int
    force: str
    player: str | None
    bot: str | None
    yours: bool
    awaited: bool
    wish: str
    """`draw` or `concede`, if its player has proposed that in this turn."""
    conceded: bool
    """Its side has left the battle, and others fight on."""
    rights: list[seating.Right]


@dataclass
class Company:
    seats: list[Place]
    waiting_for: str
    """In words; empty while the computer plays, and once the battle is over."""
    may_invite: bool
    may_speak: bool
    bots: dict[str, str]
    """The names of those that can take a seat, by id."""


def company_of(game: storage.OpenGame, player: Player | None) -> Company:
    row, sitting, key = game.row, game.sitting, None if player is None else player.pk
    seats, proposers = row.seated, sitting.proposal_to(key)
    places = [
        Place(
            number=seat.number,
            side=seat.side,
            force=force.name,
            player=None if seat.player is None else seat.player.name,
            bot=seat.bot or None,
            yours=seat.number in sitting.held_by(key),
            awaited=seat.awaited,
            wish=seat.wish if seat.number in proposers else "",
            conceded=sitting.seats[seat.number].conceded,
            rights=seating.rights(row, player, seat),
        )
        for seat, force in zip(seats, sitting.forces, strict=True)
    ]
    empty = [seat.number for seat in seats if seat.awaited and seat.player_id is None]
    vacancy = [f"someone to take {seats_named(game.scenario, empty)}"] if empty else []
    waiting_for = listed(awaited_players(row) + vacancy)
    bots = {kind.id: kind.name for kind in ruleset_of(game.scenario).bots}
    may_invite, may_speak = seating.has_a_say(row, player), chat.may_speak(row, player)
    return Company(places, waiting_for, may_invite, may_speak, bots)


def awaited_players(game: Game) -> list[str]:
    names = (seat.player.name for seat in game.seated if seat.awaited and seat.player)
    return list(dict.fromkeys(names))


def players_in_words(game: Game) -> str:
    """`Ann and Bob against the quick bot`."""
    seats = game.seated
    if len({(seat.player_id, seat.bot) for seat in seats}) == 1 and seats[0].player_id:
        return "Two at one screen"
    teams = (
        listed(list(dict.fromkeys(_named(game, seat) for seat in seats if seat.side == side)))
        for side in range(len(game.summary["sides"]))
    )
    words = " against ".join(teams)
    return words[0].upper() + words[1:] if seats[0].player is None else words


def _named(game: Game, seat: Seat) -> str:
    if seat.player is None:
        return f"the {seat.bot} bot" if seat.bot else "an open seat"
    return seat.player.name if seat.player.has_name else str(game.summary["sides"][seat.side])
