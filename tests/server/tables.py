"""A table as a program that uses the HTTP calls sees it."""

import time
from contextlib import contextmanager


class Table:
    def __init__(self, client, game, *kinds, sit=True, **body):
        seats = [{"kind": "human"} if k == "human" else {"kind": "bot", "level": k} for k in kinds]
        created = client.post("/api/tables", json={"game": game, "seats": seats, **body})
        assert created.status_code == 201, created.text
        self.client, self.path = client, f"/api/tables/{created.json()['id']}"
        self.tokens = {}
        for seat, kind in enumerate(kinds):
            if sit and kind == "human":
                self.tokens[seat] = self.sit(seat).json()["token"]

    def sit(self, seat, name="Aki"):
        return self.client.post(f"{self.path}/seats/{seat}", json={"name": name})

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat=None, tail=""):
        return self.client.get(self.path + tail, headers=self.headers(seat))

    def see(self, seat=None):
        return self.get(seat).json()

    def post(self, seat, tail, **body):
        body.setdefault("version", self.see()["version"])
        return self.client.post(self.path + tail, json=body, headers=self.headers(seat))

    def move(self, seat, move, **body):
        return self.post(seat, "/moves", move=move, **body)

    def wait_for_person(self):
        """The seat that is to move once the bots are done; None at the end."""
        deadline = time.monotonic() + 120
        while (seat := self.see()["to_move"]) not in (None, *self.tokens):
            assert time.monotonic() < deadline, "the table is stuck"
            time.sleep(0.005)
        return seat

    def play(self, count):
        for _ in range(count):
            if (seat := self.wait_for_person()) is None:
                return
            assert self.move(seat, self.see(seat)["legal_moves"][-1]).status_code == 200

    @contextmanager
    def live(self, seat):
        with self.client.websocket_connect(f"ws://localhost{self.path}/live") as socket:
            socket.send_json({"token": self.tokens.get(seat)})
            yield socket
