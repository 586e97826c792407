"""Whether what a student's function did on one case is right, and if not, which slip it looks like."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

from ..arrays import LARGEST, Floats
from ..conventions import Convention
from ..homework import TraceCheck, TraceSlip, check_trace
from ..homework.findings import moves_of
from ..homework.habits import Habit
from ..mistakes import OnLine, count_mistakes, line_scores
from .cases import Case, Kind, Step

FEWEST_UPDATES = 20  # before giving up. Ten passes over four points make more.
MOST_ILLEGAL = 100  # updates that are kept, from the first that is not legal


class Slip(StrEnum):
    """Besides those of a trace, which are `TraceSlip`s."""

    NO_RETURN = "no_return"
    NOT_A_LABEL = "not_a_label"
    NOT_A_ROW = "not_a_row"
    NOT_A_LINE = "not_a_line"
    WRONG_SIDE = "wrong_side"
    NO_BIAS = "no_bias"
    TIE = "tie"
    MISSED = "missed"
    NO_SHOW = "no_show"
    BAD_SHOW = "bad_show"
    ENDLESS = "endless"
    GAVE_UP = "gave_up"
    WHOLE_WEIGHTS = "whole_weights"
    ONCE_A_PASS = "once_a_pass"
    NOT_THE_LAST = "not_the_last"
    NOT_THE_BEST = "not_the_best"
    NOT_ON_THE_PATH = "not_on_the_path"


class Trial(NamedTuple):
    """What came out of one call. It can be any nest of lists."""

    returned: Any
    shown: Sequence[Any] = ()  # the arguments of each call of `show`
    was_cut: bool = False  # whether it was stopped for showing too much


@dataclass(frozen=True)
class Result:
    """It is enough to draw what the function did. A legal update is kept as its point, which is far shorter."""

    slip: str = ""
    row: int | None = None  # the point that was returned, or that the slip is about
    labels: tuple[int, ...] = ()  # that were predicted; 0 for what is no label
    line: tuple[float, float, float] | None = None  # that was returned
    picks: tuple[int, ...] = ()
    rate: float = 1.0
    illegal: tuple[tuple[float, float, float], ...] = ()  # the lines that were shown after the legal ones


def judge(step: Step, case: Case, convention: Convention, trials: Sequence[Trial]) -> Result:
    """There is a trial for each of the case's calls."""
    match step:
        case Step.PREDICT:
            return _predictions(case, convention, [trial.returned for trial in trials])
        case Step.MISTAKE:
            return _search(case, convention, trials[0].returned)
        case Step.UPDATE:
            return _update(case, convention, trials[0].returned)
    return _training(step, case, convention, trials[0])


def searches_without_label(cases: Sequence[Case], returned: Sequence[Any]) -> bool:
    """Whether `find_mistake` went by the score's sign alone. No one case can tell that from a point that it skipped."""
    alone = [(case.scores[0], each) for case, each in zip(cases, returned, strict=False) if len(case.y) == 1]
    found = {(bool(score > 0), _numbers(each) == [0]) for score, each in alone if score}
    return found in ({(True, False), (False, True)}, {(True, True), (False, False)})


def right_labels(case: Case, convention: Convention) -> Floats:
    """0 stands for either label: a course that counts a point on the line as a mistake need not choose."""
    on_the_line = {OnLine.MISTAKE: 0, OnLine.NEGATIVE: -1, OnLine.POSITIVE: 1}[convention.on_line]
    return np.where(case.scores == 0, on_the_line, np.sign(case.scores))


def follow_lines(case: Case, convention: Convention, lines: Floats) -> TraceCheck:
    """From zero the rate only scales the lines, so any will do unless the course names one.

    The budget is the run's own length, since whether it may end there depends on the case.
    """
    rate = convention.rate if convention.rate != 1 or case.line.any() else None
    settings: dict[str, Any] = {"on_line": convention.on_line, "bias": convention.bias, "x0": convention.x0}
    return check_trace(case.X, case.y, lines, rate, start=case.line, budget=len(lines), **settings)


def path_of(case: Case, convention: Convention, result: Result) -> Floats:
    """The start, and the line after each update."""
    legal = _legal_run(case, convention, result, result.picks)
    return np.vstack([legal, *result.illegal])


def legal_line(case: Case, convention: Convention, result: Result) -> Floats | None:
    """What the first illegal update could have given, if a mistake was left: it corrects the slip's point, if any."""
    wrong = replace(case, line=_legal_run(case, convention, result, result.picks)[-1]).wrong(convention)
    row = result.row if result.row is not None and wrong[result.row] else int(wrong.argmax())
    return _legal_run(case, convention, result, (*result.picks, row))[-1] if wrong.any() else None


