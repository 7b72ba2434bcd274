"""Pairs a tournament's next round, and opens its tables."""

from collections import Counter, defaultdict
from random import Random

from jungletable.club.tournaments import entries
from jungletable.club.tournaments.entrant import Entrant
from jungletable.club.tournaments.entries import Paired, Pairing, Settings
from jungletable.club.tournaments.pairing import pair, seat_order, table_sizes
from jungletable.club.tournaments.standings import standings_of
from jungletable.club.tournaments.tournament import Tournament
from jungletable.games import find_game, start_game
from jungletable.records.record import Record
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.tables import new_table
from jungletable.tables.entries import Opened, Seat
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table
from jungletable.tables.tokens import hash_token, new_table_id, new_token


def check_may_pair(tournament: Tournament, number: int) -> None:
    if 1 <= number <= len(tournament.rounds):
        raise Conflict("club.round_exists", number=number)
    if not tournament.has_rounds_left:
        raise Conflict("club.no_rounds_left")
    if tournament.open_tables:
        raise Conflict("club.round_running", count=len(tournament.open_tables))
    if number != len(tournament.rounds) + 1:
        raise Conflict("club.other_round", number=len(tournament.rounds) + 1)


def next_round(tournament: Tournament, real_tables: bool, now: float, rng: Random) -> Paired:
    """Bots sit out a round at real tables."""
    settings, entrants = tournament.settings, tournament.entrants
    rows = [
        row
        for row in standings_of(tournament)
        if not entrants[row.player].has_left
        and not (real_tables and entrants[row.player].kind == "bot")
    ]
    if not (sizes := table_sizes(len(rows), settings["table_size"], _allowed_sizes(settings))):
        raise Conflict("club.no_tables_fit", count=len(rows))
    rng.shuffle(rows)
    rows.sort(key=lambda row: -row.points)
    index = {row.player: number for number, row in enumerate(rows)}
    meetings = [Counter(index[rival] for rival in row.rivals if rival in index) for row in rows]
    later_rounds = settings["round_count"] - len(tournament.rounds) - 1
    past, tables = _past_seats(tournament), list[Pairing]()
    wanted = settings["table_size"]
    # An odd number makes a table larger than planned, where other tournaments would give a bye.
    turns = [sum(size > wanted for _, size in past[row.player]) for row in rows]
    points, is_odd = [float(row.points) for row in rows], min(sizes) <= wanted < max(sizes)
    for table in pair(meetings, points, sizes, later_rounds, turns if is_odd else ()):
        players = [rows[number].player for number in table]
        order = seat_order([past[player] for player in players], rng)
        tables.append({"id": new_table_id(), "players": [players[number] for number in order]})
    return entries.Paired(at=now, real_tables=real_tables, tables=tables)


def _allowed_sizes(settings: Settings) -> list[int]:
    def fits(players: int) -> bool:
        try:
            start_game(settings["game"], players, settings["options"])
        except Refusal:
            return False
        return True

    return [*filter(fits, find_game(Field(settings["game"], "game")).player_counts)]


def _past_seats(tournament: Tournament) -> dict[str, list[tuple[int, int]]]:
    past = defaultdict[str, list[tuple[int, int]]](list)
    for paired in tournament.rounds:
        for table in paired.tables:
            for seat, player in enumerate(table["players"]):
                past[player].append((seat, len(table["players"])))
    return past


def tables_of(tournament: Tournament, paired: Paired, rng: Random) -> list[Table]:
    """The round's games on screen, as they begin."""
    on_screen = [] if paired.real_tables else paired.tables
    return [
        Table(one["id"], _opening(tournament, one["players"], paired.at, rng)) for one in on_screen
    ]


def _opening(tournament: Tournament, players: list[str], now: float, rng: Random) -> Opened:
    settings = tournament.settings
    return new_table.open_table(
        Record(settings["game"], len(players), options=settings["options"]),
        [_seat(tournament.entrants[player]) for player in players],
        now,
        rng,
        creator_hash=tournament.organiser_hash,
        name=settings["name"],
        seconds=settings["seconds"],
        clock=settings["clock"],
        take_backs=False,
        tournament=tournament.id,
    )


def _seat(entrant: Entrant) -> Seat:
    if entrant.kind == "bot":
        return new_table.bot_seat(entrant.name)
    name = entrant.numbered(entrant.name)
    player = entrant.id if entrant.kind == "player" else None
    if link := entrant.working_link:
        return Seat("human", name=name, player=player, token_hash=link.hash, lent=link.lent)
    if player:
        return Seat("human", name=name, player=player)
    # Nobody has this token. The organiser makes a link, to hand over with a device.
    return Seat("human", name=name, token_hash=hash_token(new_token()))
