"""Which of the many right lines is best?"""

from dataclasses import replace

import numpy as np

from pages.ui.board.show import (
    Control,
    Figure,
    Focus,
    Gesture,
    Layer,
    Moving,
    Panel,
    Sheet,
    Show,
    Text,
    Trace,
    Verdict,
    cases,
    say,
)
from pages.ui.layers import marks, plane, vectors
from pages.ui.layers.curves import curve, curves
from pages.ui.layers.spaces import Picture, panels
from pages.ui.layers.style import CLASSES, axis, stroke
from pages.ui.lessons.stage import lesson_scene, reader_points, with_layers
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.numerals import number
from pages.ui.scene import Points, Scene
from pages.ui.session import Visit
from pages.ui.settings import Algorithm
from pages.ui.shows import margin, soft
from pages.ui.shows.measures import counter, line_columns, measure
from pages.ui.training import Course
from simulator import Ending, MarginRun, SoftRun, datasets, logistic, max_margin, pla
from simulator.features import least_margins
from simulator.geometry import Lines
from simulator.jiggling import breaking_sizes, jiggles
from simulator.regression import sigmoid
from simulator.soft import four_losses
from simulator.vectors import Judged

TRIALS, ORDERS, RIVALS, LISTED = 100, 12, ("accent", "amber", "violet"), 50
NEWTON_STEPS = 15


def _widest(points: Points) -> MarginRun:
    run = max_margin(points.X, points.y)
    if run.ending is not Ending.CONVERGED:
        raise Refusal(_("No line separates these points. Move or erase some, or go on to the soft margin."))
    return run


def jiggle(visit: Visit, focus: Focus) -> Show:
    points, settings = reader_points(visit), visit.scene.settings
    widest, X, y = _widest(points), points.X, points.y
    runs = (pla(X, y, "shuffled", seed=(settings.seed + k) % 2**32, effort=0) for k in range(ORDERS))
    answers: dict[bytes, np.ndarray] = {}
    while len(answers) < len(RIVALS) and (run := next(runs, None)):
        if run.ending is Ending.CONVERGED and run.w.any():
            answers[run.lines[-1].tobytes()] = run.lines[-1]
    lines = np.array([widest.lines[-1], *answers.values()])
    names = [_("Max-margin"), *(f"PLA {place}" for place in range(1, len(lines)))]

    moves, size = jiggles(len(y), TRIALS, settings.seed), settings.jiggle * widest.margin
    sizes = breaking_sizes(lines, X, y, moves)
    broken, first = (
        np.vstack([0 * sizes[0], hit]) for hit in (sizes <= size, sizes == sizes.min(axis=1, keepdims=True))
    )
    steps = focus.window(TRIALS, 300 + 16 * len(y))
    moved = X + size * np.concatenate([0 * moves[:1], moves])[steps]
    crosses = [
        Trace(
            plane.corners(moved[:, y == label])
            | {"mode": "markers", "marker": {"symbol": "x", "size": 10, "color": f"@{colour}"}},
            glides=True,
        )
        for label, colour, _symbol in CLASSES
    ]
    layers = [
        plane.street(lines[:1], points.view),
        *(
            plane.line(Lines(line[None], points.view), name, name, colour, 3)
            for line, name, colour in zip(lines, names, ("ink", *RIVALS), strict=False)
        ),
        *plane.own_points(points),
        Layer(
            "moved",
            _("jiggled points"),
            crosses,
            "close ink",
        ),
    ]
    tallies = [tally.cumsum(axis=0).astype(int) for tally in (broken, first)]
    rows: list[list[str | Text]] = [
        [name, number(room, 3), *(say("{n}", n=Moving(tally[steps, place])) for tally in tallies)]
        for place, (name, room) in enumerate(zip(names, least_margins(lines, X, y), strict=True))
    ]
    victims = Moving([", ".join(name for name, hit in zip(names, broken[t], strict=True) if hit) for t in steps])
    return Show(
        [plane.plane(points, layers)],
        steps=TRIALS,
        window=steps,
        counting="jiggles",
        opens_at=int(broken.sum(axis=1).argmax()),
        figures=[
            counter(_("Jiggle"), steps, TRIALS),
            Figure(_("Each point moves up to"), say("{size}", size=number(size, 3))),
        ],
        grid=Sheet(_("Jiggle"), ["", _("Geometric margin"), _("Times broken"), _("First as it grows")], rows),
        story=[
            cases(
                (broken[steps].any(axis=1), _("This jiggle breaks: {names}.")),
                (steps > 0, _("This jiggle breaks no line.")),
                style="late",
                names=victims,
            ),
            say(_("The last column enlarges each jiggle until some line breaks, and counts whose it is."), "note"),
        ],
        table=lambda at: [
            measure(_("Jiggle"), at),
            *(measure(name, tallies[0][at, place]) for place, name in enumerate(names)),
        ],
        controls=[
            Control("jiggle", _("Jiggle, in max-margins"), settings.jiggle, "slider", [0.25, 0.5, 0.75, 1, 1.5, 2, 3])
        ],
        hint=_("Every line here is right. Press Play to jiggle the points."),
    )


