"""Runs the real server in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Server:
    url: str
    process: subprocess.Popen


@contextmanager
def serving(db_url, port=0, options=(), stderr=None, python=sys.executable):
    command = [python, "-m", "jungletable", "serve", "--port", str(port), "--db", db_url]
    command += options
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
        try:
            address = re.search(r"http://[\w.:]+", process.stdout.readline())
            assert address, "the server did not start"
            yield Server(address[0], process)
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()
