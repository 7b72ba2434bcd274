"""The worker that runs Python: what crosses into it, and the files that it starts from."""

import base64
import gzip
import json

from testkit.static_host import CALL_ENGINE


def request(path, body):
    return ["request", {"path": path, "body": body, "token": None, "language": "en"}]


def test_any_text_crosses_whole_and_an_exception_tells_only_its_type(visit):
    name = 'あき 👩‍🌾 "\\'
    opening = request("tables", {"game": "cacao", "seats": [{"kind": "human"}] * 2, "name": name})
    nested = request("board", {"record": '{"game":' + "[" * 100_000})
    calls = [opening, ["secret tile", {}], nested, opening]
    first, fault, refusal, last = visit().page.evaluate(CALL_ENGINE, calls)
    assert fault[0] == {"fault": "secret tile failed: KeyError"}
    assert refusal[0]["refusal"]["code"] == "record.too_deep"
    for result, _ in (first, last):
        assert result["write"]["entry"]["name"] == name


def test_the_saved_engine_is_unpacked_and_a_later_visit_starts_from_it(visit, host, built_app):
    tab, [build] = visit(), built_app.glob("app-*")
    tab.page.reload()
    host.requests.clear()
    start = """async address => {
        const file = await fetch(address);
        return [file.headers.get("Content-Type"), (await file.text()).slice(0, 4)];
    }"""
    address = f"{build.name}/engine/pyodide.asm.wasm.data"
    assert tab.page.evaluate(start, address) == ["application/wasm", "\0asm"]
    [[board, _]] = tab.page.evaluate(CALL_ENGINE, [request("board/new", {"game": "papua"})])
    assert "papua" in json.dumps(board["answer"])
    assert not [path for path in host.requests if "/engine/" in path]


def test_the_start_has_both_network_kernels_to_choose_from_and_no_search(built_app):
    [archive] = built_app.glob("app-*/engine/package.data")
    files = json.loads(gzip.decompress(archive.read_bytes()).partition(b"\n")[0]).keys()
    assert {"jungletable/bots/nn/network.so", "jungletable/bots/nn/network.simd"} <= files
    assert not [name for name in files if "/bots/" in name and name.endswith("/tree.so")]


def test_a_named_encoding_is_read_by_an_engine_that_has_just_started(visit):
    record = "game: cacao\nplayers: 2\nnames: 太郎, 花子\n".encode("euc-jp")
    asked = request("records", {"content": base64.b64encode(record).decode(), "encoding": "euc-jp"})
    [[read, _]] = visit().page.evaluate(CALL_ENGINE, [asked])
    assert "太郎, 花子" in read["answer"]["record"]
