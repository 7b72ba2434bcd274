"""Enters a cardboard game on the page as its host would, by the shortest way."""

import random

import jungletable as jt

HISTORY = """async () => {
    const { fetchTable } = await import("./client/tables.js");
    return (await fetchTable(location.hash.split("/")[2], {})).history;
}"""


class Host:
    def __init__(self, tab):
        self.tab, self.page, self.taps = tab, tab.page, 0

    def point(self, selector):
        self.taps += 1
        self.tab.point(self.page.locator(f"{selector}:visible").first)

    def tap_board(self, selector):
        self.taps += 1
        self.tab.tap(selector)

    def open(self, game, *seats, **options):
        """A seat is a bot's level, or else a person's name."""
        seats = [
            {"kind": "bot", "level": one} if one == "greedy" else {"kind": "human", "name": one}
            for one in seats
        ]
        plan = {"game": game, "options": options, "seats": seats, "real": True}
        self.tab.go("at-the-table", ".follow").page.evaluate(
            "async plan => (await import('./features/setup/start_table.js')).startTable(plan)", plan
        )
        self.tab.wait()
        return self

    def history(self):
        """The open moves, once the page has entered all that it enters by itself."""
        self.tab.wait()
        moves = self.page.evaluate(HISTORY)
        return [move for move in moves if not move.startswith("draw")]

    def follow(self, moves):
        """Enters a game's open moves, from where the table is."""
        while len(done := self.history()) < len(moves):
            if not done and moves[0].startswith("roll"):
                self.point(f"[data-action=starter]:nth-of-type({1 + moves.index('roll 6')})")
                self.page.wait_for_selector(".entries .die")
            else:
                self.enter(moves[len(done)])

    def enter(self, move):
        version = self.page.get_attribute(".table", "data-version")
        self.pick(move)
        self.page.wait_for_selector(f".table:not([data-version='{version}'])")

    def correct(self, turn, entry, move):
        """Replaces one of an earlier turn's entries. In Cacao, turn 0 is the deal."""
        self.point("[data-action=log]")
        self.point(f".move-log li:nth-child({turn + 1}) button")
        self.point(f"[data-action=correct]:nth-of-type({entry + 1})")
        self.page.wait_for_selector("[data-action=keep-entry]")
        self.enter(move)

    def pick(self, move):
        verb, button = move.split()[0], f'[data-move="{move}"]'
        if verb == "build":
            if hut := move.split()[1].replace("none", ""):
                self.point(f"[data-hut={hut}]")
            return self.point(f"[data-action={'confirm' if hut else 'decline'}]")
        if not self.page.locator(button).count() and verb != "keep":
            self.tap_board(f'[data-target="{move.split()[-1]}"]')
        while not self.page.locator(button).count() and self.tab.action("more").count():
            self.point("[data-action=more]")
        return self.point(button)


def cardboard(game, players, seed, level="greedy", **options):
    """A whole game between bots: its open moves, and its end. In Papua one 6 decides the start."""
    rng, bot = random.Random(seed), jt.new_bot(level, seed)
    state, moves = jt.new_game(game, players=players, **options), []
    if game == "papua":
        moves = [f"roll {6 if seat == seed % players else 1}" for seat in range(players)]
        for move in moves:
            state.play(move)
    while (seat := state.to_move) is not None:
        if seat == jt.CHANCE:
            moves.append(state.play_chance(rng))
        else:
            state.play(move := bot.choose(state.view(seat)))
            moves.append(move)
    return [str(move) for move in moves if not move.startswith("draw")], state
