"""One picture of a run, drawn as its number of features allows: on a line, in the plane, in a scene or as distances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lab import limits
from lab.locale import _
from lab.numerals import LONGEST_VECTOR
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, motion, plane
from lab.views.geometry import Lines, stack_heights
from lab.views.marks import Mark
from lab.views.show import Layer, Moving, Panel, Text, say
from lab.views.spaces import distances, solid
from simulator.arrays import Floats

DENSE = 500  # points


@dataclass(frozen=True)
class Picture:
    """Lines are (*w, b) as they were trained, one row for each step of the window."""

    path: Floats  # every line of the run, so that axes can hold still
    lines: Floats  # the classifier
    marks: Sequence[Mark]
    pla_lines: Floats | None = None  # PLA's own line, while the pocket's is the classifier
    before: Floats | None = None
    street: bool = False
    behind: Sequence[Layer] = ()  # for the plane alone
    in_front: Sequence[Layer] = ()


def panels(data: TrainingData, picture: Picture) -> list[Panel]:
    first, *others = _panels(data, picture)
    lines = data.original_lines(picture.lines)[:, [*range(min(data.points.dimension, LONGEST_VECTOR + 1)), -1]]
    w, b, in_pocket = Moving(lines[:, :-1]), Moving(lines[:, -1]), picture.pla_lines is not None
    return [replace(first, equation=equation(w, b, in_pocket, standardised=data.scaler is not None)), *others]


def equation(w: object, b: object, in_pocket: bool = False, standardised: bool = False) -> Text:
    """It says whose line it is and in which units, wherever a picture has two of either."""
    words = "w\u00a0=\u00a0{w}, b\u00a0=\u00a0{b}"
    if standardised:
        words = _("{line} in the original units").format(line=words)
    if in_pocket:
        words = _("In the pocket: {line}").format(line=words)
    return say(words, "pocket" if in_pocket else "", w=w, b=b)


def _panels(data: TrainingData, picture: Picture) -> list[Panel]:
    points, drawn = data.points, data.drawn
    X, y = points.X[drawn], points.y[drawn]
    hollow = marks.test_points(y, data.is_test[drawn])
    all_marks = [*picture.marks, *marks.classes(points, y), *hollow]
    if points.dimension > 3:
        inputs = data.to_training_units(X)
        return [
            distances.strip(
                inputs, y, picture.path, picture.lines, all_marks, picture.street, picture.pla_lines is not None
            ),
            distances.bars(points, picture.path, picture.lines, picture.pla_lines),
        ]
    lines, pla_lines, before = (
        None if some is None else data.original_lines(some)
        for some in (picture.lines, picture.pla_lines, picture.before)
    )
    assert lines is not None
    if points.dimension == 3:
        return [
            solid.scene(
                points, X, data.original_lines(picture.path[-1:])[0], lines, pla_lines, all_marks, picture.street
            )
        ]
    if points.dimension == 1:
        # A number line is the plane with a second feature that is always 0. The threshold is then a vertical line.
        lines = np.insert(lines, 1, 0, axis=1)
        pla_lines, before = (None if some is None else np.insert(some, 1, 0, axis=1) for some in (pla_lines, before))
        X, view = flat_places(replace(points, X=X))
        points = replace(points, view=view)
    places = plane.places(X)
    own = (
        plane.point_layers(points)
        if points.editable
        else [*plane.numbers(points), *(m.layer(places) for m in marks.classes(points, y))]
    )
    layers = [
        *_flat_lines(points.view, X, lines, pla_lines, before, picture, one=points.dimension == 1),
        *plane.target(points),
        *(mark.layer(places) for mark in picture.marks),
        *own,
        *(mark.layer(places) for mark in hollow),
        *_test_file(data.scene.test, points.view),
        *picture.in_front,
    ]
    # In a crowd of points the arrow finds no free room, so it goes over them. In a dense one, so do the lines.
    on_top = ["normal"] if len(X) > plane.NUMBERED_UP_TO else []
    if len(X) > DENSE:
        on_top += ["line", "pocket"]
    layers.sort(key=lambda layer: layer.name in on_top)
    # Only on axes of one scale is the arrow w itself, to which a vector can be added.
    if before is not None and points.dimension == 2 and points.view.one_to_one:
        arrow = next(layer for layer in layers if layer.name == "normal").traces[0]
        for chosen in (mark.where for mark in picture.marks if mark.name == "spotlight"):
            layers.append(motion.pull(X, y, points.view, chosen, lines, before, arrow))
    return [plane.plane(points, layers)]


def flat_places(points: Points) -> tuple[Floats, Box]:
    """Where points of one or two features are drawn, and the view. On a number line they are piled up."""
    if points.dimension == 2:
        return points.X, points.view
    x, view = points.X[:, 0], Box.fitted(np.pad(points.X, ((0, 0), (0, 1))))
    return np.column_stack([x, stack_heights(x / view.half[0]) * view.half[1]]), view


def main_panel(data: TrainingData, picture: Picture) -> Panel:
    """The picture of the points, without the bars of the weights that many features get."""
    return panels(data, picture)[0]


def with_layers(panel: Panel, behind: list[Layer], in_front: list[Layer], without: tuple[str, ...] = ()) -> Panel:
    """A learner's picture with more layers: just over the tint of the sides, and over everything."""
    tint = [layer for layer in panel.layers if layer.name == "sides"]
    others = [layer for layer in panel.layers if layer.name not in ("sides", *without)]
    return replace(panel, layers=[*tint, *behind, *others, *in_front])


def points_alone(points: Points) -> list[Panel]:
    if points.editable:
        return [plane.plane(points, plane.point_layers(points))]
    if points.dimension > 3:
        return []  # They are drawn by their distance to a hyperplane, and there is none.
    no_line = np.zeros((1, points.dimension + 1))
    return _panels(TrainingData(Scene(points)), Picture(no_line, no_line, []))


def _test_file(test: Points | None, view: Box) -> list[Layer]:
    if not test or test.dimension != 2 or len(test.y) > limits.DRAWN_POINTS:
        return []
    return [mark.layer(plane.places(test.X)) for mark in marks.test_points(test.y, view.contains(test.X))]


def _flat_lines(
    view: Box, X: Floats, lines: Floats, pla_lines: Floats | None, before: Floats | None, picture: Picture, one: bool
) -> list[Layer]:
    now = Lines(lines, view)
    layers = [plane.sides(now), *([plane.street(lines, view)] if picture.street else []), *picture.behind]
    if before is not None:
        layers.append(plane.previous_line(Lines(before, view)))
    if one:
        layers.append(plane.threshold(lines, view))
    if pla_lines is None:
        thin = plane.line(now, "", width=1.5) if one else plane.line(now, _("line"))
        return [*layers, thin, *plane.normal(now, X)]
    moving = Lines(pla_lines, view)
    return [
        *layers,
        plane.line(now, _("pocket's line"), "pocket", "amber", 8),
        plane.line(moving, _("PLA's line"), width=2.5),
        *plane.normal(moving, X, _("PLA's w")),
    ]


def step_bytes(data: TrainingData) -> float:
    """About how much one step adds to a show: its shapes, its vectors, and a few bits or a distance for each point."""
    features, drawn = data.points.dimension, len(data.drawn)
    return 750 + 72 * features + drawn * (0.25 if features <= 3 else 4.25) + (400 if features == 3 else 0)
