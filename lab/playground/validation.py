"""k-fold validation: train on all the folds but one, and test on that one."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.learners.learner import Trained
from lab.limits import Refusal
from lab.locale import _
from lab.playground.state import Playground
from lab.resources.cache import keeping_nothing, remembered
from lab.state.encoding import fitted_on
from lab.state.scene import Scene, TrainingData
from simulator import progress
from simulator.arrays import Ints, random_stream
from simulator.evaluation import mistakes_at, splits

COST_OF_A_FOLD, COST_OF_A_STEP = 10**6, 10**4  # what each takes at the least, in multiplications
GROUPED = 1 / 3  # of the changes of class from row to row that a random order would have


def fold_errors(trained: Trained[Any]) -> list[float]:
    """Each fold's share of mistakes."""
    return [wrong / len(rows) for rows, wrong in fold_mistakes(trained)]


def fold_mistakes(trained: Trained[Any]) -> list[tuple[Ints, int]]:
    """The scene's rows in each fold, and how many of them are mistakes. Points that are held out take no part."""
    data, scene = trained.data, trained.data.scene
    if not (k := scene.folds):
        return []
    if k > len(data.y):
        message = _("{folds} folds need at least as many training points, and there are {count}.")
        raise Refusal(message.format(folds=k, count=len(data.y)))
    each = COST_OF_A_FOLD + trained.run.updates * (len(data.y) * data.dimension + COST_OF_A_STEP)
    if k > (most := max(2, limits.FOLDS_WORK // each)):
        raise Refusal(_("For a run as large as this one, the limit is {most} folds.").format(most=most))

    def validate() -> list[tuple[Ints, int]]:
        rows = random_stream(scene.split_seed).permutation(data.rows) if are_shuffled(scene) else data.rows
        # Shuffling decides only which rows go together. A learner still visits them in the file's order.
        parts = [(np.sort(rows[others]), np.sort(rows[own])) for others, own in splits(len(rows), k)]
        for fold, (others, _own) in enumerate(parts, 1):
            if np.ptp(scene.points.y[others]) == 0:
                message = (
                    _("Without fold {fold}, the training points are all of one class.")
                    if are_shuffled(scene)
                    else _(
                        "Without fold {fold}, the training points are all of one class. Folds are runs of rows, "
                        "so shuffle the rows if they are sorted by class, or use more folds."
                    )
                )
                raise Refusal(message.format(fold=fold))
        return [(own, _mistakes(trained, others, own, fold / k)) for fold, (others, own) in enumerate(parts)]

    return remembered(("folds", run_key(trained), are_shuffled(scene)), validate, cost=k * each)


def are_shuffled(scene: Scene) -> bool:
    return isinstance(scene, Playground) and scene.shuffle_folds


def are_lopsided(data: TrainingData) -> bool:
    """Whether the folds are runs of rows that are grouped by class. Folds of one row are the same in any order."""
    y, folds = data.y, data.scene.folds
    if not folds or folds >= len(y) or are_shuffled(data.scene):
        return False
    by_chance = 2 * np.sum(y > 0) * np.mean(y < 0)
    return bool(np.count_nonzero(np.diff(y)) <= GROUPED * by_chance)


def run_key(trained: Trained[Any]) -> Hashable:
    """All that a run is made from, for keys in the cache."""
    settings = (getattr(trained.data.scene, name) for name in Scene.checks() if name != "confusion")
    return trained.learner.name, trained.data.key, *settings


@keeping_nothing()
def _mistakes(trained: Trained[Any], others: Ints, own: Ints, done: float) -> int:
    """A person's picks name rows of the whole set, so a fold does without them."""
    scene = trained.data.scene
    progress.report(done)
    points = fitted_on(scene.points, others)
    fold = trained.learner.train(
        replace(scene, points=points.subset(others), test=points.subset(own), holdout=0.0, folds=None, picks=())
    )
    assert fold.data.test
    return int(mistakes_at(fold.run, np.array([fold.run.updates]), *fold.data.test, scene.on_line)[0])
