"""A learner's show, with what any run needs around it."""

from dataclasses import replace
from typing import Any

from lab.learners.learner import Trained
from lab.locale import _
from lab.numerals import number
from lab.state.scene import TrainingData
from lab.views.show import Focus, Grid, Show
from lab.views.spaces import weight_names


def run_show(trained: Trained[Any], focus: Focus) -> Show:
    data, show = trained.data, trained.learner.show(trained, focus)
    return replace(
        show,
        pseudocode=trained.learner.pseudocode(data, trained.run, show.window),
        title=_(trained.learner.label),
        caption=_caption(data),
        result=(trained.learner.result or _weights)(trained),
        trained_on=len(data.y),
        dense=data.dimension > 2 or data.scaler is not None,
    )


def _caption(data: TrainingData) -> str:
    if (count := len(data.points.y)) == len(data.drawn):
        return ""
    caption = _("A seeded sample of {drawn:,} of {count:,} points is drawn. Training is not limited to it.")
    return caption.format(drawn=len(data.drawn), count=count)


def _weights(trained: Trained[Any]) -> Grid | None:
    """Every weight of the answer by name, where the verdict cannot say it all."""
    data, run = trained.data, trained.run
    if not trained.is_linear or (data.dimension <= 2 and data.degree == 1 and not data.scaler):
        return None
    columns = {_("Feature"): [*weight_names(data), "b"], _("Weight"): list(map(number, trained.answer))}
    if data.scaler:
        columns[_("Standardised")] = list(map(number, run.lines[run.answer]))
    return Grid(_("The answer"), list(columns), list(zip(*columns.values(), strict=True)))
