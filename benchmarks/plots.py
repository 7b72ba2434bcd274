"""Draws the charts of strength and calibration into docs/images."""

from typing import Any

from benchmarks.matches import Trial
from scripts.environment import ROOT

_GREEN, _BROWN = "#1b7a4e", "#b5651d"
_RIVALS = {
    "release": ("the first release, with equal time", _GREEN),
    "expert": ("itself, with a tenth of the time", _BROWN),
}


def _pair() -> tuple[Any, dict[str, Any]]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = dict(zip(("cacao", "papua"), figure.subplots(1, 2), strict=True))
    for panel in panels.values():
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    return figure, panels


def _wins(trial: Trial) -> tuple[float, float]:
    """Returns the win rate and its error in %, with the luck taken out if the trial can."""
    found = trial.result()
    if "without_luck" in found:
        return 100 * found["without_luck"], 100 * found["without_luck_error"]
    return 100 * found["win_rate"], 50 * (found["high"] - found["low"])


def strength_against_time(trials: list[Trial]) -> None:
    figure, panels = _pair()
    for game, panel in panels.items():
        own = sorted(
            (trial for trial in trials if trial.game == game), key=lambda t: t.seconds or 0
        )
        for rival, (label, colour) in _RIVALS.items():
            line = [(trial.seconds, *_wins(trial)) for trial in own if trial.rival == rival]
            times, wins, errors = zip(*line, strict=True)
            panel.errorbar(times, wins, errors, color=colour, marker="o", capsize=3, label=label)
        panel.axhline(100 / own[0].players, color="grey", linewidth=1)
        ticks = list(dict.fromkeys(trial.seconds for trial in own))
        title = f"{game.title()}, {own[0].players} players"
        panel.set(title=title, xscale="log", xlabel="expert's seconds a move", ylabel="wins, %")
        panel.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
        panel.minorticks_off()
    figure.legend(
        *panels["cacao"].get_legend_handles_labels(),
        loc="outside lower center",
        ncols=2,
        title="against",
        frameon=False,
    )
    figure.savefig(ROOT / "docs/images/strength.png", dpi=100)


def calibration(bins: dict[str, list[tuple[float, float]]]) -> None:
    figure, panels = _pair()
    for game, panel in panels.items():
        said, happened = ([100 * share for share in axis] for axis in zip(*bins[game], strict=True))
        panel.plot([0, 100], [0, 100], color="grey", linewidth=1)
        panel.plot(said, happened, "o", color=_GREEN)
        panel.set(title=game.title(), xlabel="win chance given, %", ylabel="games won, %")
    figure.savefig(ROOT / "docs/images/calibration.png", dpi=100)
