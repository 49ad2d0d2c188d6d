"""Writes a study's table as CSV and as a heat map."""

import csv
from pathlib import Path

import numpy as np

from warcourt.core.events import Json
from warcourt.games import registry
from warcourt.lab.extras import require

_FIGURES = ("games", "wins", "win_rate", "low", "high", "mean_score")


def write_csv(report: Json, path: Path) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow([report["row_title"], report["column_title"], *_FIGURES])
        writer.writerows(
            [cell[key] for key in ("row", "column", *_FIGURES)] for cell in report["cells"]
        )


def write_heat_map(report: Json, path: Path) -> None:
    """Red is above a fair share of the wins and blue below; bold marks an interval clear of it."""
    require("matplotlib", extra="plots")
    from matplotlib.colors import TwoSlopeNorm
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    rows, columns, fair = report["rows"], report["columns"], 1 / report["options"]["players"]
    size = (max(6.5, 2.6 + 1.15 * len(columns)), 1.6 + 0.55 * len(rows))
    figure = Figure(figsize=size, layout="constrained")
    axes = figure.subplots()
    scale = TwoSlopeNorm(fair, 0, min(1, 3 * fair))
    rates = np.full((len(rows), len(columns)), np.nan)
    for cell in report["cells"]:
        if cell["games"]:
            x, y = columns.index(cell["column"]), rows.index(cell["row"])
            rates[y, x] = cell["win_rate"]
            ink = "white" if abs(float(scale(cell["win_rate"])) - 0.5) > 0.3 else "black"
            weight = "normal" if cell["low"] <= fair <= cell["high"] else "bold"
            span = f"{100 * cell['low']:.0f} to {100 * cell['high']:.0f}"
            axes.text(
                x, y, f"{cell['win_rate']:.0%}", ha="center", color=ink, size=12, weight=weight
            )
            axes.text(x, y + 0.3, span, ha="center", color=ink, size=8)
    image = axes.imshow(rates, cmap="RdBu_r", norm=scale, aspect="auto")
    axes.set_xticks(range(len(columns)), columns)
    axes.set_yticks(range(len(rows)), rows)
    axes.set(xlabel=report["column_title"], ylabel=report["row_title"])
    axes.axhline(len(rows) - 1.5, color="white", linewidth=5)
    axes.axvline(len(columns) - 1.5, color="white", linewidth=5)
    axes.tick_params(length=0)
    axes.set_frame_on(False)
    effort = "" if report["effort"] == 1 else f" at effort {report['effort']:g}"
    axes.set_title(
        f"Win rates in {registry.game(report['game']).title}, with 95% intervals\n"
        f"{report['games']:,} games between {report['options']['players']} {report['bot']} bots"
        f"{effort}; a fair share is {fair:.0%}",
        parse_math=False,
    )
    figure.colorbar(image, format=PercentFormatter(1, decimals=0))
    figure.savefig(path, dpi=110)
