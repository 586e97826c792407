"""The data sets on offer, and their names."""

import inspect
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lab.locale import N_, _
from lab.state.box import Box
from lab.state.scene import Points
from simulator import datasets

Maker = Callable[..., datasets.Dataset]

FIXED: dict[str, Maker] = {
    N_("Warm-up"): datasets.warm_up,
    N_("Li Hang, example 2.1"): datasets.example_2_1,
    N_("Li Hang, exercise 7.2"): datasets.exercise_7_2,
    N_("AND"): datasets.and_gate,
    N_("OR"): datasets.or_gate,
    N_("XOR"): datasets.xor_gate,
}
SEEDED: dict[str, Maker] = {
    N_("Wide gap"): datasets.wide_gap,
    N_("Thin gap"): datasets.thin_gap,
    N_("One outlier"): datasets.one_outlier,
    N_("Overlapping clouds"): datasets.overlapping_clouds,
    N_("Rings"): datasets.rings,
    N_("Moons"): datasets.moons,
    N_("Random target line"): datasets.target_line,
}
IRIS = N_("Fisher's iris")
IRIS_SPECIES = (N_("setosa"), N_("versicolor"), N_("virginica"))
IRIS_FEATURES = (N_("sepal length (cm)"), N_("sepal width (cm)"), N_("petal length (cm)"), N_("petal width (cm)"))


def options(maker: Maker) -> dict[str, float]:
    """Which of size, noise and seed a data set takes, with their defaults."""
    return {name: parameter.default for name, parameter in inspect.signature(maker).parameters.items()}


def generated(maker: Maker, **chosen: float) -> Points:
    data = maker(**chosen)
    view = Box.fitted(data.X) if len(data.y) < 6 and not chosen else Box()
    target = () if data.target is None else tuple(data.target.tolist())
    return Points(data.X, data.y, view, target=target, loaded=len(data.y))


def example(maker: Maker) -> Points:
    """What a page opens on until the visitor has points of their own."""
    return replace(generated(maker), example=maker.__name__)


def iris(red: str, green: str, across: str, up: str) -> Points:
    import plotly.data  # It brings in pandas, which most visits never need.

    table = plotly.data.iris()
    table = table[table.species.isin([red, green])]
    X = table.iloc[:, [IRIS_FEATURES.index(across), IRIS_FEATURES.index(up)]].to_numpy()
    y = np.where(table.species == red, 1.0, -1.0)
    return Points(X, y, Box.fitted(X), (across, up), (red, green), loaded=len(y))


def shown_name(name: str) -> str:
    """A feature's or class's name. Ours follow the language; people's own stay as they are."""
    return _(name) if name in IRIS_SPECIES + IRIS_FEATURES else name
