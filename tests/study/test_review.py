"""Reviews, and the analysis board."""

import json
import random

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.cli.output import review_report
from jungletable.study.analysis_board import Board
from jungletable.study.review import Review, sums
from jungletable.study.verdicts import Loss
from jungletable.study.win_chances import WinChances
from testkit.games import MODULE_SETUPS, SETUPS, papua, table_id, walk
from testkit.positions import blundered
from tests.cli.running import jungletable, refused


def record_of(table, seed, limit=400):
    game, players, options = table
    moves = [move for _, move in walk(table, seed, limit) if move]
    return jt.Record(game, players, options=options, moves=moves)


def reviewed(record, **budget):
    return jt.review(record, **budget or {"iterations": 60, "seed": 1})


@pytest.mark.parametrize(
    ("size", "error", "points", "verdict"),
    [
        (0.2, 0.01, None, "blunder"),
        (0.2, 0.3, None, None),  # noise
        (0.07, 0.01, 0, "mistake"),
        (0.01, 0, 1, None),
        (0, 0, 5, "mistake"),  # the game is decided
        (-0.05, 0.01, 5, None),  # points given up for safety
    ],
)
def test_verdicts(size, error, points, verdict):
    assert Loss(size, error, points).verdict == verdict


def test_a_decision_is_judged_without_a_rivals_hand():
    state, move = [step for step in walk(("cacao", 2, {}), 3, 20) if step[0].to_move == 0][-2]
    twins = [state.view(0).sample(seed) for seed in range(6)]
    assert len({str(twin.position()) for twin in twins}) > 1
    records = [jt.Record("cacao", 2, position=twin.position(), moves=[move]) for twin in twins]
    first, *others = (reviewed(record).decisions for record in records)
    assert first and all(other == first for other in others)


def test_a_bad_fill_is_charged_to_the_fill_and_the_turn_is_judged_whole():
    dealt = [*["draw 1111", "draw 2101", "draw 3100"] * 2, "reveal water", "reveal market2"]
    turn = ["place 3100 -1,0", "fill market2 -1,-1"]
    record = jt.Record("cacao", 2, moves=[*dealt, "place 1111 0,-1", "draw 1111", *turn])
    *_, place, fill = reviewed(record, iterations=1500, seed=1).decisions
    assert (fill.best, fill.turn) == ("fill water -1,-1", None)
    assert fill.verdict and fill.points > 2 and fill.loss > place.loss
    assert place.turn["played"] == turn and place.turn["verdict"]
    assert place.turn["misses"]["code"] == "cacao.more.water"


def test_a_lost_game_is_still_judged_in_points():
    state = next(
        state
        for state, _ in walk(("cacao", 2, {}), 3)
        if state.to_move == 1 and not state.position()["seats"][0]["hand"]
    )
    position = state.position()
    position["seats"][0]["gold"] += 60

    def margin(move):
        after = jt.load_position(position)
        after.play(move)
        return after.scores[1] - after.scores[0]

    worst = min(jt.load_position(position).legal_moves(), key=margin)
    found = reviewed(jt.Record("cacao", 2, position=position, moves=[worst]))
    (decision,) = found.decisions
    assert decision.loss == 0 and decision.points >= 2 and decision.verdict
    assert found.accuracy[0] is None and found.accuracy[1] < 80 and found.weakness[1]


def test_luck_is_what_a_roll_brought_beyond_its_mean():
    start = papua("A47 B48", None, {})
    records = [
        jt.Record("papua", 3, position=start.position(), moves=[roll]) for roll in start.chances()
    ]
    lucks = [WinChances(record).graph_and_luck()[1] for record in records]
    assert max(lucks) == lucks[2]  # the 3 wins
    assert sum(luck[0] for luck in lucks) == pytest.approx(0, abs=1e-3)
    assert all(sum(luck) == pytest.approx(0, abs=1e-3) for luck in lucks)


@pytest.mark.parametrize("table", [*SETUPS, MODULE_SETUPS[0]], ids=table_id)
def test_a_review_has_each_real_choice_once(table):
    record = record_of(table, 1, 60)
    review, states = Review(record, Budget(0.1)), record.states()
    outline, decisions = review.outline(), [d for turn in iter(review.judge_next, []) for d in turn]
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
    assert outline["rough"] is False and outline["count"] == len(real)


def test_a_cancelled_review_stops():
    review = Review(record_of(SETUPS[0], 1), Budget(3600))
    review.cancelled.set()
    assert review.judge_next() == []


