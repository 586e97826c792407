"""The one table of settings: each one's default, and the values that it may take."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from lab import limits
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import number
from simulator import OnLine, Order


class Algorithm(StrEnum):
    PLA = "pla"
    POCKET = "pocket"
    MAX_MARGIN = "max-margin"


def algorithm_names() -> dict[Algorithm, str]:
    return {Algorithm.PLA: _("PLA"), Algorithm.POCKET: _("Pocket"), Algorithm.MAX_MARGIN: _("Max-margin")}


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


@dataclass(frozen=True)
class Settings:
    algorithm: Algorithm = Algorithm.PLA
    order: Order = Order.CYCLIC
    rate: Annotated[float, Range(N_("Learning rate η"), float, 1e-6, 1e6)] = 1.0
    budget: Annotated[int, Range(N_("Budget of updates"), int, 0, limits.UPDATES)] = 1000
    seed: Annotated[int, Range(N_("Seed"), int, 0, 2**32 - 1)] = 0
    on_line: OnLine = OnLine.MISTAKE
    # (*w, b); empty for zero
    start: Annotated[
        tuple[float, ...], Range(N_("Starting line: w, then b"), float, -limits.COORDINATE, limits.COORDINATE)
    ] = ()
    # points, counted from 1 as on screen
    picks: Annotated[tuple[int, ...], Range(N_("Points to correct first"), int, 1, 10**6)] = ()
    standardize: bool = False
    # the share of the points that is kept for testing
    holdout: Annotated[float, Range(N_("Share held out for testing"), float, 0, 0.9)] = 0.0
    split_seed: Annotated[int, Range(N_("Seed of the split"), int, 0, 2**32 - 1)] = 0
    # max-margin's price of slack; 0 asks for the hard margin
    C: Annotated[float, Range(N_("Price of slack C"), float, 0, 1e6)] = 0.0
    proof: bool = False  # where there is no hard margin, show why, and not the soft one

    # What the lessons' own controls set. Each lesson has its own default where one here is empty.
    part: str = ""
    dimension: Annotated[int, Range(N_("Features"), int, 1, 3)] = 1
    # (w₁, w₂, b), placed by hand
    line: Annotated[tuple[float, ...], Range("w, b", float, -limits.COORDINATE, limits.COORDINATE)] = ()
    # where the hand holds it
    pivot: Annotated[tuple[float, ...], Range("x", float, -4 * limits.COORDINATE, 4 * limits.COORDINATE)] = ()
    hand_over: bool = False
    weights: Annotated[tuple[float, ...], Range("w", float, -100, 100)] = ()
    threshold: Annotated[float, Range(N_("threshold"), float, -100, 100)] = 0.5
    # the point that is looked at
    probe: Annotated[int, Range(N_("Point"), int, 1, limits.ROWS)] = 1
    scale: Annotated[float, Range(N_("Scale (w, b) by"), float, 1e-3, 1e3)] = 1.0
    with_bias: bool = False
    each_check: bool = False
    choices: Annotated[tuple[int, ...], Range(N_("Points to correct first"), int, 1, limits.ROWS)] = ()
    eta: Annotated[float, Range(N_("Learning rate η"), float, 1e-6, 1e6)] = 1.0
    stride: Annotated[float, Range(N_("Learning rate η"), float, 1e-6, 1e6)] = 0.4
    patience: Annotated[int, Range(N_("Budget of updates"), int, 1, 10_000)] = 100
    gap: Annotated[float, Range(N_("Share of the gap"), float, 0.01, 1)] = 1.0
    runs: Annotated[int, Range(N_("Runs"), int, 1, limits.RUNS)] = 200
    # of each fresh sample; 0 repeats on the scene's points; −1 does that if they are the reader's
    fresh_size: Annotated[int, Range(N_("Number of points"), int, -1, limits.HAND_POINTS)] = -1
    soft_C: Annotated[float, Range(N_("Price of slack C"), float, 1e-6, 1e6)] = 1.0
    kernel_C: Annotated[float, Range(N_("Price of slack C"), float, 1e-6, 1e6)] = 10.0
    jiggle: Annotated[float, Range(N_("Jiggle"), float, 0, 10)] = 1.0
    spot: Annotated[tuple[float, ...], Range("x", float, -limits.COORDINATE, limits.COORDINATE)] = ()
    form: Annotated[int, Range("form", int, 1, 3)] = 1
    height: str = ""
    kernel: str = "rbf"
    gamma: Annotated[float, Range("gamma", float, 1e-3, 100)] = 0.3
    degree: Annotated[int, Range(N_("Degree"), int, 1, 5)] = 3
    units: Annotated[int, Range(N_("Hidden units"), int, 1, 8)] = 4
    network_rate: Annotated[float, Range(N_("Learning rate η"), float, 1e-6, 1e6)] = 0.2
    network_seed: Annotated[int, Range(N_("Seed"), int, 0, 2**32 - 1)] = 0
    messages: str = ""
    message: str | None = None
    odd_message: str | None = None
    smoothing: Annotated[float, Range(N_("Smoothing λ"), float, 0, 1000)] = 1.0
    odd_smoothing: Annotated[float, Range(N_("Smoothing λ"), float, 0, 1000)] = 0.0
    table_smoothing: Annotated[int, Range(N_("Smoothing λ"), int, 0, 1000)] = 0
    smooth_prior: bool = False
    first: str = "2"
    second: str = "S"
    bins: Annotated[int, Range(N_("Bins for each feature"), int, 2, 10)] = 5
    least: Annotated[int, Range(N_("Messages that a word needs"), int, 0, 1000)] = 0
    label: Annotated[int, Range(N_("Label column"), int, 0, 2 * limits.FEATURES)] = 0
    set_seed: Annotated[int, Range(N_("Set number"), int, 0, 2**32 - 1)] = 1
    set_size: Annotated[int, Range(N_("Number of exercises"), int, 1, 36)] = 12
    question: Annotated[int, Range(N_("Exercise"), int, 1, 36)] = 1
    # Each exercise's first try: +1 right, −1 wrong, 0 not made. The tab keeps it, and a link does not.
    score: Annotated[tuple[int, ...], Range(N_("Right at the first try"), int, -1, 1)] = ()
    scored_set: Annotated[int, Range(N_("Set number"), int, 0, 2**32 - 1)] = 1
    challenge: Annotated[int, Range(N_("Challenge"), int, 1, 100)] = 1

    def changed(self, /, **values: object) -> "Settings":
        """A copy with these values, which may come from anywhere: each is checked."""
        return replace(self, **{name: _checked(name, value) for name, value in values.items()})


RANGES: dict[str, Range] = {
    name: hint.__metadata__[0] for name, hint in Settings.__annotations__.items() if hasattr(hint, "__metadata__")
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
