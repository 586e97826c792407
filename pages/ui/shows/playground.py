"""What the board shows for a scene: its algorithm's run, or what to do to get one."""

from dataclasses import replace

import numpy as np

from pages.ui.board.show import Control, Focus, Show
from pages.ui.layers import plane
from pages.ui.layers.spaces import Picture, panels
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Points, Scene
from pages.ui.session import Visit
from pages.ui.shows.margin import margin_show
from pages.ui.shows.measures import result
from pages.ui.shows.perceptron import perceptron_show
from pages.ui.training import Course, Trained
from simulator import MarginRun
from simulator.features import badly_scaled


def playground_show(visit: Visit, focus: Focus) -> Show:
    scene = visit.scene
    if not scene.points.both_classes:
        return waiting(scene.points, missing_class(scene.points))
    try:
        show = run_show(visit.trained(scene), focus)
    except Refusal as refusal:
        show = waiting(scene.points, str(refusal))
    return replace(show, controls=standardising(scene))


def run_show(trained: Trained, focus: Focus) -> Show:
    course, run, picks = trained.course, trained.run, trained.course.scene.settings.picks
    if isinstance(run, MarginRun):
        show = margin_show(trained, run, focus)
    else:
        show = perceptron_show(trained, run, focus)
        if (used := trained.picks_used) < len(picks):
            notice = _(
                "Update {update} has no mistake numbered {point} to correct, so your picks from there on are not used."
            )
            show = replace(show, notice=notice.format(update=used + 1, point=picks[used]))
    return replace(show, caption=_caption(course), sheet=result(trained), trained_on=len(course.y))


def waiting(points: Points, prompt: str) -> Show:
    """The points alone, and a sentence."""
    if points.editable:
        return Show([plane.plane(points, plane.own_points(points))], prompt=prompt)
    no_line = np.zeros((1, points.dimension + 1))
    return Show(panels(Course(Scene(points)), Picture(no_line, no_line, [])), prompt=prompt)


def missing_class(points: Points) -> str:
    if not len(points.y):
        return _("Click the plane to place red points and green points, or choose some under Data.")
    if points.y[0] > 0:
        return _("Now choose the Green brush and place a green point. A line needs two classes to separate.")
    return _("Now choose the Red brush and place a red point. A line needs two classes to separate.")


def standardising(scene: Scene) -> list[Control]:
    """The switch is there for people's own data, and whenever it is on or would help."""
    on, advised = scene.settings.standardize, badly_scaled(scene.points.X)
    if not (on or advised or scene.points.origin):
        return []
    label = _("Standardise the features")
    if on:
        label = _("Standardise the features (the steps are in standard units)")
    elif advised:
        label = _("Standardise the features (suggested for these scales)")
    return [Control("standardize", label, on)]


def _caption(course: Course) -> str:
    if (count := len(course.points.y)) == len(course.drawn):
        return ""
    caption = _("A seeded sample of {drawn:,} of {count:,} points is drawn. Training is not limited to it.")
    return caption.format(drawn=len(course.drawn), count=count)
