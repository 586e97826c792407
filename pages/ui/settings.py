"""The one table of settings: each one's default, and the values that it may take."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from pages.ui import limits
from pages.ui.limits import Refusal
from pages.ui.locale import _
from simulator import OnLine, Order


class Algorithm(StrEnum):
    PLA = "pla"
    POCKET = "pocket"
    MAX_MARGIN = "max-margin"


@dataclass(frozen=True)
class Settings:
    algorithm: Algorithm = Algorithm.PLA
    order: Order = Order.CYCLIC
    rate: float = 1.0
    budget: int = 1000
    seed: int = 0
    on_line: OnLine = OnLine.MISTAKE
    start: tuple[float, ...] = ()  # (*w, b); empty for zero
    picks: tuple[int, ...] = ()  # points, counted from 1 as on screen

    def changed(self, **values: object) -> "Settings":
        """A copy with these values, which may come from anywhere: each is checked."""
        return replace(self, **{name: _checked(name, value) for name, value in values.items()})


# The type of each number, or of each entry of a list, and its least and greatest value.
RANGES: dict[str, tuple[type[int] | type[float], float, float]] = {
    "rate": (float, 1e-6, 1e6),
    "budget": (int, 0, limits.UPDATES),
    "seed": (int, 0, 2**32 - 1),
    "start": (float, -limits.COORDINATE, limits.COORDINATE),
    "picks": (int, 1, 10**6),
}


def _checked(name: str, value: Any) -> Any:
    default = vars(Settings()).get(name)
    if isinstance(default, StrEnum) and value in list(type(default)):
        return type(default)(value)
    if isinstance(default, tuple) and isinstance(value, list | tuple):
        return tuple(_in_range(name, entry) for entry in value)
    if name in RANGES and not isinstance(default, tuple):
        return _in_range(name, value)
    raise Refusal(_("The setting “{name}” cannot be “{value}”.").format(name=name[:40], value=str(value)[:40]))


def _in_range(name: str, value: Any) -> float:
    kind, least, most = RANGES[name]
    if isinstance(value, int | float) and least <= value <= most and kind(value) == value:
        return kind(value)
    message = (
        _("The setting “{name}” takes whole numbers from {least:,} to {most:,}.")
        if kind is int
        else _("The setting “{name}” takes numbers from {least:g} to {most:g}.")
    )
    raise Refusal(message.format(name=name, least=least, most=most))
