"""What is built as plain JSON has exactly the shapes from which the page's types are made."""

import json
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from jungletable.games import GAMES
from jungletable.games.cacao.formats import schemas as cacao
from jungletable.games.papua.formats import schemas as papua
from jungletable.study import schemas, teaching
from jungletable.study.analysis_board import Board
from testkit.games import CASES, MODULE_SETUPS, SETUPS, table_id, walk

SHAPES = {
    "cacao": (cacao.CacaoPosition, cacao.CacaoDetails, list[cacao.CacaoEvent]),
    "papua": (papua.PapuaPosition, papua.PapuaDetails, list[papua.PapuaEvent]),
}
CARDS = {
    "lessons": schemas.LessonCard,
    "tactics": schemas.TacticCard,
    "puzzles": schemas.PuzzleCard,
}
adapter = cache(TypeAdapter)


def fits(shape, value):
    """Pydantic drops a key that the shape lacks, unless the shape may be extended."""
    text = json.dumps(value)
    found = adapter(shape).validate_json(text, strict=True)
    keys = getattr(shape, "__annotations__", None)
    return found == json.loads(text) and (keys is None or found.keys() <= keys.keys())


@pytest.mark.parametrize("table", [*SETUPS, *MODULE_SETUPS], ids=table_id)
def test_positions_details_and_events(table):
    position, details, events = SHAPES[table[0]]
    for state, move in walk(table, 1):
        assert fits(position, state.position()) and fits(position, state.view(None).position())
        assert fits(details, game_of(state).details(kernel_of(state)))
        assert not move or fits(events, state.events(move))


def test_the_pads_result():
    seat = {"gold": 3, "cacao": 0, "sun": 1, "water": 2, "gems": 1, "masks": [], "huts": ["hermit"]}
    pad = {"modules": "huts gems", "temples": [], "seats": [seat, seat | {"huts": []}]}
    assert fits(cacao.PadResult, teaching.use_tool("cacao", "pad", pad))


@pytest.mark.parametrize("game", GAMES)
def test_the_analysis_board(game):
    played = CASES[game]["games"][0]
    options = played.get("options", {})
    record = jt.Record(game, played["players"], options=options, moves=played["moves"][:30])
    assert fits(schemas.Board, Board(record, None, Random(1)).json())


@pytest.mark.parametrize("kind", CARDS)
@pytest.mark.parametrize("game", GAMES)
def test_cards_and_exercises(game, kind):
    listed = teaching.cards(game, kind, "en")
    assert fits(list[CARDS[kind]], listed["cards"])
    assert fits(list[schemas.WithdrawnPuzzle], listed["withdrawn"])
    for card in listed["cards"][::7]:
        start = teaching.attempt(game, kind, card["number"], [], "en")
        for moves in ([], start["answer"], start["legal_moves"][:1]):
            assert fits(schemas.Exercise, teaching.attempt(game, kind, card["number"], moves, "en"))
