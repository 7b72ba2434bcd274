"""What a release has promised stays: its names, flags and routes, and what users stored with it.

After adding to the public surface, run `python -m tests.test_promises` to record the addition.
"""

import hashlib
import importlib
import importlib.util
import inspect
import json
import pickle
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path

import pytest
import typer.main
from pydantic import TypeAdapter
from typer.testing import CliRunner

import jungletable as jt
from jungletable.arena.tournament import COLUMNS
from jungletable.bots.levels import LEVELS
from jungletable.cli import app
from jungletable.envs.encoding import Encoding
from jungletable.server.api import responses
from jungletable.server.app import create_app
from jungletable.server.settings import Limits, Settings
from jungletable.server.storage import backup
from jungletable.tables import schemas
from testkit.games import CASES
from testkit.http_table import Table, started
from tests.cli.running import jungletable
from tests.promised import pickles

ROOT = Path(__file__).parent.parent
SURFACE, OPENAPI = ROOT / "tests/promised/surface.txt", ROOT / "docs/openapi.json"
MODULES = ["", ".envs.batch", ".envs.encoding", ".envs.gymnasium", ".envs.pettingzoo"]
MODULES += [".envs.opponents"] if importlib.util.find_spec("pyspiel") else []
NEVER_MADE_BY_USERS = ("State", "View", "Env", "Refusal", "IllegalMove")


def parameters(name, function):
    """With their places, since a caller may rely on the order."""
    try:
        found = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    except (TypeError, ValueError):
        return
    for place, one in enumerate(found):
        where = "" if one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD) else f"{place}: "
        yield f"{name}({where}{one.name}{'' if one.default is one.empty else '?'})"


def names():
    yield from members("jungletable.new_bot()", type(jt.new_bot("expert")))
    yield from (f"level {level}" for level in LEVELS)
    for thing in (jt.Refusal("move.over"), jt.Record("cacao", 2), Encoding("cacao")):
        yield from (f"{type(thing).__name__}().{key}" for key in vars(thing) if key[0] != "_")
    for module in map(importlib.import_module, (f"jungletable{tail}" for tail in MODULES)):
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            yield full
            if name not in NEVER_MADE_BY_USERS:
                yield from parameters(full, thing)
            if inspect.isclass(thing):
                yield from members(full, thing)


def members(full, kind):
    own = (base for base in kind.__mro__ if base.__module__.startswith("jungletable"))
    for name in {name for base in own for name in vars(base) if not name.startswith("_")}:
        yield f"{full}.{name}"
        yield from parameters(f"{full}.{name}", getattr(kind, name))


def flags():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        yield f"$ {name}"
        for option in command.params:
            yield from (f"$ {name} {flag}" for flag in option.opts + option.secondary_opts)
    yield from (f"$ serve --limit {name}" for name in asdict(Limits()))


def keys(name, content):
    if isinstance(content, list) and content:
        yield from keys(f"{name}[]", content[0])
    elif isinstance(content, dict):
        for key, value in content.items():
            yield f"{name}.{key}"
            if isinstance(value, list) and key != "advice":  # which a search may leave empty
                yield from keys(f"{name}.{key}", value)


def outputs(folder):
    """The keys of what the commands print, and of what the socket sends."""
    record = folder / "game.txt"
    jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"][:12]).save(record)
    for command in (
        ["arena", "cacao", "random", "random", "--games", 2, "--jobs", 1],
        ["replay", record],
        ["review", record, "--seconds", 0.01],
    ):
        printed = json.loads(jungletable(*command, "--json").stdout)
        yield from keys(f"$ {command[0]} --json ", printed)
    yield from (f"$ tournament --csv {column}" for column in COLUMNS)
    with started("sqlite://") as client, Table(client, "cacao", "human", "human").live(0) as socket:
        yield from keys("socket ", socket.receive_json())


def openapi():
    return create_app(None, Settings()).openapi()


def routes():
    file = openapi()
    for path, methods in file["paths"].items():
        for method, call in methods.items():
            yield f"{method.upper()} {path}"
            sent = call.get("requestBody", {}).get("content", {}).get("application/json", {})
            if name := sent.get("schema", {}).get("$ref", "").rpartition("/")[2]:
                fields = file["components"]["schemas"][name]["properties"]
                yield from (f"{method.upper()} {path} {key}" for key in fields)
    yield from (f"table .{key}" for key in schemas.OpenedTable.__annotations__)


def surface(folder):
    return {*names(), *flags(), *routes(), *outputs(folder)}


def test_the_public_surface_is_as_promised(tmp_path):
    promised, found = set(SURFACE.read_text("utf-8").splitlines()), surface(tmp_path)
    if ".envs.opponents" not in MODULES:
        promised = {line for line in promised if ".envs.opponents" not in line}
    assert promised - found == set(), "users' programs rely on these"
    assert found - promised == set(), "make these private, or record them"


def test_the_openapi_file_is_current():
    assert json.loads(OPENAPI.read_text("utf-8")) == openapi()