def _legal_run(case: Case, convention: Convention, result: Result, picks: Sequence[int]) -> Floats:
    moves = moves_of(case.X, case.y, replace(convention, rate=result.rate))[list(picks)]
    # Sums of decimals drift, and a tie would then look like a point on one side.
    lines = np.vstack([case.line, moves]).cumsum(axis=0)
    return np.asarray(lines.round(10 - int(np.log10(np.abs(lines).max() or 1))) + 0.0)


def _predictions(case: Case, convention: Convention, returned: list[Any]) -> Result:
    labels = [int(found[0]) if (found := _numbers(each)) in ([1], [-1]) else 0 for each in returned]
    right, without_b = right_labels(case, convention), np.sign(case.X @ case.line[:-1])
    for row, label in enumerate(labels):
        is_tie = case.scores[row] == 0
        if label and (label != -right[row] or (is_tie and case.kind is Kind.OWN)):
            continue
        if returned[row] is None:
            slip = Slip.NO_RETURN
        elif is_tie:
            slip = Slip.TIE
        elif not label:
            slip = Slip.NOT_A_LABEL
        else:
            slip = Slip.NO_BIAS if label == without_b[row] else Slip.WRONG_SIDE
        return Result(slip, row, tuple(labels))
    return Result(labels=tuple(labels))


def _search(case: Case, convention: Convention, returned: Any) -> Result:
    wrong, found = case.wrong(convention), _numbers(returned)
    is_tie = case.scores == 0
    in_doubt = is_tie & (case.kind is Kind.OWN)  # In floats, a tie among a person's decimals can fall either way.
    if returned is None or found == [-1]:
        missed = wrong & ~in_doubt
        return Result(Slip.TIE if is_tie[missed].all() else Slip.MISSED) if missed.any() else Result()
    if len(found) != 1 or found[0] not in range(len(wrong)):
        return Result(Slip.NOT_A_ROW)
    row = int(found[0])
    return Result("" if wrong[row] or in_doubt[row] else Slip.TIE if is_tie[row] else TraceSlip.NOT_A_MISTAKE, row)


def _update(case: Case, convention: Convention, returned: Any) -> Result:
    row = int(case.wrong(convention).argmax())
    if (line := _line(returned, convention)) is None:
        return Result(Slip.NO_RETURN if returned is None else Slip.NOT_A_LINE, row)
    if _is_among(case.line + moves_of(case.X, case.y, convention)[[row]], line):
        return Result(row=row, line=line, picks=(row,), rate=convention.rate)
    check = follow_lines(replace(case, X=case.X[[row]], y=case.y[[row]]), convention, np.array([line]))
    name = TraceSlip.UNKNOWN if check.ok or check.lacks_a_row else str(check.slip)
    return Result(name, row, line=line, rate=convention.rate, illegal=(line,))


def _training(step: Step, case: Case, convention: Convention, trial: Trial) -> Result:
    shown = [_line(arguments, convention) for arguments in trial.shown]
    readable = shown[: shown.index(None)] if None in shown else shown
    path = np.array([case.line, *readable])
    path = path[np.r_[True, np.diff(path, axis=0).any(axis=1)]]  # The start may be shown, and so may a clean visit.
    result, is_finished = _updates(case, convention, path)
    result = replace(result, line=_line(trial.returned, convention))
    if result.slip:
        return result
    if len(readable) < len(shown):
        return replace(result, slip=Slip.BAD_SHOW)
    if trial.was_cut:  # The books' PLA has no budget, and is right to go on for as long as it finds a mistake.
        goes_on = step is Step.LOOP and not is_finished and not _why_too_soon(case, convention, path)
        return result if goes_on else replace(result, slip=Slip.ENDLESS)
    if not is_finished and (slip := _why_too_soon(case, convention, path)):
        return replace(result, slip=slip)
    if step is Step.POCKET:
        return replace(result, slip=_pocket(case, convention, path, trial.returned))
    ends = np.array([path[-1], np.roll(path[-1], 1)])  # Many courses put b first.
    is_the_last = result.line is None or _is_among(ends, result.line) or not is_finished
    return result if is_the_last else replace(result, slip=Slip.NOT_THE_LAST)


