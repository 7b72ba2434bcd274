"""The puzzles, the course in tactics, and the miner."""

import hashlib
import re
from collections import Counter

import pytest

import jungletable as jt
from jungletable.core.internals import code_of, kernel_of
from jungletable.games import GAMES
from jungletable.study import teaching
from jungletable.study.articles import article
from jungletable.study.compare import Budget, compare
from jungletable.study.puzzle_turn import PuzzleTurn
from jungletable.study.puzzles import puzzles_of
from jungletable.study.tactics import examples_of, tactics_of
from jungletable.study.verdicts import estimate_of, loss_of
from jungletable.support.messages import LANGUAGES, catalogue
from training.puzzles.__main__ import rechecked
from training.puzzles.games import SelfPlay
from training.tactics import RULES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
RELEASED = {"cacao": "db54f51561d4", "papua": "1425b575dafd"}  # digests of the first 51 ids


def served(game):
    return [puzzle for puzzle in puzzles_of(game) if "retired" not in puzzle.data]


@each_game
def test_there_are_enough_puzzles_of_every_theme_and_grade(game):
    cards = [puzzle.card("en") for puzzle in served(game)]
    assert len({card["id"] for card in cards}) == len(cards) >= 300
    base = [card for card in cards if "modules" not in card]
    assert len(cards) - len(base) >= (40 if game.name == "cacao" else 0)
    assert {card["theme"] for card in base} == set(tactics_of(game))
    grades = Counter(card["grade"] for card in base)
    assert min(grades[grade] for grade in (1, 2, 3)) >= 20


@each_game
def test_the_released_puzzles_keep_their_ids_and_numbers(game):
    ids = " ".join(puzzle.data["id"] for puzzle in puzzles_of(game)[:51])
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
        assert missed["misses"] or missed["gives"] or "retired" in puzzle.data


@each_game
def test_any_turn_can_be_played_to_a_verdict(game):
    for number, puzzle in enumerate(puzzles_of(game)[::3]):
        found = puzzle.attempt([], "en")
        while not found["verdict"]:
            moves, legal = [step["move"] for step in found["steps"]], found["legal_moves"]
            found = puzzle.attempt([*moves, legal[number % len(legal)]], "en")
        moves = [step["move"] for step in found["steps"]]
        assert (found["verdict"] == "solved") == (moves in puzzle.data["answers"])
        assert puzzle.attempt([*moves, "more"], "en") == found


def test_a_right_placement_with_a_wrong_fill_is_missed():
    for puzzle in served(GAMES["cacao"]):
        first = puzzle.data["answers"][0][0]
        found = puzzle.attempt([first], "en")
        tries = [puzzle.attempt([first, move], "en") for move in found["legal_moves"]]
        if not found["verdict"] and (missed := [t for t in tries if t["verdict"] == "missed"]):
            assert missed[0]["said"].startswith("The first move was right")
            return
    pytest.fail("no puzzle has a wrong way to go on")


def test_a_certain_shared_win_is_not_called_a_chance():
    first = puzzles_of(GAMES["cacao"])[0]
    assert "shares the win" in first.attempt(first.data["answers"][0], "en")["said"]
    for puzzle in puzzles_of(GAMES["cacao"]):
        if not any(seat["deck"] for seat in puzzle.data["position"]["seats"]):
            for moves in (puzzle.data["answers"][0], puzzle.data["tempting"]):
                assert "%" not in puzzle.attempt(moves, "en")["said"]


@each_game
def test_another_search_agrees_that_the_tempting_move_is_worse(game):
    costs = []
    for puzzle in served(game)[::10]:
        state = puzzle.start()
        view, tempting = PuzzleTurn(state, puzzle.data["tempting"]).plan_from(0)
        estimates = compare(view, Budget(iterations=1500), played=tempting, seed=99)
        costs.append(loss_of(estimate_of(estimates, tempting), estimates[0], state.players).cost)
    assert sum(cost > 0.02 for cost in costs) >= 0.9 * len(costs)


def test_the_miner_retires_a_puzzle_whose_answer_has_changed():
    data = served(GAMES["papua"])[0].data
    assert rechecked(data)["answers"] == data["answers"]
    assert rechecked(data | {"answers": [data["tempting"]]})["retired"]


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
