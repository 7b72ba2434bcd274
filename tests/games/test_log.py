"""Which events of a move the log shows, and in what order."""

from jungletable.games import GAMES
from testkit.games import walk


def told(table, seed):
    steps = walk(table, seed, limit=20_000)
    return [GAMES[table[0]].told(state.events(move)) for state, move in steps if move]


def test_cacao_tells_harvest_then_sale_then_what_is_kept():
    order, kept = {"harvest": 0, "sell": 1, "keep": 2}, 0
    for events in (events for seed in range(5) for events in told(("cacao", 3, {}), seed)):
        assert all(event["amount"] for event in events if event["type"] == "harvest")
        for seat in range(3):
            ranks = [order[e["type"]] for e in events if e["type"] in order and e["seat"] == seat]
            assert ranks == sorted(ranks)
            kept += 2 in ranks
    assert kept


def test_papua_ends_in_the_canoe_and_not_on_a_numbered_space():
    *_, last = told(("papua", 3, {"board": "islet"}), 1)
    assert last[-1]["type"] == "canoe"
    assert not {"single", "solo"} & {event["type"] for event in last}
