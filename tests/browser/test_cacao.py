import pytest
from playwright.sync_api import expect

from jungletable.games.cacao.rules.tiles import BASE_SHAPE_NAMES, WAYS
from testkit import positions

# Counts the figures nearest to each edge of a tile, from where they are on the screen.
READ_EDGES = """tile => {
    const middle = thing => {
        const box = thing.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const [x, y] = middle(tile.querySelector("rect:nth-of-type(2)"));
    const edges = [0, 0, 0, 0];
    for (const [fx, fy] of [...tile.querySelectorAll(".worker")].map(middle)) {
        const [dx, dy] = [fx - x, fy - y];
        edges[Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0]++;
    }
    return edges.join("");
}"""


def drawn(tab, selector):
    return tab.page.locator(selector).evaluate(READ_EDGES)


def start(visit, position, *size, **settings):
    tab = visit(*size, **settings).start("cacao", "Aki", "greedy", position=position)
    tab.wait()
    return tab


@pytest.mark.parametrize(
    ("ways", "options"), [(slice(13), {}), (slice(13, None), {"modules": "workers"})]
)
def test_all_ways_are_drawn_as_they_lie(visit, ways, options):
    numbered = enumerate(list(WAYS)[ways])
    laid = {f"{2 * (n % 5) + 1},{2 * (n // 5)}": (n % 2, way) for n, way in numbered}
    tab = start(visit, positions.cacao(["1111"], workers=laid) | {"options": options})
    assert len(laid) >= 13
    for square, (_, way) in laid.items():
        assert drawn(tab, f'[data-square="{square}"]') == way


@pytest.mark.parametrize("shape", BASE_SHAPE_NAMES[1:])
def test_the_way_that_is_previewed_is_the_way_that_is_sent(visit, shape):
    tab = start(visit, positions.cacao([shape], jungle={"0,0": "water"}))
    tab.tap('[data-target="1,0"]')
    seen = [drawn(tab, ".ghost")]
    for turn in (
        lambda: tab.tap(".ghost"),
        lambda: tab.page.mouse.wheel(0, 100),
        lambda: tab.page.keyboard.press("r"),
    ):
        turn()
        tab.page.wait_for_function(
            f"last => ({READ_EDGES})(document.querySelector('.ghost')) !== last", arg=seen[-1]
        )
        seen.append(drawn(tab, ".ghost"))
        assert drawn(tab, "[data-tile='0']") == seen[-1]
    # It lands with its fullest edge to the water, which is three turns on.
    assert seen == [shape[4 - turns :] + shape[: 4 - turns] for turns in (3, 0, 1, 2)]
    tab.press("confirm")
    tab.wait("over")
    assert tab.table()["history"][0] == f"place {seen[-1]} 1,0"
    assert drawn(tab, '[data-square="1,0"]') == seen[-1]


def test_a_preview_shows_each_edge_and_sends_nothing(visit):
    tab = start(visit, positions.cacao(["2101"], cacao=2))
    legal = {move.split()[2] for move in tab.table()["legal_moves"]}
    assert set(tab.all("[data-target]", "data-target")) == legal
    tab.tap('[data-target="1,0"]')
    assert sorted(tab.page.locator(".gain text").all_text_contents()) == ["+1", "+4"]
    tab.press("cancel")
    expect(tab.page.locator(".ghost")).to_have_count(0)
    assert tab.table()["history"] == []


def test_a_mouse_confirms_beside_the_tile(visit):
    tab = start(visit, positions.cacao(["1111"]))
    tab.tap('[data-target="0,-1"]')
    tab.tap(".tick")
    tab.wait("over")
    assert tab.table()["history"][0] == "place 1111 0,-1"


def test_filling_shows_who_gains_what(visit):
    position = positions.cacao(["1111"], workers={"0,-1": (1, "0310")}, display=["mine2", "water"])
    tab = start(visit, position)
    tab.tap('[data-target="1,0"]')
    tab.press("confirm")
    gains = tab.page.locator(".hint .gains")
    expect(tab.page.locator("[data-ghost='1,-1']")).to_be_attached()
    assert "Blue bot: +6 gold." in gains.get_attribute("aria-label")
    tab.page.click(".supply [data-tile='1']")
    assert "Blue bot: +3 on the water track." in gains.get_attribute("aria-label")


def test_keeping_is_a_plain_choice(visit):
    tab = start(visit, positions.cacao(["3001"], jungle={"0,0": "market3"}, cacao=3))
    tab.tap('[data-target="0,1"]')
    tab.press("confirm")
    tab.page.get_by_role("button", name="Sell 2 for 6 gold, keep 1").click()
    tab.wait("over")
    village = tab.table()["position"]["seats"][0]
    assert (village["gold"], village["cacao"]) == (6, 1)


def test_manual_work_goes_in_the_order_of_the_taps(visit):
    tab = start(visit, positions.cacao(["1111"], work="manual"))
    tab.tap('[data-target="1,0"]')
    tab.press("confirm")
    tab.page.wait_for_selector('[data-target="1,0 W"]')
    tab.tap('[data-target="1,0 W"]')
    tab.page.get_by_role("button", name="Use 1").click()
    tab.page.get_by_role("button", name="+2 gold").click()
    tab.wait("over")
    assert tab.table()["history"][1:3] == ["use 1,0 W 1", "use 1,0 S 1"]


