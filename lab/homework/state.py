"""A student's points, their course's convention, and what their program printed."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from lab import limits
from lab.activities.on_points import PLAYGROUND
from lab.activities.on_scene import OnScene
from lab.homework.sizes import text_of
from lab.locale import N_, _
from lab.messages.actions import Action
from lab.resources import uploads
from lab.state import presets
from lab.state.box import Box
from lab.state.parameters import RATES, AnyText, ListOf, OneOf, OptionalFile, OrNone, Range
from lab.state.points import Points
from lab.views.controls import Control, Menu, Tool, among, button
from simulator import Order, datasets
from simulator.conventions import FIXED_ORDERS

PLACES = Range(N_("The numbers that were read"), int, 0, limits.TRACE_NUMBERS)


@dataclass(frozen=True)
class Homework(OnScene):
    PRIVATE = ("trace_file",)

    points: Points = field(default_factory=lambda: replace(presets.example(datasets.example_2_1), view=Box()))
    trace: Annotated[str, AnyText()] = ""
    trace_file: OptionalFile = None
    set_rate: Annotated[float | None, OrNone(RATES)] = None  # None reads it from the trace
    set_order: Annotated[Order | None, OrNone(OneOf(FIXED_ORDERS))] = None  # None accepts any
    # The places of a first weight and a b among the output's numbers, where the student has chosen them.
    chosen: Annotated[tuple[int, ...], ListOf(PLACES)] = ()

    def apply(self, action: Action) -> Self:
        """The text or the file counts, whichever was given last."""
        if action["kind"] == "open":
            return replace(super().apply(action), holdout=0.0, test=None)
        if action["kind"] != "set":
            return super().apply(action)
        values = action["values"]
        if isinstance(values.get("trace"), list):  # A long paste comes as a file.
            values = {"trace_file": values["trace"]}
        state = super().apply(action | {"values": values})
        if "trace" in values:
            return replace(state, trace_file=None, chosen=())
        return replace(state, trace="", chosen=()) if values.get("trace_file") else state

    def with_settings(self, /, **values: object) -> Self:
        """A link may carry the playground's settings for runs that the check does not know."""
        return replace(super().with_settings(**values), degree=None, least_squares_start=False, by_example=False)

    @property
    def output(self) -> str:
        return text_of(uploads.read(self.trace_file.hash)) if self.trace_file and not self.trace else self.trace

    def tools(self) -> list[Tool]:
        rate = Control("set_rate", _("Learning rate η"), self.set_rate, "number", names=[_("any")])
        orders = {None: _("any"), Order.CYCLIC: _("cyclic"), Order.FIRST: _("first")}
        rows = [
            self.course_row(),
            [self.on_line_control()],
            [rate, *self.budget_controls()],
            [self.start_control(), *self.bias_controls()],
            [among("set_order", _("Order"), self.set_order, "select", orders)],
        ]
        return [
            replace(self.file_and_data_menu(), place="data"),
            button("copy in", _("Use my points"), "copy in", PLAYGROUND),
            Menu(_("Settings"), rows),
            button("starter.py", _("Starter .py"), "download", enabled=self.points.both_classes),
            button("reset", _("Reset"), "reset", enabled=not self.untouched),
        ]
