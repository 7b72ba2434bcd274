"""The call by which the first page follows its tables and tournaments."""

from jungletable.server.runtime.news import MAX_SUMMARIES
from jungletable.server.storage import deletion
from testkit.http_table import Player, Table, Tournament


def news(client, player=None, tables=None, tournaments=None, entrants=None):
    body = {"tables": tables or {}, "tournaments": tournaments or {}, "entrants": entrants or {}}
    return client.post("/api/news", json=body, headers=player and player.headers).json()


def numbers(listed):
    return {one["id"]: one["number"] for one in listed}


def test_only_what_has_changed_is_sent_and_it_holds_no_secret(client, db_url):
    moved, still, deleted = (Table(client, "cacao", "human", "human") for _ in range(3))
    closed = Table(client, "cacao", "human", "human", sit=False)
    first = news(client, tables={one.id: -1 for one in (moved, still, deleted, closed)})
    assert not any(word in str(first) for word in ("hand", "deck", "position", "draw", "hash"))
    moved.play(1)
    closed.post("creator", "/close")
    deletion.delete(db_url, deleted.id)
    second = news(client, tables=numbers(first["tables"]))
    assert [(one["id"], one["played"]) for one in second["tables"]] == [(moved.id, [0])]
    assert (second["gone"], second["closed"]) == ([deleted.id], [closed.id])


def test_a_long_list_is_answered_in_its_order_and_in_parts(client):
    ids = [Table(client, "cacao", "human", "human", sit=False).id for _ in range(MAX_SUMMARIES + 1)]
    known = dict.fromkeys(ids, -1)
    first = news(client, tables=known)
    assert (list(numbers(first["tables"])), first["has_more"]) == (ids[:-1], True)
    second = news(client, tables=known | numbers(first["tables"]))
    assert (list(numbers(second["tables"])), second["has_more"]) == (ids[-1:], False)
    for bad in ({str(number): 0 for number in range(301)}, {"a\0": 0}, {"a": "1"}):
        assert news(client, tables=bad)["code"] == "server.bad_field"


def test_a_player_is_told_of_the_tables_that_the_browser_lacks(client):
    aki, ben = Player(client), Player(client, "Ben")
    running, unplayed, played = (Table(client, "cacao", aki, ben, rated=True) for _ in range(3))
    unplayed.post(0, "/resign")
    played.all_move().post(0, "/resign")
    found = news(client, ben, {running.id: -1})
    assert (found["player"]["name"], set(found["unlisted"])) == ("Ben", {unplayed.id, played.id})
    rematch = played.post(0, "/rematch").json()["id"]
    told = news(client, ben, dict.fromkeys([unplayed.id, played.id, rematch], -1))["tables"]
    assert [one["rated"] for one in told] == [False, True, True]
    assert (told[1]["rematch"], told[2]["reserved"]) == (rematch, [ben.id, aki.id])
    ben.post("/delete")
    assert news(client, ben)["player"] is None


def test_a_round_waits_for_its_entrants_and_asking_is_not_coming(client):
    aki, ben = Player(client), Player(client, "Ben")
    event = Tournament(client, [aki, ben], table_size=2)
    (card,) = news(client, aki)["tournaments"]
    assert (card["id"], card["is_waiting"]) == (event.id, False)
    assert news(client, aki, tournaments=numbers([card]))["tournaments"] == []
    (table,) = event.pair(1).json()["rounds"][0]["tables"]
    known = numbers([card]) | {"x" * 22: 0}
    own, watched = (news(client, who, {table["id"]: -1}, known) for who in (aki, None))
    assert [found["tournaments"][0]["is_waiting"] for found in (own, watched)] == [True, False]
    assert news(client, None, {}, known, {event.id: [ben.id]})["tournaments"][0]["is_waiting"]
    assert own["gone_tournaments"] == ["x" * 22]
    assert numbers(watched["tables"]) == {table["id"]: 0}, "nobody has come to it"