def _updates(case: Case, convention: Convention, path: Floats) -> tuple[Result, bool]:
    """The legal updates and the slip that ends them; and whether no mistake is left."""
    if len(path) == 1:
        return Result(), not case.wrong(convention).any()
    # These runs are the long ones, and they cannot finish. The checker is slow, since it allows for rounding.
    if case.kind is Kind.INSEPARABLE and (picks := _exact_picks(case, convention, path)):
        return Result(picks=picks, rate=convention.rate), False
    check = follow_lines(case, convention, path[1:])
    result = Result(picks=tuple(check.picked), rate=check.rate)
    if check.ok or check.lacks_a_row:
        return result, not check.wrong.any() or check.ends_on_a_hidden_tie or check.ends_on_the_origin
    illegal = tuple(map(tuple, path[1 + len(check.picked) :][:MOST_ILLEGAL].tolist()))
    excused = (line_scores(check.line, case.X) == 0) & ~check.wrong  # on the line, and right by this course's rule
    is_tie = bool(illegal) and _is_among(check.line + check.moves[excused], illegal[0])
    if is_tie:
        slip = str(Slip.TIE)
    elif _exact_picks(case, convention, path[len(check.picked) :][:MOST_ILLEGAL], cuts_w=True):
        slip = Slip.WHOLE_WEIGHTS
    else:
        slip = Slip.ONCE_A_PASS if check.habit is Habit.ONCE_A_PASS else str(check.slip)
    return replace(result, slip=slip, row=check.row, illegal=illegal), False


def _exact_picks(case: Case, convention: Convention, path: Floats, cuts_w: bool = False) -> tuple[int, ...]:
    """The mistake that each update corrects to the last bit, if all do. An array of integers cuts w's decimals off."""
    after = path[:-1, None] + moves_of(case.X, case.y, convention)
    if cuts_w:
        after[..., :-1] = np.trunc(after[..., :-1])
    fits = (after == path[1:, None]).all(axis=2) & convention.on_line.is_wrong(line_scores(path[:-1], case.X), case.y)
    return tuple(fits.argmax(axis=1).tolist()) if fits.any(axis=1).all() else ()


def _why_too_soon(case: Case, convention: Convention, path: Floats) -> str:
    """For a run that ends with mistakes left. A person's own points may need more updates than any budget allows."""
    is_stuck = not convention.bias and not case.X.any(axis=1).all()  # With no b, correcting the origin moves nothing.
    if case.kind is Kind.OWN and (len(path) > 1 or is_stuck):
        return ""
    if case.kind is Kind.INSEPARABLE:
        has_come_round = len(np.unique(path, axis=0)) == len(path) - 1 and _is_among(path[:-1], path[-1])
        return "" if len(path) > FEWEST_UPDATES or has_come_round else Slip.GAVE_UP
    if len(path) == 1 and case.kind is not Kind.TIE:
        return Slip.NO_SHOW
    scores = line_scores(path[-1], case.X)
    return TraceSlip.STOPPED_EARLY if scores[convention.on_line.is_wrong(scores, case.y)].any() else Slip.TIE


def _pocket(case: Case, convention: Convention, path: Floats, returned: Any) -> str:
    if (line := _line(returned, convention)) is None:
        return Slip.NO_RETURN if returned is None else Slip.NOT_A_LINE
    if not _is_among(path, line):
        return Slip.NOT_ON_THE_PATH
    scores = line_scores(np.array(line), case.X)
    wrong = convention.on_line.is_wrong(scores, case.y)
    if any(line):  # Rounding may have hidden a tie from the program's own count.
        wrong &= scores != 0
    # A pocket may start empty, and the last update may come too late to be counted.
    rivals = path[1:-1] if len(path) > FEWEST_UPDATES else path[min(1, len(path) - 1) :]
    return "" if wrong.sum() <= count_mistakes(rivals, case.X, case.y, convention.on_line).min() else Slip.NOT_THE_BEST


def _is_among(lines: Floats, line: Any) -> bool:
    """To the precision of a 32-bit float."""
    return bool((np.abs(lines - line).max(axis=1) <= 1e-6 * np.abs(lines).max(axis=1) + 1e-12).any())


def _line(value: Any, convention: Convention) -> tuple[float, float, float] | None:
    """w and b, in any nest of lists. A course with no b may leave it out."""
    match _numbers(value):
        case [first, second, b]:
            return first, second, b
        case [first, second] if not convention.bias:
            return first, second, 0.0
    return None


def _numbers(value: Any, depth: int = 4) -> list[float]:
    """All the numbers in a nest of lists, or none if it holds anything else."""
    if type(value) in (int, float):
        return [float(value)] if abs(value) <= LARGEST else []
    parts = [_numbers(each, depth - 1) for each in value] if isinstance(value, list) and depth else []
    return [number for part in parts for number in part] if all(parts) else []
