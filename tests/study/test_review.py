"""Hints, reasons and reviews."""

import json
import random

import pytest

import jungletable as jt
from jungletable.bots.search.sequential_halving import Budget
from jungletable.core.internals import code_of
from jungletable.study import hints
from jungletable.study.analysis_board import Board
from jungletable.study.review import Choice, Review
from jungletable.study.verdicts import Loss
from jungletable.study.win_chances import WinChances
from testkit.games import SETUPS, papua, table_id, walk
from tests.cli.running import jungletable, refused

SHORT = Budget(iterations=200)


def record_of(table, seed, limit=400):
    game, players, options = table
    moves = [move for _, move in walk(table, seed, limit) if move]
    return jt.Record(game, players, options=options, moves=moves)


def test_a_hint_finds_the_win_and_says_so():
    best, *others = hints.hint(papua("A47 A5 B48", 3, {}).view(0), SHORT)["moves"]
    assert (best["move"], best["chance"]) == ("move 47", 1)
    assert best["reasons"] == [{"code": "papua.merit.wins"}]
    assert len(others) == 2 and all(other["chance"] < 0.9 for other in others)


def test_the_coach_warns_of_a_blunder_only():
    view = papua("A47 B48", 3, {}).view(0)
    assert [hints.coach(view, move, SHORT)["warn"] for move in view.legal_moves()] == [True, False]
    with pytest.raises(jt.IllegalMove):
        hints.coach(view, "move 48", SHORT)


@pytest.mark.parametrize(
    ("size", "error", "verdict"),
    [(0.2, 0.01, "blunder"), (0.2, 0.3, None), (0.07, 0.01, "mistake"), (0.01, 0, None)],
)
def test_noise_is_no_mistake(size, error, verdict):
    assert Loss(size, error).verdict == verdict


def test_a_decision_is_judged_without_a_rivals_hand():
    state, move = [step for step in walk(("cacao", 2, {}), 3, 20) if step[0].to_move == 0][-2]
    twins = [state.view(0).sample(seed) for seed in range(6)]
    assert len({str(twin.position()) for twin in twins}) > 1
    reviewed = [Choice(0, twin.view(0), code_of(state, move)).reviewed(SHORT) for twin in twins]
    assert all(one == reviewed[0] for one in reviewed)


def test_luck_is_what_a_roll_brought_beyond_its_mean():
    start = papua("A47 B48", None, {})
    records = [
        jt.Record("papua", 3, position=start.position(), moves=[roll]) for roll in start.chances()
    ]
    lucks = [WinChances(record).json()["luck"] for record in records]
    assert max(lucks) == lucks[2]  # the 3 wins
    assert sum(luck[0] for luck in lucks) == pytest.approx(0, abs=1e-3)
    assert all(sum(luck) == pytest.approx(0, abs=1e-3) for luck in lucks)


@pytest.mark.parametrize("table", SETUPS, ids=table_id)
def test_a_review_has_each_real_choice_once(table):
    record = record_of(table, 1, 90)
    review, states = Review(record, 0.2), [state for state, _ in walk(table, 1, 90)]
    outline, decisions = review.outline(), list(iter(review.judge_next, None))
    real = [
        index
        for index, state in enumerate(states[:-1])
        if state.to_move != jt.CHANCE and len(state.legal_moves()) > 1
    ]
    assert [decision["index"] for decision in decisions] == real
    for decision in decisions:
        state = states[decision["index"]]
        assert (decision["seat"], decision["played"]) == (
            state.to_move,
            record.moves[decision["index"]],
        )
        assert decision["best"] in state.legal_moves() and 0 <= decision["loss"] <= 1
    assert all(sum(point["chances"]) == pytest.approx(1, abs=1e-3) for point in outline["graph"])
    assert outline["rough"] == (table[2].get("board", "island") not in ("island", "islet"))


def test_a_cancelled_review_stops():
    review = Review(record_of(SETUPS[0], 1), 3600)
    review.cancelled.set()
    assert review.judge_next() is None


def test_the_command(tmp_path):
    position, file = papua("A47 B48", 3, {}).position(), tmp_path / "game.txt"
    moves, names = ["move pot", "roll 2", "move 48"], ["[red]\x1b[2J", "B", "C"]
    jt.Record("papua", 3, position=position, moves=moves, names=names).save(file)
    first, last = json.loads(jungletable("review", file, "--json", "--seconds", 1).stdout)[
        "decisions"
    ]
    assert (first["index"], first["best"], first["verdict"]) == (0, "move 47", "blunder")
    assert (last["index"], last["best"], last["loss"]) == (2, "move 48", 0)
    shown = jungletable("review", file, "--seconds", 1, JUNGLETABLE_LANG="ja").stdout
    assert "悪手" in shown and "[red]\\x1b[2J" in shown
    file.write_text("game: papua\nplayers: 3\nroll 9\n")
    assert "line 3" in refused(jungletable("review", file))


def test_a_review_says_that_hands_are_guessed():
    record = record_of(SETUPS[0], 2, 30)
    record.moves = [move for move in record.moves if not move.startswith("draw")]
    assert Review(jt.parse_record(record.text()), 1).outline()["guessed"]


def test_the_board_follows_its_line_or_branches():
    record = record_of(("papua", 3, {}), 1, 60)
    state, move = [(s, m) for s, m in walk(("papua", 3, {}), 1, 30) if len(s.legal_moves()) == 2][
        -1
    ]
    at = next(
        n
        for n, (s, _) in enumerate(walk(("papua", 3, {}), 1, 30))
        if s.position() == state.position()
    )
    for played in state.legal_moves():
        board = Board(record, at, random.Random(1))
        board.play(played)
        shown = board.json()
        assert shown["at"] == at + 2 and shown["legal_moves"]  # the next roll is made
        assert len(shown["steps"]) == (60 if played == move else at + 2)
        assert len(shown["chances"][0]["outcomes"]) == 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_position_file_is_a_record_with_no_moves(encoding):
    position = papua("A47 B48", 3, {}).position()
    text = json.dumps(position, indent=2).replace("\n", "\r\n")
    assert jt.parse_record(text.encode(encoding)).state().position() == position
    assert jt.parse_record(f"```json\n// mine\n{text}\n```").state().position() == position
    with pytest.raises(ValueError, match=r"line 3: .*not valid JSON"):
        jt.parse_record(text.replace('"players"', "players"))
    with pytest.raises(ValueError, match=r"pieces\[0\]\[3\]"):
        jt.parse_record(text.replace("47", "99"))