def test_a_table_is_as_the_openapi_file_says():
    with started("sqlite://") as client:
        table = Table(client, "cacao", "human", "human", "human", seconds=60)
        table.post(0, "/requests", what="reissue", seat=1)
        table.post(2, "/answers", number=table.see()["request"]["number"], agree=False)
        assert table.post(0, "/requests", what="reissue", seat=1).status_code == 200
        for model, answer in (
            (schemas.Table, table.get(0)),
            (responses.Error, table.move(0, "")),
        ):
            assert TypeAdapter(model).validate_json(answer.text, strict=True, extra="forbid")
        with table.live(0) as socket:
            assert TypeAdapter(schemas.Update).validate_json(
                socket.receive_text(), strict=True, extra="forbid"
            )


@pytest.mark.parametrize(
    ("game", "checksum"), [("cacao", "4033b733dd281e1e"), ("papua", "d9c7c4e7f2f538f6")]
)
def test_trained_agents_keep_their_observations_and_actions(game, checksum):
    digest = hashlib.sha256()
    for played in CASES[game]["games"]:
        options = played.get("options", {})
        state = jt.new_game(game, played["players"], **options)
        encoding = Encoding(game, played["players"], **options)
        for move in played["moves"][:200]:
            if state.to_move != jt.CHANCE:
                view = state.view(state.to_move)
                digest.update(encoding.observation(view).tobytes())
                digest.update(str(encoding.action(view, move)).encode())
            state.play(move)
    assert digest.hexdigest()[:16] == checksum


def without_additions(found, promised):
    """A later release may add keys, at any depth."""
    if isinstance(found, dict) and isinstance(promised, dict):
        return {k: without_additions(v, promised[k]) for k, v in found.items() if k in promised}
    if isinstance(found, list) and isinstance(promised, list) and len(found) == len(promised):
        return list(map(without_additions, found, promised))
    return found


@pytest.mark.parametrize("how", ["served", "restored"])
@pytest.mark.parametrize("file", sorted(SURFACE.parent.glob("*.db")), ids=lambda file: file.stem)
def test_a_releases_database_opens_whole(file, how, tmp_path):
    url = f"sqlite:///{shutil.copy(file, tmp_path)}"
    if how == "restored":
        backup.restore(tmp_path / file.name, url := f"sqlite:///{tmp_path}/new.db")
    check_opens_whole(url, file)


def check_opens_whole(url, file):
    """Beside a release's database stands what that release answered, for each table and token."""
    with started(url) as client:
        for asked in json.loads(file.with_suffix(".json").read_text("utf-8")):
            path, table = f"/api/tables/{asked['table']['id']}", asked["table"]
            headers = {"Authorization": f"Bearer {asked['token']}"}
            assert without_additions(client.get(path, headers=headers).json(), table) == table
            for text in (asked["record"], client.get(f"{path}/record", headers=headers).text):
                assert jt.parse_record(text).state().scores == table["scores"]
            assert jt.load_view(table["position"], table["seat"]).position() == table["position"]
            with client.websocket_connect(f"ws://localhost{path}/live") as socket:
                socket.send_json({"token": asked["token"]})
                assert [line["text"] for line in socket.receive_json()["chat"]["lines"]] == asked[
                    "chat"
                ]
            for move in table["legal_moves"][:1]:
                body = {"version": table["version"], "move": move}
                assert client.post(f"{path}/moves", json=body, headers=headers).status_code == 200


@pytest.mark.parametrize("file", sorted(SURFACE.parent.glob("*.pickles")), ids=lambda f: f.stem)
def test_a_releases_pickled_states_and_views_behave_as_they_did(file):
    stored = pickle.loads(file.read_bytes())
    assert len(stored) >= 6
    for name, (pickled, behaviour) in stored.items():
        found = pickles.behaviour(pickle.loads(pickled))
        assert without_additions(found, behaviour) == behaviour, name


@pytest.mark.parametrize(
    ("name", "moves", "scores", "result"),
    [("modules", 152, [41, 111], "41 - 111"), ("resigned", 15, [-4, -10], "Aki resigned")],
)
def test_a_releases_records_load(name, moves, scores, result):
    record = jt.parse_record(SURFACE.with_name(f"b5ba5c7.{name}.txt").read_text("utf-8"))
    assert (len(record.moves), record.state().scores, record.result) == (moves, scores, result)


def test_a_releases_settings_file_is_read(monkeypatch):
    runs, file = [], SURFACE.with_name("b5ba5c7.settings.toml")
    monkeypatch.setattr("jungletable.cli.commands.serve._run", lambda *how, **_: runs.append(how))
    done = CliRunner().invoke(app, ["serve", "--config", str(file)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    [(address, db, settings, proxies)] = runs
    assert (address, proxies) == (("127.0.0.1", 8700), ["127.0.0.1/32"])
    assert db == "sqlite:////var/lib/jungletable/tables.db"
    assert (settings.public_url, settings.limits.studies) == ("https://club.example/", 4)
    assert (settings.chat, settings.lobby, settings.leaderboard) == (False, False, False)
    assert (settings.password, settings.host_password) == ("カカオの森", "the host's own")
    assert settings.push_services == ("https://push.club.example",)


if __name__ == "__main__":
    kept = set(SURFACE.read_text("utf-8").splitlines()) if SURFACE.exists() else set()
    with tempfile.TemporaryDirectory() as name:
        lines = sorted(kept | surface(Path(name)))
    SURFACE.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    OPENAPI.write_text(json.dumps(openapi(), indent=1) + "\n", "utf-8")
