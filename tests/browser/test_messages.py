"""The page's texts: none missing, none unused. Needs no browser."""

import re
from pathlib import Path

import jungletable
from jungletable.games import GAMES
from jungletable.study.lessons import lessons_of
from jungletable.study.puzzles import puzzles_of
from jungletable.study.tactics import examples_of
from jungletable.support.messages import LANGUAGES, PLACEHOLDER, catalogue, say

WEB = Path(jungletable.__file__).parent / "web"
SOURCE = "".join(
    path.read_text("utf-8") for path in WEB.rglob("*.js") if "vendor" not in path.parts
)
TEXTS = {key: texts for key, texts in catalogue().items() if key.startswith("page.")}

# Keys that the page puts together from a name, with every name that it can meet.
FAMILIES = {
    "page.colour": "red blue purple white green yellow",
    "page.place": "play learn real_table me",
    "page.cacao.came_up": "reveal hut gem",
    "page.cacao.crib": "plantation market mine water sun temple",
    "page.cacao.taken_from": "place overbuild fill map",
    "page.cacao.set_up": "villages workers_out workers_in hand jungle_out jungle_in start "
    "start_with_emperor map huts gems supply",
    "page.first": "cacao_place cacao_fill cacao_rival cacao_harvest cacao_sell cacao_dig "
    "cacao_water cacao_sun cacao_temple cacao_overbuild cacao_map cacao_irrigate cacao_cook "
    "cacao_sell_bars cacao_build cacao_gems cacao_mask cacao_tree cacao_emperor "
    "papua_leave papua_single papua_block papua_solo papua_hit papua_caught papua_pass",
    "page.real.follow_note": "cacao papua",
    "page.real.bot_note": "cacao papua",
    "page.evenings.tally": "against ahead tied behind",
    "page.evenings.column": "date number game expansions name place score ours",
    "page.rivals.line": " ".join(name for names in jungletable.RIVALS.values() for name in names),
    "page.rivals.note": "cacao papua",
    "page.link.challenge_note": "cacao papua",
    "page.link.refusal": "cut changed newer too_long",
    "page.deals.note": "cacao papua",
    "page.deals": "place score lead",
    "page.reply": "cacao papua",
    "page.done": "solved helped",
    "page.stock": "gold cacao sun water bars maps",
    "page.request": "takeback standin forfeit reissue",
    "page.resigned": "own clock late_turns gone removed",
    "page.seen": "cacao_place cacao_overbuild cacao_fill cacao_keep papua_canoe "
    "cacao_free_overbuild cacao_map cacao_take cacao_dig",
    "page.answer": "cacao_place cacao_overbuild cacao_fill cacao_keep "
    "cacao_map cacao_take cacao_build cacao_no_build "
    "papua_leave papua_single papua_solo papua_block",
    "page.refusal": " ".join(code for code in catalogue() if f"page.refusal.{code}" in TEXTS)
    + " app.fault app.no_storage",
    "page.app.offline": "checking saving ready unavailable",
    "page.cacao.shape": "1111 2101 3001 3100 2200 2020 3010 4000",
    "page.cacao.editor": "display_mine laid_mine map_mine",
    "page.cacao.fault": "gems_over_box hut_twice mine_too_full no_such_mask set_not_exchanged "
    "store_too_full too_many_gems",
    "page.cacao.pad_count": "hermit roadworker",
    "page.cacao.colour": "r g b w",
    "page.cacao.module_note": "map watering chocolate huts gems tree emperor workers",
    "page.wish": "takeback standin forfeit reissue",
    "page.status": "turn asked rematch late others gathering watching",
    "page.history.result": "won shared lost",
    "page.tournament.place": "1 2 3 4 5 6",
    "page.tournament.places_note": "cacao papua",
    "page.host.status": "waiting playing over closed damaged",
    "page.encoding": "japanese western central cyrillic simplified traditional korean any",
    "page.host.link": "players tournaments",
    "page.host.link_note": "players tournaments",
    "page.host.name_warning": "player guest table tournament",
    "page.home.tournament": "entering playing between over",
    "page.home.removal": "nothing kept guest guest_finished local local_finished alone resign "
    "close leave real link",
    "page.theme": "auto light dark",
    "page.speed": "slow normal fast instant",
    "page.cacao.work": "auto manual",
    "page.cacao.work_note": "auto manual",
    "page.cacao.gain": "cacao gold sun water temples bars maps gems masks",
    "page.cacao.overflow": "cacao sun water",
    "page.cacao.part": "gold temples sun water huts masks gems",
    "page.cacao.counting": "gold temples sun water huts masks gems",
    "page.cacao.effect": "plantation market mine water sun temple "
    "watering kitchen chocmarket tree gemmine",
    "page.cacao.piece": "bars maps map masks cart huts emperor",
    "page.cacao.piece_effect": "bars maps map masks cart huts emperor",
    "page.cacao.hut_effect": "crier hermit roadworker trader farmer shaman monk builder foreman "
    "fountain daughter son wife chief",
    "page.papua.board": "island islet own",
    "page.papua.board_note": "island islet own",
    "page.papua.move": "leave single solo block single_canoe block_canoe",
    "page.papua.would": "hit caught stranded",
    "page.papua.fate": "hit caught stranded",
    "page.papua.space": "s o c g",
    "page.papua.effect": "s o c g",
}


def test_no_text_is_missing_or_unused():
    written = set(re.findall(r'"(page\.[\w.]+)"', SOURCE))
    built = {f"{family}.{name}" for family, names in FAMILIES.items() for name in names.split()}
    assert written | built == set(TEXTS)


def test_every_family_of_keys_is_listed():
    in_code = set(re.findall(r"`(page\.[\w.]+)\.\$\{", SOURCE))
    in_texts = {match[2] for texts in TEXTS.values() for match in PLACEHOLDER.finditer(texts["en"])}
    assert in_code | {key for key in in_texts if key and key.startswith("page.")} == set(FAMILIES)


def test_the_engine_has_the_texts_that_the_page_borrows():
    borrowed = set(re.findall(r'\bt\("((?!page\.)[\w.]+)"', SOURCE))
    assert borrowed
    assert borrowed <= set(catalogue())


def test_no_reason_against_a_move_shows_notation():
    notation = {"square", "edges", "shape", "lines"}
    for game in GAMES:
        source = (WEB.parent / "games" / game / "explain/reasons.py").read_text("utf-8")
        for code in re.findall(rf'"({game}\.\w+)"', source):
            shown = TEXTS.get(f"page.refusal.{code}", catalogue()[code])["en"]
            assert not notation & {match[1] for match in PLACEHOLDER.finditer(shown)}, code


def test_every_answer_of_a_lesson_or_puzzle_has_words():
    for game in GAMES.values():
        answers = [(lesson.start(), lesson.solution()) for lesson in lessons_of(game)]
        mined = [*puzzles_of(game), *examples_of(game)]
        answers += [(one.start(), one.data["answers"][0]) for one in mined]
        for state, moves in answers:
            for move in moves:
                if state.to_move != jungletable.CHANCE and len(state.legal_moves()) > 1:
                    event = state.events(move)[0]
                    kind = "no_build" if move == "build none" else event["type"]
                    for language in LANGUAGES:
                        said = say(language, f"page.answer.{game.name}_{kind}", **event)
                        assert not re.search(r"None|[a-z]\.[a-z]", said)
                state.play(move)
