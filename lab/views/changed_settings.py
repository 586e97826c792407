"""A chip for each changed setting that affects a run, so that a closed menu hides none of them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from lab.locale import _
from lab.numerals import join_list, number, weights_and_bias
from lab.state.parameters import OrNone, Parameters, Range
from lab.state.scene import Scene
from lab.views.controls import Control
from lab.views.show import Show
from simulator import OnLine, Order
from simulator.visits import has_visits


def with_changed_settings(
    show: Show, state: Parameters, names: Iterable[str], labels: Mapping[str, str] | None = None
) -> Show:
    """The show with a chip for each of these settings that differs from its default."""
    return replace(show, controls=[*show.controls, *changed_chips(state, names, labels)])


def changed_chips(state: Parameters, names: Iterable[str], labels: Mapping[str, str] | None = None) -> list[Control]:
    changed = state.settings()
    return [
        Control(
            name, _describe(state, name, changed[name], (labels or {}).get(name)), getattr(type(state), name), "chip"
        )
        for name in dict.fromkeys(names)
        if name in changed
    ]


def active_settings(scene: Scene, names: Iterable[str]) -> list[str]:
    """These settings, without those that have no effect here, such as the seed of a cyclic run."""
    is_split = bool(scene.holdout and not scene.test)
    matters = {
        "seed": scene.order.is_seeded,
        "x0": not scene.through_origin,
        "start": not scene.least_squares_start,
        "by_example": has_visits(scene.order),
        "holdout": is_split,
        "split_seed": is_split,
        "proof": False,  # Its switch is in view wherever it counts.
    }
    return [name for name in names if matters.get(name, True)]


def _describe(state: Parameters, name: str, value: Any, label: str | None) -> str:
    match name:
        case "order" | "set_order":
            return {
                Order.CYCLIC: _("the order is cyclic"),
                Order.FIRST: _("each search starts from point 1"),
                Order.SHUFFLED: _("the points are shuffled"),
                Order.RESHUFFLED: _("the points are shuffled for each pass"),
                Order.RANDOM: _("the order is random"),
                Order.BATCH: _("updates are in batches"),
            }[value]
        case "on_line":
            return "sign(0) = −1" if value is OnLine.NEGATIVE else "sign(0) = +1"
        case "start":
            return _("the start is {line}").format(line=weights_and_bias(value))
        case "least_squares_start":
            return _("the start is the least-squares line")
        case "by_example":
            return _("a step is one visit to a point")
        case "picks":
            return _("the first points to correct are {points}").format(points=join_list([*map(str, value)]))
        case "through_origin":
            return _("b stays 0")
        case "degree" if not label:
            return _("the features go up to degree {degree}").format(degree=value)
        case "kernel":
            return _("the kernel is Gaussian (RBF)")
        case "method":
            return _("the method is gradient descent")
        case "exact":
            return _("rounding decides ties")
        case "standardize":
            return _("the features are standardised, as are steps and margins")
    check = state.checks()[name]
    limits = check.check if isinstance(check, OrNone) else check
    assert isinstance(limits, Range), name
    label = label or _(limits.label)
    return f"{label[0].lower()}{label[1:]} = {number(value, 13)}"
