"""Answers the page's calls as the server's routes do, except those that need another device.

A result has an `answer`. With it may come a `write`, to store before the answer is shown. A slow
call has a `search` instead: the arguments for a function in `search.py`.
"""

import base64
import json
from typing import Any

from jungletable.club import sent_games
from jungletable.club.history.accuracy import finished_game
from jungletable.club.history.games import game_list, latest_first
from jungletable.club.history.progress import next_level, progress
from jungletable.core.view import View
from jungletable.study import analysis_board, teaching
from jungletable.study.analysis_board import Board, reason_against
from jungletable.support.errors import NotFound
from jungletable.support.fields import Json
from jungletable.tables import actions, consent, new_table, seating, views
from jungletable.tables.entries import Entry, Seat
from jungletable.tables.summary import summary_of
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text
from jungletable.tables.tokens import hash_token, new_table_id, new_token
from jungletable.worker.local_tables import LocalTables, Write

ID_PREFIX = "local-"  # by which the page tells these tables from a server's


class Routes:
    def __init__(self, tables: LocalTables) -> None:
        self._tables = tables

    def request(self, path: str, body: Json, token: str | None, language: str) -> Json:
        match path.split("/"):
            case ["tables"]:
                return self._open_table(body)
            case ["tables", table_id, *rest]:
                return self._at_table(self._tables.get(table_id), rest, body, token, language)
            case ["board", *rest]:
                return self._on_board(rest, body, language)
            case ["teaching", game, *rest]:
                return {"answer": _teach(game, rest, body, language)}
            case ["history", what]:
                return {"answer": _history(what, **body)}
            case ["records"]:
                content = base64.b64decode(body["content"])
                given = body["name"], body.get("encoding")
                return {"answer": new_table.check_record(content, self._tables.rng, *given)}
        raise NotFound("server.no_route")

    def _open_table(self, body: Json) -> Json:
        now, rng, token = self._tables.clock(), self._tables.rng, new_token()
        seats = [
            new_table.bot_seat(seat["level"]) if seat["kind"] == "bot" else Seat("human")
            for seat in body["seats"]
        ]
        given = new_table.read_record(body["record"], rng) if body.get("record") else None
        record = new_table.starting_record(body.get("game"), body.get("options"), seats, given)
        hints = bool(body.get("hints"))
        entry = new_table.open_table(
            record, seats, now, rng, creator_hash=hash_token(token), hints=hints
        )
        table = Table(ID_PREFIX + new_table_id(), entry)
        return {
            "answer": {**views.for_token(table, None), "creator_token": token},
            "write": Write(table=table.id, number=0, entry=entry.to_json()),
        }

    def _at_table(
        self, table: Table, path: list[str], body: Json, token: str | None, language: str
    ) -> Json:
        seat = table.seat_of(token)
        others = [table.player(other) for other in body.get("consents", ())]
        match path:
            case []:
                return {"answer": views.for_token(table, token)}
            case ["seats", number]:
                return self._change(
                    table, seating.sit(table, int(number), body["name"], body["token"])
                )
            case ["moves"]:
                move = actions.move(table, table.player(token), body["version"], body["move"])
                return self._change(table, move)
            case ["requests"] if body["what"] == "takeback":
                consent.check_may_ask(table, body["version"])
                return self._change(
                    table, consent.ask_take_back(table, [table.player(token), *others])
                )
            case ["resign"]:
                return self._change(table, actions.resign(table, table.player(token)))
            case ["summary"]:
                return {"answer": summary_of(table)}
            case ["positions", count]:
                return {"answer": views.frame_after(table, seat, int(count))}
            case ["record"]:
                return {"answer": record_text(table, seat, language, others, body.get("moves"))}
            case ["result"]:
                return {"answer": finished_game(table, seat, body.get("review"))}
            case ["to-send"]:
                return {"answer": sent_games.to_send(table)}
            case ["why"]:
                state = views.view_to_move(table, token).sample(0)
                return {"answer": {"reason": reason_against(state, body["move"], language)}}
            case ["hint"]:
                table.check_may_study()
                return _advice(views.view_to_move(table, token), body)
            case ["review"]:
                table.check_may_study()
                return {"search": {"record": record_text(table, seat, "en")}}
        raise NotFound("server.no_route")

    def _change(self, table: Table, draft: Entry | None) -> Json:
        """The page learns the new table from its updates, so the answer is empty."""
        return {"answer": {}, "write": draft and self._tables.write(table, draft)}

    def _on_board(self, path: list[str], body: Json, language: str) -> Json:
        rng, move = self._tables.rng, body.get("move")
        if path == ["new"]:
            setup = body["game"], body.get("players"), body.get("options", {})
            return {"answer": analysis_board.new_board(*setup, rng).json()}
        if path == ["review"]:
            return {"search": {"record": body["record"]}}
        board = Board(analysis_board.read_record(body["record"]), body.get("at"), rng)
        if path == ["why"]:
            return {"answer": {"reason": reason_against(board.state, move or "", language)}}
        if path == ["hint"]:
            return _advice(board.view_to_move(), body)
        if move is not None:
            board.play(move)
        return {"answer": board.json()}


def _history(what: str, held: str, **asked: Any) -> object:
    games = latest_first(json.loads(held))
    match what:
        case "games":
            return game_list(games, **asked)
        case "progress":
            return progress(games, **asked)
        case "next-level":
            return {"next": next_level(games)}
    raise NotFound("server.no_route")


def _advice(view: View, body: Json) -> Json:
    asked = {key: body.get(key) for key in ("move", "line", "reply_to")}
    return {"search": {"position": view.position(), "seat": view.seat, "asked": asked}}


def _teach(game: str, path: list[str], body: Json, language: str) -> object:
    match path:
        case [name]:
            return teaching.use_tool(game, name, body)
        case [kind, number]:
            return teaching.attempt(game, kind, int(number), body["moves"], language)
        case [kind, number, "why"]:
            return teaching.why_not(game, kind, int(number), body["moves"], language)
    raise NotFound("server.no_route")
