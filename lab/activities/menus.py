"""The Data menu, and the controls that several Settings menus share."""

from collections.abc import Iterable

from lab.locale import _
from lab.state import presets
from lab.state.points import Points
from lab.views.controls import Control, Menu, among, note
from simulator import Order


def data_menu(points: Points) -> Menu:
    choice = points.dataset or {}
    sets = among("name", "", choice.get("name"), "choice", {name: _(name) for name in presets.NAMES}, "dataset")
    species, features = ({name: _(name) for name in names} for names in (presets.IRIS_SPECIES, presets.IRIS_FEATURES))
    options = [
        Control("size", _("Number of points"), choice.get("size"), "slider", presets.SIZES, does="dataset"),
        Control("noise", _("Noise"), choice.get("noise"), "slider", presets.NOISES, does="dataset"),
        Control("seed", _("Seed of the sample"), choice.get("seed"), "number", does="dataset"),
        among("red", _("Red (+1)"), choice.get("red"), "select", species, "dataset"),
        among("green", _("Green (−1)"), choice.get("green"), "select", species, "dataset"),
        among("across", _("Horizontal axis"), choice.get("across"), "select", features, "dataset"),
        among("up", _("Vertical axis"), choice.get("up"), "select", features, "dataset"),
    ]
    warning = note(_("A data set replaces the points on the board. Undo brings yours back."))
    return Menu(_("Data"), [[sets], [option for option in options if option.name in choice], [warning]])


def order_names() -> dict[Order, str]:
    return {
        Order.CYCLIC: _("Cyclic: go on after the last update"),
        Order.FIRST: _("First: start again from point 1 (Li Hang)"),
        Order.SHUFFLED: _("Shuffled once, then cyclic"),
        Order.RANDOM: _("Random: any current mistake"),
        Order.BATCH: _("Batch: all mistakes at once"),
    }


def order_control(order: Order, offered: Iterable[Order]) -> Control:
    names = order_names()
    return among("order", _("Which mistake comes next"), order, "radio", {each: names[each] for each in offered})


def budget_control(budget: int) -> Control:
    return Control("budget", _("Budget of updates"), budget, "number")


def rate_control(rate: float) -> Control:
    return Control("rate", _("Learning rate η"), rate, "slider", [0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.75, 1, 1.5, 2])


def seed_control(seed: int) -> Control:
    return Control("seed", _("Seed of the order"), seed, "number")


def split_controls(holdout: float, seed: int) -> list[Control]:
    return [
        Control("holdout", _("Share held out for testing"), holdout, "number"),
        Control("split_seed", _("Seed of the split"), seed, "number"),
    ]
