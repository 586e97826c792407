"""The playground's features: what the learner is given in place of the points' own columns."""

from typing import Any

from lab.learners.learner import Trained
from lab.state.scene import Scene
from lab.views.controls import Control
from lab.views.show import Show


def feature_rows(_scene: Scene) -> list[list[Control]]:
    return []


def with_features(show: Show, _trained: Trained[Any]) -> Show:
    return show
