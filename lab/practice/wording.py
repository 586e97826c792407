"""An exercise in words, for the board and the worksheet: its question, its worked answer, and the likely slip."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from lab.activities.words import lesson_words
from lab.limits import Refusal
from lab.locale import _, language
from lab.numerals import number, vector, weights_and_bias
from lab.practice.recipes import CODE_TOPICS, COURSE_NAMES, WHY, Item, Recipe
from lab.questions import Given
from lab.questions.table import Table
from lab.views.sentences import join_sentences
from lab.views.show import say
from lab.writing.steps import LABELS
from simulator import OnLine, Order
from simulator.conventions import Convention
from simulator.exercises import Exercise, Kind, Slip
from simulator.mistakes import line_scores


def topic_names() -> dict[str, str]:
    return {
        Kind.MISTAKE: _("Finding a mistake"),
        Kind.UPDATE: _("One update"),
        Kind.DISTANCE: _("Distance"),
        Kind.MARGIN: _("Geometric margin"),
        Kind.SUPPORT: _("Support vectors"),
        Kind.POCKET: _("Pocket"),
        Kind.TRACE: _("Trace the whole run"),
        WHY: _("Questions that ask why"),
        **{topic: _("Code: {step}").format(step=_(LABELS[step])) for topic, step in CODE_TOPICS.items()},
    }


def course_names() -> dict[str, str]:
    return {**{slug: _(name) for slug, name in COURSE_NAMES.items()}, "default": _("the playground")}


def rules(recipe: Recipe) -> str:
    """The convention, as every card and worksheet states it."""
    convention = recipe.convention
    course = _("As in {course}:").format(course=course_names()[recipe.course])
    if convention.on_line is OnLine.MISTAKE:
        tie = _("a point on the line is a mistake.")
    else:
        tie = _("a point on the line is called −1.")
    no_b = [] if convention.bias else [_("There is no b, so every line goes through the origin.")]
    return join_sentences([course, tie, *no_b])


def mistake_test(convention: Convention) -> str:
    if convention.on_line is OnLine.MISTAKE:
        return _("A point is a mistake if y({score}) ≤ 0.").format(score=_score(convention))
    return _("A point is a mistake if sign({score}) ≠ y, where sign(0) = −1.").format(score=_score(convention))


def order(convention: Convention) -> str:
    if convention.order is Order.FIRST:
        return _("Always correct the mistake with the lowest number.")
    return _("Check the points in turn, round and round. After an update, go on with the next point.")


def _score(convention: Convention) -> str:
    return "w·x + b" if convention.bias else "w·x"


def _line(line: Sequence[float], convention: Convention) -> str:
    return weights_and_bias(line) if convention.bias else f"w\u00a0=\u00a0{vector(line[:2])}"


def reason_fields(reason: str) -> Mapping[str, str]:
    return lesson_words(Path(__file__).parent, language.get())[WHY][reason].fields


def fields(item: Item, given: Given = ()) -> Mapping[str, str]:
    """The words of an item's card, as `activities/words.py` names them."""
    if item.reason:
        return reason_fields(item.reason)
    exercise = item.exercise
    replies = {f"reply {slip}": slip_words(slip, exercise.convention) for slip in Slip}
    if exercise.kind is Kind.MISTAKE:
        rows = [row for row in np.flatnonzero(~exercise.wrong(exercise.line)).tolist() if str(row + 1) in given]
        replies = {
            name: join_sentences([words, *(scoring(exercise, row) for row in rows[:1])])
            for name, words in replies.items()
        }
    if exercise.kind is Kind.TRACE:
        with suppress(Refusal):
            if fault := exercise.first_fault(Table(blanks(exercise)).numbers_in(given)):
                where = _("Look at update {number}.").format(number=fault[0] + 1)
                replies = {name: join_sentences([where, words]) for name, words in replies.items()}
    return replies | {
        "reply wrong": _("Your answer is drawn in orange, so that you can compare it with the points."),
        "ask": question(exercise),
        "hint": hint(exercise),
        "answer": "\\\n".join(map(unbroken, worked(exercise))),
    }


