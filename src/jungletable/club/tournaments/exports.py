"""A tournament's standings as a spreadsheet, and its games as an archive of records."""

import csv
import io
import zipfile
from collections.abc import Mapping

from jungletable.club.tournaments import views
from jungletable.club.tournaments.entrant import Entrant
from jungletable.club.tournaments.tournament import Tournament
from jungletable.support.messages import say
from jungletable.support.text import text_cell

_FIGURES = ("points", "rivals_points", "wins", "margin", "games")


def as_csv(tournament: Tournament, language: str) -> bytes:
    """With each round's points. Excel needs the byte order mark to read it as UTF-8."""
    shown, out = views.whole(tournament), io.StringIO()
    rounds = [
        {
            player: round(points, 2)
            for table in paired["tables"]
            if (result := table["result"])
            for player, points in zip(table["players"], result["points"], strict=True)
        }
        for paired in shown["rounds"]
    ]
    headings = [say(language, f"club.column.{name}") for name in ("rank", "name", *_FIGURES)]
    headings += [say(language, "club.column.round", number=n + 1) for n in range(len(rounds))]
    writer = csv.writer(out)
    writer.writerow(headings)
    for row in shown["standings"]:
        name = text_cell(_name(tournament.entrants[row["player"]], language))
        figures = (round(row[key], 2) for key in _FIGURES)  # type: ignore[literal-required]
        writer.writerow([row["rank"], name, *figures, *(one.get(row["player"]) for one in rounds)])
    return out.getvalue().encode("utf-8-sig")


def _name(entrant: Entrant, language: str) -> str:
    is_bot = entrant.kind == "bot"
    return entrant.numbered(say(language, f"bot.level.{entrant.name}") if is_bot else entrant.name)


def record_names(tournament: Tournament) -> dict[str, str]:
    """The file name of each game on screen, by its table's id."""
    return {
        table["id"]: f"round-{number:02}-table-{index:02}.txt"
        for number, paired in enumerate(tournament.rounds, 1)
        if not paired.real_tables
        for index, table in enumerate(paired.tables, 1)
    }


def as_zip(records: Mapping[str, str]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in records.items():
            archive.writestr(name, text)
    return out.getvalue()
