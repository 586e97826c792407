"""The pocket against the best possible line, against a misreading of it, and against PLA's cost."""

from dataclasses import dataclass, replace
from math import comb
from typing import Annotated, ClassVar, Self

import numpy as np

from lab import limits
from lab.activities.activity import Gesture
from lab.activities.on_points import opens_on
from lab.learners.perceptron import update_counter
from lab.learners.pocket import POCKET, both_counts
from lab.lessons.states import InOrder, WithBudget
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import weights_and_bias
from lab.resources.cache import remembered
from lab.state.parameters import OneOf, Range, Seed
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.controls import Control, button
from lab.views.curves import curve, curves
from lab.views.geometry import Lines
from lab.views.readouts import counter, fact, measure
from lab.views.show import Focus, Grid, Layer, Moving, Show, Trace, Verdict, cases, say
from lab.views.spaces import Picture, main_panel, with_layers
from lab.views.style import stroke
from simulator import Ending, Order, PocketRun, datasets, fewest_mistakes
from simulator.arrays import random_stream
from simulator.effort import examined, going_back
from simulator.vectors import ScoredLine

MOST_MISREAD = 30


def noisy_line() -> datasets.Dataset:
    return datasets.target_line(40, noise=0.1, seed=35)


@dataclass(frozen=True)
class KeepTheBest(InOrder):
    points: Points = opens_on(noisy_line)
    budget: Annotated[int, Range(N_("Budget of updates"), int, 1, 10_000)] = 100
    noise_seed: Seed = 0

    def respond(self, _add_noise: Gesture) -> Self:
        points = self.plane_points()
        y = datasets.flipped(points.y, max(0.1, 1 / len(points.y)), random_stream(self.noise_seed))
        return replace(self, points=replace(points, y=y, dataset=None), noise_seed=(self.noise_seed + 1) % 2**32)


