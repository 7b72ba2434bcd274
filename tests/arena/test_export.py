"""`jungletable export`."""

import numpy as np
import pytest

from jungletable.arena.lineup import lineup
from jungletable.arena.match import Match
from jungletable.envs.encoding import Encoding
from tests.cli.running import jungletable, refused


@pytest.fixture
def export(tmp_path):
    return lambda words: jungletable("export", *words.split(), cwd=tmp_path)


def test_the_arrays_hold_the_games(export, tmp_path):
    assert "from 4 games" in export("cacao normal random --out a.npz --games 4 --jobs 2").stdout
    arrays, encoding = dict(np.load(tmp_path / "a.npz")), Encoding("cacao")
    match, row, deals = (
        Match("cacao", tuple(lineup(["normal", "random"], 0.1, None, None)), 1),
        0,
        [],
    )
    for number in range(4):
        record = match.play_unpaired(number).record
        state, end = record.start(), record.state()
        assert record.seats.index("normal") == number % 2
        deals.append(tuple(record.moves[:8]))
        for move in record.moves:
            if state.to_move >= 0 and len(state.legal_moves()) > 1:
                view = state.view(state.to_move)
                assert (arrays["observations"][row] == encoding.observation(view)).all()
                assert (arrays["masks"][row] == encoding.mask(view)).all()
                assert encoding.move(view, arrays["actions"][row]) == move
                assert (arrays["seats"][row], arrays["games"][row]) == (view.seat, number)
                assert arrays["wins"][row] == (view.seat in end.winners)
                assert arrays["scores"][row].tolist() == end.scores
                row += 1
            state.play(move)
    assert {len(array) for array in arrays.values()} == {row} and len(set(deals)) == 4


def test_one_bot_fills_every_seat_and_nothing_is_overwritten_unasked(export, tmp_path):
    (file := tmp_path / "a.npz").write_text("earlier games")
    words = "papua easy --players 5 -o board=islet --out a.npz --games 2 --jobs 1"
    assert "--overwrite" in refused(export(words)) and file.read_text() == "earlier games"
    export(f"{words} --overwrite")
    assert set(np.load(file)["seats"]) == set(range(5))
    assert [file.name for file in tmp_path.iterdir()] == ["a.npz"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("cacao easy --out a.txt", ".npz"),
        ("cacao easy --out nowhere/a.npz", "cannot be written"),
        ("cacao easy easy --players 3 --out a.npz", "BOTS"),
        ("cacao easy mine:Broken --out a.npz --jobs 1", "ZeroDivisionError"),
    ],
)
def test_bad_input(export, tmp_path, words, message):
    (tmp_path / "mine.py").write_text("class Broken:\n def choose(self, view): return 1 / 0\n")
    assert message in refused(export(words)) and not list(tmp_path.glob("*.npz"))
