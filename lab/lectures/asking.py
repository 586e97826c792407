"""The questions that a teacher can put on a card. The simulator finds the answers of all but a choice."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from lab import limits
from lab.activities.activity import Activity, Gesture
from lab.activities.questions import RIGHT, WRONG, Choice, Given, Numbers, Pick, Question
from lab.lectures.cards import LectureCard
from lab.lectures.pictures import layer_of, lines_in, points_in
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number, vector
from lab.state.points import Points
from lab.views import plane, shapes
from lab.views.geometry import Lines
from lab.views.show import Layer, Panel, Show
from simulator import Ending, fewest_mistakes, max_margin
from simulator.arrays import Floats, Ints
from simulator.mistakes import is_mistake, line_scores


@dataclass(frozen=True, eq=False)
class Asked:
    question: Question
    words: Mapping[str, str]  # as in a lesson's Markdown: "ask", "answer" and the options
    # The main picture while the question is open (False), and once it is answered (True).
    picture: Callable[[Panel, bool], Panel] = field(default=lambda panel, _done: panel)
    steps: int | None = None  # how many the card then plays; by default, those that the teacher chose
    held: bool = False


@dataclass(frozen=True, eq=False)
class DrawLine(Question):
    """An answer is the two ends of a stroke, as shares of the picture from its top left."""

    FORM = "line"

    points: Points
    fewest: int = 0

    def mark(self, given: Given, _board: Activity) -> str:
        if (stroke := self._stroke(given)) is None:
            raise Refusal(_("Drag across the picture to draw a line first."))
        return (
            RIGHT
            if mistakes_on_better_side(lines_through(stroke, self.points), self.points)[0] <= self.fewest
            else WRONG
        )

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT: ()}

    def pointed(self, _given: Given, gesture: Gesture) -> Given | None:
        return tuple(map(str, gesture.spot.tolist())) if gesture.name == "draw" else None

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        if (stroke := self._stroke(given)) is None:
            return []
        lines = lines_through(stroke, self.points)
        return [plane.many_lines(lines, self.points.view, "guess", _("your answer"), "amber", 3, "dash")]

    def _stroke(self, given: Given) -> Floats | None:
        with suppress(ValueError):
            if is_stroke(numbers := [*map(float, given)]):
                return np.array([numbers])
        return None


def is_stroke(numbers: Sequence[float]) -> bool:
    return (
        len(numbers) == 4 and all(0 <= share <= 1 for share in numbers) and math.dist(numbers[:2], numbers[2:]) > 1e-3
    )


def lines_through(strokes: Floats, points: Points) -> Floats:
    ends = points.view.centre + points.view.half * (strokes.reshape(-1, 2, 2) - 0.5) * [2, -2]
    return np.array([shapes.through(start, (end - start)[::-1] * [1, -1]) for start, end in ends]).reshape(-1, 3)


def mistakes_on_better_side(lines: Floats, points: Points) -> Ints:
    """A drawn line has no red side, so it gets the better one."""
    scores = line_scores(lines, points.X)
    return np.asarray(np.minimum(*(is_mistake(side * scores, points.y).sum(axis=1) for side in (1, -1))))


def asked_on(card: LectureCard, state: Activity, show: Show, row: int) -> Asked:
    """`row` is that of the card's first step. A question that does not suit the picture raises `Refusal`."""
    if card.question == "choice":
        asked = _choice(card)
    elif (points := points_in(show)) is None:
        raise Refusal(_("This question needs a picture of points with two features."))
    elif card.question == "mistakes":
        asked = _mistakes(points, show, row)
    elif card.question == "update":
        asked = _update(points, show, row, getattr(state, "rate", 1))
    else:
        asked = _line(points)
    return replace(asked, words={**asked.words, "ask": card.ask.strip() or asked.words["ask"]})


def _choice(card: LectureCard) -> Asked:
    options = {str(place): text for place, text in enumerate(filter(None, map(str.strip, card.options.split("\n"))), 1)}
    if not 2 <= len(options) <= limits.OPTIONS:
        raise Refusal(_("Write from 2 to {most} options, one to a line.").format(most=limits.OPTIONS))
    right = str(card.right) if str(card.right) in options else ""
    words = {"ask": _("Choose one."), "answer": options.get(right, ""), f"reply {WRONG}": _("Try another option.")}
    question = Choice(" ".join(options), right, prediction=not right)
    return Asked(question, words | {f"option {name}": text for name, text in options.items()})


