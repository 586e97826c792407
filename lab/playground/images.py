"""Points whose features are the pixels of a square image."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Self

from lab.activities.drawing import WithDrawing
from lab.activities.on_scene import OnScene
from lab.learners.images.board import as_images, step_bytes
from lab.learners.images.run import ImageRun
from lab.learners.learner import Trained
from lab.locale import _
from lab.state.parameters import OneOf
from lab.state.points import Points
from lab.views.controls import Control
from lab.views.show import Focus, Show
from simulator.images import looks_like_images, side_of

LEAST_OFFERED, LEAST_GUESSED = 3, 5  # pixels a side


@dataclass(frozen=True)
class OnImages(OnScene, WithDrawing):
    as_images: Annotated[bool | None, OneOf([None, False, True])] = None  # None leaves it to the points

    def with_points(self, points: Points) -> Self:
        return replace(super().with_points(points), as_images=None, drawing=(), shift=0)

    @property
    def side(self) -> int:
        """In pixels, or 0 if the points cannot be images."""
        side = side_of(self.points.dimension) or 0
        return 0 if side < LEAST_OFFERED or self.points.texts or self.points.one_hot else side

    @cached_property
    def shows_images(self) -> bool:
        if not (self.side and len(self.points.y)):
            return False
        return (
            self.side >= LEAST_GUESSED and looks_like_images(self.points.X)
            if self.as_images is None
            else self.as_images
        )


def image_bytes(state: OnImages) -> int:
    """What the images add to each step of a show."""
    return step_bytes(state.points.dimension) if state.shows_images else 0


def with_images(show: Show, trained: Trained[Any], state: OnImages, _focus: Focus) -> Show:
    if not state.side or trained.data.degree > 1:  # Products of pixels make no image.
        return show
    if state.shows_images:
        shown = ImageRun(trained.data, trained.run, show.window, trained.learner.answer)
        # Pixels share one scale, though the corners hardly vary, so standardising is not suggested.
        plain = _("Standardise the features")
        others = [replace(each, label=plain) if each.name == "standardize" else each for each in show.controls]
        own = [state.pad(), state.shift_control()] if state.drawing else [state.pad()]
        show = replace(as_images(show, shown, state.strokes, state.shift), controls=[*own, *others])
    label = _("Show as images of {side}×{side}").format(side=state.side)
    return replace(show, controls=[*show.controls, Control("as_images", label, state.shows_images)])
