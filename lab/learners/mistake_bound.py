"""The bound (R/γ)² beside a run of PLA through the origin, which is how many courses state it."""

from dataclasses import replace
from typing import Any

from lab import limits
from lab.learners.learner import Trained, solving_cost
from lab.learners.perceptron import PLA
from lab.locale import _
from lab.numerals import number
from lab.resources.cache import remembered
from lab.views.show import Readout, Show, say
from simulator import Ending, Order, novikoff


def with_bound(show: Show, trained: Trained[Any]) -> Show:
    """Only where the theorem speaks of this run, and γ is quick to find."""
    data, scene = trained.data, trained.data.scene
    if trained.learner.name != PLA.name or not scene.through_origin or solving_cost(data) > limits.QUICK_WORK:
        return show
    if any(scene.start) or scene.least_squares_start or scene.order is Order.BATCH:
        return show
    if trained.ending is Ending.INSEPARABLE:
        value, reason = _("none"), _("no line with b = 0")
    else:
        bound = remembered((novikoff, data.key, False), lambda: novikoff(data.X, data.y, bias=False))
        if not bound.gamma:
            return show
        value = number(bound.updates, 4)
        reason = f"R\u00a0=\u00a0{number(bound.radius, 3)}, γ\u00a0=\u00a0{number(bound.gamma, 3)}"
    readout = Readout(_("Bound (R/γ)²"), say(f"{value} ({reason})", "long"), future_hidden=say("?"))
    return replace(show, readouts=[*show.readouts, readout])
