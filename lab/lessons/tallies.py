"""Classify by counting: features with several values, and continuous ones cut into bins."""

from fractions import Fraction

import numpy as np

from lab.learners.measures import fact, out_of
from lab.lessons.stage import reader_points
from lab.locale import _
from lab.numerals import number
from lab.views import marks, plane
from lab.views.bars import pushes
from lab.views.show import Control, Focus, Grid, Layer, Show, Trace, say
from lab.views.style import CLASSES, stroke
from pages.frame.session import Visit
from simulator import datasets
from simulator.features import bin_edges
from simulator.naive_bayes import categorical


def example(visit: Visit, _focus: Focus) -> Show:
    settings = visit.scene.settings
    table, labels = datasets.example_4_1()
    model = categorical(table, labels, settings.table_smoothing, settings.smooth_prior)
    x = [
        value if value in levels else levels[0]
        for value, levels in zip((settings.first, settings.second), model.levels, strict=True)
    ]
    extra = settings.table_smoothing * settings.smooth_prior
    priors = [(size + extra, model.sizes.sum() + 2 * extra) for size in model.sizes]
    factors = [priors, *([model.factor(feature, value, side) for side in (0, 1)] for feature, value in enumerate(x))]
    written = [[f"{number(float(above))}/{number(float(below))}" for above, below in pair] for pair in factors]
    names, joint = ["P(y)", f"P(x⁽¹⁾ = {x[0]} | y)", f"P(x⁽²⁾ = {x[1]} | y)"], model.joint(x)
    odds = [float(Fraction(*map(Fraction, red)) / Fraction(*map(Fraction, green))) for green, red in factors]
    bars = [
        *zip([_("prior"), f"x⁽¹⁾ = {x[0]}", f"x⁽²⁾ = {x[1]}"], np.log(odds), strict=True),
        (_("sum"), np.log(odds).sum()),
    ]
    rows = [[name, pair[1], pair[0]] for name, pair in zip(names, written, strict=True)]
    signs = ((1, "+1"), (0, "−1"))
    examples = [[a + b for (a, b), y in zip(table, labels, strict=True) if (y > 0) == side] for side in (0, 1)]
    return Show(
        [pushes("", _("log-odds of “{name}”").format(name="+1"), bars, 2.5, total=True)],
        readouts=[fact(_("Prediction"), "y = +1" if joint[1] > joint[0] else "y = −1")],
        grid=Grid(
            _("Counts"), ["", "y = +1", "y = −1"], [*rows, [_("product"), str(joint[1]), str(joint[0])]], marked=3
        ),
        story=[
            *(
                say(f"y = {sign}:  {' × '.join(pair[side] for pair in written)} = {joint[side]}", "sum")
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
            Control("table_smoothing", "λ", settings.table_smoothing, "choice", [0, 1], ["0", "1"]),
            Control("smooth_prior", _("Smooth the prior too"), settings.smooth_prior),
        ],
        hint=_("Choose x, and check each fraction against the examples."),
        points=visit.scene.points,
        trained_on=int(model.sizes.sum()),
        still=True,
    )


def binned(visit: Visit, _focus: Focus) -> Show:
    points, settings = reader_points(visit), visit.scene.settings
    view, count = points.view, settings.bins
    edges = [bin_edges(column, count) for column in points.X.T]
    cells = np.column_stack([np.digitize(column, inner) for column, inner in zip(points.X.T, edges, strict=True)])
    model = categorical(cells, points.y, smoothing=1)
    across, up = np.indices((count, count)).reshape(2, -1)
    called, wrong = model.predict(np.column_stack([across, up])), model.predict(cells) != points.y
    xs, ys = np.r_[view.left, edges[0], view.right], np.r_[view.bottom, edges[1], view.top]
    gap = np.full(len(across), np.nan)
    x, y = (
        np.column_stack([xs[across], xs[across + 1], xs[across + 1], xs[across], gap]),
        np.column_stack([ys[up], ys[up], ys[up + 1], ys[up + 1], gap]),
    )
    regions = [
        Trace(
            {
                "x": x[called == label].ravel(),
                "y": y[called == label].ravel(),
                **stroke("faint", 1),
                "fill": "toself",
                "fillcolor": f"@{colour}-hull",
            }
        )
        for label, colour, _symbol in CLASSES
    ]
    rings = marks.mistakes(wrong[None], _("mistakes")).layer(plane.places(points.X))
    rows = [
        [f"{name}, {colour}", *(str(model.tallies[feature][side, level]) for level in range(count))]
        for feature, name in enumerate(("x⁽¹⁾", "x⁽²⁾"))
        for side, colour in ((1, _("Red")), (0, _("Green")))
    ]
    return Show(
        [plane.plane(points, [Layer("sides", _("regions"), regions, "sides ink"), rings, *plane.own_points(points)])],
        readouts=[out_of(_("Mistakes"), int(wrong.sum()), len(wrong))],
        grid=Grid(_("Counts"), [_("Points in bin"), *(str(level + 1) for level in range(count))], rows),
        story=[
            say(_("These counts, with λ = 1, colour all {cells} cells, even the empty ones."), cells=count**2),
            say(_("Where the two products tie, the cell is called green."), "note"),
        ],
        controls=[Control("bins", _("Bins for each feature"), count, "slider", range(2, 11))],
        hint=_("Change the bins, or move a point into another one."),
        still=True,
    )
