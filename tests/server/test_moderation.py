"""The calls of the host's page."""

import json

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from jungletable.server.storage import deletion, schema
from jungletable.server.storage.database import open_database
from jungletable.tables.entries import Seat, SeatChanged
from testkit.http_table import Player, Table, Tournament, started, update_where

PASSWORD = "the host's"
RUDE = '悪口 "50%_\\'  # letters that JSON and LIKE escape


class Host:
    def __init__(self, client):
        given = client.post("/api/host-password", json={"password": PASSWORD}).json()
        self.client, self.headers = client, {"Authorization": f"Bearer {given['pass']}"}

    def see(self, path, **query):
        return self.client.get(f"/api/host/{path}", params=query, headers=self.headers).json()

    def post(self, path, **body):
        return self.client.post(f"/api/host/{path}", json=body, headers=self.headers).status_code


@pytest.fixture
def host(db_url):
    with started(db_url, host_password=PASSWORD) as client:
        yield Host(client)


@pytest.fixture
def client(host, db_url):
    """The players' server. With PostgreSQL, that is another process than the host's."""
    if db_url.startswith("sqlite"):
        yield host.client
    else:
        with started(db_url) as other:
            yield other


def test_a_removed_line_leaves_open_pages_and_stays_gone(host, client, db_url):
    table = Table(client, "cacao", "human", "human")
    for text in ("hello", RUDE, "bye"):
        table.post(0, "/chat", text=text)
    version = table.see()["version"]
    with table.live(1) as socket:
        socket.receive_json()
        statuses = [host.post(f"tables/{table.id}/chat/{n}/remove") for n in (1, 1, 3, -1)]
        assert statuses == [204, 204, 404, 404]
        chat = update_where(socket, lambda now: now["chat"]["lines"])["chat"]
    assert (chat["from"], [line["text"] for line in chat["lines"]]) == (1, ["***", "bye"])
    with started(db_url) as table.client, table.live(None) as socket:
        now = socket.receive_json()
    assert [line["text"] for line in now["chat"]["lines"]] == ["hello", "***", "bye"]
    assert now["version"] == version, "a move on its way must not be refused"


def test_a_removed_name_is_gone_from_all_that_anyone_is_sent(host, client, db_url):
    rude, twin, kind = (Player(client, name) for name in (RUDE, RUDE, RUDE + "!"))
    games = [Table(client, "cacao", rude, kind, rated=True) for _ in range(4)]
    for game in games[:3]:
        game.all_move().post(0, "/resign")
    with open_database(db_url).begin() as connection:  # its result outlives it
        connection.execute(schema.tables.delete().filter_by(id=games.pop(0).id))
    games.append(Table(client, "cacao", "human", "human", sit=False, public=True, name=RUDE))
    games[-1].sit(0, RUDE)
    event = Tournament(client, [rude, twin, kind], name=RUDE)
    event.post("/entrants", name=RUDE)
    (paired,) = event.pair(1).json()["rounds"][0]["tables"]

    def sent():
        tables = [f"/api/tables/{id_}" for id_ in (paired["id"], *(game.id for game in games))]
        paths = [*tables, *(f"{path}/record" for path in tables), "/api/lobby", event.path]
        paths += ["/api/leaderboard/cacao", f"{event.path}/standings.csv"]
        paths += [f"/?invite={games[-1].id}"]
        answers = [client.get(path) for path in paths]
        answers += [kind.get(tail) for tail in ("", "/export", "/invitations", "/tournaments")]
        answers += [client.post("/api/history/games", json={}, headers=kind.headers)]
        answers += [rude.get(), twin.get()]
        assert [answer.url for answer in answers if not answer.is_success] == []
        # Each mention of the name, except as the start of the longer one.
        return [a.text.count("悪口") - a.text.replace("\\", "").count("50%_!") for a in answers]

    assert all(sent())
    with games[2].live(1) as socket:
        socket.receive_json()
        guest = event.see()["entrants"][-1]["id"]
        owners = [f"players/{rude.id}", f"players/{twin.id}", f"tournaments/{event.id}"]
        owners += [f"tables/{games[-1].id}", f"tables/{games[-1].id}/seats/0"]
        owners += [f"tournaments/{event.id}/entrants/{guest}"]
        assert {host.post(f"{owner}/name/remove") for owner in owners * 2} == {204}
        now = update_where(socket, lambda now: now["seats"][0]["name"] != RUDE)
    assert [seat["name"] for seat in now["seats"]] == ["***", kind.name]
    assert not any(sent())
    assert sorted(one["number"] for one in event.see()["entrants"]) == [1, 1, 2, 3]
    games[2].play(2)
    assert jt.parse_record(games[2].get(0, "/record").text).names == ["***", kind.name]


