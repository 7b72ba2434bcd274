import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from subprocess import PIPE

import pytest

import jungletable as jt
from testkit.games import CASES
from tests.cli.running import jungletable, refused


@pytest.fixture
def played(tmp_path):
    game = CASES["cacao"]["games"][0]
    record = jt.Record("cacao", 2, moves=game["moves"], names=["[bold]\x1b[2J", "花子"])
    record.save(tmp_path / "game.txt")
    return tmp_path / "game.txt", game, record


def test_replay_as_json(played):
    file, game, record = played
    assert json.loads(jungletable("replay", file, "--json").stdout) == {
        "position": record.state().position(),
        "winners": game["winners"],
        "scores": game["scores"],
    }


def test_replay_shows_names_as_text_in_either_language(played):
    english = jungletable("replay", played[0]).stdout
    assert "[bold]\\x1b[2J" in english
    assert "All 94 moves are legal." in english
    assert "の勝ちです。" in jungletable("replay", played[0], JUNGLETABLE_LANG="ja").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "missing.txt"], "missing.txt does not exist"),
        (["replay", "."], "cannot be read"),
        (["replay"], "Missing argument"),
        (["dance"], "No such command"),
        (["play", "chess"], "game: must be one of"),
        (["play", "cacao", "human", "genius"], "seats: must be one of"),
        (["play", "papua", "-o", "islet"], "written like board=islet"),
        (["play", "papua", "-o", "board=scccccooos"], "furthest space"),
        (["serve", "--port", "99999"], "--port"),
        (["serve", "--port", "0", "--db", "club.db"], "--db: must be a SQLAlchemy URL"),
    ],
)
def test_bad_input(tmp_path, arguments, message):
    assert message in refused(jungletable(*arguments, cwd=tmp_path))


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refused(jungletable("serve", "--port", port))


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    done = jungletable("serve", "--port", 0, "--db", f"sqlite:///{tmp_path}/file/club/tables.db")
    assert "cannot be written" in refused(done)


def test_a_file_that_is_no_database_is_left_alone(played):
    before = played[0].read_bytes()
    done = jungletable("serve", "--port", 0, "--db", f"sqlite:///{played[0]}")
    assert "not a database" in refused(done)
    assert played[0].read_bytes() == before


def test_a_newer_database_is_left_alone(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    assert "newer jungletable" in refused(
        jungletable("serve", "--port", 0, "--db", f"sqlite:///{file}")
    )
    assert file.read_bytes() == before


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_a_whole_game_by_numbers(tmp_path, game):
    done = jungletable("play", game, "--seed", 1, typed="1\n" * 400, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert jt.read_record(tmp_path / "1").state().winners  # the last 1 named the file


def test_a_wrong_move_undo_save_and_resume(tmp_path):
    typed = "place 1111 9,9\n999\nsave a.txt\n1\nundo\nsave b.txt\nsave a.txt\n２\nquit\n"
    done = jungletable("play", "cacao", "human", "easy", "--seed", 1, typed=typed, cwd=tmp_path)
    for said in ("9,9 is a jungle square", "numbered 1 to", "a.txt cannot be written: it exists"):
        assert said in done.stdout
    assert (tmp_path / "a.txt").read_text() == (tmp_path / "b.txt").read_text()
    (left,) = tmp_path.glob("cacao-*.txt")  # quitting saved the game
    before = jt.read_record(left)
    jungletable("play", "--resume", left, typed="1\nsave\nquit\n", cwd=tmp_path)
    after = jt.read_record(left)
    assert after.seats == ["human", "easy"]
    assert after.moves[: len(before.moves)] == before.moves != after.moves


def test_no_file_name_loses_the_game(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    typed = f"1\nsave ~nobody-here/x\nsave {'あ' * 90}\nsave pipe\nsave no/folder\nquit\n"
    done = jungletable("play", "カカオ", "--seed", 1, typed=typed, cwd=tmp_path)
    assert done.stdout.count("cannot be written") == 4
    assert (tmp_path / "pipe").is_fifo()
    assert len(list(tmp_path.glob("cacao-*.txt"))) == 1


def test_closing_the_terminal_saves_the_game(tmp_path):
    command = [sys.executable, "-u", "-m", "jungletable", "play", "cacao", "--seed", "1"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=tmp_path) as process:
        print(1, file=process.stdin, flush=True)
        assert any("Normal (B) placed" in line for line in process.stdout)
        process.send_signal(signal.SIGHUP)
        process.wait(60)
    (left,) = tmp_path.iterdir()
    assert any(move.startswith("place") for move in jt.read_record(left).moves)


def test_a_typed_record_is_not_overwritten_and_guesses_stay_unknown(tmp_path):
    typed = "game: cacao\nplayers: 2\nreveal sun # lucky\nreveal water\n"
    (tmp_path / "typed.txt").write_text(typed)
    jungletable("play", "--resume", "typed.txt", typed="save\nquit\n", cwd=tmp_path)
    assert (tmp_path / "typed.txt").read_text() == typed
    (saved,) = tmp_path.glob("cacao-*.txt")
    assert saved.read_text().count("draw ?") == 6


def test_two_people_hand_the_keyboard_over(tmp_path):
    done = jungletable(
        "play", "cacao", "human", "human", "--seed", 1, typed="1\n" * 4, cwd=tmp_path
    )
    assert "Pass the keyboard to Player B" in done.stdout
    assert "? ? ?" in done.stdout


@pytest.mark.parametrize(
    ("language", "shown"), [("en", "Cart: "), ("ja", "トロッコ：")], ids=["en", "ja"]
)
def test_a_game_with_modules_is_played_saved_and_replayed(tmp_path, language, shown):
    deck = "deck=1111,1111,1111,1111,2101,2101,2101,2101,2101,2020,4000"
    arguments = ["cacao", "human", "random", "--seed", 1, "-o", "modules=huts,gems,workers"]
    settings = {"cwd": tmp_path, "JUNGLETABLE_LANG": language}
    played = jungletable(
        "play", *arguments, "-o", deck, typed="1\n" * 12 + "save g.txt\n", **settings
    )
    assert played.returncode == 0 and shown in played.stdout
    assert "modules: huts gems workers\ndeck: 1111 1111" in (tmp_path / "g.txt").read_text()
    assert shown in jungletable("replay", "g.txt", **settings).stdout


def test_bench_takes_a_games_options():
    done = jungletable("bench", "--seconds", 0.01, "--players", 4, "-o", "modules=big")
    assert done.stdout.splitlines()[::4] == ["Cacao, 4 players, on one core:"]
    assert "not a module" in refused(jungletable("bench", "cacao", "-o", "modules=hats"))


def test_bench_reports_both_games():
    lines = jungletable("bench", "--seconds", 0.02).stdout.splitlines()
    assert [line.split(",")[0] for line in lines[::4]] == ["Cacao", "Papua"]
    assert all(float(line.split()[0].replace(",", "")) > 0 for line in lines if line[0] == " ")


@pytest.mark.parametrize(
    "arguments",
    ["replay", "paly", "arena --gmes 3", "serve --port x", "serve --port", "replay a b"],
)
def test_usage_errors_are_in_japanese_too(arguments):
    line = refused(jungletable(*arguments.split(), JUNGLETABLE_LANG="ja"))
    assert re.search("[ぁ-ん]", line)
    assert not re.search("Missing|No such|Invalid|requires|unexpected", line)
