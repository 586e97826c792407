"""The end of the course: every learner on the same points, what each assumes, and when to use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from lab.activities.cards import Card
from lab.activities.on_points import OnPoints, opens_on
from lab.learners import LEARNERS
from lab.learners.learner import Learner
from lab.learners.soft import SOFT_MARGIN
from lab.lessons.bayes.tallies import cells_of, fit_bins
from lab.lessons.drawing import mistake_rings
from lab.lessons.states import check_gram
from lab.locale import N_, _, language
from lab.questions import Choice
from lab.resources.cache import remembered
from lab.state import presets
from lab.state.parameters import OneOf
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import plane
from lab.views.controls import among
from lab.views.fields import Field
from lab.views.readouts import out_of
from lab.views.show import Focus, Layer, Show, say
from simulator import Run, datasets, network, soft_margin
from simulator.arrays import Bools, Floats
from simulator.features import Scaler
from simulator.mistakes import is_mistake
from simulator.words import log_odds

Scorer = Callable[[Floats], Floats]


def _fit_naive_bayes(points: Points) -> Scorer:
    model, edges = fit_bins(points, 5)
    return lambda spots: log_odds(model.log_joint(cells_of(spots, edges)).T) - 1e-9  # A tie is called green.


def _fit_kernel(points: Points) -> Scorer:
    scaler = Scaler.fitted(points.X)
    run = soft_margin(scaler.standard(points.X), points.y, 10, "rbf", 1)
    return lambda spots: run.scores(scaler.standard(spots))


def _fit(learner: Learner[Any], points: Points) -> Scorer:
    run: Run = learner.train(Scene(points)).run
    return run.scores


# The playground's learners, under the names that this lesson's links have, and three that only the lessons train.
SHARED = {{"kernel": "kernel perceptron"}.get(name, name): learner for name, learner in LEARNERS.items()}
CHOICES: dict[str, tuple[str, Callable[[Points], Scorer]]] = {
    **{name: (learner.label, partial(_fit, learner)) for name, learner in (SHARED | {"soft": SOFT_MARGIN}).items()},
    "kernel": (N_("RBF kernel"), _fit_kernel),
    "network": (N_("Network"), lambda points: network(points.X, points.y, budget=400).scores),
    "bayes": (N_("Naive Bayes"), _fit_naive_bayes),
}


@dataclass(frozen=True)
class LearnerChoice(OnPoints):
    points: Points = opens_on(datasets.moons)
    learner: Annotated[str, OneOf(CHOICES)] = "pocket"


def learner_show(state: LearnerChoice, _focus: Focus, offered: Sequence[str] = tuple(CHOICES)) -> Show:
    points = state.plane_points()
    check_gram(points)

    def train() -> tuple[list[Layer], Bools]:
        scores = CHOICES[state.learner][1](points)
        return Field(points.view, lambda spots: scores(spots)[None], 91).regions(), is_mistake(
            scores(points.X), points.y
        )

    key = learner_show, points.digest, points.view, state.learner, language.get()
    regions, wrong = remembered(key, train, cost=3 * len(points.y) ** 3)
    rings = mistake_rings(points, wrong[None])
    return Show(
        [plane.plane(points, [*regions, rings, *plane.point_layers(points)])],
        readouts=[out_of(_("Mistakes"), int(wrong.sum()), len(wrong))],
        story=[say(_("Few mistakes on the training points do not promise few on new ones."), "note")],
        controls=[
            among(
                "learner",
                _("Learner"),
                state.learner,
                "choice" if len(offered) <= 3 else "select",
                {name: _(CHOICES[name][0]) for name in offered},
            )
        ],
        still=True,
    )


CLOUDS, PICTURE = presets.example(datasets.overlapping_clouds), "sides line mistakes"
CARDS: list[Card[Any]] = [
    Card(
        "lines",
        partial(learner_show, offered=["pocket", "soft", "logistic"]),
        LearnerChoice(CLOUDS, "soft"),
        f"{PICTURE} control:learner",
    ),
    Card(
        "curves",
        partial(learner_show, offered=["kernel", "network", "bayes"]),
        LearnerChoice(learner="kernel"),
        f"{PICTURE} control:learner",
    ),
    Card(
        "risk",
        learner_show,
        LearnerChoice(CLOUDS, "logistic"),
        "red",
        reveals=PICTURE,
        question=Choice("pla logistic margin", "logistic"),
    ),
    Card(
        "moons",
        learner_show,
        LearnerChoice(learner="kernel"),
        "red",
        reveals=PICTURE,
        question=Choice("pocket soft kernel", "kernel"),
    ),
    Card("advice", learner_show, LearnerChoice(CLOUDS, "soft"), PICTURE),
]
