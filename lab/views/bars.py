"""Bars that push a score towards red or towards green, one under another."""

from collections.abc import Sequence

import numpy as np

from lab.numerals import number
from lab.views.show import Layer, Panel, Trace
from lab.views.style import axis, plain


def pushes(title: str, measure: str, bars: Sequence[tuple[str, float]], reach: float, total: bool = False) -> Panel:
    """Each bar has its name and value on the other side of zero. With `total`, the last one is the others' sum."""
    values = np.array([value for _name, value in bars], dtype=float)
    lengths, heights = np.clip(np.nan_to_num(values), -reach, reach), -np.arange(len(bars), dtype=float)
    heights[-1:] -= 0.4 * total
    traces = []
    for colour, chosen in (("red", lengths > 0), ("green", lengths <= 0)):
        x, y = lengths[chosen, None] * [0, 1, 1, 0, np.nan], heights[chosen, None] + [-0.36, -0.36, 0.36, 0.36, 0]
        traces.append(
            Trace({"x": x.ravel(), "y": y.ravel(), "mode": "none", "fill": "toself", "fillcolor": f"@{colour}"})
        )
    texts = [f"\u00a0{plain(name, 30)}:\u2002<b>{signed(value)}</b>\u00a0" for name, value in bars]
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
        "xaxis": axis(plain(measure, 80), range=[-1.05 * reach, 1.05 * reach], zerolinecolor="@ink", showgrid=False),
        "yaxis": axis("", range=[min(-5.0, heights.min(initial=0) - 0.7), 0.7], tickvals=[], zeroline=False),
    }
    return Panel(title, layout, [Layer("bars", "", traces)], "bars")


def signed(value: float) -> str:
    if np.isnan(value):
        return "0/0"
    return ("+" if value > 0 else "−" if value < 0 else "") + ("∞" if np.isinf(value) else number(round(abs(value), 2)))
