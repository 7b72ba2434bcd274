"""A game that is played with cardboard and entered."""

import random

import pytest

import jungletable as jt
from testkit.games import MODULE_SETUPS, SETUPS, random_mix, walk
from testkit.http_table import eventually

pytestmark = pytest.mark.one_database


class Real:
    def __init__(self, client, game, *seats, **body):
        self.client = client
        seats = [
            {"kind": "bot", "level": one} if one == "greedy" else {"kind": "human", "name": one}
            for one in seats
        ]
        made = client.post("/api/tables", json={"game": game, "seats": seats, "real": True} | body)
        assert made.status_code == 201, made.text
        self.now = made.json()
        self.path = f"/api/tables/{self.now['id']}"
        self.headers = {"Authorization": f"Bearer {self.now['creator_token']}"}

    def see(self):
        self.now = self.client.get(self.path, headers=self.headers).json()
        return self.now

    def post(self, tail, **body):
        return self.client.post(self.path + tail, json=body, headers=self.headers)

    def change(self, tail, **body):
        answer = self.post(tail, version=self.now["version"], **body)
        assert answer.status_code == 200, answer.text
        self.now = answer.json()
        return self.now

    def enter(self, *moves):
        for move in moves:
            assert move in self.now["legal_moves"]
            self.change("/moves", move=move)
        return self

    def record(self):
        return jt.parse_record(self.client.get(f"{self.path}/record", headers=self.headers).text)


def open_moves(moves):
    return [str(move) for move in moves if move and not move.startswith("draw")]


def cardboard(setup, seed):
    steps = [(state.copy(), move) for state, move in walk(setup, seed, 400)]
    return open_moves(move for _, move in steps), steps[-1][0]


@pytest.mark.parametrize("setup", [*SETUPS[:4], *MODULE_SETUPS[:2], random_mix(4)], ids=str)
def test_an_entered_game_ends_as_the_cardboard_did_and_its_record_replays(client, setup):
    game, players, options = setup
    moves, end = cardboard(setup, 1)
    table = Real(client, game, *"ABCDEF"[:players], options=options).enter(*moves)
    assert (table.now["winners"], table.now["scores"]) == (end.winners, end.scores)
    assert {move for move in table.now["history"] if move.startswith("draw")} <= {"draw ?"}
    record = table.record()
    assert (record.state().scores, record.guessed) == (end.scores, game == "cacao")


def two_people(client):
    return Real(client, "cacao", "Aki", "Ben").enter("reveal market3", "reveal water")


def test_chance_is_entered_and_any_unplayed_tile_may_be_placed(client):
    table = Real(client, "cacao", "Aki", "Ben")
    assert (table.now["to_move"], table.now["status"]) == (-1, "playing")
    assert "reveal temple" in table.now["legal_moves"]
    assert client.get(table.path).json()["legal_moves"] == []
    table.enter("reveal market3", "reveal water")
    assert len({move.split()[1] for move in table.now["legal_moves"]}) == 1 + 3 * 4
    assert "hand" not in table.now["position"]["seats"][0]
    table.enter("place 3001 -1,0", "place 1111 2,1")
    assert not any("3001" in move for move in table.now["legal_moves"])
    again = table.post("/moves", version=table.now["version"], move="place 3001 1,2")
    assert (again.status_code, again.json()["code"]) == (422, "cacao.all_played")
    assert (
        table.post("/why", move="place 1111 0,0").json()["reason"]["code"] == "cacao.square_taken"
    )
    assert client.post(f"{table.path}/moves", json={"version": 4, "move": "x"}).status_code == 401


def test_a_hint_is_about_the_hand_that_is_named(client):
    table = two_people(client)
    moves = table.post("/hint", hand=["1111"] * 3).json()["moves"]
    assert {one["move"].split()[1] for one in moves} == {"1111"}
    for hand in (None, ["1111"], ["3001"] * 3):
        assert table.post("/hint", hand=hand).status_code == 422


def test_a_bot_draws_by_itself_keeps_its_hand_and_draws_the_same_after_an_undo(client):
    table = Real(client, "cacao", "Aki", "greedy").enter("reveal market3", "reveal water")
    rng = random.Random(1)
    while table.now["status"] == "playing":
        eventually(lambda: table.see()["to_move"] != 1)
        if table.now["legal_moves"]:
            assert "draw ?" in table.now["history"] and '"hand"' not in str(table.now).replace(
                "'", '"'
            )
            assert {move for move in table.now["history"] if "draw" in move} == {"draw ?"}
            table.enter(rng.choice(table.now["legal_moves"]))
    draws = [move for move in table.now["history"] if move.startswith("draw")]
    assert draws.count("draw ?") == len(draws) // 2 == 11
    assert table.record().state().scores == table.now["scores"]
    assert table.change("/takeback")["winners"] is None


@pytest.mark.parametrize("setup", [SETUPS[0], SETUPS[3], MODULE_SETUPS[0]], ids=str)
def test_a_correction_that_changes_nothing_keeps_everything(client, setup):
    game, players, options = setup
    moves = cardboard(setup, 2)[0][:60]
    table = Real(client, game, *"ABC"[:players], options=options).enter(*moves)
    history = table.now["history"]
    for at in range(0, len(history), 7):
        if history[at] != "draw ?":
            now = table.change("/corrections", at=at, move=history[at])
            assert (now["history"], now["waiting"]) == (history, 0)