def confidence(visit: Visit, _focus: Focus) -> Show:
    points, spot = reader_points(visit), np.array(visit.scene.settings.spot)
    view, run = points.view, logistic(points.X, points.y, NEWTON_STEPS)
    if len(spot) != 2 or view.holding(spot[None]) != view:
        spot = view.centre + view.half * [0.1, 0.2]
    steps, course = np.arange(run.updates + 1), Course(Scene(points))
    wrong = np.array([Judged(line, points.X, points.y).wrong for line in run.lines])
    panel = panels(course, Picture(run.lines, run.lines, [marks.mistakes(wrong, _("mistakes"))]))[0]
    # One more coat of tint past each of these probabilities.
    coats = [
        Trace(
            plane.corners(Lines(run.lines - [0, 0, label * np.log(odds)], view).side(label))
            | {"mode": "none", "fill": "toself", "fillcolor": f"@{colour}-tint"},
            glides=True,
        )
        for odds in (3, 9, 99)
        for label, colour, _symbol in CLASSES
    ]
    scores, norms = run.weights @ spot + run.biases, np.linalg.norm(run.weights, axis=1)
    values = {
        "x": spot.round(2),
        "score": Moving(scores),
        "minus": Moving(-scores),
        "chance": Moving(sigmoid(scores).round(4)),
    }
    if run.ending is Ending.CONVERGED:
        verdict = Verdict(_("The loss is at its least. No finite step can lower it."), good=True)
    elif run.ending is Ending.OUT_OF_BUDGET:
        verdict = Verdict(_("A line separates these points, so ‖w‖ grows without end. We stopped it."), good=False)
    else:
        verdict = Verdict(_("The classes only touch, so ‖w‖ is still growing. We stopped it."), good=False)
    return Show(
        [with_layers(panel, [Layer("shading", "75%, 90%, 99%", coats, "sides red")], [vectors.grips({"spot": spot})])],
        steps=run.updates,
        window=steps,
        counting="Newton's steps",
        opens_at=4,
        ending=run.ending,
        figures=[
            counter(_("Iteration"), steps, run.updates),
            measure("‖w‖", norms),
            measure(_("P(red) at the probe"), sigmoid(scores).round(4)),
        ],
        curves=[
            curves("‖w‖", _("iterations"), [curve(norms, steps)]),
            curves(_("Mean loss"), _("iterations"), [curve(run.losses, steps)]),
        ],
        story=[
            say(_("The probe at {x} scores w·x + b = {score}."), "late", **values),
            say("P(+1) = 1 / (1 + exp({minus})) ≈ {chance}", "sum late", **values),
        ],
        verdict=verdict,
        table=lambda at: [
            measure(_("Iteration"), at),
            *line_columns(course, run, at),
            measure(_("Mean loss"), run.losses[at]),
        ],
        controls=[Control("spot", "", spot.round(2).tolist(), "numbers", names=[_("Probe x⁽¹⁾"), "x⁽²⁾"])],
        handles={"spot": spot},
        hint=_("Drag the diamond away from the line, and back."),
    )


