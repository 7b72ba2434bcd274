"""Lessons, articles and the score pad, all through the engine."""

import re

import pytest

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from jungletable.games import GAMES
from jungletable.games.cacao.modules.box import MODULES
from jungletable.games.cacao.modules.hut_tiles import FACES
from jungletable.games.cacao.rules import tiles
from jungletable.study.articles import NAMES, article
from jungletable.study.figures import figure_at, figures_of, start_of
from jungletable.study.lessons import LEARNER, lessons_of
from jungletable.support.fields import Field
from jungletable.support.messages import LANGUAGES, say, texts_in
from testkit.games import SETUPS, walk

LESSONS = [lesson for game in GAMES.values() for lesson in lessons_of(game)]
TAGS = r"<(p|[uo]l|li|t[rhd])\b"
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def endings(lesson, moves=()):
    """Every way in which a try can end."""
    found = lesson.attempt(moves, "en")
    if found["verdict"]:
        yield moves, found
    for move in [] if found["verdict"] else found["legal_moves"]:
        yield from endings(lesson, (*moves, move))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda one: f"{one.game.name}-{one.data['id']}")
def test_a_lesson_can_be_solved_and_each_of_its_explanations_can_be_met(lesson):
    state, events = lesson.start(), []
    for move in lesson.solution():
        assert state.to_move == LEARNER
        events += state.events(move)
        state.play(move)
    for wanted in lesson.data["goal"]:
        assert any(wanted.items() <= event.items() for event in events)
    texts = [lesson.data["done"], lesson.data["miss"], *lesson.data.get("tries", [])]
    assert {found["said"] for _, found in endings(lesson)} == {text["en"] for text in texts}
    assert lesson.attempt(lesson.solution(), "ja")["verdict"] == "solved"
    for text in [*texts, *(lesson.data[key] for key in ("title", "text", "task"))]:
        assert text["en"].isprintable() and not text["ja"].isascii()


def test_the_first_lesson_asks_nothing_about_selling():
    assert all(len(moves) == 1 for moves, _ in endings(LESSONS[0]))


def conditions(section, block):
    return section.get("when"), block.get("when"), block.get("module")


@each_game
@pytest.mark.parametrize("name", NAMES)
def test_an_article_has_the_same_parts_in_both_languages(game, name):
    english, japanese = (
        [
            [
                (block["kind"], (conditions(section, block), re.findall(TAGS, block["html"])))
                for block in section["blocks"]
            ]
            for section in article(game, name, language)["sections"]
        ]
        for language in LANGUAGES
    )
    assert english == japanese
    kinds = {kind for section in english for kind, _ in section}
    pictures = {"figure", "legend"}
    wanted = {"rules": {"ruling", *pictures}, "sheet": pictures, "crib": {"legend"}}
    assert kinds >= wanted.get(name, {"text"})
    for language in LANGUAGES:
        # Markdown leaves `**` as it is between Japanese punctuation and a letter.
        text = str(article(game, name, language))
        assert "**" not in text and ("<li>" in text or name in ("cards", "questions"))


@each_game
@pytest.mark.parametrize("name", ["cards", "questions"])
def test_each_card_and_question_is_a_paragraph_and_a_picture(game, name):
    for section in article(game, name, "en")["sections"]:
        assert [block["kind"] for block in section["blocks"]] == ["text", "figure"]


@each_game
def test_a_barred_figure_is_refused_for_the_reason_that_it_settles(game):
    for figure in figures_of(game).values():
        if "barred" in figure:
            with pytest.raises(jt.IllegalMove) as refusal:
                start_of(game, figure).play(figure["barred"])
            assert refusal.value.code in figure["settles"]
        assert set(figure.get("settles", [])) <= set(texts_in("en"))


@pytest.mark.parametrize(
    ("name", "seat", "after"),
    [
        ("empty-edge", 0, {"cacao": 0}),
        ("opposite", 1, {"gold": 1}),
        ("rival-works", 1, {"gold": 6}),
        ("works-once", 0, {"gold": 2}),
        ("works-once", 1, {"gold": 0}),
        ("full-store", 0, {"cacao": 5}),
    ],
)
def test_a_figure_shows_what_its_caption_says(name, seat, after):
    frames = figure_at(GAMES["cacao"], f"figure:{name}")["frames"]
    assert after.items() <= frames[-1]["position"]["seats"][seat].items()


def test_the_figures_of_a_tie_a_forced_move_and_an_own_hit_are_true():
    (temple,) = figure_at(GAMES["cacao"], "figure:temple-tie")["frames"][1]["details"][
        "temples"
    ].values()
    assert temple == {"workers": [2, 2], "gold": [3, 3]}
    papua = GAMES["papua"]
    assert start_of(papua, figures_of(papua)["must-move"]).legal_moves() == ["move 9-10"]
    for name, kind in (("must-move", "caught"), ("own-hit", "hit")):
        events = figure_at(papua, f"figure:{name}")["events"]
        assert [event["seat"] for event in events if event["type"] == kind] == [0]


