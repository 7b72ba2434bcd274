"""The puzzles, the course in tactics, and the miner."""

import hashlib
import re
from collections import Counter

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.core.internals import code_of, kernel_of
from jungletable.games import GAMES
from jungletable.study import teaching
from jungletable.study.articles import article
from jungletable.study.compare import compare, estimate_of
from jungletable.study.puzzle_turn import PuzzleTurn
from jungletable.study.puzzles import Withdrawn, puzzle_places, puzzles_of
from jungletable.study.tactics import examples_of, tactics_of
from jungletable.study.verdicts import loss_of
from jungletable.support.messages import LANGUAGES, catalogue
from training.puzzles.__main__ import rechecked
from training.puzzles.games import SelfPlay
from training.puzzles.hinted import hinted_turn
from training.tactics import RULES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
RELEASED = {"cacao": "db54f51561d4", "papua": "1425b575dafd"}  # digests of the first 51 ids


@each_game
def test_there_are_enough_puzzles_of_every_theme_and_grade(game):
    cards = [puzzle.card("en") for puzzle in puzzles_of(game)]
    assert len({card["id"] for card in cards}) == len(cards) >= 300
    base = [card for card in cards if "modules" not in card]
    assert len(cards) - len(base) >= (40 if game.name == "cacao" else 0)
    assert {card["theme"] for card in base} == set(tactics_of(game))
    grades = Counter(card["grade"] for card in base)
    assert min(grades[grade] for grade in (1, 2, 3)) >= 20


@each_game
def test_the_released_puzzles_keep_their_ids_and_numbers(game):
    listed = teaching.cards(game.name, "puzzles", "en")
    places = sorted(listed["cards"] + listed["withdrawn"], key=lambda card: card["number"])
    ids = " ".join(card["id"] for card in places[:51])
    assert hashlib.sha256(ids.encode()).hexdigest()[:12] == RELEASED[game.name]


@each_game
def test_each_answer_solves_at_the_end_of_its_turn_and_the_tempting_turn_is_explained(game):
    for puzzle in [*puzzles_of(game), *examples_of(game)]:
        for answer in puzzle.data["answers"]:
            turn = PuzzleTurn(puzzle.start(), answer)
            assert turn.is_over and turn.moves == answer
        moves, found = [], puzzle.attempt([], "ja")
        while not found["verdict"]:
            found = puzzle.attempt([*moves, found["answer"][0]], "ja")
            moves = [step["move"] for step in found["steps"]]
        assert (found["verdict"], moves) == ("solved", puzzle.data["answers"][0])
        missed = puzzle.attempt(found["tempting"], "en")
        assert missed["verdict"] == "missed"
        assert missed["misses"] or missed["gives"]


@each_game
def test_any_turn_can_be_played_to_a_verdict(game):
    for number, puzzle in enumerate(puzzles_of(game)[::3]):
        found = puzzle.attempt([], "en")
        while not found["verdict"]:
            moves, legal = [step["move"] for step in found["steps"]], found["legal_moves"]
            found = puzzle.attempt([*moves, legal[number % len(legal)]], "en")
        moves = [step["move"] for step in found["steps"]]
        answers = [sorted(answer) for answer in puzzle.data["answers"]]
        assert found["verdict"] == "solved" or moves not in puzzle.data["answers"]
        assert found["verdict"] == "missed" or sorted(moves) in answers
        assert puzzle.attempt([*moves, "more"], "en") == found


def test_a_right_placement_with_a_wrong_fill_is_missed():
    for puzzle in puzzles_of(GAMES["cacao"]):
        first = puzzle.data["answers"][0][0]
        found = puzzle.attempt([first], "en")
        tries = [puzzle.attempt([first, move], "en") for move in found["legal_moves"]]
        if not found["verdict"] and (missed := [t for t in tries if t["verdict"] == "missed"]):
            assert missed[0]["said"].startswith("The first move was right")
            return
    pytest.fail("no puzzle has a wrong way to go on")


def test_a_certain_shared_win_is_not_called_a_chance():
    first = next(one for one in puzzles_of(GAMES["cacao"]) if one.data.get("ending") == "shared")
    assert "shares the win" in first.attempt(first.data["answers"][0], "en")["said"]
    for puzzle in puzzles_of(GAMES["cacao"]):
        if not any(seat["deck"] for seat in puzzle.data["position"]["seats"]):
            for moves in (puzzle.data["answers"][0], puzzle.data["tempting"]):
                assert "%" not in puzzle.attempt(moves, "en")["said"]


@each_game
def test_another_search_agrees_that_the_tempting_move_is_worse(game):
    costs = []
    for puzzle in puzzles_of(game)[::10]:
        state = puzzle.start()
        view, tempting = PuzzleTurn(state, puzzle.data["tempting"]).plan_from(0)
        estimates = compare(view, Budget(iterations=1500), played=tempting, seed=99)
        costs.append(loss_of(estimate_of(estimates, tempting), estimates[0]).cost)
    assert sum(cost > 0.02 for cost in costs) >= 0.9 * len(costs)


