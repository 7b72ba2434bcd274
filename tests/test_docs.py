"""The examples in the READMEs and docs run, and their links lead somewhere."""

import ast
import json
import re
from pathlib import Path

import pytest

import jungletable as jt
from scripts import notebook

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_the_tutorials_notebook_is_its_page_and_each_new_bot_outscores_its_rival(capsys):
    assert notebook.NOTEBOOK.read_text("utf-8") == notebook.notebook_text(), (
        "python -m scripts.notebook"
    )
    names = {}
    for cell in json.loads(notebook.notebook_text())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    margins = re.findall(r"games\n\w+: wins [^\n]*margin ([+-])", capsys.readouterr().out)
    assert margins == ["+"] * 5


WITH_CODE = [page for page in PAGES if blocks(page, "python") and page != notebook.PAGE]


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_python_examples(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {})
    assert (printed := capsys.readouterr().out) and "forfeited" not in printed


def test_the_tutorial_shows_the_code_that_is_measured():
    def definitions(source):
        return {ast.dump(node) for node in ast.parse(source).body if hasattr(node, "name")}

    files = (ROOT / "examples" / name for name in ("first_bot.py", "tutorial_bots.py"))
    shown = "\n".join(blocks(ROOT / "docs" / "bot-authors" / "tutorial.md", "python"))
    assert definitions(shown) == definitions("\n".join(file.read_text("utf-8") for file in files))


def test_format_examples():
    page = ROOT / "docs" / "bot-authors" / "formats.md"
    for position in map(json.loads, blocks(page, "json")):
        assert jt.load_position(position).position() == position
    assert [len(jt.parse_record(text).moves) for text in blocks(page, "text")] == [5]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
