"""What the lessons share: the reader's points, checked, the runs on them, and the point that is looked at."""

from dataclasses import replace
from functools import cache
from typing import Any

from lab import limits
from lab.learners.training import TrainingData
from lab.limits import Refusal
from lab.locale import _
from lab.playground.single import missing_class
from lab.state import presets
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from lab.views import shapes
from lab.views.show import Control, Gesture, Layer, Panel
from pages.frame.session import Visit
from simulator import Ending, MarginRun, Order, PerceptronRun, max_margin


def reader_points(visit: Visit) -> Points:
    points = visit.scene.points
    if not points.editable:
        raise Refusal(_("This lesson needs two features and at most 5,000 points. Press “Restore example” above."))
    if not points.both_classes:
        raise Refusal(missing_class(points))
    return points


def check_gram(points: Points) -> None:
    if len(points.y) > limits.GRAM_POINTS:
        raise Refusal(_("A Gram matrix is limited to {most:,} points. Use fewer.").format(most=limits.GRAM_POINTS))


def lesson_scene(visit: Visit, points: Points | None = None, **changes: Any) -> Scene:
    """The reader's points, order, seed and budget. All else is as the textbook has it."""
    settings = visit.scene.settings
    order = Order.CYCLIC if settings.order is Order.BATCH else settings.order
    kept = Settings(order=order, seed=settings.seed, budget=settings.budget)
    if points and not points.both_classes:
        raise Refusal(missing_class(points))
    return Scene(points or reader_points(visit), replace(kept, **changes))


def perceptron(visit: Visit, scene: Scene) -> tuple[TrainingData, PerceptronRun]:
    trained = visit.trained(scene)
    assert isinstance(trained.run, PerceptronRun)
    return trained.data, trained.run


def widest_street(points: Points) -> MarginRun:
    run = max_margin(points.X, points.y)
    if run.ending is not Ending.CONVERGED:
        raise Refusal(_("No line separates these points. Move or erase some, or go on to the soft margin."))
    return run


@cache
def illustration(maker: presets.Maker) -> Points:
    return replace(presets.generated(maker), locked=True)


def with_layers(panel: Panel, behind: list[Layer], in_front: list[Layer], without: tuple[str, ...] = ()) -> Panel:
    """A learner's picture with a lesson's own layers: just over the tint, and over everything."""
    first, *others = (layer for layer in panel.layers if layer.name not in without)
    return replace(panel, layers=[first, *behind, *others, *in_front])


def probed(visit: Visit, points: Points) -> int:
    """The row of the point that is looked at."""
    return min(visit.scene.settings.probe, len(points.y)) - 1


def probe_control(visit: Visit, points: Points) -> Control:
    """The keyboard's way to pick a point."""
    return Control("probe", _("Point"), probed(visit, points) + 1, "slider", range(1, len(points.y) + 1))


def pick_probe(visit: Visit, points: Points, gesture: Gesture) -> None:
    if (row := shapes.nearest(points.X, gesture.spot, points.view)) is not None:
        visit.set(probe=row + 1)
