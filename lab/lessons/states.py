"""The settings that the parts of several lessons have in common. Each part adds its own."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from lab import limits
from lab.activities.activity import Activity
from lab.activities.menus import budget_control, order_control, seed_control
from lab.activities.on_points import OnPoints
from lab.limits import Refusal
from lab.locale import _
from lab.state import presets
from lab.state.parameters import Budget, OneOf, PointNumber, Seed
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views.changed_settings import with_changed_settings
from lab.views.controls import Control, Menu
from lab.views.shapes import nearest
from lab.views.show import Show
from simulator import Order
from simulator.arrays import Floats

ONE_AT_A_TIME: list[Order] = [order for order in Order if order is not Order.BATCH]


@dataclass(frozen=True)
class InOrder(OnPoints):
    """A part that runs PLA on its points."""

    ORDERS: ClassVar[list[Order]] = ONE_AT_A_TIME

    order: Annotated[Order, OneOf(ONE_AT_A_TIME)] = Order.CYCLIC
    seed: Seed = 0

    def scene(self, **settings: Any) -> Scene:
        return super().scene(**{"order": self.order, "seed": self.seed} | settings)

    def menus(self) -> list[Menu]:
        return [*super().menus(), Menu(_("Settings"), [[order_control(self.order, self.ORDERS)], self.numbers()])]

    def numbers(self) -> list[Control]:
        return [seed_control(self.seed)] if self.order.is_seeded else []

    def decorate_show(self, show: Show) -> Show:
        return with_changed_settings(show, self, ["order", *(control.name for control in self.numbers())])


@dataclass(frozen=True)
class WithBudget(InOrder):
    budget: Budget = 1000

    def scene(self, **settings: Any) -> Scene:
        return super().scene(**{"budget": self.budget} | settings)

    def numbers(self) -> list[Control]:
        return [budget_control(self.budget), *super().numbers()]


@dataclass(frozen=True)
class WithProbe(Activity):
    """A part in which one point is looked at closely."""

    probe: PointNumber = 1

    def probe_row(self, points: Points) -> int:
        """That point's row."""
        return min(self.probe, len(points.y)) - 1

    def probe_control(self, points: Points) -> Control:
        """The keyboard's way to pick a point."""
        return Control("probe", _("Point"), self.probe_row(points) + 1, "slider", range(1, len(points.y) + 1))

    def with_probe_at(self, points: Points, spot: Floats) -> Self:
        row = nearest(points.X, spot, points.view) if points.dimension == 2 else None
        return self if row is None else replace(self, probe=row + 1)


def check_gram(points: Points) -> None:
    if len(points.y) > limits.GRAM_POINTS:
        raise Refusal(_("A Gram matrix is limited to {most:,} points. Use fewer.").format(most=limits.GRAM_POINTS))


@cache
def illustration(maker: presets.Maker) -> Points:
    return replace(presets.generate(maker), locked=True)
