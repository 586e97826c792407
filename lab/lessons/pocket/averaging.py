"""The averaged and the voted perceptron: answers that need no count of mistakes."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.relatives.averaging import AVERAGE, AVERAGED, VOTED
from lab.learners.shows import run_show
from lab.learners.visits import by_example
from lab.lessons.bean_shapes import as_beans
from lab.lessons.drawing import bold_label, mistake_rings, points_from_rows, signed_number, slideshow, with_points
from lab.lessons.states import InOrder, illustration
from lab.locale import N_, _
from lab.numerals import number, vector
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.state.parameters import OneOf, Range
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import marks, plane
from lab.views.controls import Control, among
from lab.views.geometry import Lines
from lab.views.readouts import measure
from lab.views.show import Focus, Grid, Layer, Moving, Show, cases
from simulator import Order, averaged, by_visit, datasets, pocket, voted
from simulator.mistakes import is_mistake, line_scores

LEARNERS = {learner.name: learner for learner in (AVERAGED, VOTED)}
PASSES = [1, 2, 3, 5, 10, 20, 50]


@dataclass(frozen=True)
class Averaging(InOrder):
    ORDERS: ClassVar[list[Order]] = [order for order in Order if order.makes_passes]

    points: Points = opens_on(datasets.one_outlier)
    order: Annotated[Order, OneOf(ORDERS)] = Order.CYCLIC
    algorithm: Annotated[str, OneOf(list(LEARNERS))] = AVERAGED.name
    passes: Annotated[int, Range(N_("Passes"), int, 1, PASSES[-1])] = 5


def averaging(state: Averaging, focus: Focus) -> Show:
    trained = LEARNERS[state.algorithm].train(state.scene(passes=state.passes))
    show, votes = run_show(trained, focus), trained.run.votes
    words = _("PLA's present line lasts for c = {votes} of the {visits} visits so far.")
    counts = {"votes": Moving(votes[show.window]), "visits": Moving(votes.cumsum()[show.window])}
    lasts = cases((votes[show.window] > 0, words), style="late", **counts)
    names = {name: _(learner.label) for name, learner in LEARNERS.items()}
    controls = [
        among("algorithm", _("Algorithm"), state.algorithm, "choice", names),
        Control("passes", _("Passes"), state.passes, "slider", PASSES),
    ]
    return replace(show, controls=controls, story=[lasts])


BEANS, MANY = illustration(datasets.noisy_beans), 20
BOOK, FEW, ENOUGH = replace(illustration(datasets.example_2_1), view=Box(-2, 6, -2, 6)), 2, 10
ON_BEANS, WORKED = averaged(BEANS.X, BEANS.y, passes=MANY), averaged(BOOK.X, BOOK.y, passes=FEW)
VISITS, LONGEST = FEW * len(BOOK.y), int(WORKED.votes.argmax())  # and the update whose line lasts longest
MADE_AT = int(WORKED.votes[:LONGEST].sum()) + 1  # the visit of that update
LATER = [ENOUGH, 12, 15, 20, 30, 50, 100]  # passes
# One pass over these makes three lines, whose vote has a boundary with plain bends.
SEVEN = points_from_rows(
    [[1, 1, 1], [0, 2, 1], [-2, 3, -1], [3, -1, 1], [0, -3, -1], [1, 0, 1], [-2, -2, -1]], Box(-4, 4, -4, 4)
)
VOTERS = {"A": (-3.2, 1.7), "B": (2.7, 3.4), "C": (-0.5, 3.6)}  # where each line's name stands
ELECTION, NEW = voted(SEVEN.X, SEVEN.y, passes=1), np.array([[1.0, 3]])
VOTES, NEW_SCORES = ELECTION.votes[1:], line_scores(ELECTION.path.lines[1:], NEW)[:, 0]
SIDES = np.array([NEW_SCORES > 0, NEW_SCORES < 0])  # which lines say red, and which green


def beans_show(_state: Activity, focus: Focus) -> Show:
    return as_beans(run_show(AVERAGED.train(Scene(BEANS, passes=MANY)), focus))


def worked_show(_state: Activity, focus: Focus) -> Show:
    trained = by_example(AVERAGED.train(Scene(BOOK, passes=FEW, by_example=True)))
    show, visits, path = run_show(trained, focus), trained.run.visits, WORKED.path
    rows = [
        [*([str(visit), str(visits.rows[visit] + 1)] if visit else [_("start"), ""]), vector(w), number(b)]
        for visit, (w, b) in enumerate(zip(path.weights[visits.steps], path.biases[visits.steps], strict=True))
    ]
    return replace(show, grid=Grid(_("Steps"), [_("Visit"), _("Point"), "w", "b"], rows, Moving(show.window)))


def lagging_show(_state: Activity, _focus: Focus) -> Show:
    """A step for each number of passes."""
    runs = [averaged(BOOK.X, BOOK.y, passes=passes) for passes in LATER]
    means = np.array([run.lines[-1] for run in runs])
    wrong, average = is_mistake(line_scores(means, BOOK.X), BOOK.y), Lines(means, BOOK.view)
    layers = [
        plane.sides(average),
        plane.line(average, AVERAGE.shape("line"), AVERAGE.name, "amber", 8),
        plane.many_lines(runs[0].path.lines[-1:], BOOK.view, "line", _("PLA's last line"), "ink", 3),
        mistake_rings(BOOK, wrong),
    ]
    readouts = [measure(_("Passes"), np.array(LATER)), measure(AVERAGE.heading(_("Mistakes")), wrong.sum(axis=1))]
    return slideshow([with_points(BOOK, layers)], len(LATER) - 1, readouts=readouts)


def voting_show(_state: Activity, focus: Focus) -> Show:
    show, lines = run_show(VOTED.train(Scene(SEVEN, passes=1)), focus), ELECTION.path.lines[1:]
    voters = plane.many_lines(lines, SEVEN.view, "voters", _("the lines that vote"), "ink", 2, "dash")
    names = [bold_label(place, name, "ink") for name, place in VOTERS.items()]
    new = marks.new_points(plane.places(NEW), [""])
    rows = [[name, str(c), signed_number(score)] for name, c, score in zip(VOTERS, VOTES, NEW_SCORES, strict=True)]
    grid = Grid(_("Votes"), [_("Line"), _("Votes, c"), _("Score of the new point")], rows)
    return replace(_with_layers(show, replace(voters, traces=[*voters.traces, *names]), new), grid=grid)


def choosing_show(state: Activity, focus: Focus) -> Show:
    kept = pocket(BEANS.X, BEANS.y, passes=MANY)
    line = np.append(kept.w, kept.b)[None]
    counted = (kept.updates + 1) * len(BEANS.y)  # every bean's score, at the start and after each update
    rows = [
        [_("PLA's last line"), str(ON_BEANS.path.mistakes[-1]), "0"],
        [_("pocket's line"), str(kept.mistakes.min()), str(counted)],
        [AVERAGE.shape("line"), str(ON_BEANS.mistakes[-1]), "0"],
    ]
    layer = plane.many_lines(line, BEANS.view, "pocket", _("pocket's line"), "violet", 4, "dash")
    grid = Grid(_("Three answers"), ["", _("Mistakes"), _("Extra scores computed")], rows)
    return replace(_with_layers(beans_show(state, focus), layer), grid=grid)


def _with_layers(show: Show, *layers: Layer) -> Show:
    return replace(show, panels=[replace(show.main_panel, layers=[*show.main_panel.layers, *layers])])


def facts() -> Facts:
    *sum_w, sum_b = WORKED.votes @ WORKED.path.lines
    beans = {"many": MANY, "last": ON_BEANS.path.mistakes[-1], "mean": ON_BEANS.mistakes[-1]}
    longest = {"w": WORKED.path.weights[LONGEST], "b": WORKED.path.biases[LONGEST], "lasts": WORKED.votes[LONGEST]}
    worked = {"visits": VISITS, "sumW": sum_w[0], "sumB": sum_b}
    lagging = averaged(BOOK.X, BOOK.y, passes=ENOUGH)
    clean = by_visit(lagging.path, BOOK.X, BOOK.y).visits.passes[-1]
    lag = {"enough": ENOUGH, "found": clean - 1, "left": lagging.mistakes[-1]}
    return beans | longest | worked | lag | dict(zip(("red", "green"), SIDES @ VOTES, strict=True))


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
        steps=(MADE_AT, MADE_AT + int(WORKED.votes[LONGEST]) - 1),
    ),
    Card(
        "mean",
        worked_show,
        shows="line numbers grid",
        reveals="sides average",
        question=Numbers(
            ["w₁", "b"],
            WORKED.lines[-1, ::2],
            {
                "once": np.mean(WORKED.path.lines[1:, ::2], axis=0),
                "start": WORKED.lines[-1, ::2] * VISITS / (VISITS + 1),
            },
        ),
        steps=END,
    ),
    Card(
        "lag",
        lagging_show,
        shows="sides line average mistakes numbers",
        reveals="readouts",
        question=Choice("stays nearer", "nearer"),
    ),
    Card(
        "vote",
        voting_show,
        shows="voters new grid",
        reveals="sides vote",
        question=Numbers([N_("red votes"), N_("green votes")], SIDES @ VOTES, {"once": SIDES.sum(axis=1)}),
        steps=END,
    ),
    Card("choose", choosing_show, shows="line pocket average grid", steps=END),
]
