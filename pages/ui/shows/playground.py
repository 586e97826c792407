"""What the board shows for a scene: its algorithm's run, or what to do to get one."""

from dataclasses import replace

from pages.ui.board.show import Focus, Show
from pages.ui.layers import plane
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Points
from pages.ui.session import Visit
from pages.ui.shows.margin import margin_show
from pages.ui.shows.perceptron import perceptron_show
from simulator import MarginRun


def playground_show(visit: Visit, focus: Focus) -> Show:
    scene = visit.scene
    if not scene.points.both_classes:
        return waiting(scene.points, missing_class(scene.points))
    try:
        trained = visit.trained(scene)
    except Refusal as refusal:
        return waiting(scene.points, str(refusal))
    if isinstance(trained.run, MarginRun):
        return margin_show(scene.points, trained.run, focus)
    show = perceptron_show(scene, trained.run, focus)
    if bad := trained.bad_pick:
        notice = _(
            "Update {update} has no mistake numbered {point} to correct, so your picks from there on are not used."
        )
        return replace(show, notice=notice.format(update=bad.position + 1, point=bad.row + 1))
    return show


def waiting(points: Points, prompt: str) -> Show:
    """The points alone, and a sentence."""
    return Show([plane.plane(points, plane.class_points(points))], prompt=prompt)


def missing_class(points: Points) -> str:
    if not len(points.y):
        return _("Click the plane to place red points and green points, or choose some under Data.")
    if points.y[0] > 0:
        return _("Now choose the Green brush and place a green point. A line needs two classes to separate.")
    return _("Now choose the Red brush and place a red point. A line needs two classes to separate.")
