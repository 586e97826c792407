"""A scene's run of PLA or pocket: its budget, the settings that it refuses, and the person's picks."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from lab import limits
from lab.learners.learner import solving_cost
from lab.limits import Refusal
from lab.locale import _
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from simulator import BadPick, Ending, PerceptronRun, least_squares, training
from simulator.arrays import LARGEST, Floats
from simulator.conventions import Convention

P = TypeVar("P", bound=PerceptronRun)
COST_OF_AN_UPDATE = 10_000  # An update of any size takes about as long as this many multiplications.


def run_with_picks(algorithm: Callable[..., P], data: TrainingData) -> tuple[P, int]:
    """The run of `pla` or `pocket`, and how many of the scene's picks it could use."""
    scene = data.scene
    check_work(data)
    fitting = least_squares_cost(data) if scene.least_squares_start else 0
    convention = replace(scene.convention, budget=budget_of(data))

    def make() -> tuple[P, int]:
        started = with_start(convention, scene, data.X, data.y)

        def attempt(picks: list[int]) -> P:
            run = algorithm(data.X, data.y, **vars(started), seed=scene.seed, picks=picks, effort=0)
            return replace(run, ending=why_unfinished(data)) if run.ending is Ending.UNDECIDED else run

        # A point that is held out, or is not there, gets a row that can be no mistake.
        places = {int(row) + 1: place for place, row in enumerate(data.rows)} if scene.picks else {}
        picks = [places.get(point, len(data.y)) for point in scene.picks]
        try:
            return attempt(picks), len(picks)
        except BadPick as bad:
            # An edit can turn a chosen mistake into a correct point. The picks before it still hold.
            return attempt(picks[: bad.position]), bad.position

    key = algorithm, data.key, convention, scene.seed, scene.picks, scene.least_squares_start
    return remembered(key, make, cost=fitting + budget_of(data) * (data.X.size + COST_OF_AN_UPDATE))


def least_squares_cost(data: TrainingData) -> int:
    """Roughly its multiplications. It refuses points or folds that are past a limit."""
    rows, features = len(data.y), data.dimension
    if min(rows, features) > limits.LEAST_SQUARES:
        message = _(
            "On more than {most:,} points, least squares is limited to {most:,} features, and these have {features:,}. "
            "Use fewer features, or do without least squares."
        )
        raise Refusal(message.format(most=limits.LEAST_SQUARES, features=features))
    cost = 4 * rows * features * min(rows, features)
    if (data.scene.folds or 0) > (most := limits.FOLDS_WORK // cost):
        message = _("On these points, least squares is limited to {most} folds. Use fewer, under Settings.")
        raise Refusal(message.format(most=most))
    return cost


def with_start(convention: Convention, scene: Scene, X: Floats, y: Floats) -> Convention:
    """With these points' least-squares line in place of its start, if the scene asks for that."""
    if not scene.least_squares_start:
        return convention
    line = least_squares(X, y, convention.bias).lines[-1]
    if abs(line).max() > LARGEST:
        raise Refusal(_("These numbers are so small that the least-squares line is too steep. Standardise them."))
    return replace(convention, start=tuple(line.tolist()))


def why_unfinished(data: TrainingData) -> Ending:
    """The check can take longer than the run, and its answer holds for every order, budget and learner."""
    bias = not data.scene.through_origin
    key = training.why_unfinished, data.key, bias
    return remembered(key, lambda: training.why_unfinished(data.X, data.y, bias), solving_cost(data.points))


def most_updates(rows: int, features: int) -> int:
    return min(limits.UPDATES, limits.WORK // (rows * features), limits.PATH // features)


def budget_of(data: TrainingData) -> int:
    """The most updates. A limit on passes replaces the default budget."""
    scene = data.scene
    if scene.passes and scene.budget is None:
        return min(scene.passes * len(data.y), most_updates(*data.X.shape))
    return scene.budget_without_passes


def check_work(data: TrainingData) -> None:
    scene, rows, features = data.scene, len(data.y), data.dimension
    if budget_of(data) > (most := most_updates(rows, features)):
        message = _("On {rows:,} points with {features:,} features, the limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, features=features, most=most))
    if scene.least_squares_start:
        least_squares_cost(data)
    check_convention(scene, features)


def check_convention(scene: Scene, features: int) -> None:
    if scene.passes and not scene.order.makes_passes:
        raise Refusal(_("This order makes no passes. Choose a cyclic or shuffled one, or empty the budget of passes."))
    if not scene.x0:
        raise Refusal(_("x₀ cannot be 0. To leave b out, let the line pass through the origin."))
    if scene.least_squares_start:
        return
    if scene.start and len(scene.start) != features + 1:
        message = _("The starting line needs {count} numbers: one weight for each feature, and then b.")
        raise Refusal(message.format(count=features + 1))
    if scene.start and scene.start[-1] and scene.through_origin:
        raise Refusal(_("A line through the origin has b = 0, so the starting line under Settings must end in 0."))
