"""An installed jungletable's `expert` as a `cmd:` bot. It uses only the first release's API."""

import json
import sys

import jungletable as jt

for line in sys.stdin:
    asked = json.loads(line)
    budget = {"seconds": asked["seconds"], "iterations": asked["iterations"]}
    bot = jt.new_bot("expert", asked["seed"], **budget)
    print(bot.choose(jt.load_view(asked["position"], asked["seat"])), flush=True)
