"""An exercise in words, for the board and the worksheet: its question, its worked answer, and the likely slip."""

from lab.locale import _
from lab.numerals import number, vector, weights_and_bias
from lab.views.show import say
from simulator.exercises import Exercise, Kind, Slip
from simulator.vectors import ScoredLine


def question(exercise: Exercise) -> str:
    return {
        Kind.MISTAKE: _("The line has {line}. Which point is misclassified? If several are, any one will do."),
        Kind.UPDATE: _("PLA is at {line}, with η = 1. Correct any one mistake. What are the next w and b?"),
        Kind.DISTANCE: _("The line has {line}. How far is point 1 from it?"),
        Kind.MARGIN: _("The line {line} separates these points. What is its geometric margin?"),
        Kind.SUPPORT: _("Imagine the max-margin line. Which points are its support vectors?"),
        Kind.POCKET: _(
            "Run pocket from zero for 3 updates, with η = 1, always taking the first mistake. "
            "Only a better line replaces the one in the pocket. What does it hold?"
        ),
    }[exercise.kind].format(line=weights_and_bias(exercise.line))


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
    told = _("Point {point}: w·x + b = {w}·{x} + {b:factor} = {score}.")
    return say(told, point=row + 1, w=w, x=exercise.X[row], b=b, score=score).at(0)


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
            told = _("Update {t}: {line}. Mistakes: {count}.")
            steps = [
                told.format(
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
        Slip.FUNCTIONAL: _("That is the functional one. Divide it by ‖w‖."),
        Slip.SQUARED: _("Divide by ‖w‖, and not by its square."),
        Slip.WHOLE_WIDTH: _("That is twice the margin, which is measured on one side of the line."),
        Slip.LAST_LINE: _("That is PLA's last line. The pocket keeps the best one."),
        Slip.TIE: _("A line that only ties does not replace the pocket's."),
        Slip.TOO_FEW: _("Those are support vectors, but there are more."),
        Slip.TOO_MANY: _("You have them all, but also a point that is not on a margin boundary."),
    }[slip]
