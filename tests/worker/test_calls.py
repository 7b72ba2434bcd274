"""One suite of calls against the server and the worker. `tests/app` has it in a browser."""

import base64
import json
import re
from random import Random

from fastapi.testclient import TestClient

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.calls import CALLS
from jungletable.server.app import create_app
from jungletable.server.settings import Settings
from jungletable.server.storage.database import open_database
from jungletable.study.review import Review
from jungletable.worker import rpc
from testkit import positions
from testkit.games import CASES

GAME = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"][:30]).text()
START = positions.cacao(["1111"], display=["temple"])
PEOPLE = [{"kind": "human"}] * 2
AKI, BEN, NEW = "a" * 40, "b" * 40, "c" * 40
NOW = 1e9


def call(method, **values):
    return json.loads(rpc.call(method, json.dumps(values), "ja"))


def request(path, token=None, body=None):
    return call("request", path=path, body=body, token=token, language="ja")


def store(write):
    assert call("load", table_id=write["table"], first=write["number"], entries=[write["entry"]])
    return write["table"]


def ask_worker(path, token, body):
    """Does what `web/client/local/back_end.js` does with the result."""
    if isinstance(body, bytes):
        body = {"content": base64.b64encode(body).decode()}
    if "refusal" in (result := request(path, token, body)):
        return result["status"], result["refusal"]
    if write := result["value"].get("write"):
        store(write)
    if not (search := result["value"].get("search")):
        return 200, result["value"]["answer"]
    if path.endswith("review"):
        parts = [call("start_review", review=1, **search)["value"]["outline"]]
        while turn := call("continue_review", review=1)["value"]:
            parts += turn
        return 200, parts
    result = call("advise", **search)
    return result.get("status", 200), result.get("value") or result["refusal"]


