"""An activity with points of its own."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.menus import data_menu
from lab.files.reading import pasted_points
from lab.learners.learner import need_both_classes
from lab.limits import Refusal
from lab.locale import _
from lab.messages.actions import Action
from lab.messages.answers import Brush
from lab.state import edits, presets
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views.controls import Menu, Tool, button
from lab.views.show import Show
from lab.views.spaces import points_alone
from simulator import datasets
from simulator.arrays import Floats

PLAYGROUND = {"activity": "playground", "address": {"page": ""}}  # where points are copied from and to
# An iris option that takes its partner's value swaps with it.
PARTNERS = {"red": "green", "green": "red", "across": "up", "up": "across"}


def opens_on(maker: presets.Maker) -> Any:
    """The default of an activity's `points`."""
    return field(default_factory=lambda: presets.example(maker))


@dataclass(frozen=True)
class OnPoints(Activity):
    points: Points = opens_on(datasets.warm_up)

    def apply(self, action: Action) -> Self:
        points = self.points
        match action["kind"]:
            case "edit" if self.editable:
                rows = edits.edited(self.rows, action["index"], action["old"], action["new"])
                return self if rows is None else self.with_rows(rows)
            case "paste" if self.editable:
                return self.with_pasted(action["text"], action["at"], action["label"])
            case "fit" if points.editable:
                return replace(self, points=replace(points, view=Box.around(points.X)))
            case "clear":
                return self.with_points(Points())
            case "dataset" if "name" in action["values"]:
                return self.with_points(presets.load_dataset(action["values"]))
            case "dataset" if choice := points.dataset:
                values = action["values"]
                swapped = {
                    partner: choice.get(name)
                    for name, partner in PARTNERS.items()
                    if name in values and values[name] == choice.get(partner)
                }
                return replace(self, points=presets.load_dataset(choice | swapped | values))
        return super().apply(action)

    @property
    def editable(self) -> bool:
        return self.points.editable

    @property
    def rows(self) -> Floats:
        """The points as the board edits them: two coordinates and a brush's label."""
        return edits.rows_of(self.points)

    def brushes(self) -> list[Brush]:
        red, green = [presets.display_name(name)[:20] for name in self.points.classes] or [_("Red"), _("Green")]
        return [
            Brush(label=1, name=_("Red"), swatch="dot red", option=f"● {red} +1"),
            Brush(label=-1, name=_("Green"), swatch="triangle green", option=f"▲ {green} −1"),
        ]

    def with_rows(self, rows: Floats) -> Self:
        return replace(self, points=edits.with_rows(self.points, rows))

    def with_pasted(self, text: str, at: int | None, label: int) -> Self:
        """Write rows over those from `at` on, or else add them. With no class given, a moved point keeps its own."""
        rows, old = pasted_points(text), self.rows
        at = len(old) if at is None else at
        kept = np.r_[old[at:, 2], np.full(len(rows), label)][: len(rows)]
        rows[:, 2] = np.where(rows[:, 2] == 0, kept, rows[:, 2])
        pasted = self.with_rows(np.vstack([old[:at], rows, old[at + len(rows) :]]))
        return pasted if at else pasted.apply({"kind": "fit"})

    def with_points(self, points: Points) -> Self:
        """Take other points altogether. An activity drops here whatever was about the old ones."""
        return replace(self, points=points)

    @property
    def on_example(self) -> bool:
        return self.points.digest == type(self)().points.digest

    @property
    def untouched(self) -> bool:
        return super().untouched and self.on_example

    def tools(self) -> list[Tool]:
        return [
            *super().tools(),
            *self.menus(),
            button("copy in", _("Use my points"), "copy in", PLAYGROUND),
            button("copy out", _("To playground"), "copy out", PLAYGROUND),
        ]

    def menus(self) -> list[Menu]:
        return [data_menu(self.points)]

    def prompt_show(self, prompt: str) -> Show:
        return Show(points_alone(self.points), prompt=prompt)

    def plane_points(self) -> Points:
        """The points, if they suit a lesson's plane."""
        if not self.points.editable:
            raise Refusal(_("This needs two features and at most 5,000 points. Undo brings the earlier points back."))
        need_both_classes(self.points)
        return self.points

    def scene(self, **settings: Any) -> Scene:
        """These points, with the textbook's settings unless others are given."""
        return Scene(settings.pop("points", None) or self.plane_points(), **settings)
