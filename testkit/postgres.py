"""A PostgreSQL of the tests' own, on loopback, in a folder that is thrown away."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_programs():
    """The folder of initdb, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._folder, self._port, self._names = folder, free_port(), count()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=club", "--encoding=UTF8", "--no-sync")

    def start(self):
        """Without fsync: these tests end processes, never the machine."""
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", f"{self._folder}/log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def paused(self):
        """By SIGSTOP, so its connections stay open."""
        pid = Path(self._folder, "data/postmaster.pid").read_text().split()[0]
        first = psutil.Process(int(pid))
        first.suspend()
        others = first.children()
        try:
            for process in others:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in (*others, first):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self, options=""):
        server, name = f"postgresql://club@127.0.0.1:{self._port}", f"club{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
