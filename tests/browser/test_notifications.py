"""Being told of one's turn, with a stand-in for the push service on loopback."""

import json
import re

import httpx2
import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, find_chromium
from testkit.http_table import Player, Table, eventually
from testkit.push_service import push_service
from testkit.serving import serving
from testkit.user_agents import iphone
from tests.browser.friends import gather, place
from tests.browser.history import sign_in

ALLOWED = {"permissions": ["notifications"]}
SWITCH = ".push[aria-busy=false] input"
AS_A_PHONE = """window.Notification = new Proxy(Notification, {
    construct() { throw new TypeError("Illegal constructor"); } });"""
HIDE = "hidden => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"
# Chromium may forget a notification if it is asked for the list while it shows one.
COUNT_SHOWN = """() => {
    const { prototype } = ServiceWorkerRegistration, show = prototype.showNotification;
    self.shown = 0;
    prototype.showNotification = async function (...given) {
        await show.apply(this, given);
        self.shown++;
    };
}"""
# As on iOS: a tag replaces nothing, and a tap neither reaches the app nor opens it at an address.
AS_IOS = """() => {
    const show = registration.showNotification.bind(registration);
    const list = registration.getNotifications.bind(registration);
    let count = 0;
    registration.showNotification = (title, looks) =>
        show(title, { ...looks, tag: `${looks.tag} ${++count}` });
    registration.getNotifications = async () => (await list()).map(one =>
        ({ tag: one.tag.split(" ")[0], close: () => one.close() }));
    clients.matchAll = async () => [];
    clients.openWindow = async () => null;
}"""
# Only a person's tap lets a worker focus a window, so that last step is refused here.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    let handled;
    const waitUntil = (work) => { handled = work; };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    await handled.catch(() => {});
}"""
# The browser's own subscribing would go to a real service, so it is given the stand-in's.
SUBSCRIBE = """const given = %s, made = { ...given, toJSON: () => given, unsubscribe() {} };
    PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.subscribed = applicationServerKey;
        return made;
    };"""
SHOWN = """navigator.serviceWorker.getRegistration("app/").then(found => found.getNotifications())
    .then(all => all.map(({ title, body, tag }) => ({ title, body, tag })))"""


@pytest.fixture(scope="module")
def browser(launch):
    return launch(find_chromium(is_whole=True))


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture(scope="module")
def site(browser, service, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('notifications') / 'tables.db'}"
    with serving(database, options=["--push-service", service.url]) as server:
        yield server.url


@pytest.fixture
def client(site):
    with httpx2.Client(base_url=site, timeout=60) as client:
        yield client


def subscribed(visit, player, phone, language="en"):
    tab = visit(PHONE, language, context=ALLOWED)
    tab.context.add_init_script(SUBSCRIBE % json.dumps(phone.subscription))
    sign_in(tab, player).open_settings()
    switch = tab.page.locator(SWITCH)
    expect(switch).not_to_be_checked()
    assert tab.page.evaluate("localStorage.subscribed") is None
    switch.click()
    expect(switch).to_be_checked()
    assert tab.page.evaluate("localStorage.subscribed") == player.get("/push").json()["key"]
    eventually(lambda: tab.page.evaluate("true") and tab.context.service_workers)
    tab.context.service_workers[0].evaluate(COUNT_SHOWN)
    return tab


def deliver(tab, message):
    tools, found = tab.context.new_cdp_session(tab.page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: tab.page.evaluate("true") and found)
    pushed = {"origin": tab.url, "registrationId": found[0]["registrationId"]}
    (worker,) = tab.context.service_workers
    before = worker.evaluate("shown")
    tools.send("ServiceWorker.deliverPushMessage", pushed | {"data": json.dumps(message)})
    eventually(lambda: worker.evaluate("shown") > before)


def shows(tab, *bodies):
    eventually(lambda: [one["body"] for one in tab.page.evaluate(SHOWN)] == list(bodies))


def test_a_guests_hidden_phone_is_told_of_its_turn(visit):
    host, guest = gather(visit(), visit(PHONE, "ja", context=ALLOWED))
    guest.page.evaluate(f"() => {{ {AS_A_PHONE} }}")
    guest.page.evaluate(COUNT_SHOWN)
    guest.press("menu")
    guest.page.locator(SWITCH).click()
    expect(guest.page.locator(".push")).to_contain_text("プレイヤー登録")
    guest.press("close")
    guest.page.evaluate(HIDE, True)
    place(host)
    expect(guest.page).to_have_title(re.compile("^あなたの番"))
    eventually(lambda: guest.page.evaluate("shown") and guest.context.service_workers)
    shows(guest, "カカオ")
    table = guest.page.url
    guest.page.evaluate(HIDE, False)
    guest.go("", ".home")
    guest.context.service_workers[0].evaluate(TAP)
    guest.page.wait_for_url(table)


@pytest.mark.journey
def test_a_turn_is_pushed_and_shown_until_it_is_played_elsewhere(visit, client, service, site):
    aki, phone = Player(client), service.new_phone()
    tab = subscribed(visit, aki, phone, "ja")
    expect(tab.page.locator(".push")).to_contain_text("ページを閉じていても、この端末に通知します")
    table = Table(client, "cacao", aki, Player(client, "花子"))
    message = eventually(lambda: phone.messages)[0]
    assert message["title"] == "あなたの番です"
    deliver(tab, message)
    assert tab.page.evaluate(SHOWN) == [message]
    state = tab.go("", ".home").page.locator(".running-games .saved-state")
    while table.see()["to_move"] == 0:
        table.play(1)
    shows(tab)

    while table.see()["to_move"] == 1:
        table.play(1)
    expect(state).to_have_text("あなたの番")
    deliver(tab, message)
    shows(tab, message["body"])
    tab.page.evaluate("id => { location.hash = `#/table/${id}`; }", table.id)
    shows(tab)
    tab.press("menu")
    tab.page.locator(SWITCH).click()
    expect(tab.page.locator(SWITCH)).not_to_be_checked()
    device = {"Authorization": "Bearer cookie"}
    now = tab.page.request.get(f"{site}/api/players/me/push", headers=device)
    assert now.json()["endpoint"] is None


def test_an_iphone_keeps_one_message_a_game_and_opens_its_table(visit, client, service, site):
    aki, phone = Player(client), service.new_phone()
    tab = subscribed(visit, aki, phone)
    (worker,) = tab.context.service_workers
    worker.evaluate(AS_IOS)
    table = Table(client, "cacao", aki, Player(client, "Ben"))
    message = eventually(lambda: phone.messages)[0]
    for body in ("The first", "The second"):
        deliver(tab, message | {"body": body})
        shows(tab, body)
    tab.page.goto("about:blank")
    worker.evaluate(TAP)
    tab.page.goto(site)
    tab.page.wait_for_url(f"**/table/{table.id}")
    tab.wait("choosing")
    assert tab.page.evaluate("caches.match('tap')") is None, "a tap is followed once"


def test_an_iphone_gets_no_switch_that_could_not_work(visit):
    tab = visit(PHONE, context={"user_agent": iphone("18.3")})
    tab.page.evaluate("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    for note in ("become a player", "Add to Home Screen"):
        tab.open_settings()
        expect(tab.page.locator("p.push")).to_contain_text(note)
        tab.press("close")
        tab.page.evaluate("delete window.PushManager")
