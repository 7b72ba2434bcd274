"""Records as people really save and type them."""

import random
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jungletable as jt
from jungletable.support import files
from testkit.games import walk

CLEAN = """format: 1
game: cacao
players: 2
names: 太郎, Ｍａｒｉー

draw 1111
draw 2101
draw 2101
draw 1111
draw 3100
draw 2101
reveal water
reveal market3
place 1210 -1,0
draw 3001
place 1111 0,-1
fill water -1,-1
"""
HEADERS, MOVES = CLEAN.split("\n\n")
WIDE = {c: c + 0xFEE0 for c in range(0x21, 0x7F)} | {0x20: 0x3000}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("shift_jis"),
        CLEAN.upper().replace("ＭＡＲＩ", "Ｍａｒｉ"),
        CLEAN.replace("\n", " \t\n\n  "),
        CLEAN.replace("\n", " # note: good\n"),
        CLEAN.removeprefix("format: 1\n").rstrip(),
        "金曜のカカオ: 第2戦\n" + CLEAN,
        CLEAN.replace("cacao", "カカオ").replace(": 2", "：２人").replace(", ", "、"),
        HEADERS + "\n" + MOVES.replace(" ", " \t ").replace(",", ", "),
        HEADERS + "\n" + MOVES.translate(WIDE),
        HEADERS + "\n" + MOVES.replace("-", "ー").replace(",", "、"),
        (HEADERS + "\n" + MOVES.replace("-", "−")).encode("shift_jis"),
        "Game: Friday night\n" + CLEAN + "result: 太郎",
        CLEAN.replace("ー\n", "ー,\nhands: known\n"),
    ],
    ids=range(19),
)
def test_reads_like_the_clean_file(content):
    record = jt.parse_record(content)
    assert record.moves == MOVES.splitlines()
    assert record.names == ["太郎", "Ｍａｒｉー"]
    assert not record.guessed


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("0,-1", "3,0"), "line 16: A worker tile must lie beside a jungle tile"),
        (CLEAN.replace("format: 1", "format: 2"), 'line 1: the format "2" is not known'),
        (CLEAN.replace("cacao", "chess"), "line 2: game: must be one of"),
        (CLEAN.replace("players: 2", "players: 7"), "line 3: players: must be a whole number"),
        (
            CLEAN.replace("players: 2", "players: 2\nboard: islet"),
            'line 4: options: "board" is not',
        ),
        (CLEAN.replace("players: 2", "players: 2\nwrok: auto"), 'line 4: "wrok" is not a header'),
        (
            CLEAN.replace("players: 2", "game: papua"),
            'line 3: the header "game:" is already on line 2',
        ),
        (CLEAN.replace("players: 2\n", ""), 'the header "players:" is missing'),
        (CLEAN.replace("太郎", "a, b"), "line 4: names: may have at most 2"),
        (CLEAN + "work: manual", 'line 18: the header "work:" must come before the moves'),
        ("position: {", "line 1: the position is not JSON"),
        ("position: " + "[" * 50, "line 1: the position is not JSON"),
        ("position: " + "[" * 9000, "line 1: the JSON is nested more than 50 deep"),
        ('position: {"game": "papua"}', "line 1: players: this field is missing"),
        ("", 'the header "game:" is missing'),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0", "this is not a text file"),
        (CLEAN + "#" * 5_000_000, "the file is over 5 MB"),
        ("famly: true\n" + CLEAN, 'line 1: "famly" is not a header'),
    ],
    ids=range(18),
)
def test_an_error_names_file_line_and_rule(tmp_path, content, message):
    file = tmp_path / "game.txt"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(ValueError, match=re.escape(f"{file}: {message}")):
        jt.read_record(file)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.text() | st.text(' ",、#\\\n:a'), min_size=2, max_size=2), st.text(max_size=30))
def test_any_name_or_title_stays_text(names, title):
    read = jt.parse_record(jt.Record("cacao", 2, names=names, title=title).text().encode())
    assert (read.names, read.title, read.moves) == (names, title, [])


