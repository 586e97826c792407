"""A line drawn among points. An answer or a vote is a stroke's two ends, as shares of the view from its top left.

An oblong picture shows more than the view, so a share can be under 0 or over 1.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from lab.limits import Refusal
from lab.locale import _
from lab.messages.classes import Tally, TallyRow, Vote, storable
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.questions.question import RIGHT, WRONG, Given, Question
from lab.state.parameters import Parameters
from lab.state.points import Points
from lab.views import plane, shapes
from lab.views.show import Layer
from simulator.arrays import Floats, Ints
from simulator.mistakes import is_mistake, line_scores

NARROW = "narrow"  # It makes no mistake, but passes too close to a point.
NEAR_ENOUGH = 75  # per cent of the widest margin, which a finger can manage on a phone


@dataclass(frozen=True, eq=False)
class DrawLine(Question):
    FORM = "line"
    BARE_POINTS = True

    points: Points
    fewest: int | None = None  # mistakes that a line can make, if that is what is asked for

    def mark(self, given: Given, _board: Parameters) -> str:
        if (lines := self._drawn(given)) is None:
            raise Refusal(_("Drag across the picture to draw a line first."))
        return RIGHT if mistakes_on_better_side(lines, self.points)[0] <= (self.fewest or 0) else WRONG

    def verdict(self, vote: Vote, board: Parameters) -> str:
        is_right = self.mark(tuple(map(str, vote)), board) == RIGHT
        return _("Your line is right.") if is_right else _("Your line is not quite right.")

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT: ()}

    def pointed(self, _given: Given, gesture: Gesture) -> Given | None:
        return tuple(map(str, gesture.numbers)) if gesture.name == "draw" else None

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        if (lines := self._drawn(given)) is None:
            return []
        return [plane.many_lines(lines, self.points.view, "guess", _("your answer"), "amber", 3, "dash")]

    def accepts(self, vote: Vote) -> bool:
        return len(vote) == 4 and all(-2 <= share <= 3 for share in vote) and math.dist(vote[:2], vote[2:]) > 1e-3

    def tally(self, votes: Sequence[Vote], _labels: Mapping[str, str]) -> Tally:
        lines = self._through(votes)
        counts = Counter(np.minimum(mistakes_on_better_side(lines, self.points), 2).tolist())
        names = _("no mistake"), _("one mistake"), _("more mistakes")
        (trace,) = plane.many_lines(lines, self.points.view, "class", "", "violet", 2.5).traces
        faint = storable(trace, opacity=0.45 if len(votes) > 12 else 0.8)
        rows = [TallyRow(name, counts[mistakes]) for mistakes, name in enumerate(names)]
        truth = "" if self.fewest is None else _("Fewest mistakes possible: {count}").format(count=self.fewest)
        return Tally(len(votes), rows, truth, Layer("class", _("the class's lines"), [faint], "line violet"))

    def _drawn(self, given: Given) -> Floats | None:
        """The one line of an answer, if it is a stroke."""
        with suppress(ValueError):
            if self.accepts(stroke := tuple(map(float, given))):
                return self._through([stroke])
        return None

    def _through(self, strokes: Sequence[Vote]) -> Floats:
        view = self.points.view
        ends = view.centre + view.half * (np.reshape(strokes, (-1, 2, 2)) - 0.5) * [2, -2]
        return np.array([shapes.rounded_line(start, (end - start)[::-1] * [1, -1]) for start, end in ends]).reshape(
            -1, 3
        )


@dataclass(frozen=True, eq=False)
class DrawWidest(DrawLine):
    """Among separable points, a line is judged by its margin."""

    margin: float = field(kw_only=True)  # of the max-margin line

    def mark(self, given: Given, board: Parameters) -> str:
        if (outcome := super().mark(given, board)) != RIGHT:
            return outcome
        return RIGHT if self._percentages([tuple(map(float, given))])[0] >= NEAR_ENOUGH else NARROW

    def verdict(self, vote: Vote, board: Parameters) -> str:
        return {
            RIGHT: _("Well drawn: your line's margin is {share}% of the widest."),
            NARROW: _("Your line separates the points, but its margin is only {share}% of the widest."),
            WRONG: _("Your line does not separate the points."),
        }[self.mark(tuple(map(str, vote)), board)].format(share=self._percentages([vote])[0])

    def tally(self, votes: Sequence[Vote], labels: Mapping[str, str]) -> Tally:
        separates = mistakes_on_better_side(self._through(votes), self.points) == 0
        is_near = separates & (self._percentages(votes) >= NEAR_ENOUGH)
        rows = [
            TallyRow(_("{share}–100% of the widest").format(share=NEAR_ENOUGH), int(is_near.sum()), True),
            TallyRow(_("a narrower margin"), int((separates & ~is_near).sum())),
            TallyRow(_("some mistakes"), int((~separates).sum())),
        ]
        truth = _("The widest margin: {margin}").format(margin=number(self.margin, 3))
        return replace(super().tally(votes, labels), rows=rows, truth=truth)

    def _percentages(self, strokes: Sequence[Vote]) -> Ints:
        """Each line's distance to its nearest point, against the widest margin."""
        lines = self._through(strokes)
        margins = np.abs(line_scores(lines, self.points.X)).min(axis=1) / np.linalg.norm(lines[:, :2], axis=1)
        return np.asarray(np.rint(100 * margins / self.margin), int)


def mistakes_on_better_side(lines: Floats, points: Points) -> Ints:
    """A drawn line has no red side, so it gets the better one."""
    scores = line_scores(lines, points.X)
    return np.asarray(np.minimum(*(is_mistake(side * scores, points.y).sum(axis=1) for side in (1, -1))))
