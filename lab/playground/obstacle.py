"""Before PLA starts on points that no line separates, the board says so, and marks the few points that prove it."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import Trained
from lab.learners.margin import hard_margin
from lab.learners.readouts import drawn_masks
from lab.locale import _
from lab.numerals import join_list
from lab.views import marks, plane
from lab.views.show import Layer, Obstacle, Show
from lab.views.spaces import is_plane
from simulator import Ending


def with_obstacle(show: Show, trained: Trained[Any]) -> Show:
    data, proof = trained.data, ""
    if data.scene.through_origin:
        title = _("No line through the origin can separate these points.")
    elif not is_plane(data):
        title = _("No linear classifier can separate these points.")
    else:
        title = _("No straight line can separate these points.")
        if show.window[0] == 0:  # Only the start shows the proof.
            show, proof = _with_proof(show, trained)
    words = _("PLA would go on correcting mistakes for ever. Press Play to watch it try.")
    assert show.guide
    return replace(show, guide=replace(show.guide, obstacle=Obstacle(title, [*filter(None, [proof, words])])))


def _with_proof(show: Show, trained: Trained[Any]) -> tuple[Show, str]:
    """The two hulls share a point, which is a mix of at most four of the points."""
    data, run = trained.data, hard_margin(trained.data)
    if run.ending is not Ending.INSEPARABLE:
        return show, ""
    rows, at_start = np.sort(run.working[-1][run.shares[-1] > 1e-12]), show.window == 0
    hulls = plane.hull_traces(data.points.X[data.rows[rows]], data.y[rows], at_start)
    ringed = marks.answer_points(np.outer(at_start, drawn_masks(data, [rows])))
    traces = [*hulls, *ringed.layer(plane.places(data.points.X[data.drawn])).traces]
    layer = Layer("obstacle", _("points that prove it"), traces, ringed.swatch, tells_ending=True)
    words = _("Points {points} prove it. Join the red ones, and join the green ones: the two shapes meet.")
    if len(rows) == 2:
        words = _("Points {points} prove it: they stand on one spot, but differ in colour.")
    panel = replace(show.main_panel, layers=[layer, *show.main_panel.layers])
    points = join_list([str(row + 1) for row in data.rows[rows]])
    return replace(show, panels=[panel, *show.panels[1:]]), words.format(points=points)
