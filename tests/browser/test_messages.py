"""The page's texts: none missing, none unused. Needs no browser."""

import re
from pathlib import Path

import jungletable
from jungletable.core.messages import PLACEHOLDER, catalogue

WEB = Path(jungletable.__file__).parent / "web"
SOURCE = "".join(
    path.read_text("utf-8") for path in WEB.rglob("*.js") if "vendor" not in path.parts
)
TEXTS = {key: texts for key, texts in catalogue().items() if key.startswith("page.")}

# Keys that the page puts together from a name, with every name that it can meet.
FAMILIES = {
    "page.colour": "red blue purple white green yellow",
    "page.done": "solved helped",
    "page.stock": "gold cacao sun water",
    "page.request": "takeback standin reissue",
    "page.seen": "cacao_place cacao_overbuild cacao_fill",
    "page.theme": "auto light dark",
    "page.speed": "slow normal fast instant",
    "page.cacao.work": "auto manual",
    "page.cacao.work_note": "auto manual",
    "page.cacao.gain": "cacao gold sun water temples",
    "page.cacao.overflow": "harvest sun water",
    "page.cacao.part": "gold temples sun water",
    "page.cacao.effect": "plantation market mine water sun temple",
    "page.papua.board": "island islet own",
    "page.papua.board_note": "island islet own",
    "page.papua.move": "leave single solo block",
    "page.papua.would": "hit caught stranded",
    "page.papua.fate": "hit caught stranded",
    "page.papua.space": "s o c g",
    "page.papua.effect": "s o c g",
}


def test_no_text_is_missing_or_unused():
    written = set(re.findall(r'"(page\.[\w.]+)"', SOURCE))
    built = {f"{family}.{name}" for family, names in FAMILIES.items() for name in names.split()}
    assert written | built == set(TEXTS)


def test_every_family_of_keys_is_listed():
    in_code = set(re.findall(r"`(page\.[\w.]+)\.\$\{", SOURCE))
    in_texts = {match[2] for texts in TEXTS.values() for match in PLACEHOLDER.finditer(texts["en"])}
    assert in_code | {key for key in in_texts if key and key.startswith("page.")} == set(FAMILIES)


def test_the_engine_has_the_texts_that_the_page_borrows():
    borrowed = set(re.findall(r'\bt\("((?!page\.)[\w.]+)"', SOURCE))
    assert borrowed
    assert borrowed <= set(catalogue())
