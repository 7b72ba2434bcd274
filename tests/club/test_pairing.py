"""Pairing, seats and points, on seeded tournaments."""

import random
from collections import Counter
from itertools import combinations

import pytest

from jungletable.club.tournaments import actions
from jungletable.club.tournaments.entries import Paired, Reported
from jungletable.club.tournaments.pairing import pair, table_sizes
from jungletable.club.tournaments.standings import points_of, standings_of
from jungletable.tables.errors import Conflict
from testkit.tournaments import entered, played_round


def meetings(tournament):
    tables = (table["players"] for paired in tournament.rounds for table in paired.tables)
    return Counter(two for players in tables for two in combinations(sorted(players), 2))


def played(entrants, size, rounds, seed=1):
    tournament, rng = entered(entrants, size, rounds), random.Random(seed)
    for _ in range(rounds):
        tournament = played_round(tournament, rng)
    return tournament


def test_table_sizes():
    assert table_sizes(13, 4, range(2, 5)) == [4, 3, 3, 3]
    assert table_sizes(7, 2, range(2, 5)) == [3, 2, 2]
    assert table_sizes(5, 3, range(3, 7)) == [5]
    assert table_sizes(5, 4, (3, 4)) is table_sizes(1, 2, (2,)) is table_sizes(0, 2, (2,)) is None
    for wanted in range(3, 7):
        for count in range(3, 100):
            sizes = table_sizes(count, wanted, range(3, 7))
            assert sum(sizes) == count and max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [(6, 2, 5), (10, 2, 9), (9, 3, 4), (13, 4, 4), (16, 4, 5), (25, 5, 6), (64, 4, 5)],
)
def test_nobody_meets_twice_where_a_schedule_is_known(entrants, size, rounds, seed):
    tournament = played(entrants, size, rounds, seed)
    assert set(meetings(tournament).values()) == {1}
    for paired in tournament.rounds:
        seated = [player for table in paired.tables for player in table["players"]]
        assert sorted(seated) == sorted(tournament.entrants)


def test_repeats_that_cannot_be_helped_are_the_fewest():
    """Each new table of four takes two from each old one, or else more meet again."""
    assert Counter(meetings(played(8, 4, 2)).values())[2] == 4


def test_like_scores_sit_together_unless_they_have_met():
    strangers, points = [Counter() for _ in range(6)], [6, 6, 3, 3, 0, 0]
    assert pair(strangers, points, [2, 2, 2], 0) == [[0, 1], [2, 3], [4, 5]]
    strangers[4][5] = strangers[5][4] = 1
    assert pair(strangers, points, [2, 2, 2], 0) == [[0, 1], [2, 4], [3, 5]]


@pytest.mark.parametrize(("entrants", "size"), [(4, 4), (16, 4), (32, 2)])
def test_seats_rotate(entrants, size):
    tournament, seats = played(entrants, size, 4), Counter()
    for paired in tournament.rounds:
        seats.update(seat for table in paired.tables for seat in enumerate(table["players"]))
    assert max(seats.values()) <= 4 // size + (entrants > size)


def test_points_have_the_same_mean_at_any_table():
    assert [points_of(range(1, size + 1)) for size in (2, 3, 4)] == [
        [6, 0],
        [6, 3, 0],
        [6, 4, 2, 0],
    ]
    assert points_of([1, 1, 3, None]) == [4.5, 4.5, 0, 0] and points_of([None, 1]) == [0, 6]
    rng = random.Random(1)
    for size in [2, 3, 4, 5, 6] * 20:
        assert sum(points_of([rng.randint(1, size) for _ in range(size)])) == 3 * size


def test_the_tie_breaks():
    def round_of(*games):
        tables = [{"id": f"{a}{b}", "players": [a, b]} for a, b, _ in games]
        yield Paired(at=0, real_tables=True, tables=tables)
        for table, (*_, lead) in zip(tables, games, strict=True):
            result = {"table": table["id"], "places": [1, 2], "scores": [lead, 0]}
            yield Reported(at=0, by="player", **result)

    first = entered(6, 2, 2).after(*round_of(("0", "1", 2), ("2", "3", 8), ("4", "5", 2)))
    assert [(row.player, row.rank) for row in standings_of(first)[:3]] == [
        ("2", 1),
        ("0", 2),
        ("4", 2),
    ]
    second = first.after(*round_of(("0", "2", 1), ("4", "1", 50), ("3", "5", 1)))
    assert [row.player for row in standings_of(second)] == ["0", "4", "2", "3", "1", "5"]


def test_the_limit_on_entrants():
    with pytest.raises(Conflict, match="512"):
        actions.enter(entered(actions.MAX_ENTRANTS, 4, 3), "one more", "player", "Aki")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("entrants", "rounds", "most"), [(15, 4, 1), (15, 13, 4), (41, 6, 1)])
def test_the_table_of_three_goes_by_turn(entrants, rounds, most, seed):
    tournament = played(entrants, 2, rounds, seed)
    tables = [table["players"] for paired in tournament.rounds for table in paired.tables]
    turns = Counter(player for players in tables if len(players) == 3 for player in players)
    assert turns.total() == 3 * rounds and max(turns.values()) <= most
    assert rounds > 6 or set(meetings(tournament).values()) == {1}


def test_the_table_of_three_goes_to_the_lowest_who_have_not_had_it():
    strangers, points = [Counter() for _ in range(7)], [6, 6, 6, 3, 0, 0, 0]
    turns = [0, 0, 0, 0, 0, 1, 0]
    assert pair(strangers, points, [3, 2, 2], 0, turns) == [[0, 1], [2, 5], [3, 4, 6]]


@pytest.mark.parametrize(
    ("places", "resigned", "margins"),
    [
        ([3, 1, 2], [0], [-4, 7, -3]),  # 50 counts as 19
        ([3, 1, 2], [0, 2], [-4, 7, -3]),
        ([1, 3, 2], [1, 2], [20 + 1 / 3, -10 - 2 / 3, -9 - 2 / 3]),  # 30 counts as 19
        ([2, 1, None], [0, 2], [-0.5, 0.5, 0]),
        ([3, 1, 2], None, [16 + 2 / 3, -3 - 1 / 3, -13 - 1 / 3]),  # stored by the first release
    ],
)
def test_whoever_resigned_is_below_the_others_in_the_margin(places, resigned, margins):
    table = {"id": "t", "players": ["0", "1", "2"]}
    result = Reported(
        at=0, table="t", by="game", places=places, scores=[50, 30, 20], resigned=resigned
    )
    paired = Paired(at=0, real_tables=False, tables=[table])
    rows = standings_of(entered(3, 3, 1).after(paired, result))
    found = [float(row.margin) for row in sorted(rows, key=lambda row: row.player)]
    assert found == pytest.approx(margins)
