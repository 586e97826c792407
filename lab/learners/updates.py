"""Each update of the perceptron, as a sentence and as arithmetic."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab.locale import _
from lab.state.box import Box
from lab.state.scene import TrainingData
from lab.views.geometry import Lines
from lab.views.show import Moving, Text, cases
from simulator import KernelPerceptronRun, MiraRun, OnLine, PerceptronRun
from simulator.arrays import Ints

Correcting = PerceptronRun | MiraRun | KernelPerceptronRun  # runs that correct one mistake after another


class Narration(NamedTuple):
    mistake: Text  # which point is wrong
    score: Text  # and the sum that shows it
    arithmetic: Text  # of the update
    outcome: Text


def _leading_to(steps: Ints, by_update: NDArray[Any], at_start: float = np.nan) -> NDArray[Any]:
    """For each step, the value of the update that led to it."""
    return np.concatenate([[at_start], by_update])[steps]


def picked_rows(data: TrainingData, run: Correcting, steps: Ints) -> Ints:
    """The scene's row that the update into each step corrected; −1 at the start and for a batch."""
    picked = _leading_to(steps, run.picked, -1)
    return np.where(picked < 0, -1, data.rows[picked])


def headline(data: TrainingData, run: PerceptronRun, steps: Ints) -> Text:
    """What each update is for, with no arithmetic."""
    picked = picked_rows(data, run, steps)
    score, red = _leading_to(steps, run.scores_before), data.points.y[picked] > 0
    had_no_line = ~run.weights[np.maximum(steps - 1, 0)].any(axis=1)
    return cases(
        (picked < 0, _("All the mistakes pull on the line at once.")),
        (had_no_line, _("With no line to go by, point {point} counts as a mistake. PLA corrects it.")),
        (score == 0, _("Point {point} was found on the line, which counts as a mistake, so the line moves.")),
        (red, _("Point {point} is red but was found on the green side, so the line moves to correct it.")),
        (True, _("Point {point} is green but was found on the red side, so the line moves to correct it.")),
        point=Moving(picked + 1),
    )


def narration(data: TrainingData, run: PerceptronRun, steps: Ints) -> Narration:
    points, settings = data.points, data.scene
    start, earlier = steps == 0, np.maximum(steps - 1, 0)
    picked = picked_rows(data, run, steps)
    batch, red = (picked < 0) & ~start, points.y[picked] > 0
    before, after = (_leading_to(steps, scores) for scores in (run.scores_before, run.scores_after))
    point = {"point": Moving(picked + 1), "x": Moving(data.to_training_units(points.X[picked]))}
    scores = {"before": Moving(before), "after": Moving(after)}
    line = {"w": Moving(run.weights[steps]), "b": Moving(run.biases[steps])}
    counts = {"count": Moving(run.mistakes[earlier]), "now": Moving(run.mistakes[steps])}

    long = data.dimension > 2 or data.degree > 1  # Whole vectors leave no room to write the product out.
    mistake = cases(
        (start & settings.least_squares_start, _("The start is the least-squares line: w = {w}, b = {b}.")),
        (start, _("The start: w = {w}, b = {b}.")),
        (batch, _("Batch descent corrects all current mistakes at once ({count} in all).")),
        (red & long, _("Point {point} is red (+1), but its score is not positive:")),
        (long, _("Point {point} is green (−1), but its score is not negative:")),
        (red, _("Point {point} at {x} is red (+1), but its score is not positive:")),
        (True, _("Point {point} at {x} is green (−1), but its score is not negative:")),
        **point | scores | line | counts,
    )

    previous = {"w0": Moving(run.weights[earlier]), "b0": Moving(run.biases[earlier])}
    product = "x = {x}\u2003\u2003w·x + b = {before}" if long else "w·x + b = {w0}·{x} + {b0:factor} = {before}"
    if settings.through_origin:
        product = product.replace(" + b", "").replace(" + {b0:factor}", "")
    score = cases((picked >= 0, product), **point | scores | previous)

    moves = run.moves(steps)
    times = "" if settings.rate == 1 else "{rate} × "
    step_of_b = "{rate}" if settings.x0 == 1 else f"{times}{{x0:factor}}²"

    def update(of_w: str, of_b: str) -> str:
        for_w, for_b = f"w ← {{w0}} {of_w} = {{w}}", f"b ← {{b0}} {of_b} = {{b}}"
        return for_w if settings.through_origin else f"{for_w}\u2003\u2003{for_b}"

    arithmetic = cases(
        (start, ""),
        (batch, update(f"+ {times}{{sum}}", f"+ {times}{{labels:factor}}")),
        (red, update(f"+ {times}{{x}}", f"+ {step_of_b}")),
        (True, update(f"− {times}{{x}}", f"− {step_of_b}")),
        style="sum late",
        **point | line | previous,
        rate=settings.rate,
        x0=settings.x0,
        **({"sum": Moving(moves[:, :-1]), "labels": Moving(settings.x0 * moves[:, -1])} if batch.any() else {}),
    )

    blank = start & ~run.lines[steps].any(axis=1)
    still_wrong = settings.on_line.is_wrong(after, points.y[picked])
    outcome = cases(
        (blank, _at_zero(settings.on_line)),
        (start, _("Mistakes on this starting line: {now}.")),
        (batch, _("It added the sums of y·x and of y over them. Mistakes went from {count} to {now}.")),
        (still_wrong, _("Its score went from {before} to {after}: still wrong.")),
        (True, _("Its score went from {before} to {after}: now right.")),
        style="late",
        **scores | counts,
    )
    return Narration(mistake, score, arithmetic, outcome)