def hint(exercise: Exercise) -> str:
    convention = exercise.convention
    test = mistake_test(convention)
    update = _("An update adds y·x to w, and y to b.") if convention.bias else _("An update adds y·x to w.")
    sentences = {
        Kind.MISTAKE: [_("The arrow w points to the red side."), test],
        Kind.UPDATE: [test, update],
        Kind.DISTANCE: [_("Work out the point's score {score}, and divide its size by the length of w.")],
        Kind.MARGIN: [_("Find the point nearest to the line. The margin is its distance, |{score}| / ‖w‖.")],
        Kind.SUPPORT: [_("Picture the widest empty strip between the classes. Which points touch its edges?")],
        Kind.POCKET: [_("Write down the line after each update, and count its mistakes."), test, update],
        Kind.TRACE: [test, update, _("The run ends when no point is a mistake.")],
    }[exercise.kind]
    return join_sentences(sentences).format(score=_score(convention))


def question(exercise: Exercise) -> str:
    convention = exercise.convention
    sentences = {
        Kind.MISTAKE: [
            _("The line {score} = 0 has {line}. Which point is misclassified? If several are, any one will do.")
        ],
        Kind.UPDATE: [
            _("PLA has reached {line}, and its learning rate η is 1. Make the update for any one misclassified point."),
            _("What are the next w and b?") if convention.bias else _("What is the next w?"),
        ],
        Kind.DISTANCE: [_("The line {score} = 0 has {line}. How far is point 1 from it?")],
        Kind.MARGIN: [_("The line with {line} separates these points. What is its geometric margin?")],
        Kind.SUPPORT: [
            _("Imagine the max-margin line, which a hard-margin SVM would find. Which points are its support vectors?")
        ],
        Kind.POCKET: [
            _("Run the pocket algorithm for 3 updates from {start}, with η = 1."),
            order(convention),
            _("Swap only for a line with fewer mistakes. Which line ends up in the pocket?"),
        ],
        Kind.TRACE: [
            _("Run PLA to its end from {start}, with η = 1."),
            order(convention),
            _("For each update, give the point's number and the new weights."),
        ],
    }[exercise.kind]
    start, line = "w = 0, b = 0" if convention.bias else "w = 0", _line(exercise.line.tolist(), convention)
    return unbroken(join_sentences(sentences).format(line=line, score=_score(convention), start=start))


def unbroken(text: str) -> str:
    """A line must not end inside a coordinate, or at an equals sign's side."""
    return re.sub(r"\([−\d., ]+\)|\b[wbη] = ", lambda found: found[0].replace(" ", "\u00a0"), text)


def blanks(exercise: Exercise) -> list[str]:
    weights = ["w₁", "w₂", "b"][: 2 + exercise.convention.bias]
    if exercise.kind in (Kind.UPDATE, Kind.POCKET):
        return weights
    if exercise.kind is Kind.TRACE:
        return [_("Point"), *weights]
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
    if not exercise.convention.bias:
        template = _("Point {point}: w·x = {w}·{x} = {score}.")
    return say(template, point=row + 1, w=w, x=exercise.X[row], b=b, score=score).at(0)


def worked(exercise: Exercise) -> list[str]:
    scored, row, line = exercise.scored, exercise.row, tuple(exercise.line)
    x, y, score = exercise.X[row], exercise.y[row], scored.scores[row]
    score_line = scoring(exercise, row)
    convention, formula, label = exercise.convention, _score(exercise.convention), "+1" if y > 0 else "−1"
    if convention.on_line is OnLine.MISTAKE:
        wrong = _("Its label is {y}, so y({score}) = {margin} ≤ 0: a mistake.")
    else:
        wrong = _("Its label is {y}, but sign({value}) = {sign}: a mistake.")
    wrong = wrong.format(
        y=label, score=formula, margin=number(y * score), value=number(score), sign="+1" if score > 0 else "−1"
    )
    length = f"|{formula}| / ‖w‖ = {number(abs(score))} / {number(scored.norm)} = {number(scored.distances[row])}"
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
            update = f"w = {vector(line[:2])} {sign} {vector(x)} = {vector(first[:2])}"
            if convention.bias:
                update += f",  b = {number(line[2])} {sign} 1 = {number(first[2])}"
            return [
                score_line,
                wrong,
                update,
                *(_("The other mistake gives {line}.").format(line=_line(other, convention)) for other in others),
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
                template.format(t=t, line=_line(step, convention), count=exercise.wrong(step).sum())
                for t, step in enumerate(exercise.path[1:], 1)
            ]
            return [*steps, _("The pocket holds the first of the best: {line}.").format(line=_line(line, convention))]
        case Kind.TRACE:
            template, steps = _("Update {t}: point {point} is a mistake, with a score of {score}. Then {line}."), []
            for t, (point, *step) in enumerate(exercise.updates(exercise.right[0])):
                before = number(line_scores(exercise.path[t], exercise.X)[int(point) - 1])
                steps.append(template.format(t=t + 1, point=number(point), score=before, line=_line(step, convention)))
            return [*steps, _("Now no point is a mistake.")]


