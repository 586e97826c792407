"""The look that all layers share."""

from typing import Any, Literal

# The classes differ in shape and lightness too, for colour-blind viewers and washed-out projectors.
CLASSES: tuple[tuple[int, Literal["red", "green"], str], ...] = ((1, "red", "circle"), (-1, "green", "triangle-up"))


def point_size(count: int) -> float:
    return 15 if count <= 40 else 11 if count <= 300 else 6


def stroke(colour: str, width: float, dash: str = "solid") -> dict[str, Any]:
    return {"mode": "lines", "line": {"color": f"@{colour}", "width": width, "dash": dash, "simplify": False}}


def axis(title: str, **more: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 4},
        "gridcolor": "@grid",
        "zerolinecolor": "@axis",
        "linecolor": "@axis",
        "showline": True,
        "mirror": True,
        "fixedrange": True,
        "exponentformat": "power",
        **more,
    }
