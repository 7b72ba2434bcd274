"""What a release has promised stays: its names, flags and routes, and what users stored with it.

After adding to the public surface, run `python -m tests.test_promises` to record the addition.
"""

import importlib
import inspect
import json
import shutil
from pathlib import Path

import pytest
import typer.main

import jungletable as jt
from jungletable.cli import app
from jungletable.server.app import create_app
from jungletable.server.settings import Settings
from tests.server.tables import started

ROOT = Path(__file__).parent.parent
SURFACE, OPENAPI = ROOT / "tests/promised/surface.txt", ROOT / "docs/openapi.json"
MODULES = ["", *(f".envs.{name}" for name in ("batch", "encoding", "opponents", "pettingzoo"))]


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
    for module in map(importlib.import_module, (f"jungletable{tail}" for tail in MODULES)):
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            yield full
            if name not in ("State", "View", "Env"):  # users never make these themselves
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
        yield from (f"$ {name} {flag}" for option in command.params for flag in option.opts)


def openapi():
    return create_app(None, Settings()).openapi()


def routes():
    described = openapi()
    for path, methods in described["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)
    for name, schema in described["components"]["schemas"].items():
        if "Error" not in name:
            yield from (f"body {name}.{key}" for key in schema["properties"])


def surface():
    return {*names(), *flags(), *routes()}


def test_the_public_surface_is_as_promised():
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
    promised, found = set(SURFACE.read_text("utf-8").splitlines()), surface()
    assert promised - found == set(), "users' programs rely on these"
    assert found - promised == set(), "make these private, or record them"


def test_the_openapi_file_is_current():
    assert json.loads(OPENAPI.read_text("utf-8")) == openapi()


@pytest.mark.parametrize("file", sorted(SURFACE.parent.glob("*.db")), ids=lambda file: file.stem)
def test_a_releases_database_opens_whole(file, tmp_path):
    """Beside it stands what that release answered, for each table and token."""
    with started(f"sqlite:///{shutil.copy(file, tmp_path)}") as client:
        for asked in json.loads(file.with_suffix(".json").read_text("utf-8")):
            path, table = f"/api/tables/{asked['table']['id']}", asked["table"]
            headers = {"Authorization": f"Bearer {asked['token']}"}
            assert table.items() <= client.get(path, headers=headers).json().items()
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


if __name__ == "__main__":
    kept = set(SURFACE.read_text("utf-8").splitlines()) if SURFACE.exists() else set()
    SURFACE.write_text("".join(f"{line}\n" for line in sorted(kept | surface())), "utf-8")
    OPENAPI.write_text(json.dumps(openapi(), indent=1) + "\n", "utf-8")
