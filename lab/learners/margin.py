"""Max-margin on the board."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners import soft
from lab.learners.learner import ITERATIONS, Learner, Trained, solving_cost, training_data
from lab.learners.perceptron_words import pocket_offer
from lab.learners.readouts import (
    active_lines,
    drawn_masks,
    line_columns,
    with_units,
)
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import join_list, number, vector
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import (
    Guide,
    Layer,
    Moving,
    Panel,
    Pseudocode,
    Readout,
    Text,
    Trace,
    Verdict,
    cases,
    say,
)
from lab.views.spaces import Picture, is_plane
from lab.views.style import stroke
from simulator import Ending, MarginRun, max_margin
from simulator.arrays import Bools, Ints
from simulator.svm.hulls import EFFORT, hull_steps, shortest_segment

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def train(scene: Scene) -> Trained[Any]:
    """The hard margin if it is asked for and exists. Otherwise the soft one, unless the proof is wanted."""
    data = training_data(MAX_MARGIN.own(scene))
    hard = hard_margin(data)
    inseparable = hard.ending is Ending.INSEPARABLE
    if scene.proof if inseparable else not scene.C:
        return Trained(MAX_MARGIN, data, hard)
    return replace(soft.train(scene), inseparable=inseparable)


def hard_margin(data: TrainingData) -> MarginRun:
    def make() -> MarginRun:
        try:
            return max_margin(data.X, data.y, effort=EFFORT)
        except ValueError:
            raise Refusal(_("The coordinates are too small to work with. Multiply them by a constant.")) from None

    return remembered((max_margin, data.key), make, solving_cost(data))


def closing_curves(run: MarginRun, steps: Ints) -> list[Panel]:
    closing = [
        curve(run.bounds, steps, "violet", _("upper bound")),
        curve(run.margins, steps, label=_("margin reached")),
    ]
    return [curves(_("Geometric margin"), _("iterations"), closing)]


def guide(trained: Trained[MarginRun], steps: Ints) -> Guide:
    headline = cases(
        (steps == 1, _("It starts with the widest street between one red point and one green point.")),
        (True, _("Point {point} was found in the street or beyond it, so the street moves to clear it.")),
        point=Moving(trained.data.rows[trained.run.added[steps]] + 1),
    )
    conclusion = {
        Ending.CONVERGED: _("The widest street is found. The points on its edges are the support vectors."),
        Ending.INSEPARABLE: _("The two colours overlap, so no street fits between them."),
    }.get(trained.ending, _("The search stopped before it found the widest street."))
    return Guide(
        _("Which line leaves the most room?"),
        _(
            "Max-margin, the support vector machine (SVM), looks for the widest empty street between red and green. "
            "Its line runs down the middle."
        ),
        headline,
        conclusion,
    )


def columns(data: TrainingData, run: MarginRun, steps: Ints) -> list[Readout]:
    return [
        Readout(_("Working points"), say("{rows}", rows=_working(data, run, steps))),
        *line_columns(data, run, steps),
        *(replace(column, label=with_units(data, column.label)) for column in _margins(run, steps)),
    ]


def verdict(trained: Trained[MarginRun]) -> Verdict:
    data, run = trained.data, trained.run
    if run.ending is Ending.CONVERGED:
        text = _("The largest geometric margin is 1/‖w‖ = {margin}. The support vectors are points {support}.")
        if data.scaler:
            text = _(
                "In standard units, w = {w} and the largest geometric margin is 1/‖w‖ = {margin}. "
                "The support vectors are points {support}."
            )
        notes = [
            f"α\u00a0=\u00a0{number(alpha)}" if alpha else _("on the boundary, α = 0")
            for alpha in run.alpha[run.support]
        ]
        support = join_list(
            [f"{row + 1} ({note})" for row, note in zip(data.rows[run.support], notes, strict=True)], most=3
        )
        return Verdict(text.format(w=vector(run.w), margin=number(run.margin), support=support), good=True)
    text = {
        Ending.INSEPARABLE: _("No line exists: the shared point would have to be on both of its sides."),
        Ending.OUT_OF_BUDGET: _("This line separates the points, but the search stopped before it found the best."),
        Ending.UNDECIDED: _("The search reached its limit before it could tell whether a separating line exists."),
    }[run.ending]
    return pocket_offer(text)


def pseudocode(_data: TrainingData, run: MarginRun, steps: Ints) -> Pseudocode:
    lines = [
        _("Start with no working points."),
        _("Add the point that is furthest past its margin boundary or, at first, one of each colour."),
        _("Find the nearest points p and q of the two colours' working hulls, and take the line that bisects pq."),
        _("Go back to step 2. When no point is inside the street, or the hulls meet, stop."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 3), 4))


def _margins(run: MarginRun, steps: Ints) -> list[Readout]:
    return [measure(_("Margin reached"), run.margins[steps]), measure(_("Upper bound"), run.bounds[steps])]


def draw(picture: Picture, data: TrainingData, run: MarginRun, steps: Ints) -> Picture:
    last: Bools = steps == run.updates
    solved: Bools = last & (run.ending is Ending.CONVERGED)
    working = drawn_masks(data, [run.working[t] for t in steps]) & ~solved[:, None]
    rings = [
        marks.spotlight(working, _("working points")),
        *(replace(ring, where=ring.where & (run.bounds[steps, None] > 0)) for ring in picture.marks),
    ]
    if run.witness is None:
        rings.append(marks.support(np.outer(solved, drawn_masks(data, [run.support]))))
    basic = replace(picture, marks=rings, street=True)
    if not is_plane(data):
        return basic

    X, ends = data.points.X[data.rows], data.to_original_units(run.ends[steps])
    names = {
        "text": ["<b>p</b>", "<b>q</b>"],
        "textposition": "top center",
        "textfont": {"color": "@violet", "size": 20},
    }
    segment = plane.corners(np.where(run.bounds[steps, None, None] > 0, ends, np.nan)) | stroke("violet", 4) | names
    segment |= {"mode": "lines+markers+text", "marker": {"size": 26, "opacity": 0}}
    traces = [*plane.hull_traces(X, data.y, np.ones_like(last)), Trace(segment, glides=True)]
    hulls = Layer("hulls", _("hulls, p and q"), traces, "hull violet", shown=False)
    if run.witness is None:
        return replace(basic, behind=[hulls])
    star = {"symbol": "star", "size": 24, "color": "@amber", "line": {"color": "@ink", "width": 1.5}}
    spot = Trace(plane.corners(ends[:, :1]) | {"mode": "markers", "marker": star}, only=Moving(last[:, None]))
    proof = Layer("proof", "", plane.hull_traces(X, data.y, last))
    return replace(basic, behind=[proof, hulls], in_front=[Layer("proof", _("shared point"), [spot], "star amber")])


def _story(data: TrainingData, run: MarginRun, steps: Ints) -> list[Text]:
    met = (steps == run.updates) & (run.ending is Ending.INSEPARABLE)
    solved = (steps == run.updates) & (run.ending is Ending.CONVERGED)
    values = {
        "point": Moving(data.rows[run.added[steps]] + 1),
        "rows": _working(data, run, steps),
        "p": Moving(run.ends[steps, 0]),
        "q": Moving(run.ends[steps, 1]),
        "w": Moving(run.weights[steps]),
        "b": Moving(run.biases[steps]),
        "red": _mixture(data, run, 1),
        "green": _mixture(data, run, -1),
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
            ((steps == 0) & is_plane(data), _("To see p and q, turn on the hulls under View.")),
            style="late",
        ),
    ]


def _mixture(data: TrainingData, run: MarginRun, label: int) -> str:
    """The last segment's end in one hull, as a weighted mean of that class's points."""
    terms = [
        f"{number(share)}·x{str(data.rows[row] + 1).translate(SUBSCRIPTS)}"
        for row, share in sorted(zip(run.working[-1], run.shares[-1], strict=True))
        if data.y[row] == label and share > 1e-12
    ]
    return join_list(terms, most=3, between=" + ")


def _working(data: TrainingData, run: MarginRun, steps: Ints) -> Moving:
    return Moving([join_list([str(row + 1) for row in sorted(data.rows[run.working[t]])]) for t in steps])


MAX_MARGIN: Learner[MarginRun] = Learner(
    name="max-margin",
    label=N_("Max-margin"),
    train=train,
    story=_story,
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[hull_steps, shortest_segment],
    depends_on=soft.SETTINGS,
    controls=soft.margin_controls,
    counting=ITERATIONS,
    draw=draw,
    drawn_bytes=lambda data: 200 + len(data.drawn) / 4,
    measures=_margins,
    curves=closing_curves,
    columns=columns,
    footnote=lambda _scene: _(
        "The margin is the geometric margin 1/‖w‖, half of the street's width. "
        "It is negative while the line still makes a mistake."
    ),
    facts=lambda trained: {"margin": trained.run.margin},
)
