"""One image's score, pixel by pixel."""

from dataclasses import replace

import numpy as np

from lab.learners.images.run import ImageRun
from lab.locale import _
from lab.views import images
from lab.views.show import Image, Layer, Moving, Text, cases, say
from simulator.arrays import Floats
from simulator.images import shifted
from simulator.mistakes import line_scores


def score_strip(shown: ImageRun, x: Floats, title: str, source: Image | None = None) -> Layer:
    """The image times w, where there is a w. It may have been made from another image, its `source`."""
    image = images.ink(x, title, shown.levels)
    row = [source, replace(image, sign="→")] if source else [image]
    if shown.lines is not None:
        z, lines = shown.data.to_training_units(x[None])[0], shown.lines
        if shown.values_name:
            row.append(images.weights(z, shown.values_name))
        total = line_scores(np.column_stack([lines[:, :-1], np.zeros(len(lines))]), z[None])[:, 0]
        products = say(_("products, sum {total}"), total=Moving(total))
        row += [
            shown.answer_image(say(_("w, with b = {b}"), b=Moving(lines[:, -1])), sign="×"),
            images.weights(z * lines[:, :-1], products, sign="=", glides=True),
        ]
    return images.strip("score", row, score_words(shown, x))


def score_words(shown: ImageRun, x: Floats) -> Text:
    scores, rule = shown.scores(x), shown.data.scene.on_line
    return cases(
        (~rule.is_wrong(scores, np.array(1.0)), _("The score is {score}, so it is called {red}.")),
        (~rule.is_wrong(scores, np.array(-1.0)), _("The score is {score}, so it is called {green}.")),
        (True, _("The score is 0, so it is in neither class.")),
        style="note sum late",
        score=Moving(scores),
        **shown.names,
    )


def shifted_strip(shown: ImageRun, right: int, small: bool = True) -> Layer:
    """The images that are wrong, once all of them have been shifted."""
    data = shown.data
    Z = data.to_training_units(shifted(data.points.X, right, shown.levels[0]))
    heading = _("Wrong when all are shifted so: {count} of {all}")
    return shown.wrong_strip("shifted", Z, data.points.y, heading, small)
