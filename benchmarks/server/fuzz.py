"""Runs schemathesis on the server's own OpenAPI file, at real tables, and looks for a 5xx."""

import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2

from testkit.http_table import Table
from testkit.serving import serving


def main() -> None:
    program = Path(sys.executable).with_name("schemathesis")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/t.db") as server,
        httpx2.Client(base_url=server.url) as client,
    ):
        playing = Table(client, "papua", "human", "human", "easy")
        waiting = Table(client, "cacao", "human", "human", "human", sit=False)
        for table, holder in ((playing, 0), (waiting, "creator")):
            Path(folder, "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{table.id}"\n')
            options = ["--checks", "not_a_server_error", "--max-examples", "40", "--seed", "1"]
            options += ["--phases", "coverage,fuzzing"]
            options += ["--header", f"Authorization: Bearer {table.tokens[holder]}"]
            command = [str(program), "run", f"{server.url}/openapi.json", *options]
            subprocess.run(command, cwd=folder, check=True)


if __name__ == "__main__":
    main()