def _mistakes(points: Points, show: Show, row: int) -> Asked:
    rings = layer_of(show.main_panel, "mistakes")
    masks = np.array(rings.traces[0].only.rows if rings and rings.traces[0].only else [[]])
    wrong = masks[min(row, len(masks) - 1)]
    if len(wrong) != len(points.y) or len(wrong) > plane.NUMBERED_UP_TO or not wrong.any():
        message = _("This question needs at most {most} points, and a first step that has a mistake.")
        raise Refusal(message.format(most=plane.NUMBERED_UP_TO))

    def picture(panel: Panel, done: bool) -> Panel:
        hidden = ("numbers",) if done else ("numbers", "mistakes", "spotlight", "sides")
        return replace(
            panel, layers=[*(each for each in panel.layers if each.name not in hidden), *plane.numbers(points)]
        )

    answer = _("The mistakes are these points: {points}.").format(points=", ".join(map(str, np.flatnonzero(wrong) + 1)))
    return Asked(
        Pick(points, wrong), {"ask": _("Which points are mistakes? Pick them all."), "answer": answer}, picture
    )


def _update(points: Points, show: Show, row: int, rate: float) -> Asked:
    lines, spotlight = lines_in(show), layer_of(show.main_panel, "spotlight")
    masks = spotlight.traces[0].only.rows if spotlight and spotlight.traces[0].only else []
    lit = np.flatnonzero(masks[row + 1]) if row + 1 < len(masks) else np.empty(0, int)
    unfit = Refusal(_("This question needs PLA's update of w and b for one point, right after the first step."))
    if lines is None or len(lit) != 1:
        raise unfit
    x, y, before, after = points.X[lit[0]], points.y[lit[0]], lines[row], lines[row + 1]
    if not np.allclose(after - before, rate * y * np.append(x, 1)):  # The pocket's line, say, or standard units.
        raise unfit
    ask = _("Now w = {w} and b = {b}. PLA corrects x = {x}, with y = {y} and η = {rate}. What are the new w and b?")
    given = {"w": vector(before[:2]), "b": number(before[2]), "x": vector(x), "y": number(y), "rate": number(rate)}
    answer = _("Now w = {w} and b = {b}.").format(w=vector(after[:2]), b=number(after[2]))
    return Asked(
        Numbers(["w₁", "w₂", "b"], after),
        {"ask": ask.format(**given).replace(" = ", "\u00a0=\u00a0"), "answer": answer},
        held=True,
    )


def _line(points: Points) -> Asked:
    if not points.both_classes or len(points.y) > limits.ASKED_POINTS:
        raise Refusal(
            _("This question needs both classes, and at most {most:,} points.").format(most=limits.ASKED_POINTS)
        )
    widest = max_margin(points.X, points.y)
    if widest.ending is Ending.CONVERGED:
        line, fewest, behind = widest.lines[-1:], 0, [plane.street(widest.lines[-1:], points.view)]
        name, ask = _("max-margin line"), _("Draw the line that you would trust most.")
        answer = _("The max-margin line keeps furthest from the nearest points.")
    else:
        best = fewest_mistakes(points.X, points.y)
        line, behind = best.line[None], []
        name, ask, fewest = (
            _("best line"),
            _("Draw a line with as few mistakes as you can."),
            int(mistakes_on_better_side(line, points)[0]),
        )
        answer = _("No line is perfect here. The fewest mistakes possible: {count}.").format(count=fewest)

    def picture(panel: Panel, done: bool) -> Panel:
        truth = [*behind, plane.line(Lines(line, points.view), name, width=6)] * done
        return replace(panel, layers=[*truth, *(layer for layer in panel.layers if layer.name in ("red", "green"))])

    words = {"ask": ask, "answer": answer, f"reply {WRONG}": _("Another line makes fewer mistakes.")}
    return Asked(DrawLine(points, fewest), words, picture, steps=0)
