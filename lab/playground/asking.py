"""The line of each step, asked about a new point that it was not trained on."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import Trained
from lab.locale import _
from lab.numerals import number
from lab.state.presets import display_name
from lab.views import marks, plane
from lab.views.controls import button
from lab.views.show import Moving, Show, cases


def with_answer(show: Show, trained: Trained[Any], query: tuple[float, ...]) -> Show:
    data, run, points = trained.data, trained.run, trained.data.points
    controls = [*show.controls, button("query", _("Remove the new point"), "set", [])]
    if len(query) != points.dimension:
        notice = _("The new point needs one number for each feature, {count} in all.").format(count=points.dimension)
        return replace(show, controls=controls, notice=notice)
    x = np.array([query])
    scores = run.scores_at(run.answers(show.window), data.to_training_units(x))[:, 0]
    is_red, is_green = (~data.scene.on_line.is_wrong(scores, np.array(label)) for label in (1.0, -1.0))
    red, green = map(display_name, points.classes) if points.classes else (_("red"), _("green"))
    chances = trained.learner.probability(scores) if trained.learner.probability else None
    answer = cases(
        (chances is not None, _("The new point {x} scores {score}, so it is {red} with probability {chance}.")),
        (is_red | is_green, _("The new point {x} scores {score}, so it is called {name}.")),
        (True, _("The new point {x} scores 0, so it is in neither class.")),
        style="note sum late",
        x=x[0],
        **({} if chances is None else {"red": red[:24], "chance": Moving(chances.round(4))}),
        score=Moving(scores),
        name=Moving([(red if called else green)[:24] for called in is_red]),
    )
    panel = show.main_panel
    if points.dimension <= 2 and panel.kind == "plane":
        spot = np.pad(x, ((0, 0), (0, 2 - points.dimension)))
        marker = marks.new_points(plane.places(spot), Moving([[f"<b>{number(score, 3)}</b>"] for score in scores]))
        panel = replace(panel, layers=[*panel.layers, replace(marker, handles={"ask": spot[0]})])
    return replace(show, panels=[panel, *show.panels[1:]], story=[*show.story, answer], controls=controls)
