"""Devices that play by link, each with tables of its own, as the app's worker has."""

import time
from random import Random
from typing import Any

from jungletable.support.fields import Json
from jungletable.worker import search
from jungletable.worker.back_end import LocalBackEnd
from jungletable.worker.local_tables import LocalTables

NAMES = ["Aki", "Ben", "Cy", "Dana"]


class Device:
    def __init__(self, link: Json | None, seat: int, seed: str) -> None:
        self._tables, self.seat = LocalTables(time.time, Random(seed)), seat
        self.id = self.token = ""
        if link:
            made = self.call("links/tables", sent=link, seat=seat, seed=seed)
            self.id, self.token = made["id"], made["creator_token"]
        if link and link["moves"]:
            self.receive(link)

    @classmethod
    def against_bots(cls, game: str, players: int, **settings: object) -> "Device":
        device = cls(None, 0, "solo")
        seats = [{"kind": "human"}, *[{"kind": "bot", "level": "easy"}] * (players - 1)]
        device.id = device.call("tables", game=game, seats=seats, **settings)["id"]
        device.token = device.ask("seats/0", name="Aki")["token"]
        return device

    def call(self, path: str, post: bool = False, **body: object) -> Any:
        end = LocalBackEnd(self._tables, self.token or None, "en", None)
        result = end.request("POST" if body or post else "GET", path, body)
        self._store(result.get("write"))
        return result["answer"]

    def _store(self, write: Any) -> None:
        if write:
            self._tables.load(write["table"], write["number"], [write["entry"]])

    def ask(self, action: str, post: bool = False, **body: object) -> Any:
        return self.call(f"tables/{self.id}/{action}", post, **body)

    @property
    def table(self) -> Any:
        return self.call(f"tables/{self.id}")

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(self.table["position"]["seats"][self.seat]["hand"])

    def receive(self, link: Json) -> str:
        return str(self.ask("link", sent=link)["relation"])

    def play(self, rng: Random) -> Any:
        """Until another device is due. Gives what would be sent to it."""
        while True:
            if job := self._tables.bot_job(self.id):
                move = search.choose(**job["choose"])
                self._store(self._tables.bot_move(self.id, job["number"], move))
            elif (table := self.table)["legal_moves"]:
                self.ask("moves", version=table["version"], move=rng.choice(table["legal_moves"]))
            else:
                return self.ask("link") if table["link"] else None


def new_game(players: int, options: Json | None = None, id: str = "abcdefgh") -> list[Device]:
    start = {"id": id, "game": "cacao", "options": options or {}, "names": NAMES[:players]}
    return [Device(start | {"moves": "", "redealt": []}, n, f"{id} {n}") for n in range(players)]


def play_out(
    players: int, options: Json, rng: Random, cleared: float = 0
) -> tuple[list[Device], list[Json]]:
    """`cleared` is the chance that the next player opens the link in a new browser."""
    devices, links, seat = new_game(players, options, f"{rng.getrandbits(32):08x}"), [], 0
    while True:
        links.append(devices[seat].play(rng))
        if (seat := devices[seat].table["to_move"]) is None:
            break
        if rng.random() < cleared:
            devices[seat] = Device(links[-1], seat, str(rng.random()))
        devices[seat].receive(links[-1])
    for device in devices:
        device.receive(links[-1])
    return devices, links
