"""Max-margin on the board."""

import numpy as np

from pages.ui.board.show import Figure, Focus, Layer, Moving, Show, Text, Trace, Verdict, cases, say
from pages.ui.layers import plane
from pages.ui.layers.curves import curve, curves
from pages.ui.layers.style import point_size, stroke
from pages.ui.locale import _
from pages.ui.numerals import number
from pages.ui.scene import Points
from simulator import Ending, MarginRun
from simulator.arrays import Bools, Ints
from simulator.geometry import Lines

LISTED = 6
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def margin_show(points: Points, run: MarginRun, focus: Focus) -> Show:
    steps = focus.window(run.updates, bytes_a_step=700 + len(points.y) / 2)
    t = Moving(steps)
    closing = [
        curve(run.bounds, steps, "violet", _("upper bound")),
        curve(run.margins, steps, label=_("margin reached")),
    ]
    return Show(
        panels=[plane.plane(points, _layers(points, run, steps))],
        steps=run.updates,
        window=steps,
        counting="iterations",
        ending=run.ending,
        figures=[
            Figure(_("Iteration"), say(_("{t} of {total}"), t=t, total=run.updates), veiled=say("{t}", t=t)),
            *_margins(run, steps),
        ],
        curves=[curves(_("Geometric margin"), _("iterations"), closing)],
        story=_story(points, run, steps),
        verdict=verdict(run),
        table=table(run, steps),
        footnote=_(
            "The margin is the geometric margin 1/‖w‖, half of the street's width. "
            "It is negative while the line still makes a mistake."
        ),
    )


def table(run: MarginRun, steps: Ints) -> list[Figure]:
    return [
        Figure(_("Iteration"), say("{t}", t=Moving(steps))),
        Figure(_("Working points"), say("{rows}", rows=_working(run, steps))),
        Figure("w", say("{w}", w=Moving(run.weights[steps]))),
        Figure("b", say("{b}", b=Moving(run.biases[steps]))),
        *_margins(run, steps),
    ]


def verdict(run: MarginRun) -> Verdict:
    if run.ending is Ending.CONVERGED:
        text = _("The largest geometric margin is 1/‖w‖ = {margin}. Support vectors: {support}.")
        notes = [f"α = {number(alpha)}" if alpha else _("on the boundary, α = 0") for alpha in run.alpha[run.support]]
        support = _listed([f"{row + 1} ({note})" for row, note in zip(run.support, notes, strict=True)], most=3)
        return Verdict(text.format(margin=number(run.margin), support=support), good=True)
    text = {
        Ending.INSEPARABLE: _("No line exists: the shared point would have to be on both of its sides."),
        Ending.OUT_OF_BUDGET: _("This line separates the points, but the search stopped before it found the best."),
        Ending.UNDECIDED: _("The search reached its limit before it could tell whether a separating line exists."),
    }[run.ending]
    return Verdict(text, False, _("Try pocket"), {"algorithm": "pocket"})


def _margins(run: MarginRun, steps: Ints) -> list[Figure]:
    return [
        Figure(_("Margin reached"), say("{margin}", "late", margin=Moving(run.margins[steps]))),
        Figure(_("Upper bound"), say("{bound}", "late", bound=Moving(run.bounds[steps]))),
    ]


