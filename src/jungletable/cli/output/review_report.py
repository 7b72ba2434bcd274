"""A review, in the terminal."""

import math
from collections import defaultdict

from jungletable.cli.output.board import seat_names
from jungletable.cli.output.terminal import console, figures, words
from jungletable.records.record import Record
from jungletable.study.review import costliest_kind, mean_accuracy
from jungletable.study.schemas import ReviewedTurn
from jungletable.support.fields import Json

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 32  # of a graph
_COSTLIEST = 8


def show(record: Record, review: Json) -> None:
    names, decisions = seat_names(record), review["decisions"]
    table = figures("cli.review.columns", texts=2)
    for seat, name in enumerate(names):
        luck, lost = (100 * review[key][seat] for key in ("luck", "given_away"))
        accuracy = review["accuracy"][seat]
        choices = "-" if accuracy is None else str(-round(lost))
        sums = f"{round(luck):+d}", choices, _percent(accuracy)
        table.add_row(name, _graph(review, seat), *sums)
    print(words("cli.review.weighed", done=len(decisions), count=review["count"]))
    console().print(table)
    for name, kind in zip(names, review["weakness"], strict=True):
        if kind:
            print(words("cli.review.weakness", name=name, kind=_kind(record.game, kind)))
    real = [one for one in decisions if one["turn"] and one["turn"]["verdict"]]
    print(words(_finding(len(decisions), review["count"], bool(real))))
    for decision in sorted(real, key=lambda one: -one["turn"]["cost"])[:_COSTLIEST]:
        _show_turn(decision, names)
    if review["guessed"]:
        print(words("study.note.guessed"))


def _finding(done: int, count: int, has_mistakes: bool) -> str:
    """Claims nothing about the turns that were not weighed."""
    if not done:
        return "cli.review.not_begun" if count else "cli.review.no_choices"
    if done < count:
        return "cli.review.costliest_so_far" if has_mistakes else "cli.review.none_so_far"
    return "cli.review.costliest" if has_mistakes else "cli.review.none"


def _show_turn(decision: Json, names: list[str]) -> None:
    turn, comma = decision["turn"], words("cli.review.comma")
    cost = words("cli.review.chance", amount=round(100 * turn["loss"]))
    if turn["points"]:
        cost += comma + words("cli.review.points", amount=turn["points"])
    shown = {"number": decision["index"] + 1, "name": names[decision["seat"]], "cost": cost}
    lines = {key: " / ".join(turn[key]) for key in ("played", "best")}
    print(words("cli.review.loss", verdict=turn["verdict"], **shown, **lines))
    for key in filter(turn.get, ("misses", "gives")):
        fact = words(turn[key]["code"], **turn[key], name=names[turn[key].get("seat", 0)])
        print("   ", words(f"study.note.{key}", fact=fact))


def by_player(games: list[tuple[Record, Json]]) -> list[Json]:
    """Sums the reviews up for each game and name, the most accurate player first."""
    seats = defaultdict[tuple[str, str], list[list[ReviewedTurn]]](list)
    for record, review in games:
        for seat, name in enumerate(seat_names(record)):
            own = [one["turn"] for one in review["decisions"] if one["seat"] == seat]
            if own:
                seats[record.game, name].append(list(filter(None, own)))
    players = []
    for (game, name), played in seats.items():
        turns = [turn for own in played for turn in own]
        accuracy = mean_accuracy(turns)
        sums = {"games": len(played), "accuracy": accuracy, "weakness": costliest_kind(turns)}
        players.append({"game": game, "name": name} | sums)
    return sorted(players, key=lambda one: (one["game"], -one["accuracy"]))


def show_folder(games: list[tuple[Record, Json]], players: list[Json], count: int) -> None:
    if len(games) < count:
        print(words("cli.review.files_so_far", done=len(games), count=count))
    if not games:
        return
    files = figures("cli.review.file_columns", texts=2)
    for record, review in games:
        pairs = zip(seat_names(record), map(_percent, review["accuracy"]), strict=True)
        files.add_row(review["file"], words("cli.review.comma").join(map(" ".join, pairs)))
    people = figures("cli.review.player_columns", texts=3)
    for one in players:
        texts = one["name"], words(f"{one['game']}.name"), _kind(one["game"], one["weakness"])
        people.add_row(*texts, str(one["games"]), _percent(one["accuracy"]))
    console().print(files, "", people)


def _percent(accuracy: float | None) -> str:
    return "-" if accuracy is None else f"{math.floor(accuracy + 0.5)}%"  # as the page rounds


def _kind(game: str, kind: str | None) -> str:
    return words(f"{game}.mistake.{kind}") if kind else "-"


def _graph(review: Json, seat: int) -> str:
    searched = {decision["index"]: decision for decision in review["decisions"]}
    chances = [searched.get(point["index"], point)["chances"][seat] for point in review["graph"]]
    width = min(_WIDTH, len(chances))
    picked = (chances[(place + 1) * len(chances) // width - 1] for place in range(width))
    return "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in picked)
