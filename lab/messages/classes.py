"""What the requests and the answers of a live class share."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from lab.views.show import Layer, Trace

Vote = tuple[float, ...]  # Each form of question says what its numbers mean.


class Stage(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    REVEALED = "revealed"


class Fate(StrEnum):
    """What a phone is told of its answer."""

    WAITING = "waiting"  # for the teacher's browser to fetch it
    UNSAVED = "unsaved"  # That browser has it, but could not store it.
    COUNTED = "counted"
    REFUSED = "refused"
    UNKNOWN = "unknown"  # The class is several questions further on.


class Cast(NamedTuple):
    """A voter's answer, and when it was given: in milliseconds by the server's clock, which every browser follows."""

    at: float
    vote: Vote


@dataclass(frozen=True)
class TallyRow:
    name: str
    count: int
    right: bool = False


@dataclass(frozen=True)
class Tally:
    answered: int
    rows: Sequence[TallyRow]
    truth: str  # the right answer in words, which no row has if nobody gave it
    layer: Layer | None = None  # for the picture, with traces that are `storable`


def storable(trace: Trace, **style: object) -> Trace:
    """With plain lists in place of arrays, so that the teacher's browser can store it."""
    plain = {name: value.tolist() if isinstance(value, np.ndarray) else value for name, value in trace.plotly.items()}
    return Trace(plain | style)
