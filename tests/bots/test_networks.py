"""The networks' inputs and files."""

import pickle
import random
import struct
from array import array
from bisect import bisect
from collections import Counter
from itertools import accumulate

import pytest

import jungletable as jt
from jungletable.bots.nn.inputs import BAG_SIZE, MAX_ITEM_ROWS, TABLE_BAG
from jungletable.bots.registry import ai_of, all_ais
from jungletable.core.internals import kernel_of
from jungletable.games.cacao.modules.hut_tiles import HUTS
from jungletable.games.cacao.rules import bits
from testkit.games import case, random_mix, walk
from training.tables import random_board

CACAO, _, PAPUA = all_ais()
# The most rows of each group that one of Cacao's bags can hold. Any other group has at most one.
MOST_ROWS = {"pile": bits.TILE_CODES - 1, "map": 2, "supply": len(HUTS), "hut": len(HUTS)}
MOST_ROWS |= {"unplayed": bits.SHAPES, "hand": 3, "display": 2, "temple": 5, "waiting": 3}
TABLE_GROUPS = ("players", "jungle_left", "pile", "map", "supply", "mask")


def listed(state):
    """Returns the group of each row: of each bag, and of each of a seat's items."""
    kernel = kernel_of(state)
    ai = ai_of(kernel)
    inputs = ai.model(kernel, ai.network_weights()).inputs_of(kernel)
    bags, sizes, items, ends = inputs.packed()

    def groups(layout, rows):
        names, stops = list(layout), list(accumulate(layout.values()))
        return [names[bisect(stops, row)] for row in rows]

    bags, items, size = array("i", bags), array("i", items), ai.inputs.item_size
    assert min(bags + items) >= 0
    return (
        [groups(ai.inputs.bags, bags[n * BAG_SIZE :][: sizes[n]]) for n in range(TABLE_BAG + 1)],
        [
            [groups(ai.inputs.items, items[at : at + size]) for at in range(*ends[s : s + 2], size)]
            for s in range(state.players)
        ],
    )


def test_the_lists_have_room_for_the_most_rows_that_a_position_can_have():
    most = {name: MOST_ROWS.get(name, 1) for name in CACAO.inputs.bags if name != "none"}
    table = sum(most[name] for name in TABLE_GROUPS)
    assert max(table, sum(most.values()) - table) <= BAG_SIZE
    free_squares = 180  # the length of the board's own list
    assert 4 * (free_squares + bits.SEAT_TILES) * CACAO.inputs.item_size <= MAX_ITEM_ROWS
    assert 6 * 4 * PAPUA.inputs.item_size <= MAX_ITEM_ROWS


@pytest.mark.parametrize("seed", range(12))
def test_cacao_lists_every_square_and_keeps_each_row_in_its_group(seed):
    table = [("cacao", 4, {}), ("cacao", 4, {"modules": "big"}), random_mix(seed)][min(seed, 2)]
    for state, move in walk(table, seed):
        if not (move and move.startswith(("place", "overbuild"))):
            continue
        bags, items = listed(state)
        for number, bag in enumerate(bags):
            for name, count in Counter(bag).items():
                assert count <= MOST_ROWS.get(name, 1)
                assert (name in TABLE_GROUPS) == (number == TABLE_BAG)
        assert len(items[state.to_move]) >= len({m.split()[-1] for m in state.legal_moves()})
        for item in (item for seat in items for item in seat):
            assert item[8:] == ["opposite", "opposite", "kind", "fills"]
            assert set(item[0:8:2]) <= {"laid", "replaced", "fill", "empty"}
            assert set(item[1:8:2]) <= {"none", "temple", "mine", "replaced", "fill"}


@pytest.mark.parametrize("seed", range(8))
def test_papua_lists_every_islander_on_any_board(seed):
    board = ["s" + "o" * 118 + "s", "ssssssssos", random_board(random.Random(seed))][min(seed, 2)]
    for state, _ in list(walk(("papua", 3 + seed % 4, {"board": board}), seed, 600))[20:-1:7]:
        bags, items = listed(state)
        assert bags[TABLE_BAG] == ["players", "rounds", "opening", "closing", "leader"]
        assert bags[: state.players] == [["turn", "pot", "gap"]] * state.players
        assert list(map(len, items)) == [sum(map(bool, own)) for own in kernel_of(state).pieces()]
        for item in (item for seat in items for item in seat):
            assert item[:10] == ["home", "rank", *["ahead"] * 6, "behind", "behind"]
            assert item[10:14] == ["hazards", "shore", "followers", "progress"]
            assert item[14:] in (["none", "none"], ["group", "partners"])


def test_the_weights_are_under_six_megabytes():
    assert sum(file.stat().st_size for ai in all_ais() for file in ai.folder.iterdir()) < 6_000_000


def test_expert_plays_with_the_weights_that_it_is_given(tmp_path):
    header, content = CACAO.inputs.header, CACAO.network_path.read_bytes()
    (tmp_path / "same.bin").write_bytes(content)
    (tmp_path / "zeros.bin").write_bytes(header.ljust(len(content), b"\0"))
    views = [s.view(s.to_move) for s, _ in walk(("cacao", 2, {}), 1, 40) if s.to_move != jt.CHANCE]
    usual, same, zeros = (
        list(map(pickle.loads(pickle.dumps(bot)).choose, views))
        for weights in (None, tmp_path / "same.bin", tmp_path / "zeros.bin")
        for bot in [jt.new_bot("expert", 1, iterations=10, weights=weights)]
    )
    assert usual == same != zeros


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: b"", "not a file of network weights"),
        (lambda content: content[:-1], "cut short or damaged"),
        (lambda content: content[:-2] + struct.pack("<e", float("nan")), "cut short or damaged"),
        (lambda content: content.replace(b'"water"', b'"river"', 1), "for other inputs"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, change, message):
    (tmp_path / "net.bin").write_bytes(change(CACAO.network_path.read_bytes()))
    with pytest.raises(ValueError, match=f"net.bin.*{message}"):
        jt.new_bot("expert", weights=tmp_path / "net.bin")


def test_weights_for_another_game_or_level_are_refused():
    view = case("cacao", "six squares").view(0)
    with pytest.raises(ValueError, match="for another game"):
        jt.new_bot("expert", weights=PAPUA.network_path).choose(view)
    with pytest.raises(ValueError, match="Only expert"):
        jt.new_bot("hard", weights=CACAO.network_path)