def test_a_seed_repeats_a_review_and_it_shows_in_a_notebook():
    record = jt.parse_record(blundered(["<b>Aki", "Ben", "Chie"]))
    found = reviewed(record)
    assert found == reviewed(record)
    assert (found.decisions[0].best, found.decisions[0].points) == ("move 47", None)
    assert found.weakness == ["finish", None, None] and found.accuracy[1:] == [100, None]
    shown = found._repr_html_()
    assert "&lt;b&gt;Aki" in shown and "<td>blunder</td>" in shown


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: jt.review("game.txt"), "record: must be a record"),
        (lambda: jt.review(jt.Record("papua", 3), seconds=1, iterations=1), "seconds"),
        (lambda: jt.review(jt.Record("papua", 3), seed="x"), "seed: "),
        (lambda: jt.analyse(jt.new_game("papua")), "view: must be a view"),
        (lambda: jt.analyse(papua("A47", 3, {}).view(1)), "not this seat"),
        (lambda: jt.analyse(papua("A47", 3, {}).view(0), iterations=0), "iterations: "),
        (lambda: jt.Record("papua", 3, moves=["roll 1"]).state(2), "n: .* from 0 to 1"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_states_of_a_record():
    record = record_of(SETUPS[0], 1, 30)
    positions = [state.position() for state, _ in walk(SETUPS[0], 1, 30)]
    assert [state.position() for state in record.states()] == positions
    assert [record.state(n).position() for n in range(31)] == positions
    assert record.state().position() == positions[-1]


def test_a_folder_is_summed_up_by_player_in_spite_of_a_bad_file(tmp_path):
    assert "holds no files" in refused(jungletable("review", tmp_path))
    for name, names in (("1.txt", "ABC"), ("2.txt", "BAC")):
        (tmp_path / name).write_text(blundered(list(names)))
    shown = jungletable("review", tmp_path, "--seconds", 0.3)
    assert shown.returncode == 0 and "2.txt" in shown.stdout and "The finish" in shown.stdout
    (tmp_path / "notes.txt").write_text("milk, eggs")
    ran = jungletable("review", tmp_path, "--seconds", 0.3, "--json")
    found = json.loads(ran.stdout)
    assert ran.returncode == 2 and "notes.txt" in ran.stderr and found["refused"] == ["notes.txt"]
    assert [game["file"] for game in found["games"]] == ["1.txt", "2.txt"]
    assert sorted((one["name"], one["games"]) for one in found["players"]) == [("A", 2), ("B", 2)]


def test_the_command(tmp_path):
    position, file = papua("A47 B48", 3, {}).position(), tmp_path / "game.txt"
    moves, names = ["move pot", "roll 2", "move 48"], ["[red]\x1b[2J", "B", "C"]
    jt.Record("papua", 3, position=position, moves=moves, names=names).save(file)
    first, last = json.loads(jungletable("review", file, "--json").stdout)["decisions"]
    assert (first["index"], first["best"], first["verdict"]) == (0, "move 47", "blunder")
    assert (last["index"], last["best"], last["loss"]) == (2, "move 48", 0)
    shown = jungletable("review", file, "--seconds", 1, JUNGLETABLE_LANG="ja").stdout
    assert "悪手" in shown and "[red]\\x1b[2J" in shown
    file.write_text("game: papua\nplayers: 3\nroll 9\n")
    assert "line 3" in refused(jungletable("review", file))


@pytest.mark.parametrize(
    ("weighed", "words"),
    [
        (slice(0), "stopped before any turn was weighed"),
        (slice(1), "stopped. The costliest of the turns that were weighed"),
        (slice(1, 2), "stopped. The turns that were weighed held no clear mistake"),
    ],
)
def test_an_interrupted_review_claims_only_what_it_weighed(capsys, weighed, words):
    record = jt.parse_record(blundered(list("ABC")))
    work = Review(record, Budget(0.1))
    decisions = [*work.judge_next(), *work.judge_next()][weighed]
    review_report.show(record, work.outline() | {"decisions": decisions} | sums(decisions, 3))
    shown = capsys.readouterr().out
    assert words in shown and "No turn was clearly worse" not in shown


def test_a_review_says_that_hands_are_guessed():
    record = record_of(SETUPS[0], 2, 30)
    record.moves = [move for move in record.moves if not move.startswith("draw")]
    assert Review(jt.parse_record(record.text()), Budget(1)).outline()["guessed"]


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