def best_line(state: KeepTheBest, focus: Focus) -> Show:
    count = len(state.points.y)
    if count > limits.SWEPT_POINTS:
        raise Refusal(_("The exact search is limited to {most:,} points. Use fewer.").format(most=limits.SWEPT_POINTS))
    trained = POCKET.train(state.scene(budget=state.budget))
    data, run = trained.data, trained.run
    best = remembered((fewest_mistakes, data.key), lambda: fewest_mistakes(data.X, data.y), 40 * count**2)
    show = POCKET.show(trained, focus)
    steps, held = show.window, run.mistakes[run.kept]
    ends = Lines(np.append(best.w, best.b)[None], data.points.view).line()[0]
    truth = Layer("best", _("best line"), [Trace(plane.places(ends) | stroke("violet", 4, "dash"))], "dashes violet")
    floor = curve(np.full(run.updates + 1, best.mistakes), steps, "violet", _("best"), stairs=True, marked=False)
    gap = held[steps] - best.mistakes
    searches = {
        "count": count,
        "pairs": f"{comb(count, 2):,}",
        "many": f"{comb(count, min(count // 2, 10)):,}",
    }
    story = [
        cases(
            (gap > 0, _("The pocket's mistakes exceed the best line's by {gap}.")),
            (True, _("The pocket is as good as any line can be.")),
            style="late",
            gap=Moving(gap),
        ),
        say(
            _("The exact search passes {pairs} pairs of these points. With {d} features it would face {many} groups."),
            "note",
            **searches,
            d=min(count // 2, 10),
        )
        if count >= 6
        else say(""),
    ]
    return replace(
        show,
        panels=[with_layers(show.main_panel, [truth], [], without=("target",))],
        readouts=[*show.readouts, fact(_("Best possible"), best.mistakes)],
        curves=[both_counts(run, steps, floor)],
        story=story,
        controls=[
            button("noise", _("Add noise")),
            Control("budget", _("Budget of updates"), state.budget, "slider", [20, 50, 100, 200, 500, 1000, 5000]),
        ],
        hint=_("A line separates these points. Add noise, and then press Play.") if not best.mistakes else "",
    )


@dataclass(frozen=True)
class Misreading(InOrder):
    points: Points = opens_on(datasets.example_2_1)


def misreading(state: Misreading, _focus: Focus) -> Show:
    trained = POCKET.train(state.scene(budget=MOST_MISREAD))
    data, run = trained.data, trained.run
    lines, mistakes, tried = going_back(data.X, data.y, state.order, MOST_MISREAD, state.seed)
    total = min(max(run.updates, len(lines) - 1), run.updates + 3)
    steps = np.arange(total + 1)
    ours, theirs = np.minimum(steps, run.updates), np.minimum(steps, len(lines) - 1)
    undone = (tried[theirs] != lines[theirs]).any(axis=1)
    rings = marks.mistakes(np.array([ScoredLine(line, data.X, data.y).wrong for line in lines[theirs]]), _("mistakes"))
    refused = plane.line(
        Lines(np.where(undone[:, None], tried[theirs], 0), data.points.view),
        _("update undone"),
        "undone",
        "violet",
        2.5,
    )
    wrong_way = with_layers(main_panel(data, Picture(lines, lines[theirs], [rings])), [refused], [])
    columns = [
        [say("{v}", v=Moving(v)) for v in column]
        for column in (
            (run.weights[run.kept[ours]], run.biases[run.kept[ours]], run.mistakes[run.kept[ours]]),
            (lines[theirs, :2], lines[theirs, 2], mistakes[theirs]),
        )
    ]
    stalled = undone[-1] and mistakes[theirs[-1]] > run.mistakes[run.answer]
    verdict = (
        _("Going back has stalled, and pocket has not.")
        if stalled
        else _("Pocket has not done better than going back here. Press “Reset” to see it stall.")
    )
    return Show(
        [
            replace(main_panel(data, POCKET.picture(data, run, ours)), title=_("Pocket")),
            replace(wrong_way, title=_("Counterexample: going back (not pocket)")),
        ],
        steps=total,
        window=steps,
        ending=run.ending,
        readouts=[counter(_("Update"), steps, total)],
        grid=Grid(
            _("Pocket"), ["", _("Pocket"), _("Going back")], list(zip(["w", "b", _("Mistakes")], *columns, strict=True))
        ),
        story=[
            cases(
                (
                    undone,
                    _("In the counterexample, this update led to {tried}. That made more mistakes, so it was undone."),
                ),
                (steps > 0, _("In the counterexample, this update was no worse, so it was kept.")),
                tried=Moving([weights_and_bias(line) for line in tried[theirs]]),
                style="late",
            )
        ],
        verdict=Verdict(verdict, good=False),
        table=lambda at: [
            measure(_("Update"), at),
            measure(_("Pocket's mistakes"), run.mistakes[run.kept[ours[at]]]),
            measure(_("Going back"), mistakes[theirs[at]]),
        ],
        hint=_("Press Play, and watch the counterexample."),
    )


@dataclass(frozen=True)
class Cost(WithBudget):
    ORDERS: ClassVar[list[Order]] = [Order.CYCLIC, Order.FIRST]

    order: Annotated[Order, OneOf(ORDERS)] = Order.CYCLIC


def cost(state: Cost, focus: Focus) -> Show:
    trained = POCKET.train(state.scene())
    data, run = trained.data, trained.run
    show = POCKET.show(trained, focus)
    steps, (by_pla, by_pocket) = show.window, examined(run, len(data.y), state.order)
    layers = [curve(by_pocket, steps, "amber", _("pocket")), curve(by_pla, steps, label="PLA")]
    looked = {"pla": Moving(np.diff(by_pla, prepend=0)[steps]), "all": len(data.y)}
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
                **looked,
            ),
            say(_("Pocket looked at all {all} again, to count this line's mistakes."), **looked),
            say(_what_it_bought(run), "note", pla=run.mistakes[-1], pocket=run.mistakes[run.answer]),
        ],
    )


def _what_it_bought(run: PocketRun) -> str:
    if run.ending is Ending.CONVERGED:
        return _("Both end on the same line here, so the extra work bought nothing.")
    if run.mistakes[run.answer] == run.mistakes[-1]:
        return _("The extra work bought nothing: in the end, both lines have a mistake count of {pla}.")
    return _(
        "The extra work bought a better line: in the end, the mistake count is {pocket} for pocket and {pla} for PLA."
    )
