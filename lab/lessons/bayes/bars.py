"""Horizontal bar charts: contributions to the log-odds, and probabilities."""

from collections.abc import Sequence

import numpy as np

from lab.locale import _
from lab.numerals import number
from lab.views.show import Layer, Panel, Trace
from lab.views.style import axis, fill, plotly_text


def log_odds_bars(
    title: str, measure: str, bars: Sequence[tuple[str, float]], reach: float, total: bool = False
) -> Panel:
    """Each bar has its name and value on the other side of zero. With `total`, the last one is the others' sum."""
    values = np.array([value for _name, value in bars], dtype=float)
    lengths, heights = np.clip(np.nan_to_num(values), -reach, reach), -np.arange(len(bars), dtype=float)
    if total:
        heights[-1:] -= 0.4
    traces = []
    for colour, chosen in (("red", lengths > 0), ("green", lengths <= 0)):
        x, y = lengths[chosen, None] * [0, 1, 1, 0, np.nan], heights[chosen, None] + [-0.36, -0.36, 0.36, 0.36, 0]
        traces.append(Trace({"x": x.ravel(), "y": y.ravel(), **fill(colour)}))
    texts = [f"\u00a0{plotly_text(name, 30)}:\u2002<b>{bar_value(value)}</b>\u00a0" for name, value in bars]
    sides = ["middle left" if length > 0 else "middle right" for length in lengths]
    traces.append(
        Trace(
            {
                "x": 0 * heights,
                "y": heights,
                "mode": "text",
                "text": texts,
                "textposition": sides,
                "textfont": {"size": 17},
            }
        )
    )
    layout = {
        "xaxis": axis(
            plotly_text(measure, 80), range=[-1.05 * reach, 1.05 * reach], zerolinecolor="@ink", showgrid=False
        ),
        "yaxis": axis("", range=[min(-5.0, heights.min(initial=0) - 0.7), 0.7], tickvals=[], zeroline=False),
    }
    return Panel(title, layout, [Layer("bars", "", traces, "bar ink")], "bars")


def bar_value(value: float) -> str:
    if np.isnan(value):
        return "0/0"
    return ("+" if value > 0 else "−" if value < 0 else "") + ("∞" if np.isinf(value) else number(round(abs(value), 2)))


def probability_bars(title: str, rows: Sequence[tuple[str, float, float]], names: Sequence[str]) -> Panel:
    """For each row's name, a red bar and a green bar of probability. `names` is red's class and then green's."""
    heights, longest = -np.arange(len(rows), dtype=float), max([0.01, *(max(row[1:]) for row in rows)])
    layers = []
    for side, (colour, top) in enumerate((("red", 0.14), ("green", -0.14))):
        lengths = np.array([row[1 + side] for row in rows])
        x, y = lengths[:, None] * [0, 1, 1, 0, np.nan], heights[:, None] + top + [-0.26, -0.26, 0, 0, 0]
        bars = Trace({"x": x.ravel(), "y": y.ravel(), **fill(colour)})
        texts = [f"\u00a0{number(length, 2)}" for length in lengths]
        values = Trace(
            {"x": lengths, "y": heights + top - 0.13, "mode": "text", "text": texts, "textposition": "middle right"}
        )
        layers.append(Layer(colour, names[side], [bars, values], f"area {colour}"))
    texts = [f"<b>{plotly_text(name, 30)}</b>" for name, *_lengths in rows]
    words = {"x": 0 * heights, "y": heights + 0.32, "mode": "text", "text": texts, "textposition": "middle right"}
    layout = {
        "xaxis": axis(_("probability"), range=[-0.02 * longest, 1.2 * longest], showgrid=False),
        "yaxis": axis("", range=[min(-2.6, heights.min(initial=0) - 0.6), 0.6], tickvals=[], zeroline=False),
    }
    return Panel(title, layout, [*layers, Layer("names", "", [Trace(words)])], "bars")
