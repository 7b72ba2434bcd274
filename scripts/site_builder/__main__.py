"""Writes the app as static files, for any file server."""

import argparse
import re
import sys
from pathlib import Path

from scripts.site_builder.site import build_site, is_replaceable

parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
parser.add_argument("folder", type=Path, help="a new or empty folder, or one with an earlier build")
parser.add_argument("--server", metavar="URL", help="where players can go to play with friends")
parser.add_argument("--url", default="", help="the app's own address, for previews in chat apps")
arguments = parser.parse_args()
for name in ("server", "url"):
    if (given := getattr(arguments, name)) and not re.fullmatch(r"https?://[^\s/]+\S*", given):
        parser.error(f"--{name} takes an address such as https://club.example/")
if not is_replaceable(arguments.folder):
    parser.error(f"{arguments.folder} holds other files; choose a new or empty folder")
try:
    build_site(arguments.folder, arguments.server, arguments.url)
except OSError as error:
    sys.exit(f"scripts/site: {error}")
print(f"The app is in {arguments.folder}. To try it: python3 -m http.server -d {arguments.folder}")
