"""Training learns the network that the kernels run, and can be resumed."""

import random
from dataclasses import replace

import pytest

import jungletable as jt
from jungletable.bots.nn.network_file import unpack
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.batches import SelfPlayBatch
from jungletable.bots.selfplay.examples import Examples
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.core.internals import kernel_of
from jungletable.games.cacao.rules.tiles import WORKERS
from testkit.games import walk
from training.plan import TRAININGS, Stage
from training.tables import random_table

NEEDS = "the training's tests need: pip install '.[train]'"


@pytest.fixture
def torch():
    pytest.importorskip("numba", reason=NEEDS)
    return pytest.importorskip("torch", reason=NEEDS)


def packaged_model(ai):
    from training.model import Model

    model = Model(ai.inputs)
    model.load(ai.network_path.read_bytes())
    return model


def played(game, players, size):
    start = random_table(game, players, random.Random(3))
    weights = ai_of(kernel_of(start)).network_path.read_bytes()
    return SelfPlayBatch([start], weights, 1, size, 10, 0.7).play()[1]


def test_an_agent_has_no_edge_over_itself_on_the_same_luck():
    setup = kernel_of(jt.new_game("cacao"))
    agents = [ai_of(setup).heuristic_agent(setup, ai_of(setup).heuristic_weights()) for _ in "ab"]
    assert SelfPlay(setup, 1).duel(*agents, 1, 20) == pytest.approx(0)


@pytest.mark.parametrize(("game", "players"), [("cacao", 2), ("cacao", 4), ("papua", 5)])
def test_self_play_gives_every_example_a_target(game, players):
    examples = played(game, players, 100)
    assert len(examples.targets) == 8 * len(examples) >= 800
    for row in range(len(examples)):
        assert sum(examples.targets[8 * row :][:players]) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    "table", [("cacao", 2, {}), ("cacao", 4, {"modules": "big"}), ("papua", 5, {})], ids=str
)
def test_the_kernels_run_the_same_network(torch, table):
    from training import losses
    from training.dataset import dataset

    (game, players, _), examples, expected = table, Examples(), []
    for state, move in walk(table, 1, 400):
        kernel = kernel_of(state)
        if move and move.startswith(("place", "overbuild", "roll")) and any(kernel.scores()):
            ai = ai_of(kernel)
            model = ai.model(kernel, ai.network_weights())
            scores = kernel.scores() if game == "cacao" else ()
            examples.add(model.inputs_of(kernel), kernel.turn, scores)
            expected.append(ai.tree(kernel, 1).estimate(kernel))
    data, expected = dataset(examples), torch.tensor(expected)
    outputs, _ = packaged_model(ai)(data, torch.arange(len(expected)).numpy(), players)
    logits = outputs[..., 0]
    if game == "cacao":
        scores, logits = losses.cacao_values(outputs, torch.tensor(data.scores[:, :players]))
        assert torch.allclose(scores, expected[:, 4 : 4 + players], atol=1e-2)
    assert torch.allclose(logits.softmax(1), expected[:, :players], atol=1e-3)
    assert expected[:, 0].std() > 0.01


def test_the_kernel_tries_placements_in_the_order_that_the_policy_rates_them(torch):
    from training import losses
    from training.dataset import dataset

    for state, move in walk(("cacao", 3, {}), 1):
        if move and move.startswith(("place", "overbuild")):
            kernel, examples = kernel_of(state), Examples()
            ai, tree = ai_of(kernel), ai_of(kernel).tree(kernel, 1)
            tree.start(kernel)
            model, moves = ai.model(kernel, ai.network_weights()), list(tree.children_of(0))
            choices = [(*described, 0) for described in model.describe(kernel, moves)]
            examples.add(model.inputs_of(kernel), kernel.turn, kernel.scores(), choices)
            data = dataset(examples)
            outputs, sides = packaged_model(ai)(data, torch.arange(1).numpy(), 3)
            priors = losses.cacao_priors(outputs[:, kernel.turn], sides, torch.tensor(data.choices))
            assert (priors[0, : len(moves)].diff() < 1e-3).all()


def test_the_sparse_layer_has_the_gradient_that_autograd_gives(torch):
    from training.dataset import dataset
    from training.model import SparseLayer

    data, ai = dataset(played("cacao", 2, 1)), ai_of(kernel_of(jt.new_game("cacao")))
    tables = [packaged_model(ai).parts[name] for name in ("bags", "items", "sides")]
    (bags, items, sides), row = tables, int((data.choices[:, 5, 0] >= 0).nonzero()[0][6])
    sums = [bags[data.bags[row, n, : data.bag_sizes[row, n]].tolist()].sum(0) for n in range(7)]
    seats, ratings = [], []
    for seat in range(2):
        bag, listed = sums[seat] + sums[6], data.items[slice(*data.item_ends[row, seat : seat + 2])]
        rows = items[listed.tolist()].view(-1, 12, 64)
        values = rows.sum(1) + bag[:64]
        seats.append(torch.cat([bag, values.relu().sum(0), values.relu().amax(0)]))
        for item, way in data.choices[row, :6, :2].astype(int) if seat == data.movers[row] else ():
            by_side = values[item] + rows[item, :8].view(4, 2, 64).sum(1)
            ratings.append((by_side.relu() * sides[list(WORKERS[4 * way :][:4])]).sum())
    found = SparseLayer.apply((data, torch.tensor([row]).numpy(), 2, 12), *tables)

    def gradients(seats, ratings):
        loss = seats.square().sum() + (ratings * torch.arange(6)).sum()
        return [gradient[1:] for gradient in torch.autograd.grad(loss, tables)]

    dense = gradients(torch.stack(seats), torch.stack(ratings))
    for own, wanted in zip(gradients(found[0][0], found[1][0, :6]), dense, strict=True):
        assert torch.allclose(own, wanted, rtol=1e-3, atol=1e-2) and wanted.abs().max() > 0.1


@pytest.mark.parametrize("plan", TRAININGS, ids=lambda plan: plan.game)
def test_training_resumes_exactly(torch, tmp_path, plan):
    from training import learning

    planned = Stage(3, {3: 600}, 1e-3, 0.7, iterations=1, window=2)
    ai = ai_of(kernel_of(jt.new_game(plan.game)))
    packaged = ai.network_path.read_bytes()

    def train(folder, stage=planned, before=packaged):
        return learning.train(plan, stage, ai.inputs, before, 1, tmp_path / folder)

    *_, (_, weights) = train("whole")
    next(train("cut"))
    *_, (_, resumed) = train("cut")
    assert resumed == weights != packaged
    assert unpack(weights, ai.inputs)
    *_, (_, kept) = train("next", replace(planned, rounds=1, rate=0), weights)
    assert kept == weights  # a later stage starts from the weights before it
