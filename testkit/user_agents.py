"""What some browsers call themselves."""

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"


def iphone(system, browser=None):
    browser = f"Version/{system}" if browser is None else browser
    device = f"iPhone; CPU iPhone OS {system.replace('.', '_')} like Mac OS X"
    return f"Mozilla/5.0 ({device}) {_WEBKIT} {browser} Mobile/15E148 Safari/604.1"


def ipad(version):
    """It is also a Mac's."""
    return f"{_MAC} {_WEBKIT} Version/{version} Safari/605.1.15"


IPHONE_26 = iphone("18.6", "Version/26.0")
IPAD_AS_ITSELF = f"Mozilla/5.0 (iPad; CPU OS 17_1 like Mac OS X) {_WEBKIT} Mobile/15E148"
IPAD_IN_AN_APP = f"{_MAC} {_WEBKIT}"
LINUX_WEBKIT = f"Mozilla/5.0 (X11; Linux x86_64) {_WEBKIT} Version/60.5 Safari/605.1.15"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {_BLINK} Chrome/133.0.0.0 Mobile Safari/537.36"
MAC_CHROME = f"{_MAC} {_BLINK} Chrome/133.0.0.0 Safari/537.36"
MAC_FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:135.0) Gecko/20100101 Firefox/135.0"