def test_the_miner_withdraws_a_puzzle_whose_answer_has_changed():
    data = puzzles_of(GAMES["papua"])[0].data
    assert rechecked(data)["answers"] == data["answers"]
    assert set(rechecked(data | {"answers": [data["tempting"]]})) == set(Withdrawn._fields)


@each_game
def test_each_kind_of_mistake_has_a_lesson_in_both_languages(game):
    prefix = f"{game.name}.mistake."
    kinds = [key.removeprefix(prefix) for key in catalogue() if key.startswith(prefix)]
    assert kinds == list(tactics_of(game)) == list(RULES[game.name]) and len(kinds) == 8
    english, japanese = (teaching.cards(game.name, "tactics", one)["cards"] for one in LANGUAGES)
    assert Counter(card["lesson"] for card in english) == dict.fromkeys(kinds, 3)
    for one, other in zip(english, japanese, strict=True):
        assert one["text"].count("\n") == other["text"].count("\n")
        assert not any(other[key].isascii() for key in ("title", "advice", "text"))
    for language in LANGUAGES:
        guide = str(article(game, "strategy", language))
        assert set(re.findall(rf'href="#/tactics/{game.name}/([\w-]+)"', guide)) == set(kinds)


@each_game
def test_a_lessons_answers_follow_its_advice_and_its_tempting_move_goes_against_it(game):
    for example in examples_of(game):
        state, data = example.start(), example.data
        advised, against = RULES[game.name][data["theme"]](kernel_of(state))
        assert {code_of(state, answer[0]) for answer in data["answers"]} <= set(advised)
        assert code_of(state, data["tempting"][0]) in against


def test_self_play_can_be_held_to_a_lessons_advice_or_to_its_opposite():
    play, rule = SelfPlay(jt.new_game("cacao", 2), 1), RULES["cacao"]["overbuilding"]

    def overbuilt(side):
        ends = [play.end(seed, lambda kernel: rule(kernel)[side]) for seed in range(3)]
        return sum(tile["overbuilt"] for end in ends for tile in end.position()["workers"].values())

    assert overbuilt(0) > overbuilt(1) == 0


def test_an_illegal_move_in_a_puzzle_is_refused():
    with pytest.raises(jt.IllegalMove):
        teaching.attempt("papua", "puzzles", 1, ["move 3"], "en")


def test_a_withdrawn_puzzle_says_so():
    number = 1 + [type(one) for one in puzzle_places(GAMES["cacao"])].index(Withdrawn)
    with pytest.raises(jt.Refusal, match="withdrawn"):
        teaching.attempt("cacao", "puzzles", number, [], "en")


def test_the_same_board_by_another_order_is_right():
    (puzzle,) = (one for one in puzzles_of(GAMES["cacao"]) if one.data["id"] == "3ca39095")
    place, first, second = puzzle.data["answers"][0]
    found = puzzle.attempt([place, second], "en")
    assert [step["move"] for step in found["steps"]] == [place, second, first]
    assert found["verdict"] == "solved"


def test_the_course_accepts_the_hints_first_turn_in_its_first_position():
    position = examples_of(GAMES["cacao"])[0]
    assert position.data["theme"] == "saving-tiles"
    assert "place 1012 0,1" in [answer[0] for answer in position.data["answers"]]


def test_gold_at_the_temples_is_told_of_whoever_gets_it():
    told = Counter()
    for puzzle in [*puzzles_of(GAMES["cacao"]), *examples_of(GAMES["cacao"])]:
        tries = [
            puzzle.attempt(m, "en") for m in (puzzle.data["tempting"], puzzle.data["answers"][0])
        ]
        wrong, right = ([part["temples"] for part in one["details"]["parts"]] for one in tries)
        for fact in filter(None, (tries[0]["misses"], tries[0]["gives"])):
            if fact["code"].endswith("temples"):
                seat, sign = (fact["seat"], -1) if "drawback" in fact else (tries[0]["seat"], 1)
                assert fact["amount"] == sign * (right[seat] - wrong[seat]) > 0
                told[fact["code"]] += 1
    assert len(told) == 2


@each_game
def test_no_turn_is_failed_for_a_gap_that_a_review_would_let_pass(game):
    for puzzle in [*puzzles_of(game), *examples_of(game)]:
        best, own = puzzle.data.get("chances", (1, 0))
        assert best - own >= 0.03 or puzzle.data["points"] >= 2, puzzle.data["id"]


@pytest.mark.all_browsers
@pytest.mark.skipif(not jt.COMPILED, reason="no C compiler worked")
@each_game
def test_the_turn_that_the_hint_puts_first_is_accepted(game):
    refused = [
        puzzle.data["id"]
        for puzzle in [*puzzles_of(game), *examples_of(game)]
        if puzzle.attempt(hinted_turn(puzzle.start()).moves, "en")["verdict"] != "solved"
    ]
    assert refused == []
