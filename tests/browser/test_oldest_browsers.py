"""The linters refuse what the oldest browsers lack, and the manual names those browsers."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NEW_STYLES = [
    "a { color: light-dark(red, blue) }",
    "a { --colour: light-dark(red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { field-sizing: content }",
    "a { & b { color: red } }",
    "@starting-style { a { color: red } }",
]
NEW_SCRIPTS = [
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "AbortSignal.any([]);",
    "URL.parse('');",
    "requestIdleCallback(alert);",
    "document.body.checkVisibility();",
]


def lint(tool, name, lines):
    """The report on these lines, as if they were a file of the page."""
    program = ROOT / "node_modules" / ".bin" / tool
    if not program.exists():
        pytest.skip(f"NO {tool.upper()}, SO ITS RULES ARE NOT TESTED. Run: npm install")
    command = [program, "--stdin", "--stdin-filename", f"src/jungletable/web/{name}", "-f", "json"]
    done = subprocess.run(command, cwd=ROOT, input="\n".join(lines), capture_output=True, text=True)
    assert done.returncode
    return json.loads(done.stdout or done.stderr)[0]


def test_new_styles_are_refused():
    report = lint("stylelint", "new.css", [*NEW_STYLES, "a:has(b) { height: 1dvh }"])
    assert {warning["line"] - 1 for warning in report["warnings"]} == set(range(len(NEW_STYLES)))


def test_new_functions_are_refused():
    report = lint("eslint", "new.js", [*NEW_SCRIPTS, "[].findLast(String);"])
    assert {message["line"] - 1 for message in report["messages"]} == set(range(len(NEW_SCRIPTS)))


def test_new_syntax_is_refused():
    assert lint("eslint", "new.js", ["/[a--b]/v;"])["fatalErrorCount"] == 1


@pytest.mark.parametrize(
    "page", ["README.md", "README.ja.md", "docs/players/playing.md", "docs/contributors/page.md"]
)
def test_the_manual_names_the_oldest_browsers(page):
    oldest = dict(re.findall(r"(\w+) >= (\S+)", (ROOT / ".browserslistrc").read_text("utf-8")))
    names = {"safari": "Safari", "ios_saf": "iOS", "chrome": "Chrome", "firefox": "Firefox"}
    text = (ROOT / page).read_text("utf-8")
    assert [key for key, version in oldest.items() if f"{names[key]} {version}" not in text] == []
