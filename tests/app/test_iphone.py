"""What the app does for WebKit on Apple's devices, in Chromium under their names."""

import pytest
from playwright.sync_api import expect

import jungletable as jt
from scripts.site_builder.wasm import compiled_kernels
from testkit import user_agents as agents
from testkit.browser import NARROW
from testkit.games import SETUPS, walk
from testkit.static_host import CALL_ENGINE, READY
from tests.app.steps import log, play, start_cacao, upload
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.all_browsers
NETWORK = "jungletable/bots/nn/network"
# Goes before the engine's script, and tells what it runs.
SPY = """
const sizes = new WeakMap();
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
    const module = new Module(bytes);
    sizes.set(module, bytes.byteLength);
    return module;
} });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, [module, imports]) {
    const instance = new Instance(module, imports);
    if (instance.exports.trampoline_call) console.log("runs wasm-gc");
    if (instance.exports.PyInit_network) console.log(`runs ${sizes.get(module)}`);
    return instance;
} });
"""


@pytest.mark.parametrize(
    ("agent", "has_gc", "kernel"),
    [
        (agents.iphone("17.1"), False, "so"),
        (agents.ipad("18.3"), False, "simd"),
        (agents.IPHONE_26, True, "simd"),
    ],
    ids=["iPhone 17.1", "iPad 18.3", "iPhone 26"],
)
def test_old_webkit_runs_nothing_that_it_gets_wrong(
    browser, host, built_app, agent, has_gc, kernel
):
    [build], said, calls, moves = built_app.glob("app-*"), [], [], []
    for setup in SETUPS[:5]:
        state = [one for one, _ in walk(setup, 3, 30) if one.to_move not in (None, jt.CHANCE)][-1]
        view = state.view(state.to_move)
        asked = {"level": "expert", "position": view.position(), "seat": view.seat}
        calls.append(["choose", asked | {"seed": 7, "iterations": 300}])
        moves.append(jt.new_bot("expert", 7, iterations=300).choose(view))
    script = SPY + (build / "engine_worker.js").read_text("utf-8")
    with browser.new_context(user_agent=agent, service_workers="block") as context:
        context.route("**/offline_app.js", lambda route: route.abort())
        context.route(
            "**/engine_worker.js",
            lambda route: route.fulfill(body=script, content_type="text/javascript"),
        )
        (page := context.new_page()).on("console", lambda message: said.append(message.text))
        page.goto(host.url)
        assert [move for move, _ in page.evaluate(CALL_ENGINE, calls)] == moves
    size = (compiled_kernels() / f"{NETWORK}.{kernel}").stat().st_size
    assert {line for line in said if line.startswith("runs")} == {
        f"runs {size}",
        *["runs wasm-gc"] * has_gc,
    }


def test_only_one_file_has_simd(built_app):
    objects = compiled_kernels().rglob("*.o")  # they list the features that they use
    assert [one.name for one in objects if b"simd128" in one.read_bytes()] == ["network.simd.o"]


def test_a_tab_leads_to_the_home_screen_and_the_games_come_along(visit):
    phone = {"size": NARROW, "context": {"user_agent": agents.iphone("18.3")}}
    tab = start_cacao(visit(**phone))
    play(tab, 1)
    before = log(tab)
    expect(tab.go("", ".home").page.locator("main")).to_contain_text(
        "deletes your games after a week"
    )
    tab.press("keep")
    expect(tab.page.locator("dialog[open]")).to_contain_text("Add to Home Screen")
    assert layout_faults(tab) == []
    with tab.page.expect_download() as download:
        tab.point(tab.page.locator("dialog [data-action=export]"))

    app = visit(ready=None, **phone)
    app.context.add_init_script("navigator.standalone = true")
    app.page.reload()
    expect(app.page.locator(".home footer .app-notice")).to_contain_text(READY)
    assert not app.page.locator("[data-action=keep], [data-action=how-to-keep]").count()
    expect(app.page.locator(".home")).not_to_contain_text("Home Screen")
    app.press("move-in")
    upload(app, download.value.path().read_text("utf-8"), "#moved-file")
    expect(app.page.locator("dialog[open]")).to_contain_text("with 1 game")
    with app.page.expect_navigation():
        app.press("close")
    app.point(app.page.get_by_text("Resume"))
    assert log(app) == before
    app.press("menu")
    with app.page.expect_navigation():
        app.press("reload")
    assert log(app) == before