def names_at(client, table_id):
    return [seat["name"] for seat in client.get(f"/api/tables/{table_id}").json()["seats"]]


def names_in_results(client, player):
    games = client.post("/api/history/games", json={}, headers=player.headers).json()["games"]
    return [[seat["name"] for seat in game["seats"]] for game in reversed(games)]


def test_a_players_namesakes_keep_their_name(host, client):
    rude, twin = Player(client), Player(client)
    table = Table(client, "cacao", rude, twin, "human", name="Aki")
    event = Tournament(client, [rude, twin], name="Aki")
    for seat in (0, 2):
        table.post(seat, "/resign")
    assert host.post(f"tables/{table.id}/seats/0/name/remove") == 204
    assert [names_at(client, table.id)] == names_in_results(client, twin) == [["***", "Aki", "Aki"]]
    assert [one["name"] for one in event.see()["entrants"]] == ["***", "Aki"]
    assert [one.see()["name"] for one in (rude, twin, table, event)] == ["***", *["Aki"] * 3]
    missing = ["players/0", f"tables/{table.id}/seats/3", "tables/x/seats/0", "tournaments/x"]
    assert {host.post(f"{owner}/name/remove") for owner in missing} == {404}


def test_a_guests_name_leaves_the_games_before_and_after_a_rematch(host, client, db_url):
    ben = Player(client, "Ben")
    other, table = (Table(client, "cacao", "human", "human", ben, name="Aki") for _ in range(2))
    ids = [table.id]
    for _ in range(2):
        for seat in (0, 1):
            table.post(seat, "/resign")
        ids.append(table.post(0, "/rematch").json()["id"])
        table.path = f"/api/tables/{ids[-1]}"
    assert host.post(f"tables/{ids[1]}/seats/2/name/remove") == 204
    expected = [["***", "Aki", "Ben"], ["Aki", "Ben", "***"], ["Ben", "***", "Aki"]]
    assert [names_at(client, one) for one in ids] == expected
    assert names_in_results(client, ben) == expected[:2]
    assert host.post(f"tables/{ids[1]}/name/remove") == 204
    assert [client.get(f"/api/tables/{one}").json()["name"] for one in ids] == ["***"] * 3
    assert (other.see()["name"], names_at(client, other.id)) == ("Aki", ["Aki", "Aki", "Ben"])


def test_a_name_can_be_removed_from_a_result_whose_table_is_deleted(host, client, db_url):
    ben = Player(client, "Ben")
    table = Table(client, "cacao", "human", ben, sit=False)
    table.sit(0, RUDE)
    client.post(f"{table.path}/seats/1", json={"name": "Ben"}, headers=ben.headers)
    client.post(f"{table.path}/resign", headers=ben.headers)
    assert host.see("results")["total"] == 0
    deletion.delete(db_url, table.id)
    assert [one["id"] for one in host.see("results", q=RUDE)["results"]] == [table.id]
    assert host.post(f"tables/{table.id}/seats/0/name/remove") == 204
    assert names_in_results(client, ben) == [["***", "Ben"]]


def test_the_host_lets_a_player_and_an_organiser_back_in(db_url):
    now = [1e9]
    with started(db_url, lambda: now[0], host_password=PASSWORD) as client:
        host, aki = Host(client), Player(client)
        event, _ = Tournament(client, [aki], name="金曜の会"), Tournament(client, [])

        def secret(owner):
            made = client.post(f"/api/host/{owner}/link", headers=host.headers).json()
            assert client.post(f"/api/host/{owner}/link").status_code == 401
            return made["link"].rpartition("/")[2]

        for hours, statuses in ((23, [200, 401]), (25, [401, 401])):
            code = secret(f"players/{aki.id}")
            now[0] += hours * 3600
            tries = [client.post("/api/sign-in", json={"code": code}) for _ in range(2)]
            assert [one.status_code for one in tries] == statuses
        for sought in ("金曜", "aki", f"https://club.example/#/tournament/{event.id}/projector"):
            found = host.see("tournaments", q=sought)["tournaments"]
            assert [(one["id"], len(one["people"])) for one in found] == [(event.id, 1)]
        assert host.see("tournaments")["total"] == 2
        token = secret(f"tournaments/{event.id}")
        assert event.post("/end").status_code == 403
        event.headers = {"Authorization": f"Bearer {token}"}
        assert event.post("/end").status_code == 200


