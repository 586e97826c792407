"""Free play with the multiclass perceptron: its settings, and its show."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

from lab.activities.activity import Activity
from lab.activities.menus import order_control, seed_control, split_controls
from lab.activities.on_classes import OnClasses
from lab.lessons.multiclass import pictures, telling
from lab.lessons.multiclass.pictures import has_own_scale
from lab.lessons.multiclass.training import ClassData, TrainedClasses, train
from lab.lessons.states import ONE_AT_A_TIME
from lab.locale import _
from lab.state.classes import Example
from lab.state.parameters import BUDGETS, OneOf, OrNone, Seed, Switch
from lab.state.points import Points
from lab.state.scene import PASSES, Scene
from lab.views.changed_settings import active_settings, with_changed_settings
from lab.views.controls import Control, Menu, among
from lab.views.show import Focus, Show
from simulator import Order
from simulator.features import is_badly_scaled
from simulator.training import BUDGET

PICTURES = {
    "regions": pictures.regions_picture,
    "images": pictures.images_picture,
    "distances": pictures.distances_picture,
    "confusion": pictures.confusion_picture,
}


@dataclass(frozen=True)
class Training(Activity):
    order: Annotated[Order, OneOf(ONE_AT_A_TIME)] = Order.CYCLIC
    seed: Seed = 0
    budget: Annotated[int | None, OrNone(BUDGETS)] = None
    passes: Annotated[int | None, OrNone(PASSES)] = None
    standardize: Switch = False
    picture: Annotated[str, OneOf(["", *PICTURES])] = ""  # One that does not suit the data gives way to one that does.

    @property
    def training(self) -> dict[str, Any]:
        """A scene's settings. The passes wait for an order that makes them."""
        passes = self.passes if self.order.makes_passes else None
        return {name: getattr(self, name) for name in ("order", "seed", "budget", "standardize")} | {"passes": passes}

    def settings_rows(self) -> list[list[Control]]:
        budget = BUDGET if self.budget is None and not self.training["passes"] else self.budget
        numbers = [Control("budget", _("Budget of updates"), budget, "number", names=[_("no limit")])]
        if self.order.makes_passes:
            numbers.append(Control("passes", _("Budget of passes"), self.passes, "number", names=[_("no limit")]))
        if self.order.is_seeded:
            numbers.append(seed_control(self.seed))
        standardize = Control("standardize", _("Standardise the features"), self.standardize)
        return [[order_control(self.order, ONE_AT_A_TIME)], numbers, [standardize]]

    def with_chips(self, show: Show, scene: Scene) -> Show:
        names = ["order", "seed", "budget", "holdout", "split_seed"]
        names += ["passes"] if self.order.makes_passes else []
        # An emptied budget has no number for a chip.
        show = with_changed_settings(
            show, self, [name for name in active_settings(scene, names) if getattr(self, name, None) is not None]
        )
        # New points can turn this on unasked, so it has a chip whatever the default is.
        chip = Control("standardize", _("each feature is standardised to mean 0 and spread 1"), False, "chip")
        return replace(show, controls=[*show.controls, chip]) if self.standardize else show


@dataclass(frozen=True)
class Classes(OnClasses, Training):
    @property
    def data(self) -> ClassData:
        scene = Scene(self.points, self.test, holdout=self.holdout, split_seed=self.split_seed, **self.training)
        return ClassData(scene, self.classes, self.names, self.test_classes)

    def with_points(self, points: Points) -> Self:
        """A table's columns seldom share a unit. Two that are drawn as a plane keep theirs, unless that is slow."""
        helps = len(points.y) > 0 and (points.dimension > 2 or is_badly_scaled(points.X))
        return replace(super().with_points(points), standardize=helps and not has_own_scale(points), picture="")

    def menus(self) -> list[Menu]:
        split = [] if self.test else [split_controls(self.holdout, self.split_seed)]
        return [*super().menus(), Menu(_("Settings"), [*self.settings_rows(), *split])]

    def prompt_show(self, prompt: str) -> Show:
        return Show([pictures.plane_of(self.data)] if self.points.dimension == 2 else [], prompt=prompt)

    def decorate_show(self, show: Show) -> Show:
        return self.with_chips(show, self.data.scene)


def illustrated(example: Example, **settings: Any) -> ClassData:
    """An example for a card, which nobody edits."""
    locked = example._replace(points=replace(example.points, locked=True))
    return Classes().with_example(locked).with_settings(**settings).data


def _pictures_for(data: ClassData) -> dict[str, str]:
    features = data.points.dimension
    offered = {
        "regions": (_("Regions"), features == 2),
        "images": (_("Images of w"), pictures.is_square(features)),
        "distances": (_("Distances"), features != 2),
        "confusion": (_("Confusion matrix"), len(data.class_names) <= pictures.LARGEST_MATRIX),
    }
    return {name: label for name, (label, suits) in offered.items() if suits}


def _step_bytes(trained: TrainedClasses, picture: str) -> float:
    """What a step takes to send or, where that is more, the like in work."""
    data, count = trained.data, len(trained.run.classes)
    drawn, weights = len(data.drawn), count * (data.dimension + 1)
    tested = len((data.unseen or (data.X, data.labels))[1])
    own = {
        "regions": count * (16 * count + 300) + drawn,
        "images": 4 * (weights + data.dimension),
        "distances": 5 * drawn + drawn * weights / 25,
        "confusion": 5 * count**2 + tested * (count + data.dimension) / 25,
    }
    return 200 + weights + own[picture]


def run_show(trained: TrainedClasses, focus: Focus, picture: str = "") -> Show:
    data, run, offered = trained.data, trained.run, _pictures_for(trained.data)
    picture = picture if picture in offered else next(iter(offered))
    steps = focus.window(run.updates, _step_bytes(trained, picture))
    is_sample = len(data.drawn) < len(data.classes) and picture in ("regions", "distances")
    caption = _("A seeded sample of {drawn:,} of {count:,} points is drawn. Training is not limited to it.")
    return Show(
        [PICTURES[picture](trained, steps)],
        run.updates,
        steps,
        ending=run.ending,
        readouts=telling.readouts(trained, steps),
        curves=[telling.mistake_curves(trained, steps)],
        story=telling.story(trained, steps),
        verdict=telling.verdict(trained),
        controls=[among("picture", "", picture, "choice", offered)] if len(offered) > 1 else [],
        title=_("The multiclass perceptron"),
        caption=caption.format(drawn=len(data.drawn), count=len(data.classes)) if is_sample else "",
        trained_on=len(data.labels),
        table=partial(telling.table, trained),
        result=telling.confusion_grid(trained),
        pseudocode=telling.pseudocode(trained, steps),
        dense=True,
        downloads={"weights.csv": (_("Each class's w and b (CSV)"), partial(telling.weights_csv, trained))},
    )


def classes_show(state: Classes, focus: Focus) -> Show:
    return run_show(train(state.data), focus, state.picture)
