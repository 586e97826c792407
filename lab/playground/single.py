"""What the board shows for a scene: its algorithm's run, or what to do to get one."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lab.learners.margin import margin_show
from lab.learners.measures import result
from lab.learners.perceptron import perceptron_show
from lab.learners.soft import price_control, soft_show
from lab.learners.training import Trained, TrainingData
from lab.limits import Refusal
from lab.locale import _
from lab.state.scene import Points, Scene
from lab.state.settings import Algorithm
from lab.views import plane
from lab.views.show import Control, Focus, Show
from lab.views.spaces import Picture, panels
from pages.frame.session import Visit
from simulator import Ending, MarginRun, SoftRun
from simulator.features import badly_scaled


def playground_show(visit: Visit, focus: Focus) -> Show:
    show = or_prompt(_learning, visit, focus)
    margins = (
        margin_controls(visit.scene, show.ending) if visit.scene.settings.algorithm is Algorithm.MAX_MARGIN else []
    )
    return replace(show, controls=[*margins, *standardising(visit.scene)])


def _learning(visit: Visit, focus: Focus) -> Show:
    if not visit.scene.points.both_classes:
        raise Refusal(missing_class(visit.scene.points))
    return run_show(visit.trained(visit.scene), focus)


def or_prompt(show: Callable[[Visit, Focus], Show], visit: Visit, focus: Focus, on_points: bool = True) -> Show:
    """The show or, if it refuses, a sentence on what to do: beside the points, if it is about them."""
    try:
        return show(visit, focus)
    except Refusal as refusal:
        if on_points:
            return waiting(visit.scene.points, str(refusal))
        return Show([], prompt=str(refusal), points=visit.scene.points, still=True)


def run_show(trained: Trained, focus: Focus) -> Show:
    data, run, picks = trained.data, trained.run, trained.data.scene.settings.picks
    if isinstance(run, MarginRun):
        show = margin_show(trained, run, focus)
    elif isinstance(run, SoftRun):
        show = soft_show(trained, run, focus)
    else:
        show = perceptron_show(trained, run, focus)
        if (used := trained.picks_used) < len(picks):
            notice = _(
                "Update {update} has no mistake numbered {point} to correct, so your picks from there on are not used."
            )
            show = replace(show, notice=notice.format(update=used + 1, point=picks[used]))
    dense = data.points.dimension > 2 or data.scaler is not None
    return replace(show, caption=_caption(data), sheet=result(trained), trained_on=len(data.y), dense=dense)


def waiting(points: Points, prompt: str) -> Show:
    """The points alone, and a sentence."""
    if points.editable:
        return Show([plane.plane(points, plane.own_points(points))], prompt=prompt)
    no_line = np.zeros((1, points.dimension + 1))
    return Show(panels(TrainingData(Scene(points)), Picture(no_line, no_line, [])), prompt=prompt)


def missing_class(points: Points) -> str:
    if not len(points.y):
        return _("Click the plane to place red points and green points, or choose some under Data.")
    if points.y[0] > 0:
        return _("Now choose the Green brush and place a green point. A line needs two classes to separate.")
    return _("Now choose the Red brush and place a red point. A line needs two classes to separate.")


def margin_controls(scene: Scene, ending: str) -> list[Control]:
    settings = scene.settings
    if ending != Ending.INSEPARABLE:
        return [price_control(settings.C, hard=True)]
    proof = Control("proof", _("Show why no hard margin exists"), settings.proof)
    return [proof] if settings.proof else [proof, price_control(settings.C or 1, hard=False)]


def standardising(scene: Scene) -> list[Control]:
    """The switch is there for people's own data, and whenever it is on or would help."""
    on, advised = scene.settings.standardize, scene.points.both_classes and badly_scaled(scene.points.X)
    if not (on or advised or scene.points.origin):
        return []
    label = _("Standardise the features")
    if on:
        label = _("Standardise the features (the steps are in standard units)")
    elif advised:
        label = _("Standardise the features (suggested for these scales)")
    return [Control("standardize", label, on)]


def _caption(data: TrainingData) -> str:
    if (count := len(data.points.y)) == len(data.drawn):
        return _("Drag the scene to turn it.") if data.points.dimension == 3 else ""
    caption = _("A seeded sample of {drawn:,} of {count:,} points is drawn. Training is not limited to it.")
    return caption.format(drawn=len(data.drawn), count=count)
