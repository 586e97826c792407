"""The averaged and the voted perceptron: answers that need no count of mistakes."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.relatives.averaging import AVERAGED, VOTED
from lab.learners.shows import run_show
from lab.learners.visits import by_example
from lab.lessons.bean_shapes import as_beans
from lab.lessons.states import InOrder, illustration
from lab.locale import N_, _
from lab.numerals import number, vector
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.state.parameters import OneOf, Range
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views.controls import Control, among
from lab.views.show import Focus, Grid, Moving, Show
from simulator import Order, averaged, by_visit, datasets, voted

LEARNERS = {learner.name: learner for learner in (AVERAGED, VOTED)}
PASSES = [1, 2, 3, 5, 10, 20, 50]


@dataclass(frozen=True)
class Averaging(InOrder):
    ORDERS: ClassVar[list[Order]] = [order for order in Order if order.makes_passes]

    points: Points = opens_on(datasets.overlapping_clouds)
    order: Annotated[Order, OneOf(ORDERS)] = Order.CYCLIC
    algorithm: Annotated[str, OneOf(list(LEARNERS))] = AVERAGED.name
    passes: Annotated[int, Range(N_("Passes"), int, 1, PASSES[-1])] = 10


def averaging(state: Averaging, focus: Focus) -> Show:
    show = run_show(LEARNERS[state.algorithm].train(state.scene(passes=state.passes)), focus)
    names = {name: _(learner.label) for name, learner in LEARNERS.items()}
    controls = [
        among("algorithm", _("Algorithm"), state.algorithm, "choice", names),
        Control("passes", _("Passes"), state.passes, "slider", PASSES),
    ]
    return replace(show, controls=controls, story=show.story[-2:])


BEANS, MANY = illustration(datasets.noisy_beans), 20
BOOK, FEW, ENOUGH = replace(illustration(datasets.example_2_1), view=Box(-2, 6, -2, 6)), 2, 10
ON_BEANS, WORKED = averaged(BEANS.X, BEANS.y, passes=MANY), averaged(BOOK.X, BOOK.y, passes=FEW)
VISITS, LONGEST = FEW * len(BOOK.y), int(WORKED.votes.argmax())  # and the update whose line lasts longest


def beans_show(_state: Activity, focus: Focus) -> Show:
    return as_beans(run_show(AVERAGED.train(Scene(BEANS, passes=MANY)), focus))


def voting_show(_state: Activity, focus: Focus) -> Show:
    return as_beans(run_show(VOTED.train(Scene(BEANS, passes=MANY)), focus))


def worked_show(_state: Activity, focus: Focus) -> Show:
    trained = by_example(AVERAGED.train(Scene(BOOK, passes=FEW, by_example=True)))
    show, visits, path = run_show(trained, focus), trained.run.visits, WORKED.path
    rows = [
        [str(visit), str(visits.rows[visit] + 1), vector(path.weights[step]), number(path.biases[step])]
        for visit, step in enumerate(visits.steps[1:], 1)
    ]
    return replace(show, grid=Grid(_("Steps"), [_("Visit"), _("Point"), "w", "b"], rows, Moving(show.window - 1)))


def lagging_show(_state: Activity, focus: Focus) -> Show:
    return run_show(AVERAGED.train(Scene(BOOK, passes=ENOUGH)), focus)


def facts() -> Facts:
    vote, (*sum_w, sum_b) = voted(BEANS.X, BEANS.y, passes=MANY), WORKED.votes @ WORKED.path.lines
    beans = {"many": MANY, "last": ON_BEANS.path.mistakes[-1], "mean": ON_BEANS.mistakes[-1], "vote": vote.mistakes[-1]}
    longest = {"w": WORKED.path.weights[LONGEST], "b": WORKED.path.biases[LONGEST], "lasts": WORKED.votes[LONGEST]}
    worked = {"few": FEW, "points": len(BOOK.y), "visits": VISITS, "sumW": sum_w[0], "sumB": sum_b}
    lagging = averaged(BOOK.X, BOOK.y, passes=ENOUGH)
    clean = by_visit(lagging.path, BOOK.X, BOOK.y).visits.passes[-1]
    return beans | longest | worked | {"enough": ENOUGH, "found": clean - 1, "left": lagging.mistakes[-1]}


PLA_ALONE, END = "line spotlight", (10_000, 10_000)
CARDS: list[Card[Any]] = [
    Card(
        "steady",
        beans_show,
        shows=PLA_ALONE,
        reveals="sides average",
        question=Choice("jumps settles", "settles", prediction=True),
    ),
    Card(
        "visits",
        worked_show,
        shows=f"{PLA_ALONE} numbers grid",
        question=Numbers([N_("visits")], WORKED.votes[LONGEST], {"without": WORKED.votes[LONGEST] - 1}),
    ),
    Card(
        "mean",
        worked_show,
        shows="line numbers grid",
        reveals="sides average",
        question=Numbers(["w₁", "b"], WORKED.lines[-1, ::2], {"once": np.mean(WORKED.path.lines[1:, ::2], axis=0)}),
        steps=END,
    ),
    Card(
        "lag",
        lagging_show,
        shows="sides line average mistakes numbers",
        question=Choice("stays nearer", "nearer"),
        steps=END,
    ),
    Card("vote", voting_show, shows="sides vote mistakes", steps=END),
    Card("choose", beans_show, shows="sides line average mistakes", steps=END),
]
