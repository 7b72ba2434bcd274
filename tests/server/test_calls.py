import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from testkit.games import walk
from testkit.http_table import Table

HUMANS = [{"kind": "human"}] * 3


def test_play_starts_when_the_last_seat_is_taken(client):
    table = Table(client, "cacao", "human", "human", sit=False)
    table.tokens[0] = table.sit(0).json()["token"]
    waiting = table.see(0)
    assert (waiting["status"], waiting["to_move"], waiting["legal_moves"]) == ("waiting", None, [])
    assert table.move(0, "place 1111 1,0").status_code == 409
    assert table.sit(0).status_code == 409
    assert table.sit(1).status_code == 200
    playing = table.see(0)
    assert (playing["status"], playing["to_move"]) == ("playing", 0)
    assert playing["version"] > waiting["version"]
    assert playing["legal_moves"] == jt.load_view(playing["position"], 0).legal_moves()


@pytest.mark.parametrize(
    ("game", "kinds", "options"),
    [
        ("cacao", ["human", "human", "easy"], {"work": "manual"}),
        ("papua", ["greedy", "human", "normal"], {"board": "islet", "family": True}),
        ("papua", ["hard"] * 3, {"board": "islet", "family": False}),
    ],
)
def test_a_whole_game_and_its_record(client, game, kinds, options):
    table = Table(client, game, *kinds, options=options)
    table.play(5000)
    end = table.see()
    record = jt.parse_record(table.get(tail="/record").content)
    assert (end["status"], record.moves, record.options) == ("over", end["history"], options)
    assert (record.state().winners, record.state().scores) == (end["winners"], end["scores"])


def test_a_refused_move_changes_nothing(client):
    table = Table(client, "cacao", "human", "human")
    table.tokens["stranger"] = Table(client, "cacao", "human", "easy").tokens[0]
    before = table.see(0)
    move = before["legal_moves"][0]
    assert table.move(None, move).status_code == 401
    assert client.post(f"{table.path}/moves", json={}).status_code == 401
    assert client.get(f"{table.path}/moves").status_code == 405
    assert table.move("stranger", move).status_code == 401
    assert table.move(1, move).status_code == 403
    assert table.move(0, move, version=before["version"] - 1).status_code == 409
    assert table.move(0, "draw 1111").status_code == 422
    client.headers["Accept-Language"] = "ja-JP,en;q=0.5"
    illegal = table.move(0, move[:10] + " 0,0")
    assert illegal.status_code == 422
    assert illegal.json() == {
        "code": "cacao.square_taken",
        "details": {"square": "0,0"},
        "message": "0,0 にはもうタイルがあります。",
    }
    assert table.see(0) == before


def test_a_race_has_one_winner(client):
    table = Table(client, "cacao", "human", "human", sit=False)
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(table.sit, [0] * 6))
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
        table.tokens[0] = next(a.json()["token"] for a in answers if a.status_code == 200)
        table.sit(1)
        now = table.see(0)
        moves = threads.map(
            lambda m: table.move(0, m, version=now["version"]), now["legal_moves"][:6]
        )
        assert sorted(answer.status_code for answer in moves) == [200] + [409] * 5


