"""The Settings menu: the features, then what the chosen learners depend on, then the evaluation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from lab.activities.menus import order_control, seed_control
from lab.activities.on_scene import as_typed
from lab.learners.learner import Learner
from lab.locale import _
from lab.numerals import join_list
from lab.playground.evaluation import evaluation_rows
from lab.playground.features import feature_rows
from lab.playground.state import Playground
from lab.views.changed_settings import active_settings, changed_chips
from lab.views.controls import Control, Menu, among
from lab.views.show import Show
from simulator import Order

# These are about a run that has the board to itself.
ONE_RUN = ("by_example", "folds", "shuffle_folds", "confusion", "query")


def settings_menu(state: Playground, learners: Sequence[Learner[Any]], without: Sequence[str] = ()) -> Menu:
    # A learner that lists the degree among its own settings has no use for polynomial features.
    has_features = any("degree" not in learner.depends_on for learner in learners)
    query = Control("query", _("A new point to classify"), as_typed(state.query), "line", names=[_("e.g. 2, −1")])
    rows = [
        *(feature_rows(state) if has_features else []),
        *([state.course_row()] if any(learner.is_perceptron for learner in learners) else []),
        *_learner_rows(state, learners, ["degree"] if has_features else []),
        *evaluation_rows(state),
        [query],
    ]
    offered = ([control for control in row if control.name not in without] for row in rows)
    return Menu(_("Settings"), [row for row in offered if any(control.name for control in row)])


def with_chips(show: Show, state: Playground, learners: Sequence[Learner[Any]], without: Sequence[str] = ()) -> Show:
    """The show with a chip for each changed setting that steers one of these learners, and says which."""
    steered: dict[str, list[Learner[Any]]] = {}
    for learner in learners:
        own = learner.own(state)
        for name in active_settings(own, learner.settings_in(own)):
            if name in own.settings() and name not in without:
                steered.setdefault(name, []).append(learner)
    chips = changed_chips(state, steered, _labels(state, learners))
    chips = [replace(chip, label=_with_scope(chip.label, steered[chip.name], learners)) for chip in chips]
    return replace(show, controls=[*show.controls, *chips])


def _with_scope(setting: str, steered: Sequence[Learner[Any]], learners: Sequence[Learner[Any]]) -> str:
    """It names the learners that follow the setting, or else those that do not, whichever are fewer."""
    if not (others := [learner for learner in learners if learner not in steered]):
        return setting
    words = _("{setting}, only for {names}") if len(steered) <= len(others) else _("{setting}, except for {names}")
    names = [_(learner.label) for learner in min(steered, others, key=len)]
    return words.format(setting=setting, names=join_list(names))


def _labels(state: Playground, learners: Sequence[Learner[Any]]) -> dict[str, str]:
    return {name: _(label) for name, label in _unshared(state, learners, attrgetter("setting_labels")).items()}


def _unshared(
    state: Playground, learners: Sequence[Learner[Any]], entries: Callable[[Learner[Any]], Mapping[str, Any]]
) -> dict[str, Any]:
    """A learner's own name or default for a setting holds only if no other learner uses that setting."""
    return {
        name: entry
        for learner in learners
        for name, entry in entries(learner).items()
        if not any(name in other.settings_in(state) for other in learners if other is not learner)
    }


def _learner_rows(state: Playground, learners: Sequence[Learner[Any]], taken: list[str]) -> list[list[Control]]:
    used = {name for learner in learners for name in learner.settings_in(state) if name in learner.depends_on}
    orders = [order for order in Order if any(order in each.orders and "order" in each.depends_on for each in learners)]
    state = state if state.order in orders else replace(state, order=Order.CYCLIC)
    # The seed stays in view, since Compare's experiment uses it in every order.
    used = {*active_settings(state, used), *used & {"seed", "x0"}} - {*taken}
    if "C" not in (labels := _labels(state, learners)):
        used -= {"C"}  # The price of slack has a slider beside the picture.
    defaults = _unshared(state, learners, lambda learner: learner.defaults(state))

    def own(control: Control) -> Control:
        is_unset = control.name in defaults and control.name not in state.settings()
        value = defaults[control.name] if is_unset else control.value
        return replace(control, label=labels.get(control.name, control.label), value=value)

    rows = _all_rows(state if "passes" in used else replace(state, passes=None), orders)
    return [[own(control) for control in row if control.name in used] for row in rows]


def _all_rows(state: Playground, orders: list[Order]) -> list[list[Control]]:
    kernels = {"poly": _("Polynomial"), "rbf": _("Gaussian (RBF)")}
    methods = {"newton": _("Newton's method"), "gradient": _("Gradient descent")}
    return [
        [among("kernel", _("Kernel"), state.kernel, "choice", kernels)],
        [Control("degree", _("Degree"), state.degree, "number"), Control("gamma", "gamma", state.gamma, "number")],
        [among("method", _("Method"), state.method, "choice", methods)],
        [order_control(state.order, orders), state.on_line_control()],
        [
            Control("C", _("Price of slack C"), state.C, "number"),
            Control("rate", _("Learning rate η"), state.rate, "number"),
            *state.budget_controls(),
            seed_control(state.seed),
        ],
        [Control("by_example", _("Step through every visit, even if it changes nothing"), state.by_example)],
        [state.start_control(), *state.bias_controls()],
        [Control("least_squares_start", _("Start from the least-squares line"), state.least_squares_start)],
        [Control("exact", _("Exact arithmetic, so that rounding never decides a tie"), state.exact)],
        [Control("picks", _("Points to correct first"), as_typed(state.picks), "line", names=[_("e.g. 1, 3, 3")])],
    ]
