import copy
import json
import pickle
import random

import pytest

from tests.cli.running import jungletable

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
pytest.importorskip("jungletable.envs.openspiel")


@pytest.mark.parametrize(
    "name",
    [
        "jungletable_cacao",
        "jungletable_cacao(players=4,work=manual)",
        "jungletable_cacao(players=3,modules=big)",
        "jungletable_cacao(work=manual,modules=chocolatl gems)",
        "jungletable_papua(players=3,board=islet)",
        "jungletable_papua(players=6,board=islet,family=True)",
    ],
)
def test_openspiels_own(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_a_games_string_names_only_the_modules_and_deck_that_it_has():
    assert str(pyspiel.load_game("jungletable_cacao")) == "jungletable_cacao(players=2,work=auto)"
    deck = "4000,1111,1111,1111,2101,2101,2101,2101,2200"
    given = {"players": 4, "modules": "workers, map", "deck": deck}
    game = pyspiel.load_game("jungletable_cacao", given)
    assert str(game) == (
        "jungletable_cacao(deck=1111 1111 1111 2101 2101 2101 2101 2200 4000,"
        "modules=map workers,players=4,work=auto)"
    )
    assert str(pyspiel.load_game(str(game))) == str(pickle.loads(pickle.dumps(game))) == str(game)


@pytest.mark.parametrize("modules", ["", "big"])
def test_a_resampled_game_differs_only_in_what_the_player_cannot_know(modules):
    game = pyspiel.load_game("jungletable_cacao", {"players": 3, "modules": modules})
    state, rng = game.new_initial_state(), random.Random(1)
    for _ in range(45):
        state.apply_action(rng.choice(state.legal_actions()))
    twins = [state.resample_from_infostate(1, rng.random) for _ in range(10)]
    for twin in twins:
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.observation_tensor(1) == state.observation_tensor(1)
        assert len(twin.history()) == 45
    assert len({twin.observation_string(0) for twin in twins}) > 1
    assert "draw ?" in state.information_state_string(1)


def test_an_illegal_action_changes_nothing():
    state = pyspiel.load_game("jungletable_papua").new_initial_state()
    with pytest.raises(ValueError, match="masked"):
        state.apply_action(6)
    assert state.history() == [] and state.chance_outcomes() == [(n, 1 / 6) for n in range(6)]


@pytest.mark.parametrize(
    "match",
    [
        "cacao jungletable.envs.opponents:ISMCTS random --iterations 5",
        "cacao jungletable.envs.opponents:ISMCTS random --iterations 3 -o modules=huts,gems",
        "papua jungletable.envs.opponents:MCTS easy easy -o board=islet --seconds 0.001",
    ],
)
def test_its_searches_play_whole_games_in_the_arena(match):
    result = json.loads(jungletable("arena", *match.split(), "--games", 1, "--json").stdout)
    assert (result["games"], result["forfeits"]) == (1, [])


@pytest.mark.parametrize("name", ["cacao", "papua"])
def test_a_game_can_be_sent_to_another_process(name):
    game = pyspiel.load_game(f"jungletable_{name}", {"players": 3})
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (str(twin), str(twin.new_initial_state())) == (
            str(game),
            str(game.new_initial_state()),
        )