def asker_of(client):
    def ask(path, token, body):
        headers = {"Accept-Language": "ja"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        sent = {"content" if isinstance(body, bytes) else "json": body}
        got = client.request(
            "GET" if body is None else "POST", f"/api/{path}", headers=headers, **sent
        )
        kind, status = (
            got.headers.get("content-type", ""),
            200 if got.is_success else got.status_code,
        )
        if "event-stream" in kind:
            return status, [json.loads(line) for line in re.findall("^data: (.*)", got.text, re.M)]
        return status, got.json() if "json" in kind else got.text or None

    return ask


def at_a_table(ask):
    clock, settings = {"seconds": 300}, {"name": "Friday", "seconds": 60, "hints": True}
    made = ask("tables", game="cacao", seats=PEOPLE, clock=clock, **settings)
    table, creator = f"tables/{made['id']}", made["creator_token"]
    ask(f"{table}/seats/1/bot", creator, level="easy")
    ask(f"{table}/seats/1/free", creator, post=True)
    ask(f"{table}/seats/0", name="\u200b", token=AKI, status=422)
    ask(f"{table}/seats/0", name="Aki", token=AKI)
    ask(f"{table}/seats/1", name="Ben", token=BEN)
    now = ask(table, AKI)
    assert (now["name"], now["seconds"], now["time_left"]) == ("Friday", 60, [300, 300])
    ask(table, "wrong", status=401)
    move = now["legal_moves"][0]
    ask(f"{table}/why", AKI, move="place 1111 0,0")
    ask(f"{table}/hint", AKI, post=True)
    ask(f"{table}/hint", AKI, move=move, line=[move], status=422)
    ask(f"{table}/moves", BEN, version=now["version"], move=move, status=403)
    for way, asked in (("takeback", {}), ("requests", {"what": "takeback"})):
        moved = ask(f"{table}/moves", AKI, version=ask(table)["version"], move=move)
        ask(f"{table}/{way}", AKI, version=moved["version"], consents=[BEN], **asked)
    ask(f"{table}/moves", AKI, version=ask(table)["version"], move=move)
    ask(f"{table}/requests", AKI, what="takeback")
    ask(f"{table}/answers", BEN, number=ask(table)["request"]["number"], agree=False)
    ask(f"{table}/positions/8", AKI)
    ask(f"{table}/record", AKI)
    ask(f"{table}/record", AKI, consents=[BEN], moves=9)
    ask(f"{table}/token", BEN, token=NEW)
    ask(f"{table}/reclaim", NEW, post=True, status=403)
    ask(f"{table}/standin", NEW, wanted=False)
    ask(f"{table}/claim", NEW, key="not a key", status=401)
    ask(f"{table}/result", AKI, status=409)
    ask(f"{table}/resign", AKI, post=True)
    held = json.dumps([ask(f"{table}/result", AKI)])
    ask(f"{table}/review", AKI, depth=1)
    ask("history/games", held=held, result="lost")
    ask("history/progress", held=held, game="cacao")
    ask("history/milestones", held=held, game="cacao", table="none")
    ask("teaching/papua/daily", day=20_000)


def at_a_real_table(ask):
    people = [{"kind": "human", "name": name} for name in ("Aki", "Ben", "Cy")]
    made = ask("tables", game="papua", seats=people, real=True)
    table, host = f"tables/{made['id']}", made["creator_token"]
    ask(f"{table}/moves", host, version=0, move="roll 6")
    ask(f"{table}/corrections/0", host)
    ask(f"{table}/corrections", host, version=1, at=0, move="roll 2")
    ask(f"{table}/takeback", host, version=2)
    ask(f"{table}/forgotten", host, version=3, at=0, seat=0, status=404)
    ask(f"{table}/resign", host, post=True, status=403)


def on_a_deal(ask):
    seats = [{"kind": "human"}, {"kind": "bot", "level": "sloth"}]
    table = f"tables/{ask('tables', game='cacao', seats=seats, deal='金曜日')['id']}"
    token = ask(f"{table}/seats/0", name="Aki", token="a" * 32)["token"]
    ask(f"{table}/help", token, post=True)
    ask(table, token)


def by_link(ask):
    start = {
        "id": "a",
        "game": "cacao",
        "options": {},
        "names": ["Aki", ""],
        "moves": "",
        "redealt": [],
    }
    made = ask("links/tables", sent=start, seat=1, seed="one")
    table, token = f"tables/{made['id']}", made["creator_token"]
    ask(f"{table}/link", token, sent=ask(f"{table}/link", token))
    ask(f"{table}/link", token, sent=start | {"moves": "_" * 99}, status=422)
    ask(f"{table}/standin", token, wanted=True, status=403)
    ask(f"{table}/challenge", status=403)
    sent = {"game": "cacao", "options": {}, "deal": "", "levels": ["", "easy"], "helped": False}
    ask("links/challenge", sent=sent | {"moves": "AQ"}, status=422)


def at_other_tables(ask):
    by_link(ask)
    on_a_deal(ask)
    at_a_real_table(ask)
    ask("tables", game="cacao", seats=[], status=422)
    made = ask("tables", record=GAME, seats=PEOPLE, take_backs=False)
    assert made["take_backs"] is False
    ask(f"tables/{made['id']}/close", AKI, post=True, status=403)
    ask(f"tables/{made['id']}/close", made["creator_token"], post=True)
    ask("tables/nowhere", status=404)
    ask("records", upload=GAME.encode())


def in_study(ask):
    ask("board", record=GAME, at=8)
    ask("board", record="game: chess", status=422)
    ask("board/new", game="cacao", players=3, options={"modules": "big"})
    ask("board/why", record=GAME, at=8, move="place 1111 0,0")
    ask("board/hint", record=GAME, at=8)
    ask("board/review", record=GAME)
    ask("teaching/papua/lessons")
    ask("teaching/papua/lessons/1", moves=["move pot"])
    ask("teaching/papua/lessons/1/why", moves=["pass"])
    ask("teaching/papua/tactics/24", moves=[])
    ask("teaching/cacao/puzzles/999", moves=[], status=404)
    edited = {"position": START, "options": {"modules": "diamante"}}
    ask("teaching/cacao/tools/change-options", given=edited)
    ask("teaching/cacao/tools/change-options", given={"position": START}, status=422)
    ask("teaching/papua/tools/pad", given={}, status=404)


def transcript(answer):
    """Each call with its answer, less the ids and tokens that the back end has made up."""
    said, made_up = [], []

    def ask(path, caller=None, /, *, status=200, post=False, upload=None, **body):
        body = upload or (body if body or post else None)
        got, content = answer(path, caller, body)
        assert got == status, (path, content)
        if path.endswith("tables") and got == 200:
            made_up.extend([content["id"], content["creator_token"]])
        said.append(["GET" if body is None else "POST", path, content])
        return content

    for part in (at_a_table, at_other_tables, in_study):
        part(ask)
    return json.loads(re.sub("|".join(made_up), "made-up", json.dumps(said)))


def test_every_call_gets_the_same_answer_from_both(monkeypatch):
    def quick_review(record, depth, is_brief):
        return Review(record, Budget(iterations=20), depth=depth)

    monkeypatch.setattr("jungletable.study.hints.HINT", Budget(iterations=50))
    for module in ("server.api.back_end", "worker.search"):
        monkeypatch.setattr(f"jungletable.{module}.Review", quick_review)
    monkeypatch.setattr(rpc._tables, "rng", Random(1))
    monkeypatch.setattr(rpc._tables, "clock", lambda: NOW)
    app = create_app(open_database("sqlite://"), Settings(), lambda: NOW, Random(1))
    with TestClient(app, base_url="http://localhost") as client:
        served = transcript(asker_of(client))
    for from_server, from_worker in zip(served, transcript(ask_worker), strict=True):
        assert from_worker == from_server
    for one in CALLS:
        pattern = re.sub(r"\{\w+\}", "[^/]+", one.path)
        assert any(how == one.method and re.fullmatch(pattern, at) for how, at, _ in served), one


def test_nothing_changes_until_it_is_stored_and_a_bot_gets_only_its_view(monkeypatch):
    monkeypatch.setattr(rpc._tables, "rng", Random(1))
    seats = [{"kind": "bot", "level": "expert"}, {"kind": "human"}]
    table = store(request("tables", body={"game": "cacao", "seats": seats})["value"]["write"])
    write = request(f"tables/{table}/seats/1", body={"name": "Aki"})["value"]["write"]
    assert request(f"tables/{table}")["value"]["answer"]["status"] == "waiting"
    store(write)
    job = call("bot_job", table_id=table)["value"]
    assert ["hand" in seat for seat in job["choose"]["position"]["seats"]] == [True, False]
    made = {"table_id": table, "number": job["number"]}
    made["move"] = call("choose", **job["choose"], iterations=1)["value"]
    store(call("bot_move", **made)["value"])
    assert call("bot_move", **made)["value"] is None
