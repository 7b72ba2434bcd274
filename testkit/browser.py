"""Drives the page in Chromium, as a person would."""

import json
import os
import shutil

from jungletable.bots.levels import LEVELS
from testkit import positions

DESKTOP, PHONE, SIDEWAYS, NARROW = (1440, 900), (390, 844), (844, 390), (360, 640)
PATIENCE = 30_000  # ms; only a failing test waits this long
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
]
BY_HAND = {"autoRoll": False, "autoForced": False}
ASKED = ("choosing", "held", "covered", "over")


def find_chromium(is_whole=False):
    """The headless shell opens a page with half the work, but it has no notifications."""
    shell = [] if is_whole else ["chromium-headless-shell"]
    given = os.environ.get("JUNGLETABLE_CHROMIUM")
    names = [given, *shell, "chromium", "chromium-browser", "google-chrome"]
    return next((path for name in names if name and (path := shutil.which(name))), None)


class Tab:
    """One page in a browser profile of its own. Whatever goes wrong in it is kept in `faults`."""

    def __init__(
        self,
        browser,
        url,
        size=DESKTOP,
        language="en",
        context=None,
        expected=None,
        sign=".home",
        **settings,
    ):
        """`expected` matches what the console may say, such as a refusal that a test provokes.
        A setting of None keeps the page's default."""
        self.expected = expected
        self.url = url
        self.is_touch = min(size) < 500
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=self.is_touch,
            is_mobile=self.is_touch,
            **context or {},
        )
        self.context.set_default_timeout(PATIENCE)
        # A test taps faster than a person, so only some want the guard against double taps.
        # And most make every throw and move themselves.
        settings = BY_HAND | {"speed": "instant", "sound": False, "doubleTap": 0} | settings
        chosen = json.dumps({name: one for name, one in settings.items() if one is not None})
        self.context.add_init_script(
            f"if (location.host) localStorage['jungletable.settings'] ??= {json.dumps(chosen)}"
        )
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._heard)
        self.page.goto(url)
        self.page.wait_for_selector(sign)

    def _heard(self, message):
        is_expected = self.expected and self.expected.search(message.text)
        if message.type in ("error", "warning") and not is_expected:
            self.faults.append(message.text)

    def expect_refusal(self, status):
        """Chromium logs each refused request; this takes an intended one off the faults."""
        self.faults.remove(next(fault for fault in self.faults if f"status of {status}" in fault))

    def start(self, game, *seats, position=None, record=None, hints=False, **options):
        """Starts a table. A seat is a bot's level, or else a person's name."""
        plan = {
            "game": game,
            "options": position["options"] if position else options,
            "seats": [
                {"kind": "bot", "level": seat}
                if seat in LEVELS
                else {"kind": "human", "name": seat}
                for seat in seats
            ],
            "hints": hints,
        }
        if record or position:
            plan["record"] = record or positions.record(position)
        self.page.evaluate("location.hash = '#/'")
        self.page.wait_for_selector(".home")
        self.page.evaluate(
            "async plan => (await import('./features/setup/start_table.js')).startTable(plan)", plan
        )
        self.page.wait_for_selector(".table")
        return self

    def go(self, address, sign):
        """Opens an address by way of the first page, and waits for something on it."""
        for place, selector in (("", ".home"), (address, sign)):
            self.page.evaluate("place => { location.hash = `#/${place}`; }", place)
            self.page.wait_for_selector(selector)
        return self

    def open_file(self, text, name="game.txt"):
        self.go("learn", ".learn-page")
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.set_input_files("#record-file", file)

    def set_up(self, game, with_friends=False):
        """Opens the set-up from the first page, with all its options unfolded."""
        if with_friends:
            self.press("friends")
            self.press(f"invite-{game}")
        else:
            self.point(self.page.locator(f"[data-game={game}] [data-action=set-up]"))
        self.page.wait_for_selector("dialog[open] .fold")
        self.page.eval_on_selector("dialog .fold", "fold => { fold.open = true; }")
        return self

    def open_settings(self):
        self.go("me", ".profile").press("settings")

    def share(self, way):
        self.press("share-menu")
        self.point(self.page.locator(f"dialog[open] [data-action={way}]"))

    def wait(self, *modes):
        """Waits until the page is in one of these modes, by default until it asks something."""
        selector = ",".join(f".table[data-mode={mode}]" for mode in modes or ASKED)
        self.page.locator(selector).wait_for()
        return self.page.get_attribute(".table", "data-mode")

    def change_settings(self, **changes):
        change = "async changes => (await import('./storage/settings.js')).changeSettings(changes)"
        self.page.evaluate(change, changes)

    def table(self, person=0):
        """The server's own account of the table, as one of this tab's people sees it."""
        saved = self.page.evaluate("JSON.parse(localStorage['jungletable.tables'])[0]")
        headers = {"Authorization": f"Bearer {list(saved['tokens'].values())[person]}"}
        return self.page.request.get(f"{self.url}/api/tables/{saved['id']}", headers=headers).json()

    def action(self, name):
        return self.page.locator(f"[data-action={name}]:visible").last

    def press(self, name):
        self.point(self.action(name))

    def press_in_result(self, name):
        """The prompt has the same button, and the result opens over it a moment later."""
        self.point(self.page.locator(f"dialog[open]:has(.result) [data-action={name}]"))

    def point(self, locator):
        locator.tap() if self.is_touch else locator.click()

    def centre(self, selector):
        """Where something on the board is, once the board is at rest."""
        return self.page.evaluate(
            """async selector => {
                const find = () => {
                    const thing = document.querySelector(`.surface ${selector}`);
                    const { e, f } = thing.getScreenCTM();
                    return [e, f];
                };
                for (let last; ; await new Promise(requestAnimationFrame)) {
                    const isAtRest = !document.querySelector(".layers").style.transform;
                    if (isAtRest && String(find()) === last) return find();
                    last = String(find());
                }
            }""",
            selector,
        )

    def tap(self, selector):
        x, y = self.centre(selector)
        self.page.touchscreen.tap(x, y) if self.is_touch else self.page.mouse.click(x, y)

    def swipe(self, *fingers):
        """Each finger is a list of the points that it passes."""
        touch = self.context.new_cdp_session(self.page)
        for step, points in enumerate(zip(*fingers, strict=True)):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def all(self, selector, attribute):
        return self.page.eval_on_selector_all(
            selector, "(found, name) => found.map(one => one.getAttribute(name))", attribute
        )

    def answer(self, rng):
        """Does one thing that the page asks for, by pointing. Gives the mode it was in."""
        mode = self.wait()
        if mode == "held":
            self.press("throw")
        elif mode == "covered":
            self.press("uncover")
        elif mode == "choosing":
            self._choose(rng)
        return mode

    def _choose(self, rng):
        if huts := self.all("[data-hut]", "data-hut"):
            self._build(rng.choice([*huts, None]))
            return
        if on_map := self.all(".map [data-tile]", "data-tile"):
            tile = rng.choice([*on_map, None, None])
            if tile:
                self.point(self.page.locator(f"[data-tile='{tile}']"))
        if targets := self.all(".surface [data-target]", "data-target"):
            if not self.page.locator(".edge.picked").count():
                self.tap(f'[data-target="{rng.choice(targets)}"]')
        elif spaces := self.all(".movable", "data-mark"):
            self.tap(f'[data-space="{max(spaces, key=int)}"]')
        options = self.page.locator(".option")
        self.point(options.first if options.count() else self.action("confirm"))

    def _build(self, hut):
        if hut:
            self.point(self.page.locator(f"[data-hut={hut}]"))
        self.press("confirm" if hut else "decline")
