import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import DESKTOP, NARROW, PHONE


def start(visit, position, *size, people=1, **settings):
    seats = ["Aki", "Ben", "Cho", "Dee"][:people] + ["greedy"] * (position["players"] - people)
    tab = visit(*size, **settings).start("papua", *seats, position=position)
    tab.wait()
    return tab


def ghosts(tab):
    return sorted(map(int, tab.all("[data-ghost]", "data-ghost")))


def test_every_move_of_a_group_of_eight_takes_two_taps_at_most(visit):
    tab = start(visit, positions.group_of_eight(), NARROW)
    assert tab.all(".group", "data-group") == ["7-14"]
    moves = [move for move in tab.table()["legal_moves"] if move != "move pot"]
    assert len(moves) > 20
    for move in moves:
        ends = [int(space) for space in move.split()[1].split("-")]
        for space in ends:
            tab.tap(f'[data-space="{space}"]')
        assert ghosts(tab) == list(range(ends[0] + 2, ends[-1] + 3)), move
        tab.page.keyboard.press("Escape")


@pytest.mark.journey
def test_a_drag_chooses_a_block_and_shows_who_is_hit_and_caught(visit):
    tab = start(visit, positions.group_of_eight(), PHONE)
    tab.swipe([tab.centre(f'[data-space="{space}"]') for space in range(10, 14)])
    expect(tab.page.locator("[data-ghost]")).to_have_count(4)
    assert ghosts(tab) == [12, 13, 14, 15]
    assert tab.all("[data-fate]", "data-fate") == ["hit", "caught"]
    tab.press("confirm")
    tab.wait("held")
    assert tab.table()["history"][0] == "move 10-13"


def test_a_barred_block_is_explained_by_the_server(visit):
    tab = start(visit, positions.papua([[13], [14], []], die=4))
    tab.tap('[data-space="13"]')
    tab.tap('[data-space="14"]')
    tab.press("why")
    expect(tab.page.locator(".notice")).to_contain_text("would jump the god space on 15")
    expect(tab.page.locator(".barred-spot")).to_have_count(1)
    assert tab.wait() == "choosing"


def test_the_roll_stays_hidden_until_the_tap(visit):
    tab = start(visit, positions.papua([[], [], []], die=None))
    assert tab.wait() == "held"
    assert tab.all(".tray .die", "data-die") == ["0"]
    assert "rolled" not in tab.page.text_content("body")
    tab.page.click(".die-button")
    assert tab.all(".tray .die", "data-die") == [str(tab.table()["position"]["die"])]


def test_the_opening_roll_is_shown_and_named(visit):
    tab = visit(speed="slow").start("papua", "Aki", "Ben", "Cho")
    expect(tab.page.locator(".notice")).to_contain_text("Opening roll")
    expect(tab.page.locator("[data-seat='0'] .die")).to_be_visible()


@pytest.mark.parametrize(
    ("pieces", "die", "asked", "named"),
    [
        ([[7, 9, 11, 13], [1], [2]], 1, "No move with a 1", "Pass"),
        ([[1, 9, 11, 13], [3], [4]], 1, "Forced move by 1", "Forced move"),
        ([[5, 9, 11, 13], [16, 18, 21, 23], [25, 27, 30, 32]], 2, "Forced move by 2", "Stranded"),
    ],
)
def test_a_pass_a_forced_move_and_being_stranded_are_named(visit, pieces, die, asked, named):
    tab = start(visit, positions.papua(pieces, die), people=3)
    expect(tab.page.locator(".prompt")).to_contain_text(asked)
    tab.press("confirm")
    expect(tab.page.locator(".notice b")).to_have_text(named)


def test_the_die_and_forced_moves_can_happen_by_themselves(visit):
    tab = start(visit, positions.papua([[], [], []], die=None), people=3, autoForced=True)
    tab.press("menu")
    tab.page.get_by_label("Throw the die for me").check()
    expect(tab.page.locator(".move-log li").nth(2)).to_contain_text("Cho left the pot")


@pytest.mark.parametrize("size", [DESKTOP, NARROW])
def test_any_board_is_laid_out_in_sight_and_without_overlap(visit, size):
    gaps = visit(size).page.evaluate(
        """async ([width, height]) => {
            const { layOut } = await import("./games/papua/board/layout.js");
            let [apart, inside] = [Infinity, Infinity];
            for (let length = 10; length <= 120; length++) {
                const { spaces, bounds } = layOut(length, width / height);
                for (const [index, { x, y }] of spaces.entries()) {
                    const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height];
                    inside = Math.min(inside, x - bounds.x, y - bounds.y, right - x, bottom - y);
                    for (const other of spaces.slice(0, index)) {
                        apart = Math.min(apart, Math.hypot(other.x - x, other.y - y));
                    }
                }
            }
            return { apart, inside };
        }""",
        size,
    )
    space_width = 78
    assert gaps["apart"] >= space_width
    assert gaps["inside"] >= space_width / 2
