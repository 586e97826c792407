"""The one table of settings: each one's default, and the values that it may take."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from pages.ui import limits
from pages.ui.limits import Refusal
from pages.ui.locale import N_, _
from pages.ui.numerals import number
from simulator import OnLine, Order


class Algorithm(StrEnum):
    PLA = "pla"
    POCKET = "pocket"
    MAX_MARGIN = "max-margin"


def algorithm_names() -> dict[Algorithm, str]:
    return {Algorithm.PLA: _("PLA"), Algorithm.POCKET: _("Pocket"), Algorithm.MAX_MARGIN: _("Max-margin")}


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
    standardize: bool = False
    holdout: float = 0.0  # the share of the points that is kept for testing
    split_seed: int = 0
    C: float = 0.0  # max-margin's price of slack; 0 asks for the hard margin
    proof: bool = False  # where there is no hard margin, show why, and not the soft one

    # What the lessons' own controls set. Each lesson has its own default where one here is empty.
    part: str = ""
    dimension: int = 1
    line: tuple[float, ...] = ()  # (w₁, w₂, b), placed by hand
    pivot: tuple[float, ...] = ()  # where the hand holds it
    hand_over: bool = False
    weights: tuple[float, ...] = ()
    threshold: float = 0.5
    probe: int = 1  # the point that is looked at
    scale: float = 1.0
    with_bias: bool = False
    each_check: bool = False
    choices: tuple[int, ...] = ()
    eta: float = 1.0
    stride: float = 0.5
    patience: int = 100
    gap: float = 1.0
    runs: int = 200
    fresh_size: int = -1  # of each fresh sample; 0 repeats on the scene's points; −1 does that if they are the reader's
    soft_C: float = 1.0
    kernel_C: float = 10.0
    jiggle: float = 1.0
    spot: tuple[float, ...] = ()
    form: int = 1
    height: str = ""
    kernel: str = "rbf"
    gamma: float = 0.3
    degree: int = 3
    units: int = 4
    network_rate: float = 0.2
    network_seed: int = 0
    messages: str = ""
    message: str | None = None
    odd_message: str | None = None
    smoothing: float = 1.0
    odd_smoothing: float = 0.0
    table_smoothing: int = 0
    smooth_prior: bool = False
    first: str = "2"
    second: str = "S"
    bins: int = 5
    least: int = 0
    label: int = 0
    set_seed: int = 1
    set_size: int = 12
    question: int = 1
    challenge: int = 1

    def changed(self, /, **values: object) -> "Settings":
        """A copy with these values, which may come from anywhere: each is checked."""
        return replace(self, **{name: _checked(name, value) for name, value in values.items()})


class Range(NamedTuple):
    """What a number, or each entry of a list, may be."""

    label: str
    kind: type[int] | type[float]
    least: float
    most: float

    def checked(self, value: Any) -> float:
        if isinstance(value, int | float) and self.least <= value <= self.most and self.kind(value) == value:
            return self.kind(value)
        message = (
            _("“{name}” takes whole numbers from {least} to {most}. It was not changed.")
            if self.kind is int
            else _("“{name}” takes numbers from {least} to {most}. It was not changed.")
        )
        raise Refusal(message.format(name=_(self.label), least=number(self.least), most=number(self.most)))


RANGES = {
    "rate": Range(N_("Learning rate η"), float, 1e-6, 1e6),
    "budget": Range(N_("Budget of updates"), int, 0, limits.UPDATES),
    "seed": Range(N_("Seed"), int, 0, 2**32 - 1),
    "holdout": Range(N_("Share held out for testing"), float, 0, 0.9),
    "split_seed": Range(N_("Seed of the split"), int, 0, 2**32 - 1),
    "start": Range(N_("Starting line: w, then b"), float, -limits.COORDINATE, limits.COORDINATE),
    "dimension": Range(N_("Features"), int, 1, 3),
    "line": Range("w, b", float, -limits.COORDINATE, limits.COORDINATE),
    "pivot": Range("x", float, -4 * limits.COORDINATE, 4 * limits.COORDINATE),
    "weights": Range("w", float, -100, 100),
    "threshold": Range(N_("threshold"), float, -100, 100),
    "probe": Range(N_("Point"), int, 1, limits.ROWS),
    "scale": Range(N_("Scale (w, b) by"), float, 1e-3, 1e3),
    "choices": Range(N_("Points to correct first"), int, 1, limits.ROWS),
    "eta": Range(N_("Learning rate η"), float, 1e-6, 1e6),
    "stride": Range(N_("Learning rate η"), float, 1e-6, 1e6),
    "patience": Range(N_("Budget of updates"), int, 1, 10_000),
    "gap": Range(N_("Share of the gap"), float, 0.01, 1),
    "runs": Range(N_("Runs"), int, 1, limits.RUNS),
    "fresh_size": Range(N_("Number of points"), int, -1, limits.HAND_POINTS),
    "C": Range(N_("Price of slack C"), float, 0, 1e6),
    "soft_C": Range(N_("Price of slack C"), float, 1e-6, 1e6),
    "kernel_C": Range(N_("Price of slack C"), float, 1e-6, 1e6),
    "jiggle": Range(N_("Jiggle"), float, 0, 10),
    "spot": Range("x", float, -limits.COORDINATE, limits.COORDINATE),
    "form": Range("form", int, 1, 3),
    "gamma": Range("gamma", float, 1e-3, 100),
    "degree": Range(N_("Degree"), int, 1, 5),
    "units": Range(N_("Hidden units"), int, 1, 8),
    "network_rate": Range(N_("Learning rate η"), float, 1e-6, 1e6),
    "network_seed": Range(N_("Seed"), int, 0, 2**32 - 1),
    "smoothing": Range(N_("Smoothing λ"), float, 0, 1000),
    "odd_smoothing": Range(N_("Smoothing λ"), float, 0, 1000),
    "table_smoothing": Range(N_("Smoothing λ"), int, 0, 1000),
    "bins": Range(N_("Bins for each feature"), int, 2, 10),
    "least": Range(N_("Messages that a word needs"), int, 0, 1000),
    "label": Range(N_("Label column"), int, 0, 2 * limits.FEATURES),
    "set_seed": Range(N_("Set number"), int, 0, 2**32 - 1),
    "set_size": Range(N_("Number of exercises"), int, 1, 36),
    "question": Range(N_("Exercise"), int, 1, 36),
    "challenge": Range(N_("Challenge"), int, 1, 100),
    "picks": Range(N_("Points to correct first"), int, 1, 10**6),
}


def _checked(name: str, value: Any) -> Any:
    default = vars(Settings()).get(name)
    if isinstance(default, StrEnum) and value in list(type(default)):
        return type(default)(value)
    if isinstance(default, bool) and isinstance(value, bool):
        return value
    if name in vars(Settings()) and type(default) in (str, type(None)) and isinstance(value, str):
        if len(value) > limits.TEXT:
            raise Refusal(_("A text is limited to {most:,} characters.").format(most=limits.TEXT))
        return value.encode(errors="replace").decode()
    if isinstance(default, tuple) and isinstance(value, list | tuple) and len(value) <= limits.UPDATES:
        return tuple(RANGES[name].checked(entry) for entry in value)
    if name in RANGES and not isinstance(default, tuple):
        return RANGES[name].checked(value)
    raise Refusal(_("The setting “{name}” cannot be “{value}”.").format(name=name[:40], value=str(value)[:40]))
