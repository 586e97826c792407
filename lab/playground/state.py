"""The playground's state: a scene, the learner to run on it, and the experiment's two settings."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from lab import limits
from lab.learners import LEARNERS
from lab.learners.weight_space import SHADINGS, origin_control
from lab.locale import N_, _
from lab.messages.actions import Action
from lab.messages.gestures import Gesture
from lab.playground.features import needs_standardising
from lab.playground.images import OnImages
from lab.state import presets
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf, OneOf, OrNone, Range, Switch
from lab.state.points import Points
from lab.views.controls import Control
from simulator import datasets

# Settings that were chosen for the points on the board, and are lost when the points are replaced.
OF_POINTS = {"start", "picks", "query", "through_origin", "standardize", "holdout"}


@dataclass(frozen=True)
class Playground(OnImages):
    algorithm: Annotated[str, OneOf(LEARNERS)] = "pla"
    compared: Annotated[tuple[str, ...] | None, OrNone(ListOf(OneOf(LEARNERS)))] = None
    runs: Annotated[int, Range(N_("Runs"), int, 1, limits.RUNS)] = 200
    # The size of the experiment's fresh samples. 0 repeats on these points, and −1 does so unless they are the example.
    fresh_size: Annotated[int, Range(N_("Number of points"), int, -1, limits.HAND_POINTS)] = -1
    shuffle_folds: Switch = False  # whether validation shuffles the rows, by the split's seed, before it cuts them
    weight_space: Switch = False
    stand_in: Switch = False  # whether weight space put its own points in the example's place
    shading: Annotated[str, OneOf(SHADINGS)] = "mistakes"
    query: Annotated[tuple[float, ...], ListOf(COORDINATES)] = ()  # a new point, which the line is asked about

    def apply(self, action: Action) -> Self:
        # The example needs b, so weight space has one of its own. It replaces nothing that anybody chose.
        if (
            action.get("values") == {"weight_space": True}
            and self.on_example
            and not self.settings().keys() & OF_POINTS
        ):
            state = self.with_points(presets.example(datasets.wedge))
            return state.with_settings(weight_space=True, through_origin=True, stand_in=True)
        if action.get("values") != {"weight_space": False}:
            return super().apply(action)
        if self.on_weight_space_example:
            return self.with_points(Playground().points).with_settings(
                weight_space=False, through_origin=False, start=()
            )
        return self.with_settings(weight_space=False, stand_in=False)

    @property
    def on_weight_space_example(self) -> bool:
        return self.stand_in and self.through_origin and self.points.digest == presets.example(datasets.wedge).digest

    def respond(self, gesture: Gesture) -> Self:
        if gesture.name == "start":
            spot = gesture.spot.tolist()
            return self.with_settings(start=[*spot, 0] if self.through_origin else spot)
        return (
            self.with_settings(query=gesture.spot.tolist()[: self.points.dimension]) if gesture.name == "ask" else self
        )

    def with_points(self, points: Points) -> Self:
        return replace(super().with_points(points), fresh_size=-1, query=(), stand_in=False)

    def switches(self) -> list[Control]:
        """The switches that affect every run. Each stays visible while it is on."""
        return [*self.standardize_controls(), *([origin_control(True)] if self.through_origin else [])]

    def standardize_controls(self, with_powers: bool = True) -> list[Control]:
        """The switch is there for people's own data, and whenever it is on or would help."""
        advised = not self.standardize and needs_standardising(self if with_powers else replace(self, degree=None))
        if not (self.standardize or advised or self.points.origin):
            return []
        label = _("Standardise the features")
        if advised:
            label = _("Standardise the features (suggested for these scales)")
        return [Control("standardize", label, self.standardize)]
