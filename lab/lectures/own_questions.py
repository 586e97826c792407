"""The questions that a teacher can put on a card. The simulator finds the answers of all but a choice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from lab import limits
from lab.activities.activity import Activity
from lab.lectures.cards import LectureCard
from lab.lectures.pictures import layer_of, lines_in, points_in
from lab.limits import Refusal
from lab.locale import _, ngettext
from lab.numerals import number, vector
from lab.questions import WRONG, Choice, DrawLine, Numbers, Pick, Question
from lab.questions.line import NARROW, DrawWidest, mistakes_on_better_side
from lab.state.points import Points
from lab.views import plane
from lab.views.geometry import Lines
from lab.views.show import Panel, Show
from simulator import Ending, fewest_mistakes, max_margin


@dataclass(frozen=True, eq=False)
class OwnQuestion:
    question: Question
    words: Mapping[str, str]  # as in a lesson's Markdown: "ask", "answer" and the options
    # The main picture while the question is open (False), and once it is answered (True).
    picture: Callable[[Panel, bool], Panel] = field(default=lambda panel, _done: panel)
    steps: int | None = None  # how many the card then plays; by default, those that the teacher chose
    opens_on_mistake: bool = False


def own_question(card: LectureCard, state: Activity, show: Show, row: int) -> OwnQuestion:
    """`row` is that of the card's first step. A question that does not suit the picture raises `Refusal`."""
    if card.question == "choice":
        own = _choice(card)
    elif (points := points_in(show)) is None:
        raise Refusal(_("This question needs a picture of points with two features."))
    elif card.question == "mistakes":
        own = _mistakes(points, show, row, plays_on=card.last is None or card.last > card.first)
    elif card.question == "update":
        own = _update(points, show, row, getattr(state, "rate", 1))
    else:
        own = _line(points)
    return replace(own, words={**own.words, "ask": card.ask.strip() or own.words["ask"]})


def _choice(card: LectureCard) -> OwnQuestion:
    options = {str(place): text for place, text in enumerate(filter(None, map(str.strip, card.options.split("\n"))), 1)}
    if not 2 <= len(options) <= limits.OPTIONS:
        raise Refusal(_("Write from 2 to {most} options, one to a line.").format(most=limits.OPTIONS))
    right = str(card.right) if str(card.right) in options else ""
    answer = f"**{_('The answer:')}** {options[right]}" if right else ""
    words = {"ask": _("Choose one."), "answer": answer, f"reply {WRONG}": _("Try another option.")}
    question = Choice(" ".join(options), right, prediction=not right)
    return OwnQuestion(question, words | {f"option {name}": text for name, text in options.items()})


def _mistakes(points: Points, show: Show, row: int, plays_on: bool) -> OwnQuestion:
    if len(points.y) > plane.NUMBERED_UP_TO:
        raise Refusal(_("This question needs at most {most} points.").format(most=plane.NUMBERED_UP_TO))
    rings = layer_of(show.main_panel, "mistakes")
    masks = np.array(rings.traces[0].only.rows if rings and rings.traces[0].only else [[]])
    wrong = masks[min(row, len(masks) - 1)]
    if len(wrong) != len(points.y) or not wrong.any():
        raise Refusal(_("This question needs a picture with a ring on some mistake, at the card's first step."))

    def picture(panel: Panel, done: bool) -> Panel:
        # The spotlight is on the point that has just been corrected, which would be taken for the answer.
        hidden = ("mistakes", "spotlight", "sides", "scores") if not done else () if plays_on else ("spotlight",)
        numbers = replace(layer_of(panel, "numbers") or plane.numbers(points)[0], shown=True)
        layers = [replace(each, shown=True) if each.name == "mistakes" else each for each in panel.layers]
        return replace(panel, layers=[*(each for each in layers if each.name not in (*hidden, "numbers")), numbers])

    words = ngettext("The only mistake is point {points}.", "The mistakes are points {points}.", int(wrong.sum()))
    answer = words.format(points=_(", ").join(map(str, np.flatnonzero(wrong) + 1)))
    return OwnQuestion(
        Pick(points, wrong), {"ask": _("Which points are mistakes? Pick them all."), "answer": answer}, picture
    )


def _update(points: Points, show: Show, row: int, rate: float) -> OwnQuestion:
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
    return OwnQuestion(
        Numbers(["w₁", "w₂", "b"], after),
        {"ask": ask.format(**given).replace(" = ", "\u00a0=\u00a0"), "answer": answer},
        opens_on_mistake=True,
    )


def _line(points: Points) -> OwnQuestion:
    if not points.both_classes or len(points.y) > limits.ASKED_POINTS:
        raise Refusal(
            _("This question needs both classes, and at most {most:,} points.").format(most=limits.ASKED_POINTS)
        )
    widest = max_margin(points.X, points.y)
    if widest.ending is Ending.CONVERGED:
        line, behind = widest.lines[-1:], [plane.street(widest.lines[-1:], points.view)]
        question: DrawLine = DrawWidest(points, margin=widest.margin, close=NARROW)
        name, ask = _("max-margin line"), _("Draw the line that you would trust most.")
        answer = _("The max-margin line keeps furthest from the nearest points.")
    else:
        best = fewest_mistakes(points.X, points.y)
        line, behind = best.line[None], []
        question = DrawLine(points, fewest := int(mistakes_on_better_side(line, points)[0]))
        name, ask = _("best line"), _("Draw a line with as few mistakes as you can.")
        answer = _("No line is perfect here. The fewest mistakes possible: {count}.").format(count=fewest)

    def picture(panel: Panel, done: bool) -> Panel:
        truth = [*behind, plane.line(Lines(line, points.view), name, width=6)] if done else []
        return replace(panel, layers=[*truth, *(layer for layer in panel.layers if layer.name in ("red", "green"))])

    words = {"ask": ask, "answer": answer, f"reply {WRONG}": _("Another line makes fewer mistakes.")}
    words[f"reply {NARROW}"] = _("Your line separates the points, but another keeps much further from them.")
    return OwnQuestion(question, words, picture, steps=0)