def test_overbuilding_is_offered(visit):
    tab = start(visit, positions.cacao(["1111"], workers={"0,-1": (0, "2101")}, sun=1))
    expect(tab.page.locator(".hint")).to_contain_text("You may now overbuild")
    tab.tap('[data-target="0,-1"]')
    tab.page.get_by_role("button", name="Overbuild").click()
    tab.wait("over")
    assert tab.table()["history"][0] == "overbuild 1111 0,-1"


def test_the_result_names_the_tie_break(visit):
    position = positions.cacao([], rival_hand=[], cacao=2)
    tab = start(visit, position)
    expect(tab.page.locator("#dialog-title")).to_have_text("You win!")
    expect(tab.page.locator(".tie-break")).to_contain_text("the most cacao wins")


@pytest.mark.journey
def test_a_cover_hides_the_hand_between_players(visit):
    tab = visit().start("cacao", "Aki", "Ben", position=positions.cacao(["3100", "2101"]))
    hand = tab.page.locator(".hand .worker")
    assert tab.wait() == "covered"
    expect(hand).to_have_count(0)
    tab.press("uncover")
    expect(hand).to_have_count(8)
    tab.tap('[data-target="0,-1"]')
    tab.press("confirm")
    expect(tab.page.locator(".prompt")).to_contain_text("Pass the device to Ben")
    expect(hand).to_have_count(0)
    tab.page.keyboard.press("[")
    tab.wait("review")
    expect(hand).to_have_count(0)
    tab.press("present")
    tab.press("uncover")
    assert drawn(tab, "[data-tile='0']") == "1111"


def test_the_log_reads_harvest_sell_keep(visit):
    tab = start(visit, positions.cacao(["2101"], cacao=2))
    tab.tap('[data-target="1,0"]')
    tab.press("confirm")
    tab.point(tab.page.locator(".option").first)
    expect(tab.page.locator(".move-log li").first).to_have_text(
        "Aki placed a worker tile. Aki harvested 1 cacao. Aki sold 2 cacao for 4 gold. "
        "Aki kept 1 cacao."
    )


def test_the_log_leaves_out_a_harvest_of_nothing(visit):
    tab = start(visit, positions.cacao(["1111"], work="manual", cacao=5))
    tab.tap('[data-target="0,-1"]')
    tab.press("confirm")
    tab.point(tab.page.get_by_role("button", name="Use 1"))
    tab.wait("over")
    expect(tab.page.locator(".move-log li").first).to_have_text("Aki placed a worker tile.")


def test_choosing_how_to_work_keeps_the_other_options(visit):
    changed = visit().page.evaluate(
        """async () => {
            const { render } = await import("./vendor/lit.js");
            const { cacao } = await import("./games/cacao/index.js");
            await (await import("./games/index.js")).withGames(null);
            const box = document.body.appendChild(document.createElement("div"));
            return new Promise(resolve => {
                render(cacao.options({ work: "auto", other: true }, resolve, 2), box);
                box.querySelector("input[value=manual]").click();
            });
        }"""
    )
    assert changed == {"work": "manual", "other": True}


def test_every_seats_unplayed_tiles_and_the_odds_of_the_pile_are_shown(visit):
    position = positions.cacao_when(positions.with_tiles(10))
    tab = visit().start("cacao", "Aki", "greedy", position=position)
    tab.wait()
    tab.press("standings")
    now = tab.table()["position"]
    unseen, pile = now["seats"][1]["unseen"], now["pile"]
    shown = tab.page.locator("[data-unplayed='1'] + div li")
    expect(shown).to_contain_text([f"×{unseen.count(tile)}" for tile in sorted(set(unseen))])
    counts = sorted(map(pile.count, set(pile)), reverse=True)
    odds = [f"{int(100 * count / len(pile) + 0.5)}%" for count in counts]
    expect(tab.page.locator(".odds b")).to_have_text(odds)


def test_plans_on_one_square_show_their_tiles(visit):
    tab = visit().start("cacao", "Aki", "greedy", position=positions.cacao(["1111", "2101"]))
    tab.wait()

    def with_plans(*moves):
        def answer(route):
            hint = route.fetch().json()
            plans = [
                hint["moves"][0] | {"move": move, "line": [move], "steps": [first]}
                for move in moves
                for first in [
                    {"type": "place", "seat": 0, "edges": move[6:10], "square": move[11:]}
                ]
            ]
            route.fulfill(json=hint | {"moves": plans})

        tab.page.route("**/hint", answer, times=1)
        tab.press("hint")
        expect(tab.page.locator(".rated")).to_have_count(2)
        count = tab.page.locator(".rated .tile").count()
        tab.press("close")
        return count

    assert with_plans("place 1111 0,-1", "place 2101 0,-1") == 2
    assert with_plans("place 1111 0,-1", "place 2101 -1,0") == 0
