import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import jungletable as jt
from jungletable.envs import pettingzoo
from jungletable.envs.pettingzoo import env
from jungletable.games import GAMES

COUNTS = [(name, players) for name, game in GAMES.items() for players in game.player_counts]


def advance(game, steps, seed=0):
    rng = random.Random(seed)
    for _ in game.agent_iter(steps):
        observation, _, ended, cut_short, _ = game.last()
        game.step(
            None if ended or cut_short else rng.choice(observation["action_mask"].nonzero()[0])
        )
    return game


def started(*arguments, **options):
    game = env(*arguments, **options)
    game.reset(seed=1)
    return game


@pytest.mark.filterwarnings("ignore:Observation:UserWarning")  # it is a Dict, as in chess and go
@pytest.mark.parametrize(("game", "players"), COUNTS)
def test_pettingzoos_own(game, players):
    api_test(env(game, players), num_cycles=150)
    seed_test(lambda: env(game, players), num_cycles=60)


@pytest.mark.filterwarnings("ignore:Observation:UserWarning")
def test_with_modules():
    api_test(env("cacao", 4, modules="big"), num_cycles=150)
    game = advance(started("cacao", modules="huts,gems", render_mode="rgb_array"), 9)
    twin = pickle.loads(pickle.dumps(game))
    assert np.array_equal(*(advance(one, 25).render() for one in (game, twin)))


def test_bots_play_through_it_and_the_winner_is_paid():
    game, bot, paid = started("cacao", work="manual"), jt.new_bot("normal", 1), {}
    for agent in game.agent_iter():
        _, paid[agent], ended, _, _ = game.last()
        move = None if ended else bot.choose(game.view())
        game.step(move and game.action_of(move))
    (winner,) = game.view("player_0").winners
    assert paid == {f"player_{winner}": 1, f"player_{1 - winner}": -1}


def test_an_observation_holds_no_rivals_hand():
    game = advance(started("cacao", 3), 12)
    seen, view = game.observe("player_0")["observation"], game.view("player_0")
    for seed in range(5):
        game._state = view.sample(seed)
        assert np.array_equal(game.observe("player_0")["observation"], seen)


@pytest.mark.parametrize("name", GAMES)
def test_a_pickle_goes_on_as_the_original_does(name):
    game = advance(started(name), 9)
    twin = pickle.loads(pickle.dumps(game))
    ends = [advance(one, 25).view("player_0").position() for one in (game, twin)]
    assert ends[0] == ends[1]


@pytest.mark.parametrize(
    "action", [-1, 10**30, 1000, 2.0, "move pot", None, True, np.array([0, 1])]
)
def test_a_bad_action_changes_nothing(action):
    game = started("papua")
    before = game.view().position()
    with pytest.raises(jt.IllegalMove, match=r"the legal ones are 0|one whole number"):
        game.step(action)
    assert game.view().position() == before


def test_an_endless_game_is_cut_short(monkeypatch):
    monkeypatch.setattr(pettingzoo, "MAX_STEPS", 5)
    game = advance(started("papua"), 5)
    assert all(game.truncations.values()) and not any(game.terminations.values())
    assert advance(game, 100).agents == []


@pytest.mark.parametrize("name", GAMES)
def test_rendering(name, capsys):
    assert "To move: " in advance(started(name, render_mode="ansi"), 9).render()
    frames = [advance(started(name, render_mode="rgb_array"), steps).render() for steps in (0, 9)]
    assert frames[0].shape == frames[1].shape == (720, 720, 3) and (frames[0] != frames[1]).any()
    advance(started(name, render_mode="human"), 2)
    assert capsys.readouterr().out.count("To move: ") == 2


def test_misuse_names_its_cause():
    game = pettingzoo.env("papua")
    for call in (game.last, game.view):
        with pytest.raises(jt.Refusal, match="reset"):
            call()
    game.reset(seed=1)
    for action in (1.0, None, True, game.view().legal_moves()[0]):
        with pytest.raises(jt.IllegalMove, match="one whole number"):
            game.step(action)


def test_chance_takes_numpys_generator_too():
    assert jt.new_game("papua").play_chance(np.random.default_rng(1)) == "roll 4"
    with pytest.raises(jt.Refusal, match="rng: must be a generator"):
        jt.new_game("papua").play_chance(1)
