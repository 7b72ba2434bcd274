"""The built app, on the plainest of file servers and under a sub-path."""

import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/games/"
READY = "Ready to play offline."


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        if not self.path.startswith(SUB_PATH) or (host.missing and host.missing in self.path):
            return self.send_error(404)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return super().do_GET()

    def copyfile(self, source, target):
        while part := source.read(16_384):
            if rate := self.server.bytes_per_second:
                with self.server.line:  # all downloads share it
                    time.sleep(len(part) / rate)
            target.write(part)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    missing = None  # a path with this in it gets 404
    bytes_per_second = None

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.requests, self.line = [], threading.Lock()

    def handle_error(self, *_):
        pass  # a browser that hung up

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(folder):
    host = StaticHost(folder)
    threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


# Runs methods of `worker/rpc.py` in a new worker. Gives each value or failure, and its seconds.
CALL_ENGINE = """async calls => {
    const script = document.querySelector("script[type=module]").src;
    const worker = new Worker(new URL("engine_worker.js", script), { type: "module" });
    const next = wanted => new Promise(done => {
        worker.onmessage = ({ data }) => wanted(data) && done(data);
    });
    await next(({ state }) => state === "ready");
    const results = [];
    for (const [method, values] of calls) {
        const started = performance.now();
        worker.postMessage({ id: 1, method, values: JSON.stringify(values), language: "en" });
        const { result } = await next(({ id }) => id);
        const { value, ...failure } = JSON.parse(result);
        results.push([value ?? failure, (performance.now() - started) / 1000]);
    }
    worker.terminate();
    return results;
}"""
