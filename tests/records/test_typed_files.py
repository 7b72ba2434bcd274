"""One small file for each way in which people save and type records and positions."""

import json
import pickle
import random
import re
from pathlib import Path

import numpy as np
import pytest

import jungletable as jt
from tests.cli.running import jungletable, refused

TYPED = Path(__file__).parents[1] / "cases" / "typed"
AS_CLEAN = [
    "clean.txt",
    "option-above-game.txt",
    "japanese-headers.txt",
    "no-break-space-1252.txt",
    "direction-marks.txt",
    "quoted-mail.txt",
    "code-fence.txt",
    "numbered.txt",
    "turn-a-line.txt",
    "spreadsheet.csv",
]


@pytest.mark.parametrize("name", AS_CLEAN)
def test_reads_as_the_clean_file(name):
    record = jt.read_record(TYPED / name)
    assert (record.options["board"], record.state().scores) == ("islet", [4, 5, 0])
    assert record.moves == jt.read_record(TYPED / "clean.txt").moves


@pytest.mark.parametrize("name", ["japanese-headers.txt", "names-dots.txt", "names-tabs.txt"])
def test_names_are_parted_so_that_each_seat_has_one(name):
    assert len(jt.read_record(TYPED / name).names) == 3


@pytest.mark.parametrize(
    ("name", "names", "encoding"),
    [
        ("names-windows-1252.txt", ["Jörg", "Björn", "Céline"], "Windows-1252"),
        ("names-shift-jis.txt", ["田中", "佐藤", "あき"], "Shift_JIS"),
        ("names-euc-jp.txt", ["田中", "佐藤", "あき"], "EUC-JP"),
    ],
)
def test_names_keep_their_letters_and_a_guess_is_told(name, names, encoding, caplog):
    given = jt.read_record(TYPED / name, encoding=encoding)
    assert (given.names, given.assumed_encoding, caplog.text) == (names, None, "")
    guessed = jt.read_record(TYPED / name)
    assert (guessed.names, guessed.assumed_encoding) == (names, encoding)
    assert f"{name} was read as {encoding}" in caplog.text


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *((names, "cp1252") for names in ("Müller", "Zoë, André", "Søren, Åsa, O’Neil", "Weiß")),
        *((names, "euc_jp") for names in ("太郎", "加藤, 吉田", "さくら, ケン")),
        ("田中, あき", "iso2022_jp"),
    ],
)
def test_other_encodings_of_a_few_names(names, encoding):
    text = f"game: papua\nplayers: 3\nnames: {names}\n" + "# a long game\n" * 300
    assert jt.parse_record(text.encode(encoding)).names == names.split(", ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_no_guess(encoding):
    record = jt.parse_record("game: cacao\nplayers: 2\nnames: é, 林\n".encode(encoding))
    assert (record.names, record.assumed_encoding) == (["é", "林"], None)


@pytest.mark.parametrize("line", ["roll\u30006", "roll ６", "roll 6 ＃ ①"])
def test_one_wide_sign_in_shift_jis(line):
    assert jt.parse_record(f"game: papua\nplayers: 3\n{line}\n".encode("cp932")).moves == ["roll 6"]


def test_the_terminal_names_a_guess_in_one_line(tmp_path):
    done = jungletable("replay", TYPED / "names-euc-jp.txt", "--json", JUNGLETABLE_LANG="ja")
    (note,) = done.stderr.splitlines()
    assert "EUC-JP と推定" in note and "--encoding" in note and json.loads(done.stdout)
    (file := tmp_path / "bad.txt").write_bytes((TYPED / "names-euc-jp.txt").read_bytes() + b"x")
    assert "bad.txt: read as EUC-JP: line " in refused(jungletable("replay", file))


def test_an_option_above_the_game_counts():
    assert jt.read_record(TYPED / "family-above-game.txt").options["family"] is True


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("chat-log.txt", 'line 1: "'),
        ("own-draws-only.txt", 'Write "draw ?" for each of the rivals\' draws'),
        ("position-option-outside.json", "family"),
        ("position-square-twice.json", '"1,1"'),
    ],
)
def test_the_message_names_the_cause(name, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        jt.read_record(TYPED / name)


def test_positions_as_people_and_programs_write_them():
    assert jt.read_record(TYPED / "position-curly-quotes.json").position
    laid = jt.read_record(TYPED / "position-edges-number.json").state().position()["workers"]
    assert "1111" in [tile["edges"] for tile in laid.values()]
    printed = json.loads((TYPED / "replay-output.json").read_text())["position"]
    assert jt.read_record(TYPED / "replay-output.json").state().position() == printed


def test_an_encoding_can_be_named(tmp_path):
    file = tmp_path / "game.txt"
    file.write_bytes("game: cacao\nplayers: 2\nnames: 田中, 佐藤\n".encode("euc-jp"))
    assert jt.read_record(file, encoding="euc-jp").names == ["田中", "佐藤"]
    assert "田中" in jungletable("replay", file, "--encoding", "euc-jp").stdout
    assert "not a text file in utf-8" in refused(jungletable("replay", file, "--encoding", "utf-8"))
    assert "not the name of an" in refused(jungletable("replay", file, "--encoding", "japanese"))
    with pytest.raises(ValueError, match="not the name of an"):
        jt.read_record(file, encoding="punycode")
    text = "game: cacao\nplayers: 2\nnames: 髙橋, ①\n".encode("cp932")
    assert jt.parse_record(text, encoding="Shift_JIS").names == ["髙橋", "①"]


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        ("a" + "\u0301\u0316" * 40_000, "at most 20000 letters"),
        ("\ufdfa" * 1_600_000, "at most 20000 letters"),
        ("x\n" * 2_400_000, "line 3"),
    ],
    ids=["combining marks", "ligatures", "many lines"],
)
def test_a_huge_file_is_refused_at_its_first_fault(tail, message):
    with pytest.raises(ValueError, match=message):
        jt.parse_record("game: papua\nplayers: 3\n" + tail)


def test_numpy_deals_the_unknown_tiles():
    text = "game: cacao\nplayers: 2\nreveal sun\nreveal water\n"
    one, two = (jt.parse_record(text, rng=np.random.default_rng(1)) for _ in range(2))
    assert one.guessed and one.moves == two.moves


def test_the_richest_position_can_be_played_on_and_read_back():
    rng, state = random.Random(1), jt.new_game("cacao", 2)
    while state.to_move == jt.CHANCE:
        state.play_chance(rng)
    position = state.position()
    for seat in position["seats"]:
        seat["gold"] = 1_000_000
    state = jt.load_position(position)
    while state.to_move is not None:
        if state.to_move == jt.CHANCE:
            state.play_chance(rng)
        else:
            state.play(rng.choice(state.legal_moves()))
        assert pickle.loads(pickle.dumps(state)).position() == state.position()
    assert max(seat["gold"] for seat in state.position()["seats"]) > 1_000_000


@pytest.mark.parametrize("method", ["legal_moves", "copy", "position", "chances"])
def test_a_state_that_was_never_initialised_raises(method):
    with pytest.raises((AttributeError, TypeError)):
        getattr(jt.State.__new__(jt.State), method)()


@pytest.mark.parametrize("encoding", ["cp932", "utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "names", ["太郎", "髙橋", "加藤, 吉田", "渡辺, 伊藤, 中村", "あき", "ﾀﾛｳ", "林"]
)
def test_a_few_japanese_letters_are_enough(names, encoding):
    text = f"game: papua\nplayers: 3\nnames: {names}\n\nroll 6\nroll 2\n"
    assert jt.parse_record(text.encode(encoding)).names == names.split(", ")
