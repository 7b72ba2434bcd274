"""Draws the charts of strength and calibration into docs/images."""

from typing import Any

from benchmarks.matches import Trial
from scripts.environment import ROOT

_COLOURS = {"expert": "#1b7a4e", "baseline": "#b5651d"}
_NO_SEARCH = 0.0002  # where "no search" is drawn on the time axis


def _pair() -> tuple[Any, dict[str, Any]]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = dict(zip(("cacao", "papua"), figure.subplots(1, 2), strict=True))
    for panel in panels.values():
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    return figure, panels


def strength_against_time(trials: list[Trial]) -> None:
    figure, panels = _pair()
    for game, panel in panels.items():
        for bot, colour in _COLOURS.items():
            line = sorted((t for t in trials if (t.game, t.bot) == (game, bot)), key=_time)
            results = [trial.result() for trial in line]
            if game == "cacao":
                values, errors = ([r[key] for r in results] for key in ("margin", "margin_error"))
            else:
                values = [100 * r["win_rate"] for r in results]
                errors = [50 * (r["high"] - r["low"]) for r in results]
            times = list(map(_time, line))
            panel.errorbar(times, values, errors, color=colour, marker="o", capsize=3, label=bot)
        ticks = sorted({_time(trial) for trial in trials if trial.game == game})
        panel.set(xscale="log", xlabel="seconds a move")
        panel.set_xticks(ticks, ["no search", *(f"{tick:g}" for tick in ticks[1:])])
        panel.minorticks_off()
    panels["cacao"].set(title="Cacao, against greedy", ylabel="mean margin, points")
    panels["papua"].set(title="Papua, against three greedy", ylabel="wins, % (par is 25)")
    panels["cacao"].legend(frameon=False)
    figure.savefig(ROOT / "docs/images/strength.png", dpi=100)


def _time(trial: Trial) -> float:
    return trial.seconds or _NO_SEARCH


def calibration(bins: dict[str, list[tuple[float, float]]]) -> None:
    figure, panels = _pair()
    for game, panel in panels.items():
        said, happened = ([100 * share for share in axis] for axis in zip(*bins[game], strict=True))
        panel.plot([0, 100], [0, 100], color="grey", linewidth=1)
        panel.plot(said, happened, "o", color=_COLOURS["expert"])
        panel.set(title=game.title(), xlabel="win chance given, %", ylabel="games won, %")
    figure.savefig(ROOT / "docs/images/calibration.png", dpi=100)
