"""Numbers with their names, beside the picture or in the step table."""

from lab.locale import _
from lab.views.show import Moving, Readout, say
from simulator.arrays import Floats, Ints


def counter(label: str, steps: Ints, total: int) -> Readout:
    t = Moving(steps)
    return Readout(label, say(_("{t} of {total}"), t=t, total=total), future_hidden=say("{t}", t=t))


def fact(label: str, value: float | str) -> Readout:
    """A number or a word that is the same at every step."""
    return Readout(label, say("{value}", value=value))


def out_of(label: str, count: int, total: int) -> Readout:
    return Readout(label, say(_("{t} of {total}"), t=count, total=total))


def measure(label: str, values: Floats | Ints, meaning: str = "") -> Readout:
    """A number of each step. It changes when the line has moved."""
    return Readout(label, say("{value}", "late", value=Moving(values)), meaning=meaning)
