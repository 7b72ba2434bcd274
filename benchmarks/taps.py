"""How many taps a turn of Cacao takes on a phone, over 20 seeded games between `hard` bots.

Each move is entered with the page's own code, by the shortest way that a player who knows the move
would take: the tile, the square, Turn as often as needed, and confirm. A turn is all that its
player is asked, from placing to selling.

Run from the repository's root: python -m benchmarks.taps [URL]
With the address of a running server, its page is measured, such as that of an earlier release.
"""

import random
import statistics
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from playwright.sync_api import sync_playwright

import jungletable as jt
from jungletable.core.frame import frame_of
from jungletable.core.internals import game_of, kernel_of
from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.serving import serving

GAMES = 20

COUNT_TAPS = """async decisions => {
    const { cacao } = await import("./games/cacao/index.js");
    const { centre } = await import("./games/cacao/board/squares.js");
    const { StudySession } = await import("./table/session/study_session.js");
    const viewport = { closeIn() {}, backOut() {}, reveal() {} };

    function enter({ shown, move }, tile) {
        const play = cacao.play(new StudySession(cacao, shown, {}), viewport);
        const { square } = shown.previews[move][0];
        let taps = 1;  // the one that confirms
        const tap = act => { act(); taps++; };
        if (tile !== undefined) tap(() => play.pick(tile));
        if (play.selection.square !== square) tap(() => play.tap(centre(square), 0));
        for (let turns = 0; turns < 3 && play.draft.move !== move; turns++) tap(() => play.turn(1));
        return play.draft.move === move ? taps : Infinity;
    }
    return decisions.map(decision => {
        const { previews, legal_moves } = decision.shown;
        const [event] = previews[decision.move];
        if (legal_moves.length === 1 && cacao.playedForWords?.(event)) return 0;
        if (event.type === "keep") return 1;
        // A worker tile is always tapped, even if it happens to be the one that is picked already.
        const tiles = event.type === "fill" ? [undefined, 0, 1] : [0, 1, 2];
        return Math.min(...tiles.map(tile => enter(decision, tile)));
    });
}"""


def decisions(seed: int) -> Iterator[dict[str, Any]]:
    """Each move of one game, with what the page would be sent before it."""
    rng, bot = random.Random(seed), jt.new_bot("hard", seed)
    state = jt.new_game("cacao", players=2 + seed % 3)
    while (seat := state.to_move) is not None:
        if seat == jt.CHANCE:
            state.play_chance(rng)
            continue
        view = state.view(seat)
        previews = game_of(view).previews(kernel_of(view))
        shown = {"seat": seat, "legal_moves": list(previews), "previews": previews, "steps": []}
        move = bot.choose(view)
        is_own_turn = seat == kernel_of(state).turn
        yield {"shown": {**frame_of(view), **shown}, "move": move, "is_own_turn": is_own_turn}
        state.play(move)


def report(name: str, counts: list[int]) -> None:
    spread = ", ".join(f"{taps}: {count}" for taps, count in sorted(Counter(counts).items()))
    middle = f"mean {statistics.mean(counts):.2f}, median {statistics.median(counts):g}"
    print(f"{name} ({len(counts)}): {middle}; by taps {spread}")


def measure(tab: Tab) -> None:
    turns: list[list[int]] = []
    by_verb: dict[str, list[int]] = {}
    for seed in range(GAMES):
        game = list(decisions(seed))
        for decision, taps in zip(game, tab.page.evaluate(COUNT_TAPS, game), strict=True):
            verb = decision["move"].split()[0].replace("overbuild", "place")
            if verb == "place":
                turns.append([])
            if decision["is_own_turn"]:
                turns[-1].append(taps)
            else:
                verb += " in a rival's turn"
            by_verb.setdefault(verb, []).append(taps)
    report("turns", [sum(turn) for turn in turns])
    report("turns with no fill or sale", [turn[0] for turn in turns if len(turn) == 1])
    for verb, counts in by_verb.items():
        report(verb, counts)


def main() -> None:
    with ExitStack() as stack:
        if len(sys.argv) > 1:
            url = sys.argv[1]
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            url = stack.enter_context(serving(f"sqlite:///{folder}/tables.db")).url
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        measure(Tab(browser, url, PHONE))


if __name__ == "__main__":
    main()