def move_probe(visit: Visit, gesture: Gesture) -> None:
    visit.set(spot=gesture.spot.tolist())


def street(visit: Visit, _focus: Focus) -> Show:
    points, form = reader_points(visit), visit.scene.settings.form
    run, course = _widest(points), Course(Scene(points))
    judged = Judged(run.lines[-1] * [run.margin, 5, 1][form - 1], points.X, points.y)
    functional, geometric = points.y * judged.scores, judged.distances
    order = np.argsort(geometric.round(9), kind="stable")[:LISTED]
    panel = panels(course, margin.picture(course, run, np.array([run.updates])))[0]
    drops = vectors.perpendiculars(judged.line, points.X[order], "drops", _("distances"), "violet", 1.5)
    steps = [
        _("Hold ‖w‖ = 1. The two margins are then equal, and we maximise the least one, γ."),
        _("Any other scale is the same line. So maximise the least functional margin over ‖w‖."),
        _("Choose the scale at which that least is 1. Then γ = 1/‖w‖, so minimise ½‖w‖²."),
    ]
    return Show(
        [with_layers(panel, [drops], [], without=("spotlight", "mistakes", "hulls"))],
        figures=[
            Figure(_("Least functional margin"), say("{least}", least=functional.min())),
            Figure("‖w‖", say("{norm}", norm=judged.norm)),
            Figure(_("Least geometric margin γ"), say("{least}", least=run.margin)),
        ],
        grid=Sheet(
            _("Geometric margin"),
            [_("Point"), _("Functional margin"), _("Geometric margin"), ""],
            [
                [
                    str(row + 1),
                    number(functional[row]),
                    number(geometric[row]),
                    _("support vector") if row in run.support else "",
                ]
                for row in order
            ],
        ),
        story=[say(steps[form - 1]), say("w = {w}\u2003\u2003b = {b}", "sum", w=judged.line[:2], b=judged.line[2])],
        controls=[
            Control("form", "", form, "choice", [1, 2, 3], ["① ‖w‖ = 1", _("② any scale"), _("③ least margin = 1")])
        ],
        hint=_("Drag a point that has no square. When does the line start to move?"),
        still=True,
    )


def mingled() -> datasets.Dataset:
    return datasets.overlapping_clouds(20, noise=0.45, seed=1)


def softened(visit: Visit, focus: Focus) -> Show:
    C = visit.scene.settings.soft_C
    trained = visit.trained(lesson_scene(visit, algorithm=Algorithm.MAX_MARGIN, C=C))
    run, points = trained.run, trained.course.points
    assert isinstance(run, SoftRun)
    show = soft.soft_show(trained, run, focus)
    return replace(
        show,
        curves=[_losses(points.y * run.scores(points.X)), *show.curves],
        verdict=None if run.ending is Ending.CONVERGED else show.verdict,
        controls=[soft.price_control(C, hard=False, setting="soft_C")],
        hint=_("Lower C, and watch the street widen."),
    )


def _losses(margins: np.ndarray) -> Panel:
    """The four losses, with the final line's points on the hinge."""
    x = np.r_[np.linspace(-2, 0, 21), 1e-9, np.linspace(0.1, 3, 30)]
    looks = {
        "zero_one": ("0/1", "ink"),
        "perceptron": (_("perceptron"), "accent"),
        "hinge": (_("hinge"), "amber"),
        "logistic": (_("logistic"), "violet"),
    }
    layers = [
        Layer(name, looks[name][0], [Trace({"x": x, "y": y, **stroke(looks[name][1], 3)})], f"line {looks[name][1]}")
        for name, y in four_losses(x).items()
    ]
    dots = {"x": margins, "y": four_losses(margins)["hinge"], "mode": "markers", "marker": {"size": 7, "color": "@ink"}}
    layout = {"xaxis": axis("y(w·x + b)", range=[-2, 3]), "yaxis": axis("", range=[-0.15, 3], dtick=1)}
    return Panel(_("Four losses"), layout, [*layers, Layer("on the hinge", "", [Trace(dots)])], "figure")
