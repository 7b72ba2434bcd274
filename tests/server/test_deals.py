"""Tables whose draws and rolls are fixed by a text, and the level that rivals measure."""

import hashlib
import random

import pytest

import jungletable as jt
from jungletable.club.history.level import levels_after
from jungletable.core.deal import DealtHistory
from testkit.http_table import eventually

pytestmark = pytest.mark.one_database


def played(game, deal, seed, **options):
    """Each stream's outcomes, in a game of random moves."""
    history, rng, streams = (
        DealtHistory(jt.new_game(game, **options), [], deal),
        random.Random(seed),
        {},
    )
    history.extend(history.with_chance([]))
    while history.state.to_move is not None and len(history.moves) < 300:
        history.extend(history.with_chance([rng.choice(history.state.legal_moves())]))
    for step in history.open_steps():
        if step["move"].startswith(("draw", "reveal", "roll", "hut", "gem")):
            streams.setdefault((step["move"][:3], step["events"][0].get("seat")), []).append(
                step["move"]
            )
    return streams


@pytest.mark.parametrize(
    ("game", "options"), [("cacao", {}), ("cacao", {"players": 3, "modules": "big"}), ("papua", {})]
)
def test_a_deal_gives_the_same_outcomes_whatever_is_played(game, options):
    one, other = (played(game, "a deal", seed, **options) for seed in (1, 2))
    assert one.keys() == other.keys() and one != played(game, "another", 1, **options)
    for stream, outcomes in one.items():
        assert all(a == b for a, b in zip(outcomes, other[stream], strict=False))


def test_a_deals_outcomes_are_the_documented_hashes():
    def roll(index):
        digest = hashlib.sha256(f"金曜日\nseat 2\n{index}".encode()).digest()
        return f"roll {int.from_bytes(digest[:8]) % 6 + 1}"

    assert played("papua", "金曜日", 1)["rol", 2][:12] == [roll(index) for index in range(12)]
    assert played("cacao", "金曜日", 1)["rev", None][:4] == [
        "reveal plantation2",
        "reveal plantation1",
        "reveal mine2",
        "reveal temple",
    ]


class Solo:
    def __init__(self, client, level="sloth", **body):
        seats = [{"kind": "human"}, {"kind": "bot", "level": level}]
        made = client.post("/api/tables", json={"game": "cacao", "seats": seats} | body).json()
        self.client, self.path = client, f"/api/tables/{made['id']}"
        token = client.post(f"{self.path}/seats/0", json={"name": "Aki"}).json()["token"]
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, tail=""):
        return self.client.get(self.path + tail, headers=self.headers).json()

    def post(self, tail, **body):
        return self.client.post(self.path + tail, json=body, headers=self.headers)

    def play(self, moves=1000):
        bot = jt.new_bot("ocelot", 1)
        for _ in range(moves):
            eventually(lambda: self.get()["to_move"] != 1)
            if (now := self.get())["status"] == "over":
                break
            move = bot.choose(jt.load_view(now["position"], 0))
            self.post("/moves", version=now["version"], move=move)
        eventually(lambda: self.get()["to_move"] != 1)
        return self


def test_two_tables_of_one_deal_are_the_same_game_also_after_a_take_back(client):
    first, second = (Solo(client, deal="the secret word").play(3) for _ in range(2))
    assert "secret word" not in client.get(first.path).text + str(first.get())
    assert second.post("/takeback", version=second.get()["version"]).status_code == 200
    assert first.play().get()["history"] == second.play().get()["history"]
    results = [table.get("/result") for table in (first, second)]
    assert [(one["deal"], one["is_unaided"], one["performance"]) for one in results] == [
        ("the secret word", True, None),
        ("the secret word", False, None),
    ]


def test_a_deal_is_for_one_person_from_the_start(client):
    people, solo = (
        [{"kind": "human", "name": "A"}] * 2,
        [{"kind": "human", "name": "A"}, {"kind": "bot", "level": "easy"}],
    )
    for wrong in (
        {"seats": people},
        {"real": True},
        {"record": "game: cacao\nplayers: 2\ndraw 1111"},
    ):
        body = {"game": "cacao", "seats": solo, "deal": "x"} | wrong
        assert client.post("/api/tables", json=body).status_code == 422


def test_only_an_unaided_game_against_rivals_measures_the_level(client):
    assert Solo(client).play().get("/result")["performance"] > 4
    helped, resigned = Solo(client).play(2), Solo(client, "normal").play(2)
    assert [helped.post("/help").status_code for _ in range(2)] == [204, 204]
    resigned.post("/resign")
    assert resigned.get("/result")["performance"] == jt.RIVALS["cacao"].index("monkey") - 2
    for table in (helped, Solo(client, "greedy")):
        assert table.play().get("/result")["performance"] is None


def test_a_level_settles_at_once_then_steadies_and_stays_on_the_ladder():
    first, *_, settled, shaken = levels_after("cacao", [7.0] * 20 + [0.0])
    assert 6 < first < 7 and settled == pytest.approx(7, abs=0.05) and 6 < shaken < 6.4
    assert [round(one) for one in levels_after("papua", [-40, 99])] == [0, 4]
