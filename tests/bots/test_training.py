"""The shipped weights fit their networks, and self-play gives the data that training expects."""

import pytest

import jungletable as jt
from jungletable.bots.nn.network import MAX_FEATURES, TAIL, Network
from jungletable.bots.nn.weights import read_network
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.core.internals import kernel_of
from testkit.games import walk
from training.plan import TRAININGS, Stage

STARTS = [jt.new_game(plan.game, plan.tables[0][0], **plan.tables[0][1]) for plan in TRAININGS]


def name(start):
    return f"{start.game}-{ai_of(kernel_of(start)).network_name(kernel_of(start))}"


@pytest.mark.parametrize("start", STARTS, ids=name)
def test_a_shipped_network_fits_its_table(start):
    ai, table = ai_of(kernel_of(start)), kernel_of(start)
    assert read_network(ai.network_path(table)).inputs == ai.input_count(table)
    agent = ai.agent(table, learned=True)
    inputs, targets = SelfPlay(table, 1).training_data(
        agent.policy, agent.evaluator, 300, 0.7, 0.05
    )
    for row in range(len(targets) // 18):
        count, *features = inputs[row * MAX_FEATURES : (row + 1) * MAX_FEATURES]
        assert all(0 <= feature < ai.input_count(table) for feature in features[:count])
        assert sum(targets[row * 18 : row * 18 + 6]) == pytest.approx(1, abs=1e-4)


def test_the_weights_are_under_three_megabytes():
    folders = {ai_of(kernel_of(start)).folder for start in STARTS}
    assert sum(file.stat().st_size for folder in folders for file in folder.iterdir()) < 3_000_000


def test_a_board_of_ones_own_falls_back_on_the_baseline():
    table = ("papua", 4, {"board": "sssooogoocooooosss"})
    views = [
        s.view(s.to_move) for s, _ in walk(table, 1, 100) if s.to_move not in (None, jt.CHANCE)
    ]
    expert, baseline = (jt.new_bot(level, 1, iterations=50) for level in ("expert", "baseline"))
    assert list(map(expert.choose, views)) == list(map(baseline.choose, views))


def test_an_agent_has_no_edge_over_itself_on_the_same_luck():
    start = jt.new_game("cacao")
    agents = [ai_of(kernel_of(start)).agent(kernel_of(start), learned=False) for _ in range(2)]
    assert SelfPlay(kernel_of(start), 1).duel(*agents, 1, 20) == pytest.approx(0)


def test_weights_of_the_wrong_length_are_refused():
    with pytest.raises(ValueError, match="no network"):
        Network([0.0] * (TAIL + 100))


def test_training_resumes_exactly_and_the_kernel_runs_the_same_network(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch", reason="the training's test needs: pip install '.[train]'")
    from training import learning

    monkeypatch.setattr(learning, "ROWS", 2048)
    monkeypatch.setattr(learning, "_CHECKPOINT_EVERY", 1)
    plan = TRAININGS[0]
    *_, (_, whole) = learning.train(plan, Stage(3), None, 1, tmp_path / "whole.pt")
    next(learning.train(plan, Stage(3), None, 1, tmp_path / "cut.pt"))
    *_, (_, resumed) = learning.train(plan, Stage(3), None, 1, tmp_path / "cut.pt")
    assert resumed == whole
    *_, (_, kept) = learning.train(plan, Stage(1, rate=0), whole, 2, tmp_path / "next.pt")
    assert kept == whole  # a later stage starts from the weights before it

    ai, table = ai_of(kernel_of(STARTS[0])), kernel_of(STARTS[0])
    model = learning.Model(ai.input_count(table))
    model.third.weight.data *= 30  # so that the chances are far from even
    agent = ai.network_agent(table, Network(model.weights().tolist()))
    inputs, targets = SelfPlay(table, 1).training_data(agent.policy, agent.evaluator, 1, 0.0, 0.0)
    rows = torch.tensor(inputs).view(-1, MAX_FEATURES)
    chances = model(rows)[:, :4].softmax(1)
    # With lambda 0 a row's target is the kernel's evaluation of the next row, one seat on.
    evaluated = torch.tensor(targets).view(-1, 18)[:-1, :4].roll(-1, 1)
    assert torch.allclose(chances[1:], evaluated, atol=0.005)
    assert chances.std(0).min() > 0.005


def test_the_first_layer_learns_as_a_dense_one_would():
    torch = pytest.importorskip("torch", reason="the training's test needs: pip install '.[train]'")
    from training.model import Model

    model = Model(5)
    model(torch.tensor([[3, 4, 1, 4], [1, 0, 2, 2]], dtype=torch.int16)).sum().backward()
    sparse, model.first.grad = model.first.grad, None
    wide = torch.tensor([[0.0, 1, 0, 0, 2], [1, 0, 0, 0, 0]]) @ model.first + model.first_bias
    model.third(model.second(wide.relu()).relu()).sum().backward()
    assert torch.allclose(sparse, model.first.grad, atol=1e-6)
