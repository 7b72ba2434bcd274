"""The rules and the other articles, from a game's `teaching/NAME.LANGUAGE.md`.

The files are Markdown with tables and without raw HTML. `#` is the title and `##` starts a section.
A quotation of one paragraph is a ruling. `![caption](lesson:ID)` and `![caption](figure:ID)` show
a position; see `figures.py`. `![](legend)` shows what each tile or space does, and
`![](legend:MODULE)` the pieces of a module.

A heading, paragraph or ruling may end in conditions, such as `{tree !big}`. For a given choice of
modules the page shows it only with the tree and without the Big Game. `{expansion}` is any module.
"""

import re
import threading
from functools import cache
from typing import Literal, NotRequired, get_args

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from jungletable.core.frame import Frame
from jungletable.core.game import AnyGame
from jungletable.study.figures import figure_at
from jungletable.study.schemas import AnyEvent
from jungletable.support.json_schema import Extensible

Name = Literal["rules", "questions", "sheet", "cards", "crib", "strategy"]
NAMES = get_args(Name)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
# The parser and its mdurl fill tables when first used, and a second thread would read half of one.
_PARSING = threading.Lock()
_CONDITIONS = re.compile(r" \{([a-z! ]+)\}$")


class Block(Extensible):
    kind: Literal["text", "ruling", "figure", "legend"]
    html: str
    when: NotRequired[list[str]]
    module: NotRequired[str]
    frames: NotRequired[list[Frame]]
    events: NotRequired[list[AnyEvent]]
    settles: NotRequired[list[str]]


class Section(Extensible):
    title: str
    when: NotRequired[list[str]]
    blocks: list[Block]


class Article(Extensible):
    title: str
    sections: list[Section]


@cache
def article(game: AnyGame, name: str, language: str) -> Article:
    text = (game.teaching / f"{name}.{language}.md").read_text("utf-8")
    with _PARSING:
        return _parse(game, text)


def _parse(game: AnyGame, text: str) -> Article:
    title, *nodes = SyntaxTreeNode(_MARKDOWN.parse(text)).children
    sections: list[Section] = []
    for node in nodes:
        when = _take_conditions(node)
        part: Section | Block
        if node.tag == "h2":
            part = Section(title=node.children[0].children[0].content, blocks=[])
            sections.append(part)
        else:
            part = _block(game, node)
            sections[-1]["blocks"].append(part)
        if when:
            part["when"] = when
    return {"title": title.children[0].content, "sections": sections}


def _take_conditions(node: SyntaxTreeNode) -> list[str]:
    """Cuts them off the end of the node's text."""
    *_, last = node.walk()
    if last.token is None or not (found := _CONDITIONS.search(last.content)):
        return []
    last.token.content = last.content[: found.start()]
    return found[1].split()


def _block(game: AnyGame, node: SyntaxTreeNode) -> Block:
    if node.type == "blockquote":
        (paragraph,) = node.children
        return {"kind": "ruling", "html": _html(*paragraph.children)}
    for part in node.walk():
        if part.type == "image":
            return _figure(game, str(part.attrs["src"]), part.content)
        if part.tag in ("ul", "ol"):
            part.attrs["class"] = "bullets"
        elif part.tag == "th":
            part.attrs["scope"] = "col"
    return {"kind": "text", "html": _html(node)}


def _html(node: SyntaxTreeNode) -> str:
    return str(_MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {}))


def _figure(game: AnyGame, source: str, caption: str) -> Block:
    if source == "legend":
        return {"kind": "legend", "html": ""}
    if source.startswith("legend:"):
        return {"kind": "legend", "html": "", "module": source.removeprefix("legend:")}
    shown = figure_at(game, source)
    return {
        "kind": "figure",
        "html": _MARKDOWN.renderInline(caption),
        "frames": shown["frames"],
        "events": shown["events"],
        "settles": shown.get("settles", []),
    }
