"""The sketch of a network with two inputs, two hidden units and one output."""

from typing import Any

import numpy as np

from lab.views.show import Layer
from lab.views.sketches import edge, label, node

PLACES = {"x1": (0.8, 7.4), "x2": (0.8, 2.6), "a1": (5.0, 7.4), "a2": (5.0, 2.6), "h": (9.2, 5.0)}
NAMES = {"x1": "x<sup>(1)</sup>", "x2": "x<sup>(2)</sup>", "a1": "a<sub>1</sub>", "a2": "a<sub>2</sub>", "h": "h"}
SMALL = 17  # the numbers' type, since on a phone the circles shrink more than words do


def unit(name: str, value: Any, colour: str = "ink") -> Layer:
    """A circle with its name outside it, and inside it a text or a `Moving` one."""
    across, up = PLACES[name]
    rim, _words = node((across, up), "", colour)
    return Layer(
        name,
        "",
        [rim, label((across, up), value, size=SMALL), label((across, up + (1.3 if up >= 5 else -1.3)), NAMES[name])],
        f"ring {colour}",
    )


def wire(start: str, end: str, weight: Any, colour: str = "soft", name: str = "wires") -> Layer:
    """An arrow with its weight. Those that cross have it near their ends."""
    tail, tip = np.array([PLACES[start], PLACES[end]])
    if tail[1] == tip[1] or end == "h":
        place = (tail + tip) / 2 + [0.2 if end == "h" else 0, 0.55 if tail[1] > 5 else -0.55]
    else:
        place = tail + 0.68 * (tip - tail) + [0.75, 0.1 if tail[1] > 5 else -0.1]
    return Layer(name, "", [edge(tail, tip, colour), label(place, weight, colour, SMALL)], f"line {colour}")
