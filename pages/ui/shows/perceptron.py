"""PLA and pocket on the board."""

import numpy as np

from pages.ui.board.show import Figure, Focus, Layer, Moving, Panel, Show, Verdict, cases, say
from pages.ui.layers import plane
from pages.ui.layers.curves import curve, curves, moments
from pages.ui.locale import _, ngettext
from pages.ui.numerals import number, vector
from pages.ui.scene import Points, Scene
from pages.ui.shows.updates import story
from simulator import Ending, Order, PerceptronRun, PocketRun
from simulator.arrays import Bools, Ints
from simulator.geometry import Lines


def perceptron_show(scene: Scene, run: PerceptronRun, focus: Focus) -> Show:
    steps = focus.window(run.updates, bytes_a_step=620 + len(scene.points.y) / 4)
    return Show(
        panels=[plane.plane(scene.points, _layers(scene.points, run, steps))],
        steps=run.updates,
        window=steps,
        ending=run.ending,
        figures=_figures(run, steps),
        curves=_curves(run, steps),
        story=story(scene, run, steps),
        verdict=verdict(run),
        table=table(run, steps, batch=scene.settings.order is Order.BATCH),
        footnote=_(
            "Each row shows the state after its update. In Lin's notation x₀ = 1 and w₀ = b = −threshold, "
            "so his weight vector is (b, w)."
        ),
    )


def table(run: PerceptronRun, steps: Ints, batch: bool) -> list[Figure]:
    """The step table, in the form of Li Hang's table 2.1."""
    picked = np.r_[-1, run.picked][steps]
    corrected = cases(
        (picked >= 0, "{point}"),
        (steps > 0, _("all {count}")),
        point=Moving(picked + 1),
        count=Moving(run.mistakes[steps - 1]),
    )
    columns = [
        Figure(_("Update"), say("{t}", t=Moving(steps))),
        Figure(_("Points corrected") if batch else _("Point corrected"), corrected),
        Figure("w", say("{w}", w=Moving(run.weights[steps]))),
        Figure("b", say("{b}", b=Moving(run.biases[steps]))),
    ]
    if run.weights.shape[1] <= 2:
        columns.append(Figure("w·x + b", say("{line:linear}", line=Moving(run.lines[steps]))))
    columns.append(Figure(_("Mistakes"), say("{count}", count=Moving(run.mistakes[steps]))))
    columns.append(Figure(_("Loss"), say("{loss}", loss=Moving(run.losses[steps]))))
    if isinstance(run, PocketRun):
        best = Moving(run.mistakes[run.kept[steps]])
        columns.append(
            Figure(_("Pocket's mistakes"), cases((np.isin(steps, run.swaps), "{n} ★"), (True, "{n}"), n=best))
        )
    return columns


def verdict(run: PerceptronRun) -> Verdict:
    facts = {"count": run.updates, "w": vector(run.w), "b": number(run.b)}
    if run.ending is Ending.CONVERGED:
        text = ngettext(
            "Converged after {count} update, with no mistakes: w = {w}, b = {b}.",
            "Converged after {count} updates, with no mistakes: w = {w}, b = {b}.",
            run.updates,
        )
        return Verdict(text.format(**facts), good=True)
    text = {
        Ending.OUT_OF_BUDGET: _(
            "Out of budget at update {count}. A separate check, not PLA, found that a separating line exists."
        ),
        Ending.INSEPARABLE: _(
            "Stopped at update {count}. A separate check, not PLA, proved that no line separates these points."
        ),
        Ending.UNDECIDED: _(
            "Out of budget at update {count}. The data is too large to check whether a separating line exists."
        ),
    }[run.ending].format(**facts)
    if isinstance(run, PocketRun):
        return Verdict(text + _(" The pocket's answer: w = {w}, b = {b}.").format(**facts), good=False)
    if run.ending is Ending.OUT_OF_BUDGET:
        return Verdict(text, False, _("Show that line"), {"algorithm": "max-margin"})
    return Verdict(text, False, _("Try pocket"), {"algorithm": "pocket"})


def _layers(points: Points, run: PerceptronRun, steps: Ints) -> list[Layer]:
    now = Lines(run.lines[steps], points.view)
    if isinstance(run, PocketRun):
        # The tint and the rings belong to the classifier, which is the pocketed line.
        kept, place = np.unique(run.kept[steps], return_inverse=True)
        best = Lines(run.lines[kept[place]], points.view)
        lines = [
            plane.sides(best),
            plane.line(best, _("pocket's line"), "pocket", "amber", 8),
            plane.line(now, _("PLA's line"), width=2.5),
        ]
        rings = plane.mistakes(points.X, run.wrong(kept)[place], _("pocket's mistakes"))
    else:
        before = Lines(run.lines[np.maximum(steps - 1, 0)], points.view)
        lines = [plane.sides(now), plane.ghost(before), plane.line(now, _("line"))]
        rings = plane.mistakes(points.X, run.wrong(steps), _("mistakes"))
    return [
        *lines,
        *plane.target(points),
        *plane.normal(now, points.X, _("PLA's w") if isinstance(run, PocketRun) else "w"),
        plane.spotlight(points.X, _corrected(run, steps, len(points.y)), _("being corrected")),
        rings,
        *plane.class_points(points),
    ]


def _corrected(run: PerceptronRun, steps: Ints, rows: int) -> Bools:
    """Which rows the update into each step used."""
    picked = np.r_[-1, run.picked][steps]
    chosen: Bools = picked[:, None] == np.arange(rows)
    if (batches := (picked < 0) & (steps > 0)).any():
        chosen[batches] = run.wrong(steps[batches] - 1)
    return chosen


def _figures(run: PerceptronRun, steps: Ints) -> list[Figure]:
    t, wrong = Moving(steps), say("{count}", "late", count=Moving(run.mistakes[steps]))
    counter = Figure(_("Update"), say(_("{t} of {total}"), t=t, total=run.updates), veiled=say("{t}", t=t))
    if isinstance(run, PocketRun):
        best = say("{count}", "late", count=Moving(run.mistakes[run.kept[steps]]))
        return [counter, Figure(_("PLA's mistakes now"), wrong), Figure(_("Pocket's mistakes"), best)]
    loss = say("{loss}", "late", loss=Moving(run.losses[steps]))
    return [counter, Figure(_("Mistakes now"), wrong), Figure(_("Loss now"), loss)]


def _curves(run: PerceptronRun, steps: Ints) -> list[Panel]:
    counting = _("updates")
    measures = [
        curves(_("Loss"), counting, [curve(run.losses, steps)]),
        curves(_("Distance sum"), counting, [curve(run.distance_sums, steps)]),
    ]
    if not isinstance(run, PocketRun):
        return [*measures, curves(_("Mistakes"), counting, [curve(run.mistakes, steps)])]
    both = [
        curve(run.mistakes, steps, "faint", "PLA"),
        curve(run.mistakes[run.kept], steps, "amber", _("pocket"), stairs=True),
        moments(run.swaps, run.mistakes, "amber", _("swap")),
    ]
    return [curves(_("Both mistake counts"), counting, both), *measures]
