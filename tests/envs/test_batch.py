import numpy as np
import pytest

import jungletable as jt
from jungletable.envs.batch import Batch
from jungletable.envs.pettingzoo import env
from testkit.games import MODULE_SETUPS, SETUPS, table_id


def random_actions(step, rng):
    return (step.masks * rng.uniform(1, 2, step.masks.shape)).argmax(1)


@pytest.mark.parametrize("table", SETUPS + MODULE_SETUPS, ids=table_id)
def test_a_batch_equals_single_environments(table):
    game, players, options = table
    batch, rng = Batch(game, players, size=3, **options), np.random.default_rng(1)
    step, singles, ended = batch.reset(40), [env(game, players, **options) for _ in range(3)], 0
    for number, single in enumerate(singles):
        single.reset(seed=40 + number)
    for _ in range(400):
        for number, single in enumerate(singles):
            seen = single.observe(single.agent_selection)
            assert single.agent_selection == f"player_{step.seats[number]}"
            assert np.array_equal(seen["observation"], step.observations[number])
            assert np.array_equal(seen["action_mask"], step.masks[number])
        actions = random_actions(step, rng)
        step = batch.step(actions)
        for number, single in enumerate(singles):
            single.step(actions[number])
            assert step.rewards[number].tolist() == pytest.approx(list(single.rewards.values()))
            assert step.terminated[number] == single.terminations["player_0"]
            if step.terminated[number]:
                ended += 1
                single.reset()
    assert ended or players == 6  # that table's board is long


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda a: a[:-1], "shape"),
        (lambda a: a.reshape(-1, 1), "shape"),
        (lambda a: a.astype(float), "float64"),
        (lambda a: a.astype(bool), "bool"),
        (lambda a: a + np.array([0, 0, 0, 2**32]), r"actions\[3\]: The action 4294"),
        (lambda a: np.where(np.arange(4) == 2, -1, a), r"actions\[2\]"),
        (lambda a: np.where(np.arange(4) == 3, 950, a), r"actions\[3\]: .* masked"),
    ],
)
def test_bad_actions_move_no_game(change, words):
    batch, twin = Batch("cacao", size=4), Batch("cacao", size=4)
    actions = random_actions(batch.reset(1), np.random.default_rng(1))
    twin.reset(1)
    with pytest.raises(jt.Refusal, match=words):
        batch.step(change(actions))
    assert np.array_equal(
        batch.step(actions).observations, twin.step(actions.tolist()).observations
    )


def test_steps_can_be_kept_unless_reuse_is_asked_for():
    batch, reusing = Batch("cacao", size=2), Batch("cacao", size=2, reuse=True)
    kept, seen, rng = [batch.reset(1)], [], np.random.default_rng(1)
    first = last = reusing.reset(1)
    for _ in range(5):
        seen.append([array.copy() for array in last])
        actions = random_actions(last, rng)
        kept.append(batch.step(actions))
        last = reusing.step(actions)
    batch.reset(2)
    for step, copies in zip(kept, [*seen, last], strict=True):
        assert all(map(np.array_equal, step, copies))
    assert np.shares_memory(first.observations, last.observations)
    assert np.shares_memory(first.masks, last.masks)


def test_bad_use():
    with pytest.raises(jt.Refusal, match="reset"):
        Batch("papua", size=1).step([0])
    with pytest.raises(jt.Refusal, match="size"):
        Batch("papua", size=0)
