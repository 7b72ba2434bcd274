"""Which browsers the page takes for an old WebKit."""

import json
import subprocess
from pathlib import Path

from testkit import user_agents as agents

DEVICE = Path(__file__).parents[2] / "src/jungletable/web/client/device.js"
ASK = """
const [address, names] = process.argv.slice(1), answers = {};
for (const [number, userAgent] of JSON.parse(names).entries()) {
    Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
    const { isApple, isWebKitBefore } = await import(`${address}?${number}`);
    answers[userAgent] = [isApple, isWebKitBefore(17, 2), isWebKitBefore(26, 0)];
}
console.log(JSON.stringify(answers));
"""
OLDEST, OLD, NEW = [True, True, True], [True, False, True], [True, False, False]
KNOWN = {
    agents.iphone("16.4"): OLDEST,
    agents.iphone("17.1"): OLDEST,
    agents.iphone("17.2"): OLD,
    agents.iphone("18.6"): OLD,
    agents.iphone("18.3", "CriOS/133.0.6943.84"): OLD,
    agents.iphone("18.7", "Line/15.1.0"): OLD,
    agents.iphone("16.7", "Version/26.0"): OLDEST,
    agents.iphone("26.1", "CriOS/142.0.7444.46"): NEW,
    agents.IPHONE_26: NEW,
    agents.ipad("17.1"): OLDEST,
    agents.ipad("18.5"): OLD,
    agents.ipad("26.0"): NEW,
    agents.IPAD_AS_ITSELF: OLDEST,
    agents.IPAD_IN_AN_APP: OLDEST,
    agents.LINUX_WEBKIT: [False, True, True],
    **{name: [False] * 3 for name in (agents.ANDROID, agents.MAC_CHROME, agents.MAC_FIREFOX)},
}


def test_webkit_is_old_unless_it_says_otherwise():
    command = ["node", "--input-type=module", "-e", ASK, DEVICE.as_uri(), json.dumps([*KNOWN])]
    assert json.loads(subprocess.check_output(command)) == KNOWN
