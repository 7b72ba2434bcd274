"""The one check of layout, for any screen or dialog. `layout.js` holds its rules."""

from pathlib import Path

CHECK = Path(__file__).with_name("layout.js").read_text("utf-8")

# What a browser's own bars leave of a small phone, a usual one, one on its side, and a laptop.
SMALL, UPRIGHT, FLAT, LAPTOP = (360, 640), (390, 720), (667, 320), (1366, 657)
SHORT = (375, 553)  # an iPhone SE in Safari
# An iPhone's safe-area insets in pixels, upright and on its side.
NOTCH_ABOVE = {"top": 47, "bottom": 34}
NOTCH_BESIDE = {"left": 47, "right": 47, "bottom": 21}


def layout_faults(tab):
    """What is collapsed, clipped, covered or out of reach just now, each in a few words."""
    # The board fits itself to a new size in the frame after it.
    tab.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    tab.page.wait_for_function("() => !document.querySelector('.layers')?.style.transform")
    return tab.page.evaluate(CHECK)


def faults_by_screen(tab, screens):
    """Checks each screen of a walk that yields their names, and lists those with faults."""
    return {screen: faults for screen in screens if (faults := layout_faults(tab))}


def add_notch(tab, insets):
    session = tab.context.new_cdp_session(tab.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
