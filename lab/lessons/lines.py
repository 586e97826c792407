"""What is a good line?"""

from dataclasses import replace
from functools import cache

import numpy as np

from lab.learners.measures import fact, out_of
from lab.learners.training import TrainingData
from lab.lessons.hand import Hand
from lab.lessons.stage import illustration, lesson_scene, pick_probe, probe_control, probed, reader_points
from lab.locale import _
from lab.numerals import listed, number
from lab.playground.single import run_show
from lab.state.box import Box
from lab.state.scene import Points, Scene
from lab.views import marks, plane, vectors
from lab.views.geometry import Lines
from lab.views.shapes import scattered_lines
from lab.views.show import Control, Focus, Gesture, Layer, Show, Trace, say
from lab.views.spaces import Picture, panels
from lab.views.style import stroke
from pages.frame.session import Visit
from simulator import datasets
from simulator.arrays import Floats
from simulator.fewest import best_hyperplane
from simulator.vectors import ScoredLine


def beans(visit: Visit, _focus: Focus) -> Show:
    count = visit.scene.settings.dimension
    names = (_("diameter (mm)"), _("mass (10 mg)"), _("smoothness"))[:count]
    X, y, line = _sorted_beans(count)
    points = Points(X, y, Box.fitted(X) if count == 2 else Box(), names, locked=True)
    scored = ScoredLine(line, X, y)
    picture = Picture(line[None], line[None], [marks.mistakes(scored.wrong[None], _("mistakes"))])
    shape = [_("a point"), _("a line"), _("a plane")][count - 1]
    return Show(
        panels(TrainingData(Scene(points)), picture),
        readouts=[
            fact(_("The hyperplane is"), shape),
            out_of(_("Fewest mistakes"), int(scored.wrong.sum()), len(y)),
        ],
        story=[
            say(_("A bean is called red when")),
            say("{line:linear} > 0", "sum", line=line),
            say(
                _("No hyperplane on these features does better.")
                if scored.wrong.any()
                else _("Now every bean is sorted.")
            ),
        ],
        controls=[
            Control(
                "dimension", _("Sort by"), count, "choice", [1, 2, 3], [_("diameter"), _("+ mass"), _("+ smoothness")]
            )
        ],
        hint=_("Add a feature, and see what the boundary becomes."),
        caption=_("Drag the scene to turn it.") if count == 3 else "",
        points=points,
        still=True,
    )


@cache
def _sorted_beans(count: int) -> tuple[Floats, Floats, Floats]:
    data = datasets.beans()
    return data.X[:, :count], data.y, best_hyperplane(data.X[:, :count], data.y).round(2)


def by_hand(visit: Visit, focus: Focus) -> Show:
    points, hand = reader_points(visit), Hand.of(visit)
    hand_over = Control("hand_over", _("Let PLA start from my line"), visit.scene.settings.hand_over)
    if hand_over.value:
        trained = visit.trained(lesson_scene(visit, start=tuple(hand.line.tolist())))
        return replace(run_show(trained, focus), controls=[hand_over], counting="from the hand", opens_at=0)

    scored = ScoredLine(hand.line, points.X, points.y)
    behind, in_front = hand.layers()
    if hand.exists:
        behind.append(vectors.perpendiculars(hand.line, points.X[scored.wrong], "drops", _("distances"), "violet", 3.5))
    rings = marks.mistakes(scored.wrong[None], _("mistakes")).layer(plane.places(points.X))
    layers = [*behind[:1], _candidates(points.view), *behind[1:], rings, *plane.own_points(points), *in_front]
    distances = [number(distance) for distance in scored.distances[scored.wrong]]
    if not hand.exists:
        story = [say(_("With w = 0 there is no line. Type another weight."))]
    elif distances:
        story = [
            say(
                _("The mistakes are points {rows}."),
                rows=listed([str(row + 1) for row in np.flatnonzero(scored.wrong)], 10),
            ),
            say(_("Their distances to the line add up to")),
            say("{terms} ≈ {total}", "sum", terms=listed(distances, 7, " + "), total=scored.distance_sum),
        ]
    else:
        story = [say(_("No mistakes: this is one of endlessly many good lines."))]
    show = Show(
        [plane.plane(points, layers)],
        readouts=[
            fact(_("Mistakes"), int(scored.wrong.sum())),
            fact(_("Distance sum"), scored.distance_sum),
        ],
        story=[say("w·x + b = {line:linear}", "sum", line=hand.line), *story],
        controls=[hand_over],
        hint=_("Drag the two diamonds to move and turn the line, or type w and b."),
    )
    return hand.on(show)


def _candidates(view: Box) -> Layer:
    ends = Lines(scattered_lines(view, 14), view).line()
    strokes = np.concatenate([ends, np.full_like(ends[:, :1], np.nan)], axis=1).reshape(-1, 2)
    return Layer("candidates", _("other candidates"), [Trace(plane.places(strokes) | stroke("edge", 1.5))], "line edge")


def credit(visit: Visit, _focus: Focus) -> Show:
    settings, points = visit.scene.settings, _applicants()
    w = np.array(settings.weights if len(settings.weights) == 2 else [1.0, -1.0])
    line, row = np.append(w, -settings.threshold), probed(visit, points)
    scored = ScoredLine(line, points.X, points.y)
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this applicant")),
        marks.mistakes(((scored.scores > 0) != (points.y > 0))[None], _("mistakes")),
    ]
    (income, debt), approved = points.X[row], scored.scores[row] > 0
    values = {"w1": w[0], "w2": w[1], "x1": income, "x2": debt, "threshold": settings.threshold}
    values |= {"score": scored.scores[row] + settings.threshold, "w0": line[2], "all": scored.scores[row]}
    return Show(
        panels(TrainingData(Scene(points)), Picture(line[None], line[None], rings)),
        readouts=[
            fact(_("Weighted score"), values["score"]),
            fact(_("Decision"), _("approve") if approved else _("refuse")),
            fact(_("Mistakes"), int(rings[1].where.sum())),
        ],
        story=[
            say(_("Compare the weighted score with the threshold:")),
            say(
                "{w1} × {x1} + {w2:factor} × {x2} = {score} " + (">" if approved else "≤") + " {threshold}",
                "sum",
                **values,
            ),
            say(_("Or set x₀ = 1 and w₀ = −threshold, and compare with 0:")),
            say(
                "{w0} × 1 + {w1:factor} × {x1} + {w2:factor} × {x2} = {all} " + ("> 0" if approved else "≤ 0"),
                "sum",
                **values,
            ),
        ],
        controls=[
            Control("weights", "", w.tolist(), "numbers", names=[_("w₁ (income)"), _("w₂ (debt)")]),
            Control("threshold", _("threshold"), settings.threshold, "slider", [t / 2 for t in range(-8, 21)]),
            probe_control(visit, points),
        ],
        hint=_("Click an applicant. Can you set the threshold so that none is misjudged?"),
        picking=True,
        points=points,
        still=True,
    )


def pick_applicant(visit: Visit, gesture: Gesture) -> None:
    pick_probe(visit, _applicants(), gesture)


def _applicants() -> Points:
    features, classes = (_("income"), _("debt")), (_("paid back"), _("did not pay"))
    return replace(illustration(datasets.applicants), view=Box(0, 11, -2, 9), features=features, classes=classes)
