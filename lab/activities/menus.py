"""The Data menu, and the controls that several Settings menus share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from lab.locale import _
from lab.state import presets
from lab.state.box import Box
from lab.state.points import Points
from lab.views import images
from lab.views.controls import Control, Menu, among, note
from lab.views.thumbnails import Frame, Thumbnail
from simulator import Order

FEATURED = ("Warm-up", "Thin gap", "Overlapping clouds", "Rings")
MOST_IN_A_THUMBNAIL = 24


def featured_data(points: Points) -> Control:
    return replace(data_gallery(points, FEATURED), place="data")


def data_gallery(points: Points, names: Sequence[str]) -> Control:
    chosen = (points.dataset or {}).get("name")
    return among("name", _("Data sets"), chosen, "gallery", {name: _(name) for name in names}, "dataset")


@cache
def data_thumbnails() -> dict[str, Thumbnail]:
    return {name: _thumbnail(name) for name in presets.NAMES}


def _thumbnail(name: str) -> Thumbnail:
    points = presets.load_dataset({"name": name})
    if name == presets.DIGITS:
        return Thumbnail(images.outlines(points.X[0], 12, 12, 76))
    rows = np.random.default_rng(0).permutation(len(points.y))[:MOST_IN_A_THUMBNAIL]
    X, y = points.X[rows], points.y[rows]
    # Features in other units are stretched to a square.
    frame, middle = Frame(Box(-0.62, 0.62, -0.62, 0.62)), (X.min(axis=0) + X.max(axis=0)) / 2
    return frame.thumbnail(*frame.points((X - middle) / np.ptp(X, axis=0), y, 8 if len(y) < 8 else 5.5))


def data_menu(points: Points, offered: Sequence[str] = presets.IN_A_PLANE) -> Menu:
    choice = points.dataset or {}
    sets = data_gallery(points, offered)
    species, features = ({name: _(name) for name in names} for names in (presets.IRIS_SPECIES, presets.IRIS_FEATURES))
    classes = {digit: str(digit) for digit in range(10)} if choice.get("name") == presets.DIGITS else species
    options = [
        Control("size", _("Number of points"), choice.get("size"), "slider", presets.SIZES, does="dataset"),
        Control("noise", _("Noise"), choice.get("noise"), "slider", presets.NOISES, does="dataset"),
        Control("seed", _("Seed of the sample"), choice.get("seed"), "number", does="dataset"),
        among("red", _("Red (+1)"), choice.get("red"), "select", classes, "dataset"),
        among("green", _("Green (−1)"), choice.get("green"), "select", classes, "dataset"),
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
        Order.RESHUFFLED: _("Shuffled again for each pass"),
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