def test_later_turns_wait_for_what_a_correction_makes_necessary(client):
    table = two_people(client).enter("place 1111 -1,0", "place 1111 2,1")
    later = [table.now["legal_moves"][0]] if table.now["to_move"] == 1 else []
    table.enter(*later, "place 1111 1,2")
    at = table.now["history"].index("place 1111 -1,0")
    kept = open_moves(table.now["history"][at + 1 :])
    now = table.change("/corrections", at=at, move="place 2101 -1,0")
    assert (open_moves(now["history"][at + 1 :]), now["waiting"]) == (kept, 0)

    # Aki is now beside the market, and nobody has entered what she sold.
    now = table.change("/corrections", at=at, move="place 1111 1,0")
    assert now["waiting"] > 0 and now["legal_moves"][0].startswith("keep")
    assert table.change("/takeback")["waiting"] == now["waiting"]
    table.enter("place 1111 1,0", "keep 0")
    assert "place 1111 2,1" in table.now["history"]
    while "place 1111 1,2" not in table.now["history"]:
        table.enter(table.now["legal_moves"][0])
    assert table.record().state().scores == table.now["scores"]


def test_an_undo_passes_over_forced_moves(client):
    table = Real(client, "papua", "Aki", "Ben", "Cy").enter("roll 6", "roll 1", "roll 2")
    assert table.enter("roll 3", "move pot").change("/takeback")["history"][-1] == "roll 2"
    assert table.change("/corrections", at=1)["history"] == ["roll 6"]


def test_what_makes_no_sense_at_a_real_table_is_refused(client):
    people = [{"kind": "human", "name": "Aki"}] * 2
    for wrong in (
        {"public": True},
        {"seconds": 60},
        {"rated": True},
        {"record": "game: cacao\nplayers: 2\ndraw 1111"},
        {"seats": [{"kind": "human"}] * 2},
    ):
        body = {"game": "cacao", "seats": people, "real": True} | wrong
        assert client.post("/api/tables", json=body).status_code == 422
    table = two_people(client)
    for tail, body in (("/resign", {}), ("/standin", {"wanted": True}), ("/chat", {"text": "hi"})):
        assert table.post(tail, **body).status_code == 403
    for at in (-1, 0, 99):
        assert table.post("/corrections", version=2, at=at, move="reveal sun").status_code == 404
    assert table.post("/corrections", version=0, at=6, move="reveal sun").status_code == 409


def stocks(table):
    return [(seat["gold"], seat["cacao"]) for seat in table.now["position"]["seats"]]


def test_someone_forgets_to_work_and_the_game_goes_on(client):
    table = Real(client, "cacao", "Aki", "Ben").enter("reveal mine2", "reveal water")
    table.enter("place 0310 1,0", "place 1111 2,1", "fill mine2 2,0", "reveal sun")
    assert stocks(table) == [(6, 0), (2, 0)]
    at = table.now["history"].index("place 1111 2,1")
    now = table.change("/forgotten", at=at, seat=0)
    assert (stocks(table), now["to_move"], now["options"]) == (
        [(0, 0), (2, 0)],
        0,
        {"work": "manual"},
    )

    # Plain work is still not asked for, and one undo takes it back with its tile.
    table.enter("place 1300 -1,0")
    assert (stocks(table), table.now["to_move"]) == ([(0, 3), (2, 0)], 1)
    at = table.now["history"].index("place 1111 2,1")
    table.change("/forgotten", at=at, seat=0, forgot=False)
    assert stocks(table) == [(6, 3), (2, 0)]
    assert table.change("/takeback")["history"][-1] == "reveal sun"
    assert table.record().state().scores == table.now["scores"]
    refused = table.post("/forgotten", version=table.now["version"], at=at - 3, seat=1)
    assert (refused.status_code, refused.json()["code"]) == (404, "server.no_such_work")


@pytest.mark.parametrize("setup", [SETUPS[0], *MODULE_SETUPS[:2], random_mix(4)], ids=str)
def test_forgetting_the_last_work_changes_nothing_before_it(client, setup):
    game, players, options = setup
    options = options | {"work": "auto"}
    steps = [(state.copy(), move) for state, move in walk((game, players, options), 3) if move]
    harvests = [
        index
        for index, (state, move) in enumerate(steps[:-20])
        if move.startswith("place") and "harvest" in str(state.events(move))
    ]
    *earlier, placing = open_moves(move for _, move in steps[: harvests[-1] + 1])
    table = Real(client, game, *"ABCD"[:players], options=options).enter(*earlier)
    before, seat, at = stocks(table), table.now["to_move"], len(table.now["history"])
    table.enter(placing)
    while table.now["position"]["turn"] == seat:
        table.enter(table.now["legal_moves"][0])
    table.change("/forgotten", at=at, seat=seat)
    record = table.record()
    placed = max(index for index, move in enumerate(record.moves) if move.startswith("place"))
    then = record.state(placed).position()["seats"]
    assert [(one["gold"], one["cacao"]) for one in then] == before
    assert stocks(table)[seat][1] == before[seat][1]


@pytest.mark.parametrize("modules", ["", "chocolatl tree emperor"])
def test_work_that_is_stored_by_hand_is_asked_for_as_before(client, modules):
    moves, end = cardboard(("cacao", 3, {"modules": modules}), 4)
    table = Real(client, "cacao", *"ABC", options={"modules": modules})
    while "manual" not in str(table.now["options"]):
        table.enter(moves.pop(0))
        history = table.now["history"]
        if history[-1].startswith(("draw", "reveal")) and (
            placed := [m for m in history if "place" in m]
        ):
            body = {"at": history.index(placed[0]), "seat": 0, "forgot": False}
            table.post("/forgotten", version=table.now["version"], **body)
            table.see()
    assert any(move.startswith("keep") for move in moves)
    assert table.enter(*moves).now["scores"] == end.scores
