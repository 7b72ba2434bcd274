"""`tables/` needs no server: a whole game runs with a clock and dice that are passed in."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import jungletable as jt
from jungletable.tables import actions, consent, new_table, seating, views
from jungletable.tables.entries import Seat, read_entry
from jungletable.tables.table import Table
from jungletable.tables.updates import UpdateStream

SERVER_LIBRARIES = {"fastapi", "starlette", "pydantic", "orjson", "sqlalchemy", "asyncio"}


def whole_game(seed):
    """Aki takes a move back, and Ben always runs out of time. Returns the stored entries."""
    now, rng = 1000.0, Random(seed)
    seats = [Seat("human"), Seat("human"), new_table.bot_seat("easy")]
    record = new_table.starting_record("cacao", None, seats, None)
    stored = [new_table.open_table(record, seats, now, rng, creator_hash="", seconds=60)]
    table = Table("id", stored[0])

    def do(entry):
        nonlocal table
        stored.append(actions.finish(table, entry, now, rng))
        table = table.after(stored[-1])

    def aki_moves():
        do(actions.move(table, 0, table.version, views.for_token(table, "a")["legal_moves"][0]))

    do(seating.sit(table, 0, "Aki", "a"))
    do(seating.sit(table, 1, "Ben", "b"))
    before = views.for_token(table, "a")["position"]
    aki_moves()
    do(consent.ask_take_back(table, [0]))
    do(consent.answer(table, 1, table.requests.open.number, True, {0, 1}))
    assert views.for_token(table, "a")["position"] == before
    updates, log = UpdateStream(None, has_chat=True), []
    while table.status == "playing":
        update = updates.next(table, {"present": [0], "watchers": 1}, now)
        log[update["log"]["from"] :] = [step["move"] for step in update["log"]["steps"]]
        assert log == views.for_token(table, None)["history"]
        assert not any("hand" in seat for seat in update["position"]["seats"])
        now += 60 if table.to_move == 1 else 1
        if level := table.level_due(now):
            move = jt.new_bot(level, seed).choose(table.history.state.view(table.to_move))
            do(actions.bot_move(table, table, move))
        else:
            aki_moves()
    assert views.for_token(table, "b")["winners"] and table.clock.timed_out == {1}
    return json.loads(json.dumps([entry.to_json() for entry in stored]))


def test_the_same_clock_and_dice_give_the_same_entries():
    assert whole_game(1) == whole_game(1) != whole_game(2)


def test_no_library_of_the_server_is_imported():
    program = "import runpy, sys; runpy.run_path(sys.argv[1])['whole_game'](1); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program, Path(__file__)], text=True)
    assert "jungletable.tables.views" in printed.split()
    assert SERVER_LIBRARIES.isdisjoint(printed.split())


def test_stored_entries_read_back_with_the_keys_of_a_newer_version():
    stored = whole_game(1)
    for entry in stored:
        for part in (entry, entry.get("now"), entry.get("request"), *entry.get("seats", ())):
            if part:
                part["newer"] = [1, {"key": None}]
    assert [read_entry(entry).to_json() for entry in stored] == stored
    assert Table.replay("id", map(read_entry, stored)).status == "over"
