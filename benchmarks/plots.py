"""Draws the chart of calibration into build/."""

from typing import Any

from scripts.environment import ROOT

_GREEN = "#1b7a4e"


def _pair() -> tuple[Any, dict[str, Any]]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = dict(zip(("cacao", "papua"), figure.subplots(1, 2), strict=True))
    for panel in panels.values():
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    return figure, panels


def calibration(bins: dict[str, list[tuple[float, float]]]) -> None:
    figure, panels = _pair()
    for game, panel in panels.items():
        said, happened = ([100 * share for share in axis] for axis in zip(*bins[game], strict=True))
        panel.plot([0, 100], [0, 100], color="grey", linewidth=1)
        panel.plot(said, happened, "o", color=_GREEN)
        panel.set(title=game.title(), xlabel="win chance given, %", ylabel="games won, %")
    (ROOT / "build").mkdir(exist_ok=True)
    figure.savefig(ROOT / "build/calibration.png", dpi=100)
