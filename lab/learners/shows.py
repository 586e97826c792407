"""A learner's show, with what any run needs around it."""

from dataclasses import replace
from typing import Any

from lab.learners.learner import Trained
from lab.learners.readouts import result
from lab.locale import _
from lab.state.scene import TrainingData
from lab.views.show import Focus, Show


def run_show(trained: Trained[Any], focus: Focus) -> Show:
    data, show = trained.data, trained.learner.show(trained, focus)
    return replace(
        show,
        pseudocode=trained.learner.pseudocode(data, trained.run, show.window),
        title=_(trained.learner.label),
        caption=_caption(data),
        result=result(trained),
        trained_on=len(data.y),
        dense=data.points.dimension > 2 or data.scaler is not None,
    )


def _caption(data: TrainingData) -> str:
    if (count := len(data.points.y)) == len(data.drawn):
        return ""
    caption = _("A seeded sample of {drawn:,} of {count:,} points is drawn. Training is not limited to it.")
    return caption.format(drawn=len(data.drawn), count=count)