def _layers(points: Points, run: MarginRun, steps: Ints) -> list[Layer]:
    X, lines = points.X, Lines(run.lines[steps], points.view)
    last: Bools = steps == run.updates
    solved: Bools = last & (run.ending is Ending.CONVERGED)
    working = _masks(len(X), [run.working[t] for t in steps]) & ~solved[:, None]
    dots = {
        "mode": "lines+markers+text",
        "text": ["<b>p</b>", "<b>q</b>"],
        "textposition": "top center",
        "marker": {"size": 26, "opacity": 0},
    }
    names = {"textfont": {"color": "@violet", "size": 20}}
    ends = np.where(run.bounds[steps, None, None] > 0, run.ends[steps], np.nan)
    segment = Trace(plane.corners(ends) | stroke("violet", 4) | dots | names, timing="glide")
    hulls = [*plane.hull_traces(points, np.ones_like(last)), segment]
    wrong = run.wrong(steps) & (run.bounds[steps, None] > 0)
    layers = [
        plane.sides(lines),
        plane.street(run.lines[steps], points.view),
        Layer("hulls", _("hulls, p and q"), hulls, "hull violet", shown=False),
        plane.line(lines, _("line")),
        *plane.target(points),
        *plane.normal(lines, X),
        plane.spotlight(X, working, _("working points")),
        plane.mistakes(X, wrong, _("mistakes")),
    ]
    if run.witness is None:
        box = plane.ring("violet", point_size(len(X)) * 1.2 + 10, 1, "square-open")
        boxes = Trace({"x": X[:, 0], "y": X[:, 1], **box}, only=Moving(np.outer(solved, _masks(len(X), [run.support]))))
        return [*layers, Layer("support", _("support vectors"), [boxes], "box violet"), *plane.class_points(points)]
    star = {"symbol": "star", "size": 24, "color": "@amber", "line": {"color": "@ink", "width": 1.5}}
    spot = {"x": run.witness[:1], "y": run.witness[1:], "mode": "markers", "marker": star}
    return [
        Layer("proof", "", plane.hull_traces(points, last)),
        *layers,
        *plane.class_points(points),
        Layer("proof", _("shared point"), [Trace(spot, only=Moving(last[:, None]))], "star amber"),
    ]


def _story(points: Points, run: MarginRun, steps: Ints) -> list[Text]:
    met = (steps == run.updates) & (run.ending is Ending.INSEPARABLE)
    solved = (steps == run.updates) & (run.ending is Ending.CONVERGED)
    values = {
        "point": Moving(run.added[steps] + 1),
        "rows": _working(run, steps),
        "p": Moving(run.ends[steps, 0]),
        "q": Moving(run.ends[steps, 1]),
        "w": Moving(run.weights[steps]),
        "b": Moving(run.biases[steps]),
        "red": _mixture(points, run, 1),
        "green": _mixture(points, run, -1),
    }
    return [
        cases(
            (steps == 0, _("There is no line yet. Look for the nearest points p and q of the red and green hulls.")),
            (steps == 1, _("Start with one point of each colour. Working points: {rows}.")),
            (True, _("Point {point} was furthest past its margin boundary. Working points: {rows}.")),
            **values,
        ),
        cases(
            (met, _("The hulls meet: one point is both a mix of red points and a mix of green ones.")),
            (steps > 0, _("Their hulls are nearest at p = {p} and q = {q}.")),
            (True, _("The widest street will lie across the segment between them.")),
            style="late",
            **values,
        ),
        cases(
            (met, "{p} = {red} = {green}"),
            (steps > 0, "w = 2(p − q)/‖p − q‖² = {w}\u2003\u2003b = {b}"),
            style="sum late",
            **values,
        ),
        cases(
            (solved, _("No point is inside the street, so the margin has met its bound ‖p − q‖/2.")),
            (run.margins[steps] < 0, _("The margin is negative while the line still makes a mistake.")),
            ((steps > 0) & ~met, _("The line bisects pq. No line's margin can exceed ‖p − q‖/2.")),
            (steps == 0, _("To see p and q, turn on “hulls” in the legend below.")),
            style="note late",
        ),
    ]


def _mixture(points: Points, run: MarginRun, label: int) -> str:
    """The last segment's end in one hull, as a weighted mean of that class's points."""
    terms = [
        f"{number(share)}·x{str(row + 1).translate(SUBSCRIPTS)}"
        for row, share in sorted(zip(run.working[-1], run.shares[-1], strict=True))
        if points.y[row] == label and share > 1e-12
    ]
    return _listed(terms, most=3, between=" + ")


def _working(run: MarginRun, steps: Ints) -> Moving:
    return Moving([_listed([str(row + 1) for row in sorted(run.working[t])]) for t in steps])


def _listed(entries: list[str], most: int = LISTED, between: str = ", ") -> str:
    return between.join(entries if len(entries) <= most else [*entries[:most], "…"])


def _masks(count: int, chosen: list[Ints]) -> Bools:
    return np.array([np.isin(np.arange(count), rows) for rows in chosen])