def slip_words(slip: Slip, convention: Convention) -> str:
    """They say what went wrong, and never what the answer is."""
    on_line = _("A point exactly on the line is a mistake too.")
    if convention.on_line is not OnLine.MISTAKE:
        on_line = _("A red point exactly on the line is a mistake too, since sign(0) = −1.")
    return {
        Slip.SIGN: _("Check your signs."),
        Slip.FORGOT_B: _("Did you forget b?"),
        Slip.ON_LINE: on_line,
        Slip.RIGHT_ON_LINE: _("A green point exactly on the line is no mistake, since sign(0) = −1."),
        Slip.NOT_A_MISTAKE: _("The point that you chose is already on its own side."),
        Slip.FUNCTIONAL: _("A score is not yet a distance: it grows with the length of w."),
        Slip.SQUARED: _("Divide by ‖w‖, and not by its square."),
        Slip.WHOLE_WIDTH: _("The margin is measured on one side of the line, and not across both."),
        Slip.LAST_LINE: _("That is PLA's last line. The pocket keeps the best one."),
        Slip.TIE: _("A line that only ties does not replace the pocket's."),
        Slip.TOO_FEW: _("Those are support vectors, but there are more."),
        Slip.TOO_MANY: _("You have them all, but also at least one point that is further from the line."),
        Slip.OUT_OF_TURN: join_sentences([_("That point is a mistake, but another comes first."), order(convention)]),
        Slip.NO_SUCH_POINT: _("No point has that number. They are numbered from 1."),
        Slip.MISCOUNTED: _("The point is right, but the new weights are not."),
        Slip.STOPPED_EARLY: _("The run is not over: a mistake is left."),
        Slip.WENT_ON: _("The run should have ended: no mistake was left."),
    }[slip]


def slip_names() -> dict[Slip, str]:
    """As a teacher reads them, in a list of the commonest mistakes."""
    return {
        Slip.SIGN: _("Got a sign wrong"),
        Slip.FORGOT_B: _("Forgot b"),
        Slip.ON_LINE: _("Passed over a mistake that lies on the line"),
        Slip.RIGHT_ON_LINE: _("Took a green point on the line for a mistake"),
        Slip.NOT_A_MISTAKE: _("Chose a point that is no mistake"),
        Slip.FUNCTIONAL: _("Did not divide by ‖w‖"),
        Slip.SQUARED: _("Divided by ‖w‖²"),
        Slip.WHOLE_WIDTH: _("Gave twice the margin"),
        Slip.LAST_LINE: _("Gave PLA's last line, and not the pocket's"),
        Slip.TIE: _("Swapped the pocket's line at a tie"),
        Slip.TOO_FEW: _("Missed a support vector"),
        Slip.TOO_MANY: _("Included a point that is no support vector"),
        Slip.OUT_OF_TURN: _("Corrected the mistakes in another order"),
        Slip.NO_SUCH_POINT: _("Gave a number that no point has"),
        Slip.MISCOUNTED: _("Slipped in an update's arithmetic"),
        Slip.STOPPED_EARLY: _("Stopped while a mistake was left"),
        Slip.WENT_ON: _("Went on after the last mistake"),
    }
