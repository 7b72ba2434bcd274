"""What a list of finished games adds up to."""

from itertools import count

from jungletable.bots.levels import LEVELS
from jungletable.club import learning
from jungletable.club.history.games import PAGE, game_list, latest_first
from jungletable.club.history.milestones import milestones
from jungletable.club.history.progress import progress

TIMES = count()


def seat(who, place, resigned=False, player=None, **parts):
    kind, level, name = ("bot", who, None) if who in LEVELS else ("human", None, who)
    about = {"kind": kind, "level": level, "name": name, "player": player, "resigned": resigned}
    return about | {"place": place, "score": sum(parts.values()), "parts": parts}


def game(*seats, **more):
    """Each is later than the last. The player has the first seat."""
    at = next(TIMES)
    usual = {"game": "cacao", "seat": 0, "from_start": True, "accuracy": None, "rating": None}
    usual["options"] = {}
    return usual | {"id": str(at), "ended_at": at, "seats": seats} | more


def against(level, place, **more):
    return game(seat("Me", place), seat(level, 3 - place), **more)


def test_the_record_counts_who_finished_ahead():
    games = [
        game(seat("Me", 2), seat("easy", 3), seat("easy", 1), seat("Ben", 4, player="b")),
        game(seat("Me", 1), seat("Benjamin", 1, player="b"), seat("hard", 3)),
        game(seat("Me", 2), seat("Ben", 1)),
        against("greedy", 1),
        against("expert", 1, from_start=False),
        against("expert", 1, seat=None),
        against("expert", 1, game="papua"),
    ]
    found = progress(latest_first(games), "cacao")
    rows = [
        (one["level"] or one["name"], one["ahead"], one["tied"], one["behind"])
        for one in found["bots"] + found["friends"]
    ]
    assert (found["played"], found["won"]) == (4, 2)
    assert rows[:3] == [("greedy", 1, 0, 0), ("easy", 0, 0, 1), ("hard", 1, 0, 0)]
    assert rows[3:] == [("Ben", 0, 0, 1), ("Benjamin", 1, 1, 0)]


def test_points_are_compared_with_the_best_rival_in_games_played_to_the_end():
    games = [
        game(seat("Me", 2, gold=30, water=-4), seat("easy", 3, gold=1), seat("A", 1, gold=50)),
        game(seat("Me", 1, gold=41, huts=8), seat("easy", 2, gold=20, huts=2)),
        game(seat("Me", 1, gold=0), seat("A", 2, resigned=True, gold=0)),
    ]
    found = progress(latest_first(games), "cacao")
    assert found["parts_games"] == 2
    assert [tuple(part.values()) for part in found["parts"]] == [
        ("gold", 35.5, 35),
        ("huts", 4, 1),
        ("water", -2, 0),
    ]


def test_the_list_is_filtered_and_paged_and_holds_a_game_once():
    wins = [against("easy", 1) for _ in range(PAGE + 3)]
    rest = [against("hard", 2), against("Ben", 1, game="papua"), against("Ben", 1, seat=None)]
    games = latest_first(wins, rest, wins[:5])
    pages = [game_list(games, "cacao", "bot:easy", "won", skip) for skip in (0, PAGE)]
    assert [one["id"] for page in pages for one in page["games"]] == [g["id"] for g in wins[::-1]]
    filters = ({}, {"result": "lost"}, {"rival": "guest:Ben"}, {"game": "papua"}, {"rival": "x"})
    assert [game_list(games, **one)["count"] for one in filters] == [PAGE + 6, 1, 2, 1, 0]


def meant(*games, last=-1):
    return milestones(latest_first(games), "cacao", games[last]["id"])


def test_a_game_moves_the_level_only_if_it_has_a_performance():
    games = [against("easy", 1) | {"performance": found} for found in (9.0, None, 3.0)]
    moves = [
        (one["level_before"], one["level"]) for one in (meant(*games, last=n) for n in range(3))
    ]
    assert moves == [(None, 8.0), (None, None), (8.0, 5.63)]


def test_a_first_win_is_against_the_strongest_bot_at_the_table_and_stays_the_first():
    mixed = game(seat("Me", 1), seat("hard", 2), seat("easy", 3))
    games = [against("hard", 2), mixed, against("easy", 1), against("normal", 1)]
    games[1] |= {"ended_at": games[0]["ended_at"] + 0.5}
    found = [meant(*games, last=last) for last in range(4)]
    assert [one["first_win"] for one in found] == [None, "ocelot", None, "monkey"]
    assert [one["wins_in_a_row"] for one in found] == [0, 1, 2, 3]
    assert [one["is_first"] for one in found] == [True, False, False, False]
    assert meant(against("easy", 1, from_start=False)) is None
    assert meant(against("easy", 1, seat=None)) is None


def test_a_best_score_beats_every_whole_game_with_the_same_set_up():
    def scored(gold, rivals=1, resigned=False, **options):
        others = [seat("easy", 1, resigned, gold=99)] * rivals
        return game(seat("Me", 2, gold=gold), *others, options=options)

    earlier = [scored(50), scored(70, 2), scored(80, modules="huts"), scored(90, resigned=True)]
    best = [meant(*earlier, scored(gold))["best_score"] for gold in (50, 51)]
    assert best == [None, 51]
    assert meant(scored(60))["best_score"] is None
    assert meant(*earlier, scored(95, resigned=True))["best_score"] is None


def test_the_days_of_two_devices_join_and_an_earlier_release_kept_none():
    stored = {"progress": {}, "helped": [], "attempts": [], "dailies": []}
    once = learning.joined(stored, stored | {"days": [3, 1]})
    assert learning.joined(once, stored | {"days": [2, 3]})["days"] == [1, 2, 3]


def test_too_many_attempts_lose_old_repeats_and_no_first_try(monkeypatch):
    monkeypatch.setattr(learning, "MAX_ITEMS", 3)
    attempts = [(at, name, 1000, False) for at, name in enumerate("aabab")]
    added = {"progress": {}, "helped": [], "attempts": attempts, "dailies": []}
    assert [at for at, *_ in learning.joined(None, added)["attempts"]] == [0, 2, 4]
