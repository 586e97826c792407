"""The pocket in two pictures, and against the best possible line."""

from dataclasses import dataclass, replace
from math import comb
from typing import Annotated, Self

import numpy as np

from lab import limits
from lab.activities.on_points import opens_on
from lab.learners.learner import Trained
from lab.learners.perceptron import PLA
from lab.learners.pocket import POCKET, mistake_curves
from lab.learners.readouts import drawn_mistakes
from lab.lessons.states import InOrder
from lab.limits import Refusal
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.resources.cache import remembered
from lab.state.parameters import Range, Seed
from lab.state.points import Points
from lab.views import marks, plane, vectors
from lab.views.controls import Control, button
from lab.views.curves import curve
from lab.views.geometry import Lines
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Moving, Show, cases, say
from lab.views.spaces import Picture, main_panel, step_bytes, with_layers
from simulator import PocketRun, datasets, fewest_mistakes
from simulator.arrays import Floats, random_stream


@dataclass(frozen=True)
class KeepTheBest(InOrder):
    points: Points = opens_on(datasets.noisy_line)
    budget: Annotated[int, Range(N_("Budget of updates"), int, 1, 10_000)] = 100
    noise_seed: Seed = 0

    def respond(self, _add_noise: Gesture) -> Self:
        points = self.plane_points()
        y = datasets.flip_labels(points.y, max(0.1, 1 / len(points.y)), random_stream(self.noise_seed))
        return replace(self, points=replace(points, y=y, dataset=None), noise_seed=(self.noise_seed + 1) % 2**32)


def two_pictures(trained: Trained[PocketRun], focus: Focus, best: Floats) -> Show:
    """The line that PLA is trying, and the one in the pocket beside the best possible line."""
    data, run, show = (
        trained.data,
        trained.run,
        POCKET.show(trained, replace(focus, extra_bytes=int(step_bytes(trained.data)))),
    )
    steps, view = show.window, data.points.view
    kept, earlier, is_swap = run.kept[steps], run.kept[np.maximum(steps - 1, 0)], np.isin(steps, run.swaps)
    pla_panel = with_layers(
        main_panel(data, PLA.picture(data, run, steps)), [], [], without=("target", "ghost", "normal")
    )

    rings = marks.mistakes(drawn_mistakes(data, run, kept), _("mistakes"))
    in_pocket = main_panel(data, Picture(run.lines, run.lines[kept], [rings]))
    replaced = plane.line(
        Lines(run.lines[earlier] * is_swap[:, None], view), _("the line that was replaced"), "replaced", "faint", 2
    )
    truth = plane.many_lines(best[None], view, "best", _("best line"), "violet", 4, "dash")
    news = Moving([["<b>★ " + _("Swap") + "</b>" if swap else "\u00a0"] for swap in is_swap])
    banner = Layer(
        "swap",
        "",
        [vectors.words((view.centre + view.half * [0.6, 0.87])[None, None], news, "amber-text", 28)],
        "star amber",
    )
    lines = [replaced, plane.line(Lines(run.lines[kept], view), _("pocket's line"), "pocket", "amber", 7), truth]
    in_pocket = with_layers(in_pocket, lines, [banner], without=("target", "line", "normal"))
    # The pocket's picture changes only once PLA's line has arrived and its mistakes have been counted.
    waiting = [
        replace(layer, traces=[replace(trace, glides=False) for trace in layer.traces]) for layer in in_pocket.layers
    ]

    counts = {"t": Moving(steps), "now": Moving(run.mistakes[steps]), "held": Moving(run.mistakes[earlier])}
    story = cases(
        (steps == 0, _("At the start there is no line. Every point is a mistake, and that start is in the pocket.")),
        (is_swap, _("Update {t}. Mistakes: {now} now, against {held} in the pocket. That is better, so swap.")),
        (
            True,
            _("Update {t}. Mistakes: {now} now, against {held} in the pocket. That is no better, so the pocket stays."),
        ),
        style="late",
        **counts,
    )
    panels = [replace(pla_panel, title=_("Trying now")), replace(in_pocket, title=_("In the pocket"), layers=waiting)]
    return replace(show, panels=panels, story=[story], pseudocode=POCKET.pseudocode(data, run, steps))


def best_line(state: KeepTheBest, focus: Focus) -> Show:
    count = len(state.points.y)
    if count > limits.SWEPT_POINTS:
        raise Refusal(_("The exact search is limited to {most:,} points. Use fewer.").format(most=limits.SWEPT_POINTS))
    trained = POCKET.train(state.scene(budget=state.budget))
    data, run = trained.data, trained.run
    best = remembered((fewest_mistakes, data.key), lambda: fewest_mistakes(data.X, data.y), 40 * count**2)
    show = two_pictures(trained, focus, best.line)
    steps = show.window
    floor = curve(np.full(run.updates + 1, best.mistakes), steps, "violet", _("best"), stairs=True, marked=False)
    searches = {
        "count": count,
        "pairs": f"{comb(count, 2):,}",
        "many": f"{comb(count, min(count // 2, 10)):,}",
    }
    story = [
        cases(
            (run.mistakes[run.kept[steps]] == best.mistakes, _("The pocket is as good as any line can be.")),
            style="late",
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
        readouts=[*show.readouts, fact(_("Best possible"), best.mistakes)],
        curves=[mistake_curves(run, steps, floor)],
        story=[*show.story, *story],
        verdict=None,
        controls=[
            button("noise", _("Add noise")),
            Control("budget", _("Budget of updates"), state.budget, "slider", [20, 50, 100, 200, 500, 1000, 5000]),
        ],
        hint=_("A line separates these points. Add noise, and then press Play.") if not best.mistakes else "",
    )
