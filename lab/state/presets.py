"""The data sets on offer, and their names."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from lab.locale import N_, _
from lab.state.box import Box
from lab.state.parameters import SEEDS, Check, OneOf, check_setting, invalid_setting
from lab.state.points import Points
from simulator import datasets

Maker = Callable[..., datasets.Dataset]

FIXED: dict[str, Maker] = {
    N_("Warm-up"): datasets.warm_up,
    N_("Li Hang, example 2.1"): datasets.example_2_1,
    N_("Li Hang, exercise 7.2"): datasets.exercise_7_2,
    N_("Through the origin"): datasets.wedge,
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
IRIS_OPTIONS = {"red": IRIS_SPECIES[0], "green": IRIS_SPECIES[1], "across": IRIS_FEATURES[2], "up": IRIS_FEATURES[3]}
BEAN_FEATURES = (N_("bean's length x⁽¹⁾"), N_("bean's mass x⁽²⁾"))
DIGITS = N_("Handwritten digits")
DIGITS_OPTIONS = {"red": 3, "green": 8}
DIGITS_CREDIT = N_("Digits: E. Alpaydin and C. Kaynak, UCI (CC BY 4.0)")
IN_A_PLANE = [*FIXED, *SEEDED, IRIS]
NAMES = [*IN_A_PLANE, DIGITS]
SIZES = [6, 10, 20, 30, 40, 60, 100, 200, 500, 1000, 2000]
NOISES = [twentieths / 20 for twentieths in range(11)]
CHECKS: dict[str, Check] = {
    "size": OneOf(SIZES),
    "noise": OneOf(NOISES),
    "seed": replace(SEEDS, label=N_("Seed of the sample")),
    **dict.fromkeys(["red", "green"], OneOf(IRIS_SPECIES)),
    **dict.fromkeys(["across", "up"], OneOf(IRIS_FEATURES)),
}


def options(maker: Maker) -> dict[str, Any]:
    """Which of size, noise and seed a data set takes, with their defaults."""
    return {name: parameter.default for name, parameter in inspect.signature(maker).parameters.items()}


def generate(maker: Maker, **given: Any) -> Points:
    data = maker(**given)
    view = Box.fitted(data.X) if np.ptp(data.X, axis=0).max() <= 3 and not given else Box()
    target = () if data.target is None else tuple(data.target.tolist())
    if maker in (datasets.ten_beans, datasets.noisy_beans):
        return Points(data.X, data.y, Box(-1, 10.6, -1, 10.6), BEAN_FEATURES, target=target, loaded=len(data.y))
    return Points(data.X, data.y, view, target=target, loaded=len(data.y))


def load_dataset(choice: dict[str, Any]) -> Points:
    """A data set by its name, with its options. Those that are left out have their defaults."""
    name = choice.get("name")
    if name not in NAMES:
        raise invalid_setting("data", name)
    if name == DIGITS:
        options_given = ((option, choice.get(option, usual)) for option, usual in DIGITS_OPTIONS.items())
        return digits(*(check_setting(OneOf(range(10)), *given) for given in options_given))
    usual = IRIS_OPTIONS if name == IRIS else options((FIXED | SEEDED)[name])
    given = {
        option: check_setting(CHECKS[option], option, choice.get(option, default)) for option, default in usual.items()
    }
    points = iris(**given) if name == IRIS else generate((FIXED | SEEDED)[name], **given)
    return replace(points, dataset={"name": name, **given})


@cache
def example(maker: Maker) -> Points:
    """What an activity opens on."""
    name = next((name for name, offered in (FIXED | SEEDED).items() if offered is maker), None)
    return load_dataset({"name": name}) if name else generate(maker)


def iris(red: str, green: str, across: str, up: str) -> Points:
    # `plotly.data.iris` reads this file too, but loads pandas to do it.
    table = np.loadtxt(str(files("plotly") / "package_data/datasets/iris.csv.gz"), str, delimiter=",", skiprows=1)
    table = table[np.isin(table[:, 4], [red, green])]
    X = table[:, [IRIS_FEATURES.index(across), IRIS_FEATURES.index(up)]].astype(float)
    y = np.where(table[:, 4] == red, 1.0, -1.0)
    return Points(X, y, Box.fitted(X), (across, up), (red, green), loaded=len(y))


def digits(red: int, green: int) -> Points:
    if red == green:
        raise invalid_setting("green", green)
    data, choice = datasets.digits(red, green), {"name": DIGITS, "red": red, "green": green}
    return Points(data.X, data.y, classes=(str(red), str(green)), loaded=len(data.y), dataset=choice)


def goes_by_name(points: Points) -> bool:
    """Whether a link or a state names the data set, in place of its numbers."""
    return (points.dataset or {}).get("name") == DIGITS and points.dimension > 2


def display_name(name: str) -> str:
    """A feature's or class's name. Ours follow the language; people's own stay as they are."""
    return _(name) if name in IRIS_SPECIES + IRIS_FEATURES + BEAN_FEATURES else name
