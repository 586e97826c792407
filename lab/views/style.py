"""The look that all layers share."""

import html
from typing import Any, Literal

from lab.locale import _
from lab.numerals import SUPERSCRIPTS
from lab.state.points import Points
from lab.state.presets import display_name

# The classes differ in shape and lightness too, for colour-blind viewers and washed-out projectors.
CLASSES: tuple[tuple[int, Literal["red", "green"], str], ...] = ((1, "red", "circle"), (-1, "green", "triangle-up"))


def point_size(count: int) -> float:
    return 18 if count <= 40 else 11 if count <= 300 else 6


def stroke(colour: str, width: float, dash: str = "solid") -> dict[str, Any]:
    return {"mode": "lines", "line": {"color": f"@{colour}", "width": width, "dash": dash, "simplify": False}}


def axis(title: str, **more: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 4, "font": {"size": 14, "color": "@soft"}},
        "gridcolor": "@grid",
        "zerolinecolor": "@axis",
        "tickfont": {"size": 13, "color": "@faint-text"},
        "fixedrange": True,
        "exponentformat": "power",
        **more,
    }


def fill(colour: str) -> dict[str, Any]:
    """A shape with no outline."""
    return {"mode": "none", "fill": "toself", "fillcolor": f"@{colour}"}


def arrow_names(name: str, one_to_one: bool) -> tuple[str, str]:
    """What stands beside the arrow, and what the legend says."""
    return (name, name) if one_to_one else ("+1", _("the side that {name} points to").format(name=name))


def feature_names(points: Points) -> list[str]:
    numbered = (f"x⁽{str(index + 1).translate(SUPERSCRIPTS)}⁾" for index in range(points.dimension))
    return [display_name(name) for name in points.features] or list(numbered)


def axis_names(points: Points) -> list[str]:
    if not points.features:
        return [f"x<sup>({index + 1})</sup>" for index in range(points.dimension)]
    return [plotly_text(name, 40) for name in feature_names(points)]


def plotly_text(text: str, longest: int) -> str:
    """People's text for Plotly, which would read it as markup and $…$ as TeX."""
    short = text if len(text) <= longest else f"{text[: longest - 1]}…"
    return html.escape(short, quote=False).replace("$", "&#36;")
