"""Points whose features are the pixels of a square image."""

from dataclasses import dataclass
from typing import Any

from lab.activities.on_scene import OnScene
from lab.learners.learner import Trained
from lab.views.show import Focus, Show


@dataclass(frozen=True)
class OnImages(OnScene):
    pass


def image_bytes(_state: OnImages) -> int:
    """What the images add to each step of a show."""
    return 0


def with_images(show: Show, _trained: Trained[Any], _state: OnImages, _focus: Focus) -> Show:
    return show
