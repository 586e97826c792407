"""One picture of a run, drawn as its number of features allows: on a line, in the plane, in a scene or as distances."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lab import limits
from lab.locale import _
from lab.numerals import LONGEST_VECTOR
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import fields, marks, motion, plane
from lab.views.geometry import Lines, stack_heights
from lab.views.marks import Mark
from lab.views.show import Layer, Moving, Panel, Text, say
from lab.views.spaces import distances, solid
from lab.views.spaces.answers import Answer
from lab.views.style import feature_names
from simulator.arrays import Floats
from simulator.mistakes import line_scores

DENSE = 500  # points
FINE = 81  # cells across the grid on which a curved boundary is traced, unless the points are dense


@dataclass(frozen=True)
class Picture:
    """Lines are (*w, b) as they were trained, one row for each step of the window."""

    path: Floats  # every line of the run, so that axes can hold still
    lines: Floats  # the classifier
    marks: Sequence[Mark]
    pla_lines: Floats | None = None  # PLA's own line, while another is the classifier
    answer: Answer | None = None  # that other's names
    before: Floats | None = None
    street: bool = False
    behind: Sequence[Layer] = ()  # for the plane alone
    in_front: Sequence[Layer] = ()
    # In place of the lines, for a classifier that is no hyperplane: each step's scores of rows in training units.
    scores: Callable[[Floats], Floats] | None = None
    edges: fields.Edges | None = None  # if those scores jump

    @classmethod
    def of_scores(cls, scores: Callable[[Floats], Floats], marks: Sequence[Mark]) -> "Picture":
        return cls(np.empty((0, 0)), np.empty((0, 0)), marks, scores=scores)


def is_plane(data: TrainingData) -> bool:
    """Whether the learner's features are the two axes of the picture."""
    return data.points.dimension == 2 and data.degree == 1


def weight_names(data: TrainingData) -> list[str]:
    return feature_names(_as_features(data))


def _as_features(data: TrainingData) -> Points:
    return data.points if data.degree == 1 else Points(data.X, data.y, features=data.names)


def panels(data: TrainingData, picture: Picture) -> list[Panel]:
    first, *others = _panels(data, picture)
    if picture.scores:
        return [first, *others]
    lines = data.original_lines(picture.lines)[:, [*range(min(data.dimension, LONGEST_VECTOR + 1)), -1]]
    w, b = Moving(lines[:, :-1]), Moving(lines[:, -1])
    return [replace(first, equation=equation(w, b, picture.answer, standardised=data.scaler is not None)), *others]


def equation(w: object, b: object, answer: Answer | None = None, standardised: bool = False) -> Text:
    """It says whose line it is and in which units, wherever a picture has two of either."""
    words = "w\u00a0=\u00a0{w}, b\u00a0=\u00a0{b}"
    if standardised:
        words = _("{line} in the original units").format(line=words)
    if answer:
        words = _(answer.equation).format(line=words)
    return say(words, "answer" if answer else "", w=w, b=b)