def test_saving_leaves_one_whole_file(tmp_path):
    jt.parse_record(CLEAN).save(tmp_path / "game.txt")
    assert [file.name for file in tmp_path.iterdir()] == ["game.txt"]
    assert jt.read_record(tmp_path / "game.txt") == jt.parse_record(CLEAN)


def without_draws(moves):
    return [move for move in moves if not move.startswith("draw")]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("length", [25, 70, 400])
@pytest.mark.parametrize("hidden", ["left out", "all", "some"])
def test_unknown_draws_are_guessed(players, length, hidden):
    for seed in range(15):
        rng = random.Random(seed)
        *steps, (end, _) = walk(("cacao", players, {}), seed, limit=length)
        moves = [move for _, move in steps]
        share = 0.5 if hidden == "some" else 1
        typed = ["draw ?" if m.startswith("draw") and rng.random() < share else m for m in moves]
        typed = without_draws(typed) if hidden == "left out" else typed
        record = jt.parse_record(jt.Record("cacao", players, moves=typed).text(), rng=rng)
        assert record.guessed
        assert without_draws(record.moves) == without_draws(moves)
        assert (
            all(t in ("draw ?", m) for t, m in zip(typed, record.moves, strict=False))
            or hidden == "left out"
        )
        assert record.state().scores == end.scores


def test_a_seat_gets_the_tiles_it_plays_earliest_first():
    typed = "\n".join(without_draws(CLEAN.splitlines()))
    deals = {tuple(jt.parse_record(typed, rng=random.Random(s)).moves[:6]) for s in range(20)}
    assert {(deal[0], deal[3]) for deal in deals} == {("draw 2101", "draw 1111")}
    assert len(deals) > 5


def test_a_tile_played_twice_is_an_error_on_its_line():
    lines = ["game: cacao", "players: 2", "reveal sun", "reveal water"]
    lines += ["place 3100 -1,0", "place 1111 2,1", "keep 0", "place 0310 1,2"]
    with pytest.raises(ValueError, match="line 7: No tile in the hand"):
        jt.parse_record("\n".join(line for line in lines if line != "keep 0"))


@pytest.mark.parametrize("first", range(8, 40, 3))
def test_a_start_position_may_hide_hands(first):
    *steps, (end, _) = walk(("cacao", 3, {}), 1)
    moves = ["draw ?" if move.startswith("draw") else move for _, move in steps[first:]]
    start = steps[first][0].view(None).position()
    record = jt.parse_record(jt.Record("cacao", 3, position=start, moves=moves).text())
    assert record.guessed
    assert record.state().position() == end.position()


@pytest.mark.parametrize("places", ["places: 3, 1, 2", "順位：３位、１位、２位", "Places = 3 1 2"])
def test_places_end_a_game_above_or_below_the_moves(places):
    head, moves = "game: papua\nplayers: 3", "roll 6\nroll 2\nroll 3\nroll 4\nmove pot ＃代打"
    for text in (f"{head}\n{places}\n{moves}", f"{head}\n{moves}\n{places}"):
        record = jt.parse_record(text)
        assert (record.winners, record.state().winners, record.stand_ins) == ([1], None, (4,))
        assert jt.parse_record(record.text()) == record
    for wrong in ("1, 2", "1, 2, 4", "first, second, third"):
        with pytest.raises(ValueError, match=r"line 3.*places"):
            jt.parse_record(f"{head}\nplaces: {wrong}")


def test_guessing_an_encoding_takes_no_memory_for_each_word():
    content = ("a\nあ\n" * 800_000).encode()
    files.decode("あ".encode())  # its imports are not the file's cost
    tracemalloc.start()
    try:
        assert files.decode(content).text.startswith("a\nあ")
        assert tracemalloc.get_traced_memory()[1] < 8 * len(content)
    finally:
        tracemalloc.stop()
