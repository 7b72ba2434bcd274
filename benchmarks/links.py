"""Measures games by link: how long their links get, and that no link depends on a hand."""

import json
import subprocess
from random import Random
from statistics import median

from jungletable.support.fields import Json
from scripts.environment import ROOT
from testkit.links import Device, play_out

WEB = (ROOT / "src" / "jungletable" / "web").as_uri()
_WRAP = f"""
import {{ readFileSync }} from "node:fs";
import {{ wrap }} from "{WEB}/features/links/envelope.js";
import {{ toSketch }} from "{WEB}/games/cacao/board/sketch.js";
for (const {{ position, ...link }} of JSON.parse(readFileSync(0, "utf8")))
  console.log(`/link/${{wrap({{ ...link, sketch: position ? toSketch(position) : [] }})}}`);
"""


def fragments(links: list[Json]) -> list[str]:
    """The part after the #, as the page writes it."""
    command = ["node", "--input-type=module", "--eval", _WRAP]
    return subprocess.check_output(command, input=json.dumps(links), text=True).split()


def last_link(device: Device) -> Json:
    sent, table = device.ask("link"), device.table
    due = -1 if table["to_move"] is None else table["to_move"]
    more = {
        "kind": "turn",
        "from": device.seat,
        "due": due,
        "round": 1 + len(table["position"]["workers"]) // len(sent["names"]),
        "position": table["position"],
    }
    return dict(sent | more | {"body": sent["moves"]})


def lengths() -> None:
    """Random moves make the widest boards, and so the longest links."""
    for players, options, games in ((2, {}, 100), (4, {"modules": "big"}, 20)):
        ends = [last_link(play_out(players, options, Random(n))[0][0]) for n in range(games)]
        found = list(map(len, fragments(ends)))
        print(f"{players} players {options}: median {median(found)}, longest {max(found)} letters")


def hands(games: int = 200) -> None:
    """Each link is opened with other hands in every seat, and written again there."""
    same = links = changed = 0
    for number in range(games):
        for link in play_out(2, {}, Random(number))[1]:
            again = [[Device(link, seat, seed) for seed in "ab"] for seat in range(2)]
            links += 1
            same += all(one.ask("link")["moves"] == link["moves"] for two in again for one in two)
            changed += any(one.hand != other.hand for one, other in again)
    print(f"{same} of {links} links are the same; the hands differed for {changed}")


if __name__ == "__main__":
    lengths()
    hands()