def _at_zero(rule: OnLine) -> str:
    return {
        OnLine.MISTAKE: _("There is no line yet. Every point scores 0, which counts as a mistake."),
        OnLine.NEGATIVE: _("There is no line yet. Every point scores 0, and sign(0) = −1 calls it green."),
        OnLine.POSITIVE: _("There is no line yet. Every point scores 0, and sign(0) = +1 calls it red."),
    }[rule]


def no_line_notes(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[tuple[ArrayLike, str]]:
    """Why there is no line to be seen, at the steps where there is none."""
    flat, b = ~run.weights[steps].any(axis=1), run.biases[steps]
    notes: list[tuple[ArrayLike, str]] = [
        (flat & (b > 0), _("Now w = 0, so there is no line: b > 0 calls everything red.")),
        (flat & (b < 0), _("Now w = 0, so there is no line: b < 0 calls everything green.")),
        (flat & (steps > 0), _("Now w = 0 and b = 0 again: there is no line, and every point scores 0.")),
        (flat, _("The loss is 0 only because every score is 0. Nothing has been learned yet.")),
    ]
    if data.degree > 1:
        return notes
    if data.points.dimension == 1:
        line = np.insert(data.original_lines(run.lines[steps]), 1, 0, axis=1)
        seen = Lines(line, Box.fitted(np.pad(data.points.X[data.drawn], ((0, 0), (0, 1))))).in_view
        notes.append((~seen, _("The threshold is now at the edge of the picture, or beyond it.")))
    if data.points.dimension == 2:
        seen = Lines(data.original_lines(run.lines[steps]), data.points.view).in_view
        notes.append((~seen, _("The line is now at the edge of the picture, or beyond it.")))
    return notes


def aside(data: TrainingData, run: PerceptronRun, steps: Ints) -> Text:
    """For each step, a note on its most surprising feature, such as a loss that rose."""
    earlier = np.maximum(steps - 1, 0)
    rose, tie = run.losses[steps] > run.losses[earlier], _leading_to(steps, run.scores_before) == 0
    return cases(
        *no_line_notes(data, run, steps),
        (
            (run.losses[steps] == 0) & (run.mistakes[steps] > 0),
            _("The loss is 0, yet a point exactly on the line is still a mistake."),
        ),
        (rose & ~run.lines[earlier].any(axis=1), _("The loss rose: it was 0 only because every score was 0.")),
        (tie, _("A score of exactly 0 counts as a mistake for this point.")),
        (rose, _("The loss rose: helping one point can push others to the wrong side.")),
        style="note late",
    )