def test_the_checklist_takes_out_what_the_rules_say():
    def set_up(**given):
        return GAMES["cacao"].page.tools["set-up"](Field(given))

    two, four = set_up(players=2), set_up(players=4, modules="gems watering")
    singles = dict.fromkeys(("market3", "mine1", "water", "sun", "temple"), 1)
    assert two["jungle"] == {"removed": {"plantation1": 2} | singles, "added": {}, "count": 21}
    assert two["workers"] == {"removed": {}, "added": {}, "count": 11}
    assert four["workers"]["removed"] == {"1111": 1, "2101": 1}
    assert four["jungle"]["removed"] == {"plantation1": 1, "plantation2": 2, "temple": 5}
    assert four["jungle"]["added"] == {"watering": 3, "gemmine": 5}
    assert [*four["start"].values()] == ["plantation1", "water"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_count_cacaos_tiles_as_the_engine_does(language):
    blocks = article(GAMES["cacao"], "rules", language)["sections"][1]["blocks"]
    workers = [count for shape in zip(*tiles.WORKER_BOX.values(), strict=True) for count in shape]
    jungle = [count for tile in tiles.JUNGLE[1:11] for count in (tile.copies_for_two, tile.copies)]
    assert [*map(int, re.findall(r"<td>(\d+)</td>", str(blocks)))] == workers + jungle


def test_each_module_has_a_lesson_that_is_played_with_it():
    lessons = lessons_of(GAMES["cacao"])
    modules = [lesson.card("en").get("module") for lesson in lessons]
    assert modules == [None] * 8 + list(MODULES)
    assert [lesson.start().position()["options"].get("modules") for lesson in lessons] == modules


@pytest.mark.parametrize("name", ["rules", "sheet"])
def test_each_module_has_a_section_and_no_condition_is_misspelt_or_shown(name):
    sections = article(GAMES["cacao"], name, "en")["sections"]
    named = [section["when"][0] for section in sections if "when" in section]
    assert sorted(set(named) - {"expansion"}) == sorted([*MODULES, "big"])
    for section in sections:
        for block in section["blocks"]:
            assert {word.lstrip("!") for word in block.get("when", [])} <= set(named)
            assert "{" not in section["title"] + block["html"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_pair_the_huts_faces_as_the_engine_does(language):
    sections = article(GAMES["cacao"], "rules", language)["sections"]
    huts = next(section for section in sections if section.get("when") == ["huts"])
    cells = re.findall(r"<td>(.+)</td>", huts["blocks"][-1]["html"])
    assert cells == [say(language, f"cacao.hut.{hut}") for faces in FACES for hut in faces]


def pad(seats, temples):
    blank = {"gold": 0, "cacao": 0, "sun": 0, "water": 3}
    return GAMES["cacao"].page.tools["pad"](
        Field({"seats": [blank | seat for seat in seats], "temples": temples})
    )


def test_the_pad_agrees_with_whole_games():
    for seed in range(12):
        state, _ = list(walk(("cacao", 2 + seed % 3, {}), seed))[-1]
        temples = game_of(state).details(kernel_of(state))["temples"].values()
        found = pad(state.position()["seats"], [temple["workers"] for temple in temples])
        assert (found["scores"], found["winners"]) == (state.scores, state.winners)


def test_the_pad_settles_ties():
    assert pad([{}, {}, {}], [[2, 2, 1], [3, 1, 1]])["scores"] == [9, 4, 1]
    assert pad([{"gold": 5}, {"gold": 5, "cacao": 1}], [])["winners"] == [1]
    assert pad([{"gold": 5}, {"gold": 4, "sun": 1}], [])["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("seats", "temples", "field"),
    [
        ([{}], [], "seats"),
        ([{}, {"gold": "x"}], [], r"seats\[1\].gold"),
        ([{}, {}], [[7, 7]], r"temples\[0\]"),
        ([{}, {}], [[0, 0]] * 5, "temples"),
    ],
)
def test_the_pad_names_a_bad_field(seats, temples, field):
    with pytest.raises(jt.Refusal, match=f"^{field}: "):
        pad(seats, temples)


@pytest.mark.parametrize("table", SETUPS, ids=str)
def test_the_first_event_of_a_preview_holds_the_moves_fields(table):
    """The page reads a move's fields there, in place of parsing its text."""
    for state, move in list(walk(table, 0))[:150]:
        if move and state.to_move != jt.CHANCE:
            game = game_of(state)
            for legal, events in game.previews(kernel_of(state.view(state.to_move))).items():
                assert game.page.tools["write-move"](Field(events[0])) == legal


def test_the_editor_ends_a_turn_in_a_position_that_cannot_be_played():
    seats = [{"gold": -1}, {"hand": ["1111"], "deck": ["3100", "2101"]}]
    position = {"turn": 1, "phase": "fill", "display": [], "pile": ["sun"] * 3, "seats": seats}
    assert GAMES["cacao"].page.tools["end-turn"](Field(position)) == {
        "turn": 0,
        "display": ["sun", "sun"],
        "pile": ["sun"],
        "seats": [{"gold": -1}, {"hand": ["1111", "3100"], "deck": ["2101"]}],
    }
    with pytest.raises(jt.Refusal, match=r"^turn: "):
        GAMES["cacao"].page.tools["end-turn"](Field(position | {"turn": 2}))