def test_a_running_table_is_closed_for_good(host, client, db_url):
    player = Player(client)
    table = Table(client, "cacao", player, "human", public=True, seconds=3600)
    with table.live(1) as socket, pytest.raises(WebSocketDisconnect) as closed:
        assert [host.post(f"tables/{table.id}/close") for _ in range(2)] == [204, 204]
        update_where(socket, lambda _: False)
    assert (closed.value.code, table.get(0).status_code) == (4404, 404)
    assert client.get("/api/lobby").json()["tables"] == player.see()["tables"] == []
    assert host.see(f"tables/{table.id}")["status"] == "closed"
    with open_database(db_url).connect() as connection:
        assert connection.scalar(sa.select(schema.tables.c.due_at)) is None
    over = Table(client, "cacao", "human", "human")
    over.post(0, "/resign")
    assert host.post(f"tables/{over.id}/close") == 409


def test_a_closed_table_blocks_no_round(host, client):
    event = Tournament(client, [Player(client, name) for name in "ABC"])
    (table,) = event.pair(1).json()["rounds"][0]["tables"]
    assert host.post(f"tables/{table['id']}/close") == 204
    assert event.post(f"/entrants/{table['players'][0]}/leave").status_code == 200
    assert event.report(table, [1, 1, 1]).status_code == 200
    assert event.pair(2).status_code == 200
    assert client.get(f"{event.path}/records.zip").status_code == 200


def test_the_lists_are_paged_and_searched_and_hold_no_secret(host):
    players = [Player(host.client, f"P{number:02}") for number in range(21)]
    tables = [Table(host.client, "cacao", player, "human") for player in players]
    first, second = (host.see("tables", page=page) for page in (0, 1))
    assert (first["total"], first["pages"], len(second["tables"])) == (21, 2, 1)
    assert [one["id"] for one in first["tables"]] == [table.id for table in tables[:0:-1]]
    for sought in ("p07", "Ｐ０７", players[7].id, f"https://club.example/#/table/{tables[7].id}"):
        assert [one["id"] for one in host.see("tables", q=sought)["tables"]] == [tables[7].id]
    assert host.see("players", page=1)["players"] == [
        {"id": players[20].id, "name": "P20", "games": 0}
    ]
    assert [host.see("players", q=q)["total"] for q in ("p1", "%", "_")] == [10, 0, 0]
    assert host.see("players", q="\0")["code"] == "server.bad_field"
    shown = json.dumps([first, host.see(f"tables/{tables[0].id}")])
    assert not any(word in shown for word in ("hand", "deck", "position", "draw", "hash"))


def test_the_names_at_older_tables_can_be_found(db_url):
    with started("sqlite://") as client:
        table = Table(client, "cacao", "human", "human", sit=False)
        stored = client.app_state["services"].store.engine.connect()
        opening = stored.scalar(sa.select(schema.entries.c.body))
        stored.close()
    seated = SeatChanged(seat=1, now=Seat("human", name="花子", token_hash="0")).to_json()
    with open_database(db_url, "0002").begin() as connection:
        for table_id, bodies in ((table.id, [opening, seated]), ("x" * 22, [{"name": 1}])):
            row = {"number": len(bodies) - 1, "status": "waiting", "updated_at": 0}
            connection.execute(schema.tables.insert().values(id=table_id, **row))
            for number, body in enumerate(bodies):
                row = {"table_id": table_id, "number": number, "body": body}
                connection.execute(schema.entries.insert(), row)
    with started(db_url, host_password=PASSWORD) as client:
        host = Host(client)
        assert [one["id"] for one in host.see("tables", q="花")["tables"]] == [table.id]
        assert {one["status"] for one in host.see("tables")["tables"]} == {"waiting", "damaged"}
