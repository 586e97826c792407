"""How well a run's answer does on points that it has not seen."""

from typing import Any

from lab.activities.menus import split_controls
from lab.learners.learner import Trained
from lab.state.scene import Scene
from lab.views.controls import Control
from lab.views.show import Show


def evaluation_rows(scene: Scene) -> list[list[Control]]:
    return [split_controls(scene.holdout, scene.split_seed)]


def with_evaluation(show: Show, _trained: Trained[Any]) -> Show:
    return show
