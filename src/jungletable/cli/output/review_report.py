"""A review, in the terminal."""

from jungletable.cli.output.board import seat_names
from jungletable.cli.output.terminal import console, figures, words
from jungletable.records.record import Record
from jungletable.study.verdicts import UNKNOWN_ERROR
from jungletable.support.fields import Json

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 40  # of a graph
_COSTLIEST = 8


def show(record: Record, review: Json) -> None:
    names, decisions = seat_names(record), review["decisions"]
    table = figures("cli.review.columns", texts=2)
    for seat, name in enumerate(names):
        luck, lost = (100 * review[key][seat] for key in ("luck", "given_away"))
        table.add_row(name, _graph(review, seat), f"{round(luck):+d}", str(-round(lost)))
    print(words("cli.review.weighed", done=len(decisions), count=review["count"]))
    console().print(table)
    real = sorted((d for d in decisions if d["verdict"]), key=lambda d: -d["loss"])[:_COSTLIEST]
    hurried = sum(decision["error"] == UNKNOWN_ERROR for decision in decisions)
    if real or not hurried:
        print(words("cli.review.costliest" if real else "cli.review.none"))
    for decision in real:
        reasons = [
            words(reason["code"], **reason, name=names[reason.get("seat", 0)])
            for reason in decision["advice"][0]["reasons"]
        ]
        shown = {"number": decision["index"] + 1, "name": names[decision["seat"]]}
        print(words("cli.review.loss", **decision | shown, points=round(100 * decision["loss"])))
        if reasons:
            print("   ", words("cli.review.comma").join(reasons))
    if hurried:
        print(words("cli.review.hurried", count=hurried))
    for note in filter(review.get, ("guessed", "rough")):
        print(words(f"study.note.{note}"))


def _graph(review: Json, seat: int) -> str:
    searched = {decision["index"]: decision for decision in review["decisions"]}
    chances = [searched.get(point["index"], point)["chances"][seat] for point in review["graph"]]
    width = min(_WIDTH, len(chances))
    picked = (chances[(place + 1) * len(chances) // width - 1] for place in range(width))
    return "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in picked)
