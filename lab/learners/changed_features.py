"""The board writes only the start of a long vector. Of words and categories, that is nearly always zeros."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import Trained
from lab.locale import _
from lab.numerals import LONGEST_VECTOR
from lab.views.show import Moving, Show, Text, cases
from lab.views.spaces import weight_names
from simulator.arrays import Floats, Ints
from simulator.visits import ByVisit

WRITTEN = LONGEST_VECTOR - 2  # entries of a vector that is cut short
LONGEST_NAME = 24


def with_changes_first(show: Show, trained: Trained[Any]) -> Show:
    """In each step's arithmetic, the features whose weights change most come first, and are named."""
    data = trained.data
    if data.dimension <= LONGEST_VECTOR or (changes := _changes(trained, show.window)) is None:
        return show
    order = np.argsort(-changes, axis=1, kind="stable")
    with_bias = np.column_stack([order, np.full(len(order), data.dimension)])
    orders = {order.shape: order, with_bias.shape: with_bias}

    def reordered(value: Any) -> Any:
        if isinstance(value, Moving) and isinstance(value.rows, np.ndarray) and value.rows.shape in orders:
            return Moving(np.take_along_axis(value.rows, orders[value.rows.shape], axis=1))
        return value

    story = [replace(text, values={name: reordered(each) for name, each in text.values.items()}) for text in show.story]
    return replace(show, story=[_naming(weight_names(data), order, np.count_nonzero(changes, axis=1)), *story])


def _changes(trained: Trained[Any], steps: Ints) -> Floats | None:
    """How far each step moves each weight, as a share of the furthest. None if the updates move no weights."""
    run, made = trained.run, np.array([np.maximum(steps - 1, 0), steps])
    path, made = (run.moving, run.visits.steps[made]) if isinstance(run, ByVisit) else (getattr(run, "path", run), made)
    if not hasattr(path, "weights"):
        return None
    moves = np.abs(path.weights[made[1]] - path.weights[made[0]])
    furthest = moves.max(axis=1, keepdims=True)
    return np.asarray(moves / np.where(furthest > 0, furthest, 1)).round(9)  # Rounding must not decide the order.


def _naming(names: list[str], order: Ints, counts: Ints) -> Text:
    quoted = [_("“{name}”").format(name=name[:LONGEST_NAME]) for name in names]
    first = [", ".join(quoted[i] for i in row[: min(count, WRITTEN)]) for row, count in zip(order, counts, strict=True)]
    return cases(
        (
            counts > WRITTEN,
            _("{count} weights change. In this arithmetic only, the largest changes come first: {names}."),
        ),
        (counts > 0, _("In this arithmetic only, the weights that change come first: {names}.")),
        count=Moving(counts),
        names=Moving(first),
    )
