"""Drives the page in WebKit and Firefox, whose Debian builds Playwright cannot drive."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 60  # seconds; only a failing test waits this long
DOUBLE_TAP = 0.45  # seconds within which the page ignores a second click at one spot

WATCH = """
    window.faults = [];
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => faults.push(event.violatedDirective));
    console.error = console.warn = (...words) => faults.push(words.join(" "));
"""
CENTRE = """
    const thing = [...document.querySelectorAll(arguments[0])].find(one => one.checkVisibility());
    if (!thing || thing.disabled || document.querySelector(".layers")?.style.transform) return null;
    if (!thing.closest(".surface")) thing.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = thing.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""


class Window:
    """A browser's one window, with a real mouse. Each browser gives the calls that differ."""

    def __init__(self, driver, go, resize, click):
        self.driver, self.go, self.resize, self._click = driver, go, resize, click
        self._last_click = (None, 0)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.run(script, *arguments)):
            assert time.monotonic() < deadline, f"never true: {script} {arguments}"
            time.sleep(0.03)
        return found

    def wait(self, selector):
        self.until("return Boolean(document.querySelector(arguments[0]))", selector)

    def open(self, url, size, settings):
        self.resize(*size)
        self.go(f"{url.rstrip('/')}/icon.svg")
        self.run(
            "localStorage.clear(); localStorage['jungletable.settings'] = arguments[0]", settings
        )
        self.go(url)
        self.run(WATCH)
        self.wait(".home")

    def all(self, selector, attribute):
        script = "return [...document.querySelectorAll(arguments[0])]"
        return self.run(f"{script}.map(one => one.getAttribute(arguments[1]))", selector, attribute)

    def click(self, selector):
        """Clicks once the thing is at rest, and not so soon as to make a double click."""
        before, point = None, self.until(CENTRE, selector)
        while point != before:
            time.sleep(0.03)
            before, point = point, self.until(CENTRE, selector)
        spot, when = self._last_click
        if spot and max(abs(a - b) for a, b in zip(spot, point, strict=True)) < 60:
            time.sleep(max(0, when + DOUBLE_TAP - time.monotonic()))
        self._click(*point)
        self._last_click = (point, time.monotonic())


@contextmanager
def _display():
    """A screen in memory, since WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


# The two libraries are imported late because only .ci/run installs them.
@contextmanager
def webkit(folder):
    from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService

    def click(x, y):
        actions = ActionChains(driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _display() as display:
        settings = {"DISPLAY": display, "HOME": str(folder)}
        settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # which is slow without a GPU
        service = WebKitGTKService("/usr/bin/WebKitWebDriver", env=os.environ | settings)
        with WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = PATIENCE
            yield Window(driver, driver.get, driver.set_window_size, click)


class Firefox(Window):
    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None, new_sandbox=False)


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    def click(x, y):
        mouse = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y, duration=0).click().perform()

    def resize(width, height):
        driver.set_window_rect(width=width, height=height)

    driver = Marionette(
        bin="/usr/bin/firefox-esr",
        app="fxdesktop",
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        yield Firefox(driver, driver.navigate, resize, click)
    finally:
        driver.cleanup()
