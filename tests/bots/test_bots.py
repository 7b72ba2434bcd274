import pickle
import random
import statistics
import threading

import pytest

import jungletable as jt
from jungletable.bots.baseline.tree import Tree
from jungletable.bots.levels import LADDER, LEVELS
from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, game_of, kernel_of
from testkit.games import case, papua, walk


def choices(level, state, seeds=12):
    view = state.view(state.to_move)
    return {jt.new_bot(level, seed, iterations=100).choose(view) for seed in range(seeds)}


def heuristic_agent(kernel):
    return ai_of(kernel).heuristic_agent(kernel, ai_of(kernel).baseline_weights())


def test_random_picks_every_move():
    state = case("cacao", "six squares")
    assert choices("random", state, seeds=100) == set(state.legal_moves())


def test_greedy_counts_cacao_at_one_and_a_half_and_breaks_ties_at_random():
    assert choices("greedy", case("cacao", "six squares"), seeds=60) == {
        "place 1111 1,0",  # harvests one and sells it for 2, which beats keeping it for 1.5
        "place 1111 0,1",
    }


def test_greedy_plans_the_whole_turn():
    state = case("cacao", "a fill sets the player's own")
    values = ai_of(kernel_of(state)).greedy_values(kernel_of(state))
    before = state.scores[0] - state.scores[1]
    assert values[code_of(state, "place 1111 0,-1")] >= before + 8


def test_greedy_weighs_squares_of_spaces():
    state = papua("A39 B38 C1", 1, {})
    values = ai_of(kernel_of(state)).greedy_values(kernel_of(state))
    assert {game_of(state).move(move): value for move, value in values.items()} == {
        "move 38-39": 40**2 - (39**2 + 1) / 2,
        "move pot": 39**2 + 1 - 38**2 / 2,
    }
    assert choices("greedy", state) == {"move 38-39"}


@pytest.mark.parametrize("level", ["greedy", *LADDER])
def test_no_level_misses_a_win_in_one(level):
    assert choices(level, papua("A47 A39 B38 C42", 3, {})) == {"move 47"}


@pytest.mark.parametrize("level", LADDER)
def test_no_level_carries_a_rival_home(level):
    assert "move 8-9" not in choices(level, papua("A8 B9", 2, {"board": "sssoooooos"}))


@pytest.mark.parametrize("level", LADDER)
def test_no_level_wastes_work_by_hand(level):
    for seed in range(4):
        for state, _ in walk(("cacao", 2, {"work": "manual"}), seed):
            if state.position().get("phase") != "work":
                continue
            move = jt.new_bot(level, seed, iterations=50).choose(state.view(state.to_move))
            event = state.events(move)[0]
            if event["tile"].startswith(("mine", "water", "sun")):
                assert move == max(m for m in state.legal_moves() if m[:-1] == move[:-1])


@pytest.mark.parametrize("level", LADDER)
def test_every_level_wins_cacao_when_its_last_turn_can(level):
    winnable = 0
    for seed in range(25):
        turns = [
            s for s, m in walk(("cacao", 2, {}), seed) if m and m.startswith(("place", "overbuild"))
        ]
        position = turns[-1].position()
        scores = turns[-1].scores
        position["seats"][0]["gold"] += max(0, scores[1] - scores[0] + 3)
        position["seats"][1]["gold"] += max(0, scores[0] - scores[1] - 3)
        state = jt.load_position(position)
        if not can_win(state, 1):
            continue
        winnable += 1
        while state.to_move is not None:
            state.play(jt.new_bot(level, seed, iterations=20).choose(state.view(state.to_move)))
        assert state.winners == [1]
    assert winnable > 10


def can_win(state, seat):
    if state.to_move is None:
        return state.winners == [seat]
    afters = [state.copy() for _ in state.legal_moves()]
    for after, move in zip(afters, state.legal_moves(), strict=True):
        after.play(move)
    return (any if state.to_move == seat else all)(can_win(after, seat) for after in afters)


def test_a_seed_and_iterations_give_one_move_whatever_was_asked_before():
    views = [s.view(s.to_move) for s, _ in walk(("cacao", 2, {}), 1, 40) if s.to_move != jt.CHANCE]
    bot = jt.new_bot("expert", seed=1, iterations=200)
    forwards = [bot.choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == forwards[::-1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_be_pickled(level):
    view, bot = case("cacao", "six squares").view(0), jt.new_bot(level, 1, iterations=20)
    assert pickle.loads(pickle.dumps(bot)).choose(view) == bot.choose(view)


def test_a_search_can_be_cancelled():
    state = case("cacao", "six squares")
    bot = jt.new_bot("expert", seconds=3600)
    threading.Timer(0.05, bot.cancel).start()
    assert bot.choose(state.view(0)) in state.legal_moves()


def test_a_forced_move_needs_no_thought():
    view = papua("", 3, {}).view(0)
    assert jt.new_bot("expert", seconds=3600).choose(view) == "move pot"


def test_a_full_tree_goes_on_searching():
    kernel = kernel_of(papua("A7 B8 C9 A10 B16 A17", 1, {}))
    agent, tree = heuristic_agent(kernel), Tree()
    agent.settings.horizon = 1
    tree.reset(kernel, kernel.moves(), agent, 1)
    before, when_full = (tree.sample(0, count)[0] / count for count in (280_000, 20_000))
    assert when_full == pytest.approx(before, abs=0.02)


def test_stratified_sampling_gives_each_roll_its_share():
    """The next seat wins with a 1 and with nothing else."""
    state = papua("A1 B49", 1, {})
    agent, tree = heuristic_agent(kernel_of(state)), Tree()
    agent.settings.grows_tree = False
    agent.settings.horizon = 1
    even, plain = [], []
    for agent.settings.stratified, means in ((True, even), (False, plain)):
        for seed in range(20):
            tree.reset(kernel_of(state), [code_of(state, "move 1")], agent, seed)
            means.append(tree.sample(0, 120)[0] / 120)
    assert statistics.mean(even) == pytest.approx(statistics.mean(plain), abs=0.01)
    assert statistics.stdev(even) < statistics.stdev(plain) / 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game(level):
    rng = random.Random(1)
    for state in (jt.new_game("cacao", 3), jt.new_game("papua", 3, board="sssoogocooss")):
        bot = jt.new_bot(level, 1, iterations=20)
        while state.to_move is not None:
            if state.to_move == jt.CHANCE:
                state.play_chance(rng)
            else:
                state.play(bot.choose(state.view(state.to_move)))
        assert state.winners


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: jt.new_bot("genius"), "level: must be one of"),
        (lambda: jt.new_bot("expert", seconds=float("nan")), "seconds: must be a number"),
        (lambda: jt.new_bot("expert", iterations=0), "iterations: must be a whole number"),
        (lambda: jt.new_bot("expert", seconds=1, iterations=1), "not both"),
        (lambda: jt.new_bot("easy").choose(papua("", 3, {})), "chooses from a view"),
        (lambda: jt.new_bot("easy").choose(papua("", 3, {}).view(1)), "not this seat's move"),
    ],
)
def test_bad_use(call, message):
    with pytest.raises(ValueError, match=message):
        call()
