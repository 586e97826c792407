"""From a scene to its run, within the app's limits."""

from dataclasses import dataclass, replace

from pages.ui import limits
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Scene
from pages.ui.settings import Algorithm
from simulator import BadPick, MarginRun, PerceptronRun, max_margin, pla, pocket
from simulator.hulls import EFFORT


@dataclass(frozen=True)
class Trained:
    run: PerceptronRun | MarginRun
    bad_pick: BadPick | None = None


def train(scene: Scene) -> Trained:
    X, y, settings = scene.points.X, scene.points.y, scene.settings
    if settings.algorithm is Algorithm.MAX_MARGIN:
        return Trained(max_margin(X, y, effort=EFFORT))
    rows, features = X.shape
    if settings.budget > (most := min(limits.WORK // (rows * features), limits.PATH // features)):
        message = _("On {rows:,} points with {features:,} features, the limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, features=features, most=most))
    if settings.start and len(settings.start) != features + 1:
        message = _("The starting line needs {count} numbers: one weight for each feature, and then b.")
        raise Refusal(message.format(count=features + 1))
    learner = pocket if settings.algorithm is Algorithm.POCKET else pla
    try:
        return Trained(
            learner(
                X,
                y,
                settings.order,
                settings.rate,
                settings.budget,
                settings.seed,
                start=settings.start or None,
                on_line=settings.on_line,
                picks=[point - 1 for point in settings.picks],
            )
        )
    except BadPick as bad:
        # An edit can turn a chosen mistake into a correct point. The picks before it still hold.
        shorter = replace(settings, picks=settings.picks[: bad.position])
        return Trained(train(replace(scene, settings=shorter)).run, bad)
