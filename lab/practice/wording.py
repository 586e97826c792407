"""An exercise in words, for the board and the worksheet: its question, its worked answer, and the likely slip."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from lab.activities.words import lesson_words
from lab.locale import _, language
from lab.numerals import number, vector, weights_and_bias
from lab.practice.recipes import WHY, Item
from lab.questions import Given
from lab.views.sentences import join_sentences
from lab.views.show import say
from simulator.exercises import Exercise, Kind, Slip
from simulator.vectors import ScoredLine


def topic_names() -> dict[str, str]:
    return {
        Kind.MISTAKE: _("Finding a mistake"),
        Kind.UPDATE: _("One update"),
        Kind.DISTANCE: _("Distance"),
        Kind.MARGIN: _("Geometric margin"),
        Kind.SUPPORT: _("Support vectors"),
        Kind.POCKET: _("Pocket"),
        WHY: _("Questions that ask why"),
    }


def fields(item: Item, given: Given = ()) -> Mapping[str, str]:
    """The words of an item's card, as `activities/words.py` names them."""
    if item.reason:
        return lesson_words(Path(__file__).parent, language.get())[WHY][item.reason].fields
    exercise = item.exercise
    replies = {f"reply {slip}": slip_words(slip) for slip in Slip}
    if exercise.kind is Kind.MISTAKE:
        rows = [row for row in np.flatnonzero(~exercise.scored.wrong).tolist() if str(row + 1) in given]
        replies = {
            name: join_sentences([words, *(scoring(exercise, row) for row in rows[:1])])
            for name, words in replies.items()
        }
    return replies | {
        "reply wrong": _("Your answer is drawn in orange, so that you can compare it with the points."),
        "ask": question(exercise),
        "hint": hint(exercise),
        "answer": "\\\n".join(map(unbroken, worked(exercise))),
    }


def hint(exercise: Exercise) -> str:
    return {
        Kind.MISTAKE: _("The arrow w points to the red side. A point is a mistake if y(w·x + b) ≤ 0."),
        Kind.UPDATE: _("Find a point with y(w·x + b) ≤ 0. Then add y·x to w, and y to b."),
        Kind.DISTANCE: _("Work out the point's score w·x + b, and divide its size by the length of w."),
        Kind.MARGIN: _("Find the point nearest to the line. The margin is its distance, |w·x + b| / ‖w‖."),
        Kind.SUPPORT: _("Picture the widest empty strip between the classes. Which points touch its edges?"),
        Kind.POCKET: _("Write down w and b after each update, and count each line's mistakes."),
    }[exercise.kind]


def question(exercise: Exercise) -> str:
    asked = {
        Kind.MISTAKE: _(
            "The line w·x + b = 0 has {line}. Which point is misclassified? If several are, any one will do."
        ),
        Kind.UPDATE: _(
            "PLA has reached {line}, and its learning rate η is 1. "
            "Make the update for any one misclassified point. What are the next w and b?"
        ),
        Kind.DISTANCE: _("The line w·x + b = 0 has {line}. How far is point 1 from it?"),
        Kind.MARGIN: _("The line with {line} separates these points. What is its geometric margin?"),
        Kind.SUPPORT: _(
            "Imagine the max-margin line, which a hard-margin SVM would find. Which points are its support vectors?"
        ),
        Kind.POCKET: _(
            "Run the pocket algorithm for 3 updates from w = 0, b = 0, with η = 1. Always correct the mistake with the "
            "lowest number, and swap only for a line with fewer mistakes. Which w and b end up in the pocket?"
        ),
    }[exercise.kind]
    return unbroken(asked.format(line=weights_and_bias(exercise.line)))


def unbroken(text: str) -> str:
    """A line must not end inside a coordinate, or at an equals sign's side."""
    return re.sub(r"\([−\d., ]+\)|\b[wbη] = ", lambda found: found[0].replace(" ", "\u00a0"), text)


