"""A table as a program that uses the HTTP calls sees it."""

import time
from contextlib import contextmanager

from starlette.testclient import TestClient

from jungletable.server.app import create_app
from jungletable.server.settings import Settings
from jungletable.server.storage.database import open_database


def started(database, clock=time.time, **settings):
    """A server in this process, on an engine or a URL. A test's clock may jump with no outage."""
    settings.setdefault("max_gap", Settings.max_gap if clock is time.time else 1e9)
    engine = open_database(database) if isinstance(database, str) else database
    app = create_app(engine, Settings(loopback_only=True, **settings), clock)
    return TestClient(app, base_url="http://localhost")


def eventually(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def update_where(socket, wanted):
    while not wanted(update := socket.receive_json()):
        pass
    return update


class Player:
    def __init__(self, client, name="Aki", code=None):
        """A new player, or with a code another device of one."""
        path, body = ("sign-in", {"code": code}) if code else ("players", {"name": name})
        made = client.post(f"/api/{path}", json=body)
        assert made.is_success, made.text
        self.client, self.id, self.name, self.key = (
            client,
            *map(made.json().get, ("id", "name", "key")),
        )
        self.headers = {"Authorization": f"Bearer {self.key}"}

    def get(self, tail=""):
        return self.client.get(f"/api/players/me{tail}", headers=self.headers)

    def see(self):
        return self.get().json()

    def post(self, tail, /, **body):
        return self.client.post(f"/api/players/me{tail}", json=body, headers=self.headers)


class Table:
    def __init__(self, client, game, *kinds, sit=True, **body):
        """Each kind is "human", a bot's level, or a `Player`, whose key is then the token."""
        seats = [
            {"kind": "human"}
            if k == "human" or isinstance(k, Player)
            else {"kind": "bot", "level": k}
            for k in kinds
        ]
        created = client.post("/api/tables", json={"game": game, "seats": seats, **body})
        assert created.status_code == 201, created.text
        self.id = created.json()["id"]
        self.client, self.path = client, f"/api/tables/{self.id}"
        self.tokens = {"creator": created.json()["creator_token"]}
        for seat, kind in enumerate(kinds):
            if sit and kind == "human":
                self.tokens[seat] = self.sit(seat).json()["token"]
            elif sit and isinstance(kind, Player):
                self.tokens[seat] = kind.key
                assert self.post(seat, f"/seats/{seat}", name=kind.name).status_code == 200

    def sit(self, seat, name="Aki"):
        return self.client.post(f"{self.path}/seats/{seat}", json={"name": name})

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat=None, tail=""):
        return self.client.get(self.path + tail, headers=self.headers(seat))

    def see(self, seat=None):
        return self.get(seat).json()

    def post(self, seat, tail, /, **body):
        if tail in ("/moves", "/takeback") and "version" not in body:
            body["version"] = self.see()["version"]
        return self.client.post(self.path + tail, json=body, headers=self.headers(seat))

    def move(self, seat, move, **body):
        return self.post(seat, "/moves", move=move, **body)

    def wait_for_person(self):
        """The seat that is to move once the bots are done; None at the end."""
        eventually(lambda: self.see()["to_move"] in (None, *self.tokens))
        return self.see()["to_move"]

    def play(self, count):
        for _ in range(count):
            if (seat := self.wait_for_person()) is None:
                return
            assert self.move(seat, self.see(seat)["legal_moves"][-1]).status_code == 200

    def all_move(self):
        """Plays until each person has made a move, so that a rated game counts."""
        while len(self.see()["played"]) < len(self.tokens) - 1:
            self.play(1)
        return self

    @contextmanager
    def live(self, seat):
        with self.client.websocket_connect(f"ws://localhost{self.path}/live") as socket:
            socket.send_json({"token": self.tokens.get(seat)})
            yield socket


class Tournament:
    def __init__(self, client, players, creator=None, **body):
        """Opens a tournament, by default of Cacao, and enters the players."""
        body = {"name": "Friday", "game": "cacao", "table_size": 4, "rounds": 3} | body
        made = client.post("/api/tournaments", json=body, headers=creator and creator.headers)
        assert made.status_code == 201, made.text
        self.client, self.id, self.token = client, made.json()["id"], made.json()["organiser_token"]
        self.path = f"/api/tournaments/{self.id}"
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.players = {player.id: player for player in players}
        self.tokens = {player.id: player.key for player in players}
        for player in players:
            client.post(f"{self.path}/entrants", headers=player.headers).raise_for_status()

    def see(self):
        return self.client.get(self.path).json()

    def find(self, table):
        tables = (one for paired in self.see()["rounds"] for one in paired["tables"])
        return next(one for one in tables if one["id"] == table["id"])

    def post(self, tail, /, by=None, **body):
        return self.client.post(self.path + tail, json=body, headers=(by or self).headers)

    def pair(self, number):
        return self.post("/rounds", number=number)

    def report(self, table, places, scores=None, by=None):
        return self.post(f"/tables/{table['id']}/result", by, places=places, scores=scores)

    def play(self, table, moves=10_000):
        """Plays for every seat that has a token, and returns the table."""
        path = f"/api/tables/{table['id']}"
        while (now := self.client.get(path).json())["status"] != "over" and moves:
            if token := self.tokens.get(table["players"][now["to_move"]]):
                headers, moves = {"Authorization": f"Bearer {token}"}, moves - 1
                own = self.client.get(path, headers=headers).json()
                move = {"version": own["version"], "move": own["legal_moves"][-1]}
                self.client.post(f"{path}/moves", json=move, headers=headers).raise_for_status()
        return now
