"""Puts the site together.

Everything but a few files lies in a folder that is named by its digest. A page therefore never gets
a file of another build, whatever a host or a browser has cached.
"""

import hashlib
import html
import json
import re
import shutil
import subprocess
import tempfile
from itertools import islice
from pathlib import Path

from jungletable.games import GAMES
from jungletable.server.api.static_files import APP_MARK
from jungletable.server.settings import Settings
from jungletable.study import articles, teaching
from jungletable.support.messages import LANGUAGES, texts_in
from jungletable.support.open_graph import open_graph
from jungletable.tables.catalogue import catalogue_of
from scripts.environment import ROOT
from scripts.site_builder.engine import engine_files

WEB = ROOT / "src" / "jungletable" / "web"
_HERE = Path(__file__).parent
_BUILD_FOLDER = re.compile(r"app-[0-9a-f]{12}")
_PLACEHOLDER = "BUILD_FOLDER"
_LESSONS_AS_FILES, _MAX_TRIES = 2, 40  # they last until the engine has arrived
_HEAD = f"""<link rel="stylesheet" href="{_PLACEHOLDER}/app.css">
    <meta name="theme-color" content="#2f6b45">
    <script defer src="{_PLACEHOLDER}/old_browsers.js"></script>
    <script type="module" src="{_PLACEHOLDER}/offline_app.js"></script>"""


def is_replaceable(folder: Path) -> bool:
    if not folder.is_dir():
        return not folder.exists()
    is_empty = all(file.name.startswith(".") for file in folder.iterdir())
    return is_empty or (folder / "service_worker.js").exists()


def build_site(folder: Path, server: str | None, url: str = "") -> None:
    """Replaces an earlier build in the folder, and leaves other files there alone."""
    with tempfile.TemporaryDirectory() as name:
        site, build = Path(name), Path(name, "build")
        shutil.copytree(engine_files(), build / "engine")
        _write_data(build / "data")
        for icon in WEB.glob("icon*"):
            shutil.copy(icon, site)
        shutil.copy(_HERE / "manifest.json", site)
        (site / "app").mkdir()  # its address stays, because a subscription belongs to that
        shutil.copy(WEB / "app" / "push_worker.js", site / "app")
        shutil.copy(WEB / "app" / "old_browsers.js", build)
        _node("bundle.js", "page", site, build)
        page = _page(server, url)
        (build / "index.html").write_text(page, "utf-8")
        files = sorted(file for file in site.rglob("*") if file.is_file())
        build = build.rename(site / f"app-{_digest(files)}")
        for place in (site, build):
            (place / "index.html").write_text(page.replace(_PLACEHOLDER, build.name), "utf-8")
        _node("bundle.js", "service-worker", site, build)
        earlier = [old for old in folder.glob("app-*") if _BUILD_FOLDER.fullmatch(old.name)]
        shutil.copytree(site, folder, dirs_exist_ok=True)
        folder.chmod(0o755)  # copytree has copied the temporary folder's mode
    for old in earlier:
        if old.name != build.name:
            shutil.rmtree(old)


def _page(server: str | None, url: str) -> str:
    page = (WEB / "index.html").read_text("utf-8")
    marks = APP_MARK + (f' data-server="{html.escape(server)}"' if server else "")
    page = re.sub(r'<link rel="stylesheet".*</script>', _HEAD, page, count=1, flags=re.DOTALL)
    page = page.replace("</head>", open_graph(url and f"{url.rstrip('/')}/") + "</head>")
    return page.replace("<html ", f"<html {marks} ")


def _write_data(folder: Path) -> None:
    """The answers that never change. `web/client/local/back_end.js` reads them."""
    answers: dict[str, object] = {
        "games": catalogue_of(Settings(chat=False, lobby=False).host_rules())
    }
    for language in LANGUAGES:
        answers[f"messages/{language}"] = texts_in(language)
        for name, game in GAMES.items():
            for kind in teaching.KINDS:
                answers[f"teaching/{name}/{kind}.{language}"] = teaching.cards(name, kind, language)
            answers[f"teaching/{name}/tries.{language}"] = {
                number: _tries(name, number, language) for number in range(1, _LESSONS_AS_FILES + 1)
            }
            for kind in articles.NAMES:
                answers[f"teaching/{name}/articles/{kind}.{language}"] = articles.article(
                    game, kind, language
                )
    for path, answer in answers.items():
        (file := folder / f"{path}.json").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(answer, ensure_ascii=False, separators=(",", ":")), "utf-8")


def _tries(game: str, number: int, language: str) -> dict[str, object]:
    """A lesson's answers to its shortest tries, by their moves. The engine gives any others."""
    found: dict[str, object] = {}
    tries: list[list[str]] = [[]]
    for moves in islice(tries, _MAX_TRIES):
        answer = found["/".join(moves)] = teaching.attempt(game, "lessons", number, moves, language)
        tries += [[*moves, move] for move in answer["legal_moves"] if not answer["verdict"]]
    return found


def _digest(files: list[Path]) -> str:
    digests = b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(digests).hexdigest()[:12]


def _node(script: str, *arguments: object) -> None:
    subprocess.run(["node", str(_HERE / script), *map(str, arguments)], cwd=ROOT, check=True)
