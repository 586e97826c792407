"""Naive Bayes on features with several values, and continuous ones cut into bins."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import numpy as np

from lab.activities.activity import Activity
from lab.activities.on_points import OnPoints, opens_on
from lab.lessons.bayes.bars import log_odds_bars
from lab.lessons.bayes.rows import fraction_text
from lab.lessons.drawing import mistake_rings
from lab.locale import N_, _
from lab.state.parameters import AnyText, Range, Switch
from lab.state.points import Points
from lab.views import plane
from lab.views.controls import Control
from lab.views.geometry import FAR
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Grid, Layer, Show, Trace, say
from lab.views.style import CLASSES, fill, stroke
from simulator import datasets
from simulator.arrays import Floats, Ints
from simulator.features import bin_edges, bin_of
from simulator.naive_bayes import TableModel, categorical

BinCount = Annotated[int, Range(N_("Bins for each feature"), int, 2, 10)]


def bins_control(count: int) -> Control:
    return Control("bins", _("Bins for each feature"), count, "slider", range(2, 11))


@dataclass(frozen=True)
class BookExample(Activity):
    first: Annotated[str, AnyText()] = "2"
    second: Annotated[str, AnyText()] = "S"
    smoothing: Annotated[int, Range(N_("Smoothing λ"), int, 0, 1000)] = 0
    smooth_prior: Switch = False


def book_example(state: BookExample, _focus: Focus) -> Show:
    table, labels = datasets.example_4_1()
    model = categorical(table, labels, state.smoothing, state.smooth_prior)
    x = [
        value if value in levels else levels[0]
        for value, levels in zip((state.first, state.second), model.levels, strict=True)
    ]
    extra = state.smoothing if state.smooth_prior else 0
    priors = [(size + extra, model.sizes.sum() + 2 * extra) for size in model.sizes]
    factors = [priors, *([model.factor(feature, value, side) for side in (0, 1)] for feature, value in enumerate(x))]
    fractions = [[fraction_text(*factor) for factor in pair] for pair in factors]
    names, joint = ["P(y)", f"P(x⁽¹⁾ = {x[0]} | y)", f"P(x⁽²⁾ = {x[1]} | y)"], model.joint(x)
    odds = [float(Fraction(*map(Fraction, red)) / Fraction(*map(Fraction, green))) for green, red in factors]
    bars = [
        *zip([_("prior"), f"x⁽¹⁾ = {x[0]}", f"x⁽²⁾ = {x[1]}"], np.log(odds), strict=True),
        (_("sum"), np.log(odds).sum()),
    ]
    rows = [[name, pair[1], pair[0]] for name, pair in zip(names, fractions, strict=True)]
    signs = ((1, "+1"), (0, "−1"))
    examples = [[a + b for (a, b), y in zip(table, labels, strict=True) if (y > 0) == side] for side in (0, 1)]
    return Show(
        [log_odds_bars("", _("log-odds of “{name}”").format(name="+1"), bars, 2.5, total=True)],
        readouts=[fact(_("Prediction"), "y = +1" if joint[1] > joint[0] else "y = −1")],
        grid=Grid(
            _("Counts"), ["", "y = +1", "y = −1"], [*rows, [_("product"), str(joint[1]), str(joint[0])]], marked=3
        ),
        story=[
            *(
                say(f"y = {sign}:  {' × '.join(pair[side] for pair in fractions)} = {joint[side]}", "sum")
                for side, sign in signs
            ),
            *(
                say(_("Examples with y = {y}: {all}"), y=sign, all=", ".join(sorted(examples[side])))
                for side, sign in signs
            ),
        ],
        controls=[
            Control("first", "x⁽¹⁾", x[0], "choice", model.levels[0], [str(level) for level in model.levels[0]]),
            Control("second", "x⁽²⁾", x[1], "choice", model.levels[1], [str(level) for level in model.levels[1]]),
            Control("smoothing", "λ", state.smoothing, "choice", [0, 1], ["0", "1"]),
            Control("smooth_prior", _("Smooth the prior too"), state.smooth_prior),
        ],
        trained_on=int(model.sizes.sum()),
        still=True,
    )


@dataclass(frozen=True)
class Bins(OnPoints):
    points: Points = opens_on(datasets.rings)
    bins: BinCount = 5


def fit_bins(points: Points, count: int) -> tuple[TableModel, list[Floats]]:
    """The model of the points' bins, and each feature's inner edges."""
    edges = [bin_edges(column, count) for column in points.X.T]
    return categorical(cells_of(points.X, edges), points.y, smoothing=1, levels=[range(count)] * 2), edges


def cells_of(X: Floats, edges: list[Floats]) -> Ints:
    return np.column_stack([bin_of(column, inner) for column, inner in zip(X.T, edges, strict=True)])


def bins_show(state: Bins, _focus: Focus) -> Show:
    points = state.plane_points()
    view, count = points.view, state.bins
    model, edges = fit_bins(points, count)
    cells = cells_of(points.X, edges)
    across, up = np.indices((count, count)).reshape(2, -1)
    predicted, wrong = model.predict(np.column_stack([across, up])), model.predict(cells) != points.y
    # A value beyond the range falls in the nearest bin, so the outer cells' colours run on past the grid.
    xs, ys = (
        np.r_[centre - FAR * half, inner, centre + FAR * half]
        for centre, half, inner in zip(view.centre, view.half, edges, strict=True)
    )
    gap = np.full(len(across), np.nan)
    x, y = (
        np.column_stack([xs[across], xs[across + 1], xs[across + 1], xs[across], gap]),
        np.column_stack([ys[up], ys[up], ys[up + 1], ys[up + 1], gap]),
    )
    regions = [
        Trace(
            {
                "x": x[predicted == label].ravel(),
                "y": y[predicted == label].ravel(),
                **fill(f"{colour}-tint"),
            }
        )
        for label, colour, _symbol in CLASSES
    ]
    rings = mistake_rings(points, wrong[None])
    rows = [
        [name.format(colour=colour), *(str(model.tallies[feature][side, level]) for level in range(count))]
        for feature, name in enumerate((_("{colour}, in column"), _("{colour}, in row")))
        for side, colour in ((1, _("Red")), (0, _("Green")))
    ]
    low, high = points.X.min(axis=0), points.X.max(axis=0)
    grid = {"x": x.clip(low[0], high[0]), "y": y.clip(low[1], high[1])}
    closed = {axis: corners[:, [0, 1, 2, 3, 0, 4]].ravel() for axis, corners in grid.items()}
    borders = Layer("bins", "", [Trace(closed | stroke("violet", 1.5))], "line violet")
    layers = [Layer("sides", _("regions"), regions, "sides ink"), borders, rings, *plane.point_layers(points)]
    return Show(
        [plane.plane(points, layers)],
        readouts=[out_of(_("Mistakes"), int(wrong.sum()), len(wrong))],
        grid=Grid(_("Counts"), [_("Points"), *(str(level + 1) for level in range(count))], rows),
        story=[
            say(_("These counts, with λ = 1, colour all {cells} cells, even the empty ones."), cells=count**2),
            say(_("Where the two products tie, the cell is called green."), "note"),
        ],
        controls=[bins_control(count)],
        still=True,
    )
