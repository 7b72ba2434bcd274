import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import jungletable as jt
from jungletable.envs.gymnasium import env
from testkit.games import MODULE_SETUPS, SETUPS, table_id


def episode(game, seed, bot):
    observation, info = game.reset(seed=seed)
    actions, ended, cut_short, rewards = [], False, False, []
    while not (ended or cut_short):
        view = game.view()
        assert (observation == game.encoding.observation(view)).all()
        assert (info["action_mask"] == game.action_masks()).all()
        assert info["action_mask"].sum() == len(view.legal_moves()) > bool(actions)
        actions.append(game.encoding.action(view, bot.choose(view)))
        observation, reward, ended, cut_short, info = game.step(actions[-1])
        rewards.append(reward)
    assert not any(rewards[:-1]) and not info["illegal"]
    return actions, rewards[-1]


@pytest.mark.parametrize("table", [*SETUPS[:4], MODULE_SETUPS[0]], ids=table_id)
def test_gymnasiums_checker(table):
    game, players, options = table
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env(game, players, opponents="easy", **options))


def test_the_reward_follows_the_result_and_a_seed_repeats_the_game():
    game = env("cacao", opponents="expert", iterations=5)
    lost = episode(game, 1, jt.new_bot("random", 1))
    assert lost == episode(game, 1, jt.new_bot("random", 1)) and lost[1] == -1
    assert episode(env("cacao", opponents="random"), 1, jt.new_bot("normal", 1))[1] == 1
    with pytest.raises(jt.Refusal, match="reset"):
        game.step(0)


def test_opponents_sit_in_order_after_the_learner_and_see_only_their_views():
    class Watching:
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            hands = [seat for seat, one in enumerate(view.position()["seats"]) if "hand" in one]
            self.seats.update(hands)
            return view.legal_moves()[0]

    bots = [Watching(), Watching()]
    episode(env("cacao", 3, opponents=bots, seat=1), 1, jt.new_bot("random", 1))
    assert [bot.seats for bot in bots] == [{2}, {0}]


def test_the_seat_changes_from_game_to_game():
    game = env("papua", board="islet")
    assert {(game.reset(seed=seed), game.view().seat)[1] for seed in range(20)} == {0, 1, 2, 3}
    assert episode(pickle.loads(pickle.dumps(game)), 1, jt.new_bot("easy", 1))[1] in (1, -1 / 3)


def test_a_masked_action_loses_and_one_outside_the_space_raises():
    game = env("cacao", 3)
    _, info = game.reset(seed=1)
    for action in (-1, 10**6, "place", 0.5):
        with pytest.raises(jt.IllegalMove):
            game.step(action)
    _, reward, ended, _, info = game.step(info["action_mask"].argmin())
    assert (reward, ended, info["illegal"]) == (-0.5, True, True)


def test_make_and_a_vector_of_environments():
    games = gymnasium.make_vec("jungletable/Papua-v0", 3, "sync", players=3, board="islet")
    _, info = games.reset(seed=1)
    ends = 0
    for _ in range(60):
        _, _, ended, _, info = games.step(np.argmax(info["action_mask"], axis=1))
        ends += ended.sum()
        assert not info["illegal"].any()
    assert ends


@pytest.mark.parametrize(
    "given", [{"opponents": "genius"}, {"opponents": ["easy"] * 2}, {"seat": 2}, {"iterations": 0}]
)
def test_bad_input(given):
    with pytest.raises(jt.Refusal, match=next(iter(given))):
        env("cacao", **given)