def blanks(exercise: Exercise) -> list[str]:
    if exercise.kind in (Kind.UPDATE, Kind.POCKET):
        return ["w₁", "w₂", "b"]
    return [
        {
            Kind.MISTAKE: _("Point number"),
            Kind.SUPPORT: _("Point numbers"),
            Kind.DISTANCE: _("Distance"),
            Kind.MARGIN: _("Geometric margin"),
        }[exercise.kind]
    ]


def scoring(exercise: Exercise, row: int) -> str:
    w, b, score = exercise.line[:2], exercise.line[2], exercise.scored.scores[row]
    template = _("Point {point}: w·x + b = {w}·{x} + {b:factor} = {score}.")
    return say(template, point=row + 1, w=w, x=exercise.X[row], b=b, score=score).at(0)


def worked(exercise: Exercise) -> list[str]:
    scored, row, line = exercise.scored, exercise.row, tuple(exercise.line)
    x, y, score = exercise.X[row], exercise.y[row], scored.scores[row]
    score_line = scoring(exercise, row)
    wrong = _("Its label is {y}, so y(w·x + b) = {margin} ≤ 0: a mistake.").format(
        y="+1" if y > 0 else "−1", margin=number(y * score)
    )
    length = f"|w·x + b| / ‖w‖ = {number(abs(score))} / {number(scored.norm)} = {number(scored.distances[row])}"
    match exercise.kind:
        case Kind.MISTAKE:
            return [
                score_line,
                wrong,
                *(_("Point {point} is a mistake too.").format(point=number(other)) for (other,) in exercise.right[1:]),
            ]
        case Kind.UPDATE:
            first, *others = exercise.right
            sign = "+" if y > 0 else "−"
            update = f"w = {vector(line[:2])} {sign} {vector(x)} = {vector(first[:2])},  "
            update += f"b = {number(line[2])} {sign} 1 = {number(first[2])}"
            return [
                score_line,
                wrong,
                update,
                *(_("The other mistake gives {line}.").format(line=weights_and_bias(other)) for other in others),
            ]
        case Kind.DISTANCE:
            return [score_line, length]
        case Kind.MARGIN:
            return [_("The margin is the distance of the nearest point."), score_line, length]
        case Kind.SUPPORT:
            rows = ", ".join(map(number, exercise.right[0]))
            return [
                _("The max-margin line has {line}.").format(line=weights_and_bias(line)),
                _("Only points {rows} have y(w·x + b) = 1.").format(rows=rows),
            ]
        case Kind.POCKET:
            template = _("Update {t}: {line}. Mistakes: {count}.")
            steps = [
                template.format(
                    t=t, line=weights_and_bias(step), count=ScoredLine(step, exercise.X, exercise.y).wrong.sum()
                )
                for t, step in enumerate(exercise.path[1:], 1)
            ]
            return [*steps, _("The pocket holds the first of the best: {line}.").format(line=weights_and_bias(line))]


def slip_words(slip: Slip) -> str:
    return {
        Slip.SIGN: _("Check your signs."),
        Slip.FORGOT_B: _("Did you forget b?"),
        Slip.ON_LINE: _("A point exactly on the line is a mistake too."),
        Slip.NOT_A_MISTAKE: _("The point that you chose is already on its own side."),
        Slip.FUNCTIONAL: _("That is the size of the score, |w·x + b|. Divide it by ‖w‖ to get a distance."),
        Slip.SQUARED: _("Divide by ‖w‖, and not by its square."),
        Slip.WHOLE_WIDTH: _("That is twice the margin, which is measured on one side of the line."),
        Slip.LAST_LINE: _("That is PLA's last line. The pocket keeps the best one."),
        Slip.TIE: _("A line that only ties does not replace the pocket's."),
        Slip.TOO_FEW: _("Those are support vectors, but there are more."),
        Slip.TOO_MANY: _("You have them all, but also at least one point that is further from the line."),
    }[slip]
