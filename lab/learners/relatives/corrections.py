"""The point that each update corrects, for a learner that does so in a way of its own."""

import numpy as np

from lab.learners.readouts import own_scores
from lab.learners.updates import Correcting, picked_rows
from lab.locale import _
from lab.numerals import LONGEST_VECTOR
from lab.state.scene import Scene, TrainingData
from lab.views.show import Moving, Readout, Text, cases
from simulator.arrays import Ints


class Corrections:
    """Each array has a row for each step, about the update that led to it."""

    def __init__(self, data: TrainingData, run: Correcting, steps: Ints) -> None:
        rows = picked_rows(data, run, steps)
        self.start, self.earlier = steps == 0, np.maximum(steps - 1, 0)
        self.x, self.y = data.to_training_units(data.points.X[rows]), data.points.y[rows]
        self.before, self.after = own_scores(run, self.earlier, self.x), own_scores(run, steps, self.x)
        named = {"point": rows + 1, "x": self.x, "before": self.before, "after": self.after}
        self.is_long = data.dimension > LONGEST_VECTOR  # x would be cut short.
        self.values = {name: Moving(values) for name, values in named.items()}

    def headline(self) -> Text:
        return cases(
            (self.before == 0, _("Point {point} scored 0, which counts as a mistake, so it is corrected.")),
            (self.y > 0, _("Point {point} is red but was found on the green side, so it is corrected.")),
            (True, _("Point {point} is green but was found on the red side, so it is corrected.")),
            point=self.values["point"],
        )

    def mistake(self, at_start: str) -> Text:
        return cases(
            (self.start, at_start),
            (self.is_long & (self.y > 0), _("Point {point} is red (+1), but its score is not positive:")),
            (self.is_long, _("Point {point} is green (−1), but its score is not negative:")),
            (self.y > 0, _("Point {point} at {x} is red (+1), but its score is not positive:")),
            (True, _("Point {point} at {x} is green (−1), but its score is not negative:")),
            **self.values,
        )

    def outcome(self) -> Text:
        return cases(
            (self.start, ""),
            (self.y * self.after <= 0, _("Its score went from {before} to {after}: still wrong.")),
            (True, _("Its score went from {before} to {after}: now right.")),
            style="late",
            **self.values,
        )


def point_column(data: TrainingData, run: Correcting, steps: Ints) -> Readout:
    return Readout(_("Point corrected"), cases((steps > 0, "{point}"), point=Moving(picked_rows(data, run, steps) + 1)))


def idle_passes(scene: Scene) -> list[str]:
    return [] if scene.order.makes_passes else ["passes"]
