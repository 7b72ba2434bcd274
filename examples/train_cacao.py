"""Teaches a small network two-player Cacao by playing itself: python train_cacao.py [MINUTES]

It needs `pip install torch`. Then: jungletable rate train_cacao:Trained
"""

import sys
import time
from functools import cache
from pathlib import Path

import torch
from torch import nn

import jungletable as jt
from jungletable.envs.batch import Batch, Step
from jungletable.envs.encoding import Encoding

MODEL = "cacao_network.pt"
ENCODING = Encoding("cacao", 2)
SQUARES, WAYS = 69, 13  # that can be played on, and in which a tile can lie; see the encoding
PLANES, GAMES, STEPS, WIDTH = ENCODING.shape[0], 128, 8, 48
NEW_TILE = 5  # its plane


class Network(nn.Module):
    """Every square is judged by the same weights, so what is learnt on one holds on all."""

    def __init__(self) -> None:
        super().__init__()
        self.facts = nn.Sequential(nn.Linear(ENCODING.shape[1], 128), nn.ReLU())
        self.mood = nn.Linear(128, WIDTH)
        self.square = nn.Linear(PLANES - 4, WIDTH)
        self.ways = nn.Linear(WIDTH, WAYS)
        self.newest = nn.Linear(PLANES - 4, 128)
        self.others = nn.Linear(128, ENCODING.actions - SQUARES * WAYS)
        self.value = nn.Sequential(nn.Linear(128, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, seen: torch.Tensor, legal: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The log of each action's chance, and the mover's expected final lead in tens."""
        facts = self.facts(seen[:, 0].float().log1p())
        squares = seen[:, 4:, :SQUARES].float().transpose(1, 2)  # without where they lie
        placings = self.ways((self.square(squares) + self.mood(facts)[:, None]).relu())
        newest = (squares * seen[:, NEW_TILE, :SQUARES, None]).sum(1)
        others = self.others((facts + self.newest(newest)).relu())
        logits = torch.cat([placings.flatten(1), others], 1).masked_fill(~legal, -1e9)
        return logits.log_softmax(1), self.value(facts)[:, 0]


@cache
def trained() -> Network:
    network = Network()
    network.load_state_dict(torch.load(MODEL))
    return network


class Trained:
    def choose(self, view: jt.View) -> jt.Move:
        seen, legal = (
            torch.tensor(one(view))[None] for one in (ENCODING.observation, ENCODING.mask)
        )
        return ENCODING.move(view, int(trained()(seen, legal.bool())[0].argmax()))


def lead(step: Step) -> torch.Tensor:
    """Seat 0's lead as things stand, in tens. Rewarding each gain teaches faster than the win."""
    facts = torch.tensor(step.observations[:, 0, :24]).float().view(-1, 2, 12)
    water = torch.tensor([-10, -4, -1, 0, 2, 4, 7, 11, 16])[facts[:, :, 3].long()]
    points = facts[:, :, 0] + facts[:, :, 2] + facts[:, :, 4] + water
    return (points[:, 0] - points[:, 1]) * (1 - 2 * torch.tensor(step.seats)) / 10


def train(minutes: float) -> None:
    """Actor-critic, with advantages by GAE(0.7). Values are kept from seat 0's side."""
    if Path(MODEL).exists():
        sys.exit(f"{MODEL} exists already. Move it away to train another.")
    torch.manual_seed(1)
    network, games = Network(), Batch("cacao", 2, size=GAMES)
    optimiser, step = torch.optim.Adam(network.parameters()), games.reset(seed=1)
    start, choices = time.monotonic(), 0
    while (spent := (time.monotonic() - start) / 60 / minutes) < 1 or not choices:
        played: list[tuple[torch.Tensor, ...]] = []
        for _ in range(STEPS + 1):
            sign = 1 - 2 * torch.tensor(step.seats)
            chances, value = network(torch.tensor(step.observations), torch.tensor(step.masks))
            if len(played) == STEPS:
                break
            actions, before = chances.exp().multinomial(1), lead(step)
            step = games.step(actions[:, 0].numpy())
            goes_on = ~torch.tensor(step.terminated)
            gain = torch.where(goes_on, lead(step) - before, 0.3 * torch.tensor(step.rewards[:, 0]))
            played.append((chances, actions, sign, sign * value, gain, goes_on))
        loss, advantage, later = torch.zeros(()), torch.zeros(GAMES), (sign * value).detach()
        for chances, actions, sign, value, gain, goes_on in reversed(played):
            advantage = gain - value.detach() + goes_on * (later + 0.7 * advantage)
            later, entropy = value.detach(), -(chances.exp() * chances).sum(1)
            learnt = sign * advantage * chances.gather(1, actions)[:, 0] + 0.01 * entropy
            loss = loss + ((value - later - advantage) ** 2 / 2 - learnt).mean()
        optimiser.param_groups[0]["lr"] = 0.006 * max(0.02, 1 - spent)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        choices += GAMES * STEPS
    torch.save(network.state_dict(), MODEL)
    print(f"{choices} choices; saved as {MODEL}")


if __name__ == "__main__":
    train(float(sys.argv[1]) if sys.argv[1:] else 10)