@pytest.mark.parametrize(
    "table_id", ["x" * 22, "short", "%00", "日本" * 11, "a" * 5000], ids=range(5)
)
def test_an_unknown_table(client, table_id):
    path = f"/api/tables/{table_id}"
    answers = [
        client.get(path),
        client.get(f"{path}/record"),
        client.post(f"{path}/seats/0", json={"name": "Aki"}),
        client.post(f"{path}/moves", json={"version": 0, "move": "pass"}),
    ]
    assert [answer.status_code for answer in answers] == [404] * 4


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "chess", "seats": HUMANS}, "game: must be one of"),
        ({"game": "papua", "seats": HUMANS[:2]}, "seats: must have at least 3"),
        (
            {"game": "papua", "seats": HUMANS, "options": {"board": 7}},
            "options.board: must be text",
        ),
        ({"game": "cacao", "seats": [{"kind": "bot", "level": "os:system"}]}, "seats[0].level"),
        ({"game": "cacao", "seats": [{"kind": "cat"}]}, "seats[0].kind"),
        ({"record": "game: papua\nplayers: 4", "seats": HUMANS}, "seats: must have 4"),
        ({"record": "game: papua\nplayers: 3\npass", "seats": HUMANS}, "line 3: The die"),
        ({"seats": HUMANS}, "game: this field is missing"),
        ({"game": "cacao", "record": "game: papua\nplayers: 3", "seats": HUMANS}, "The game or"),
        ([], "Send a JSON object"),
    ],
)
def test_a_bad_table(client, body, message):
    answer = client.post("/api/tables", json=body)
    assert answer.status_code == 422
    assert answer.json()["message"].startswith(message)


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"\xff",
        b"[" * 100_000,
        b'{"game": "\\ud800", "seats": []}',
        b'{"seats": [], "\\ud800": 1}',
    ],
    ids=range(5),
)
def test_a_body_that_is_no_json(client, content):
    answer = client.post(
        "/api/tables", content=content, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code in (400, 422)
    assert answer.json()["message"]


def test_an_error_keeps_its_reason_and_its_place(client):
    answer = client.post("/api/records?name=a.txt", content=b"game: papua\nplayers: 3\npass").json()
    assert (answer["code"], answer["details"]) == ("papua.roll_first", {"line": 3, "file": "a.txt"})


def test_bots_alone_do_not_play_for_ever(client, monkeypatch):
    monkeypatch.setattr("jungletable.tables.table.MAX_MOVES", 30)
    table = Table(client, "papua", *["random"] * 3)
    while client.app_state["services"].bots.tasks:
        table.see()
    assert 30 <= len(table.see()["history"]) <= 31


def test_a_huge_body(client):
    assert client.post("/api/records", content=b"#" * 5_000_001).status_code == 413


def test_names_stay_text(client):
    table = Table(client, "cacao", "human", "human", sit=False)
    for bad in ("", "  ", "a\nplayers: 3", "\x1b[2J"):
        assert table.sit(0, bad).status_code == 422
    assert table.sit(0, "あ" * 41).status_code == 413
    assert [table.sit(seat).status_code for seat in (2, -1, "x")] == [404] * 3
    names = ['<b>&" #1, =2', "あ" * 40]
    for seat, name in enumerate(names):
        table.sit(seat, name)
    assert [seat["name"] for seat in table.see()["seats"]] == names
    assert jt.parse_record(table.get(tail="/record").text).names == names


def test_taking_back_keeps_the_roll_and_needs_consent(client):
    table = Table(client, "papua", "human", "human", "human")
    tokens = [table.tokens[seat] for seat in range(3)]
    assert table.post(0, "/takeback", consents=tokens).status_code == 409
    while len((before := table.see(seat := table.wait_for_person()))["legal_moves"]) == 1:
        table.play(1)
    table.play(2)
    assert table.post(seat, "/takeback").status_code == 403
    after = table.post(seat, "/takeback", consents=tokens).json()
    assert after["version"] == before["version"] + 3
    assert (after["history"], after["position"]) == (before["history"], before["position"])


def test_earlier_positions(client):
    table = Table(client, "cacao", "human", "greedy")
    first = table.see(0)
    table.play(5)
    assert (
        table.get(0, f"/positions/{len(first['history'])}").json()["position"] == first["position"]
    )
    assert table.get(0, "/positions/999").status_code == 404


def test_a_table_goes_on_from_an_opened_record(client):
    *steps, (end, _) = walk(("papua", 3, {}), 1, limit=40)
    text = jt.Record("papua", 3, moves=[move for _, move in steps], names=["太郎"]).text()
    opened = client.post("/api/records", content=text.encode("shift_jis")).json()
    assert (opened["names"], opened["moves"], opened["over"]) == (["太郎"], 40, False)
    table = Table(client, None, *["human"] * 3, record=opened["record"])
    assert table.see()["position"]["pieces"] == end.position()["pieces"]


def test_the_socket_follows_moves_and_take_backs(client):
    table = Table(client, "cacao", "human", "greedy")
    log = []

    def catch_up():
        table.wait_for_person()
        now = table.see(0)
        while True:
            update = socket.receive_json()
            log[update["log"]["from"] :] = update["log"]["steps"]
            if update["version"] == now["version"]:
                break
        assert [step["move"] for step in log] == now["history"]
        assert list(update["previews"]) == now["legal_moves"]

    with table.live(0) as socket:
        catch_up()
        table.play(6)
        catch_up()
        for _ in range(2):
            assert table.post(0, "/takeback").status_code == 200
        table.play(1)
        catch_up()


@pytest.mark.parametrize(
    ("hello", "code"), [('{"token": "x"}', 4401), ("[]", 4400), ('{"token": 1}', 4400)]
)
def test_a_bad_hello_closes_the_socket(client, hello, code):
    with Table(client, "cacao", "human", "human").live(None) as socket:
        socket.receive_json()
        socket.send_text(hello)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == code


def test_other_sites_are_refused(client):
    table = Table(client, "cacao", "human", "human")
    assert client.get("/healthz").status_code == 200
    assert client.get("/healthz", headers={"Host": "rebound.example"}).status_code == 403
    foreign = {"Origin": "http://other.example"}
    assert client.post("/api/records", headers=foreign).status_code == 403
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect(f"ws://localhost{table.path}/live", headers=foreign).__enter__()
    assert re.match(
        "default-src 'self';", client.get("/healthz").headers["Content-Security-Policy"]
    )
