"""Games by link and challenges, through the calls that the page makes."""

import json
from random import Random

import pytest

import jungletable as jt
from jungletable.core.history import History
from jungletable.records import packed
from jungletable.support.errors import Refusal
from testkit.links import Device, new_game, play_out


def test_two_devices_end_on_one_result_and_never_hold_each_others_hand():
    devices, links = play_out(2, {}, Random(1))
    aki, ben = (device.table for device in devices)
    assert aki["status"] == "over" and (aki["scores"], aki["places"]) == (
        ben["scores"],
        ben["places"],
    )
    assert all(
        set(link) == {"id", "game", "options", "names", "moves", "redealt"} for link in links
    )
    for device, other in zip(devices, reversed(devices), strict=True):
        pairs = zip(device.table["history"], other.table["history"], strict=True)
        draws = [pair for pair in pairs if pair[0].startswith("draw")]
        assert len(draws) == 22 and all(pair.count("draw ?") == 1 for pair in draws)
        assert jt.parse_record(device.ask("record")).state().scores == aki["scores"]


@pytest.mark.parametrize(
    ("players", "options"),
    [(4, {"modules": "big"}), (3, {"modules": "chocolatl diamante"}), (2, {"work": "manual"})],
)
def test_any_box_survives_lost_browsers(players, options):
    devices, _ = play_out(players, options, Random(players), cleared=0.05)
    assert len({json.dumps(one.table["scores"]) for one in devices}) == 1
    assert all(one.table["status"] == "over" for one in devices)


def started(players=2, turns=4):
    rng, devices, links = Random(2), new_game(players), []
    for _ in range(turns):
        links.append(devices[devices[0].table["to_move"]].play(rng))
        for device in devices:
            device.receive(links[-1])
    return devices, links


def test_a_link_that_is_not_ahead_changes_nothing():
    devices, links = started()
    due = devices[devices[0].table["to_move"]]
    twin = Device(links[-1], due.seat, "another browser")
    due.play(Random(1))
    before = due.table
    assert due.receive(links[0]) == "behind" and due.receive(due.ask("link")) == "level"
    assert due.receive(twin.play(Random(5))) == "apart"
    assert due.receive(links[-1] | {"options": {"modules": "huts"}}) == "apart"
    assert due.table == before


def test_the_same_link_gives_the_same_draws_on_one_device_and_other_ones_elsewhere():
    _, links = started()
    hands = [Device(links[-1], 0, seed).hand for seed in ["one", "one", *"abcdefgh"]]
    assert hands[0] == hands[1] and len(set(hands)) > 1


def test_a_new_hand_is_told_to_the_others_unless_its_seat_has_not_moved():
    (aki, ben), links = started(turns=1)
    assert Device(links[-1], 1, "fresh").table["redealt_at"] == [0, 0]
    aki.receive(ben.play(Random(1)))
    again = Device(aki.ask("link"), aki.table["to_move"], "fresh")
    count = len(again.table["history"])
    assert ben.receive(again.play(Random(1))) == "ahead"
    assert ben.table["redealt_at"] == [count, 0]
    assert aki.receive(ben.play(Random(1))) == "ahead"  # the first browser goes on too
    assert aki.table["redealt_at"][0] > count and len(aki.hand) == 3


def test_the_letters_do_not_depend_on_any_hand():
    rng, (_, links) = Random(3), started(turns=8)
    for link in links:
        seeds = [(seat, str(rng.random())) for seat in (0, 1)]
        assert {Device(link, *one).ask("link")["moves"] for one in seeds} == {link["moves"]}


def test_a_choice_can_be_taken_back_only_before_a_tile_shows_or_the_turn_passes():
    (aki, ben), _ = started(turns=2)
    rng, count = Random(1), 0
    while not aki.table["can_take_back"]:
        due = (aki, ben)[aki.table["to_move"]]
        count = len(aki.table["history"])
        due.ask("moves", version=due.table["version"], move=rng.choice(due.table["legal_moves"]))
        for device in (aki, ben):
            device.receive(due.ask("link"))
    assert len(aki.ask("takeback", version=aki.table["version"])["history"]) == count
    aki.play(rng)
    for call, body in (("takeback", {}), ("requests", {"what": "takeback"})):
        with pytest.raises(Refusal):
            aki.ask(call, version=aki.table["version"], **body)


def test_one_resigns_in_turn_and_with_three_a_bot_plays_on():
    devices, _ = started(3, 3)
    due = devices[devices[0].table["to_move"]]
    with pytest.raises(Refusal, match="your turn"):
        devices[due.seat - 1].ask("resign", post=True)
    due.ask("resign", post=True)
    link, rng = due.play(Random(1)), Random(1)
    while True:
        assert {device.receive(link) for device in devices} <= {"ahead", "level"}
        if (seat := due.table["to_move"]) is None:
            break
        link = devices[seat].play(rng)
    assert {tuple(one.table["places"]) for one in devices} == {tuple(due.table["places"])}
    assert due.table["places"][due.seat] == 3 and due.table["resigned"] == [due.seat]


def test_moves_that_the_rules_do_not_allow_are_refused():
    (aki, _), links = started(turns=2)
    start = jt.new_game("cacao")
    line = packed.unpack(start, links[-1]["moves"])
    twice = packed.pack(start, [*line, [packed.RESIGN], [packed.RESIGN]])
    for moves, why in (
        (twice, "do not allow"),
        ("_" * 400, "do not allow"),
        ("A" * 2001, "more than"),
    ):
        with pytest.raises(Refusal, match=why):
            aki.receive(links[-1] | {"moves": moves})
        with pytest.raises(Refusal, match=why):
            Device(links[-1] | {"moves": moves}, 0, "new")


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_a_whole_game_is_unpacked_as_it_was_packed(game):
    rng, history = Random(4), History(jt.new_game(game))
    while history.state.to_move is not None:
        history.extend([rng.choice(history.state.legal_moves())])
    line = packed.line_of(history)
    assert packed.unpack(history.start, packed.pack(history.start, line)) == line


@pytest.mark.parametrize(("game", "players"), [("cacao", 2), ("papua", 3)])
def test_a_challenge_replays_to_its_senders_result_and_gives_the_friend_the_same_game(
    game, players
):
    sender = Device.against_bots(game, players, new_deal=True)
    assert "deal" not in json.dumps(sender.table).replace("redealt", "")
    with pytest.raises(Refusal):
        sender.ask("challenge")
    sender.play(Random(1))
    sent, table = sender.ask("challenge"), sender.table
    assert sender.ask("result")["performance"] is not None and table["can_challenge"]
    replayed = sender.call("links/challenge", sent=sent)
    assert (replayed["scores"], replayed["places"]) == (table["scores"], table["places"])
    friend = Device.against_bots(game, players, deal=sent["deal"])
    friend.play(Random(1))
    assert friend.table["history"] == table["history"] and not friend.ask("result")["performance"]
    for changed in ({"deal": "another"}, {"moves": sent["moves"][:20]}):
        with pytest.raises(Refusal, match="do not allow"):
            sender.call("links/challenge", sent=sent | changed)