def _panels(data: TrainingData, picture: Picture) -> list[Panel]:
    points, drawn = data.points, data.drawn
    X, y = points.X[drawn], points.y[drawn]
    hollow = marks.test_points(y, data.is_test[drawn])
    all_marks = [*picture.marks, *marks.classes(points, y), *hollow]
    is_curved = picture.scores is not None or data.degree > 1
    if points.dimension > (2 if is_curved else 3):
        inputs = data.to_training_units(X)
        if picture.scores:
            return [distances.score_strip(picture.scores(inputs), y, all_marks, picture.answer)]
        return [
            distances.strip(inputs, y, picture.path, picture.lines, all_marks, picture.street, picture.answer),
            distances.bars(_as_features(data), picture.path, picture.lines, picture.pla_lines, picture.answer),
        ]
    if points.dimension == 3:
        last, planes = data.original_lines(picture.path[-1:])[0], data.original_lines(picture.lines)
        moving = None if picture.pla_lines is None else data.original_lines(picture.pla_lines)
        return [solid.scene(points, X, last, planes, moving, picture.answer, all_marks, picture.street)]
    if points.dimension == 1:
        X, view = flat_places(replace(points, X=X))
        points = replace(points, view=view)
    places = plane.places(X)
    own = (
        plane.point_layers(points)
        if points.editable
        else [*plane.numbers(points), *(m.layer(places) for m in marks.classes(points, y))]
    )
    layers = [
        *(_curves(data, points.view, picture) if is_curved else _flat_lines(data, points.view, X, picture)),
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
        on_top += ["line", *([picture.answer.name] if picture.answer else [])]
    layers.sort(key=lambda layer: layer.name in on_top)
    # Only on axes of one scale is the arrow w itself, to which a vector can be added.
    if picture.before is not None and is_plane(data) and points.view.one_to_one:
        lines, before = data.original_lines(picture.lines), data.original_lines(picture.before)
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


def _in_plane(data: TrainingData, lines: Floats) -> Floats:
    """A number line is the plane with a second feature that is always 0. The threshold is then a vertical line."""
    lines = data.original_lines(lines)
    return np.insert(lines, 1, 0, axis=1) if data.points.dimension == 1 else lines


def _flat_lines(data: TrainingData, view: Box, X: Floats, picture: Picture) -> list[Layer]:
    lines, one = _in_plane(data, picture.lines), data.points.dimension == 1
    now = Lines(lines, view)
    layers = [plane.sides(now), *([plane.street(lines, view)] if picture.street else []), *picture.behind]
    if picture.before is not None:
        layers.append(plane.previous_line(Lines(_in_plane(data, picture.before), view)))
    if one:
        layers.append(plane.threshold(lines, view))
    if picture.pla_lines is None or not picture.answer:
        thin = plane.line(now, "", width=1.5) if one else plane.line(now, _("line"))
        return [*layers, thin, *plane.normal(now, X)]
    moving = Lines(_in_plane(data, picture.pla_lines), view)
    return [
        *layers,
        plane.line(now, picture.answer.shape("line"), picture.answer.name, "amber", 8),
        plane.line(moving, _("PLA's line"), width=2.5),
        *plane.normal(moving, X, _("PLA's w")),
    ]


def _curves(data: TrainingData, view: Box, picture: Picture) -> list[Layer]:
    """A curved boundary has no normal vector, and no street of one width. Its margins are two more curves."""

    def inputs(spots: Floats) -> Floats:
        return data.to_training_units(spots[:, : data.points.dimension])

    def traced(scores: Callable[[Floats], Floats]) -> fields.Field:
        return fields.Field(view, lambda spots: scores(inputs(spots)), _fineness(data))

    def field_of(lines: Floats) -> fields.Field:
        return traced(lambda rows: line_scores(lines, rows))

    scores, edges = picture.scores, picture.edges
    if scores and edges:
        field = fields.Field(
            view, lambda spots: scores(inputs(spots)), 29, lambda row, spots: edges(row, inputs(spots))
        )
    else:
        field = traced(scores) if scores else field_of(picture.lines)
    if picture.pla_lines is None or not picture.answer:
        sides, boundary = field.regions()
        return [replace(sides, quiet=True), *([field.margins()] if picture.street else []), boundary]
    sides, boundary = field.regions(picture.answer.shape("boundary"), picture.answer.name, "amber", 8)
    if data.degree == 1:
        moving = plane.line(Lines(_in_plane(data, picture.pla_lines), view), _("PLA's line"), width=2.5)
    else:
        moving = field_of(picture.pla_lines).boundary(_("PLA's boundary"), width=2.5)
    return [replace(sides, quiet=True), boundary, moving]


def _fineness(data: TrainingData) -> int:
    """A kernel's score at each spot of the grid costs a term for each point."""
    return FINE if len(data.y) <= DENSE else fields.FINENESS


def step_bytes(data: TrainingData, curved: bool = False) -> float:
    """About how much one step adds to a show: its shapes, its vectors, and a few bits or a distance for each point."""
    features, drawn = data.points.dimension, len(data.drawn)
    if curved:
        outlines = fields.STEP_BYTES * _fineness(data) / fields.FINENESS
        return 750 + 72 * data.dimension + (outlines + drawn * 0.25 if features <= 2 else drawn * 4.25)
    return 750 + 72 * features + drawn * (0.25 if features <= 3 else 4.25) + (400 if features == 3 else 0)
