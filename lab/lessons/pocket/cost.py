"""What the pocket costs, in points looked at."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

import numpy as np

from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.perceptron import update_counter
from lab.learners.pocket import POCKET
from lab.lessons.states import WithBudget
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state.parameters import OneOf
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import Focus, Moving, Show, Verdict, cases, say
from simulator import Ending, Order, PocketRun, pla
from simulator.analysis.checks import examined_counts


@dataclass(frozen=True)
class Cost(WithBudget):
    ORDERS: ClassVar[list[Order]] = [Order.CYCLIC, Order.FIRST]

    order: Annotated[Order, OneOf(ORDERS)] = Order.CYCLIC


def cost(state: Cost, focus: Focus) -> Show:
    trained = POCKET.train(state.scene())
    data, run = trained.data, trained.run
    show = POCKET.show(trained, focus)
    steps, (by_pla, by_pocket) = show.window, examined_counts(run, len(data.y), state.order)
    layers = [curve(by_pocket, steps, "amber", _("pocket")), curve(by_pla, steps, label="PLA")]
    checks = {"pla": Moving(np.diff(by_pla, prepend=0)[steps]), "all": len(data.y)}
    done = (steps == run.updates) & (run.ending is Ending.CONVERGED)
    return replace(
        show,
        readouts=[
            update_counter(run, steps),
            measure(_("PLA has examined"), by_pla[steps]),
            measure(_("Pocket has examined"), by_pocket[steps]),
        ],
        curves=[curves(_("Points examined"), _("updates"), layers)],
        story=[
            cases(
                (done, _("For this update and its last, clean pass, PLA looked at {pla}.")),
                (steps > 0, _("To find this update's mistake, PLA looked at {pla}.")),
                (True, _("PLA has not looked at any point yet.")),
                **checks,
            ),
            say(_("Pocket looked at all {all}, to count this line's mistakes."), **checks),
        ],
        verdict=Verdict(
            _benefit_text(run).format(pla=run.mistakes[-1], pocket=run.mistakes[run.answer]),
            good=run.ending is Ending.CONVERGED,
        ),
    )


def _benefit_text(run: PocketRun) -> str:
    if run.ending is Ending.CONVERGED:
        return _("Both end on the same line here, so the extra work bought nothing.")
    if run.mistakes[run.answer] == run.mistakes[-1]:
        return _("The extra work bought nothing: in the end, both lines have a mistake count of {pla}.")
    return _(
        "The extra work bought a better line: in the end, the mistake count is {pocket} for pocket and {pla} for PLA."
    )


POINTS = Cost().points
RUN = pla(POINTS.X, POINTS.y)
BY_PLA, BY_POCKET = (checks[-1] for checks in examined_counts(RUN, len(POINTS.y), Order.CYCLIC))


def facts() -> Facts:
    return {
        "points": len(POINTS.y),
        "updates": RUN.updates,
        "lines": RUN.updates + 1,
        "pocket": BY_POCKET,
        "pla": BY_PLA,
    }


PICTURE, END = "sides line pocket spotlight", (RUN.updates, RUN.updates)
CARDS: list[Card[Any]] = [
    Card(
        "count",
        cost,
        Cost(),
        PICTURE,
        reveals="curves",
        question=Numbers([N_("checks")], BY_POCKET, {"no-start": len(POINTS.y) * RUN.updates}, close="no-start"),
    ),
    Card("which", cost, Cost(), "sides pocket", question=Choice("worse same better", "same"), steps=END),
    Card("summary", cost, Cost(), "sides pocket", steps=END),
]
