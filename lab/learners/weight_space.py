"""A perceptron's run in weight space, beside the plane of its points."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lab import limits
from lab.learners.learner import Trained
from lab.learners.updates import picked_rows
from lab.locale import _
from lab.state.box import Box
from lab.state.scene import TrainingData
from lab.views import vectors, weights
from lab.views.controls import Control, among
from lab.views.show import Layer, Panel, Show
from lab.views.spaces import flat_places
from simulator import Ending, PerceptronRun
from simulator.analysis.weights import signed_rows
from simulator.arrays import Floats, Ints

SHADINGS = {"mistakes": weights.mistake_shading, "loss": weights.loss_shading}
STEP_BYTES = 1600


def why_not_drawn(data: TrainingData) -> str:
    """Why weight space cannot be drawn. Empty if there are just two parameters and few enough points."""
    features = data.points.dimension
    if data.degree > 1:
        return _("Weight space is drawn for the points' own features. Set the degree back to 1.")
    if features == 1 and data.scene.x0 != 1:
        return _("Weight space is drawn for x₀ = 1. Change it back under Settings.")
    if features == (2 if data.scene.through_origin else 1):
        too_many = _("Weight space is drawn for up to {most} points.").format(most=limits.WEIGHT_SPACE_POINTS)
        return too_many if len(data.points.y) > limits.WEIGHT_SPACE_POINTS else ""
    if features == 2:
        return _("w₁, w₂ and b are three numbers, but a plane holds two. Tick the box that keeps b at 0.")
    return _("Weight space needs just two numbers to learn: two features and b = 0, or one feature and its b.")


def path_of(run: PerceptronRun) -> Floats:
    """w where b = 0, or the one weight and b."""
    return run.lines[:, :2]


def walk_panel(data: TrainingData, run: PerceptronRun, steps: Ints, shading: str, view: Box | None = None) -> Panel:
    path, Z = path_of(run), signed_rows(data.X, data.y)
    view, every = view or weights.around_origin(path), signed_rows(data.to_training_units(data.points.X), data.points.y)
    picked = picked_rows(data, run, steps)
    layers = [
        SHADINGS[shading](Z, view),
        weights.wedge(Z, view),
        weights.crossed_edge(every[picked] * (picked >= 0)[:, None], view),
        weights.hover_half_plane(every, view),
        *weights.walk(path, steps, view),
        weights.dot(path[steps], label="w" if data.points.dimension == 2 else "ŵ"),
    ]
    return weights.weight_plane(view, layers, with_bias=data.points.dimension == 1)


def both_spaces(show: Show, data: TrainingData, space: Panel, more: Sequence[Layer] = ()) -> Show:
    """The show with weight space beside its points. Hovering over a point highlights its half-plane there."""
    # Beside two pictures the key has room only for what is new.
    layers = [
        replace(layer, quiet=layer.quiet or layer.name in ("line", "normal", "ghost"))
        for layer in show.main_panel.layers
    ]
    points = replace(show.main_panel, title=_("The points"), layers=layers, pointable=flat_places(data.points)[0])
    return replace(show, panels=[points, replace(space, layers=[*space.layers, *more])])


def with_weight_space(show: Show, trained: Trained[Any], shading: str) -> Show:
    """A learner's show with both spaces, in which its start can be dragged. Or else with the reason why not."""
    data, run = trained.data, trained.run
    if not trained.learner.is_perceptron:
        return replace(show, hint=_("Weight space shows the walk of PLA or pocket. Choose one of them."))
    if reason := why_not_drawn(data):
        return replace(show, hint=reason)
    path, answers = path_of(run), run.answers(show.window)
    # The view is that of a run from zero, so that it holds still while the start is dragged.
    from_zero = path_of(trained.learner.train(replace(data.scene, start=())).run)
    view = max(weights.around_origin(from_zero), weights.around_origin(path[0], 1), key=lambda box: box.right)
    kept = []
    if (answer := trained.learner.answer) and (answers != show.window).any():
        kept.append(replace(weights.dot(path[answers], "kept", "", "amber"), label=answer.shape("w")))
    start = replace(vectors.grips({"start": path[0]}), label=_("start"), quiet=False)
    show = both_spaces(show, data, walk_panel(data, run, show.window, shading, view), [*kept, start])
    hint = _("These points leave no wedge. Under Data, “Through the origin” has one.")
    return replace(
        show,
        controls=[*show.controls, shading_control(shading)],
        hint=hint if trained.ending is Ending.INSEPARABLE and data.points.dimension == 2 else show.hint,
    )


def shading_control(shading: str) -> Control:
    return among("shading", _("Shade by"), shading, "choice", {"mistakes": _("mistakes"), "loss": _("loss")})


def origin_control(through_origin: bool) -> Control:
    return Control("through_origin", _("PLA's line passes through the origin (b = 0)"), through_origin)
