"""Seeded exercises on small whole numbers, and their marking. A seed gives the same exercise in every release."""

from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import combinations, permutations, product

import numpy as np

from . import progress
from .arrays import Bools, Floats, random_stream
from .conventions import COURSES, Convention
from .mistakes import line_scores, signed_points
from .svm.margin import max_margin
from .training import pocket
from .vectors import ScoredLine

Answer = tuple[float, ...]
TOLERANCE = 0.00501  # An answer that is not whole may be given to two decimals.
ATTEMPTS = 400
MOST_POINTS = 8
MOST_UPDATES = 8  # of a run that is traced by hand
LI_HANG = COURSES["Li Hang"]
NORMALS = [(3, 4), (4, 3), (-3, 4), (4, -3), (3, -4), (-4, 3)]  # ‖w‖ = 5, so that distances are short decimals
BIASES = [-7, -5, -3, -2, 2, 3, 5, 7]  # that go with those
WEIGHTS = [-3, -2, -1, 1, 2, 3]
NEIGHBOURS = {(cell, cell + 9) for cell in range(72)} | {(cell, cell + 1) for cell in range(81) if cell % 9 < 8}
LABELS = [1, -1] * 3
LEAST_MARGIN = 0.7  # for support vectors to be plain to the eye


class Kind(StrEnum):
    MISTAKE = "mistake"  # name a misclassified point
    UPDATE = "update"  # give the next w and b
    DISTANCE = "distance"
    MARGIN = "margin"
    SUPPORT = "support"
    POCKET = "pocket"
    TRACE = "trace"  # give every update of a run


USUAL_KINDS = (Kind.MISTAKE, Kind.UPDATE, Kind.DISTANCE, Kind.MARGIN, Kind.SUPPORT, Kind.POCKET)
WITH_A_LINE = (Kind.MISTAKE, Kind.UPDATE, Kind.DISTANCE, Kind.MARGIN)  # The others ask for theirs.


class Slip(StrEnum):
    SIGN = "sign"
    FORGOT_B = "forgot b"
    ON_LINE = "on the line"
    NOT_A_MISTAKE = "not a mistake"
    FUNCTIONAL = "functional"
    SQUARED = "squared"
    WHOLE_WIDTH = "whole width"
    LAST_LINE = "last line"
    TIE = "tie"
    TOO_FEW = "too few"
    TOO_MANY = "too many"
    RIGHT_ON_LINE = "right on the line"  # It takes a point on the line for a mistake, where the course does not.
    OUT_OF_TURN = "out of turn"
    NO_SUCH_POINT = "no such point"
    MISCOUNTED = "miscounted"  # the right point, and other numbers than its update gives
    STOPPED_EARLY = "stopped early"
    WENT_ON = "went on"


@dataclass(frozen=True, eq=False)
class Exercise:
    """Points are named from 1, as on screen."""

    kind: Kind
    X: Floats
    y: Floats
    line: Floats  # (w₁, w₂, b): the one that is given or, if none is, the answer's
    convention: Convention
    right: list[Answer]  # every right answer. A line in one has no b if the convention has none.
    slips: list[tuple[Answer, Slip]] = field(default_factory=list)
    row: int = 0  # the point that the worked step is about
    path: Floats = field(default_factory=lambda: np.empty((0, 3)))  # PLA's lines, for `POCKET` and `TRACE`

    @property
    def scored(self) -> ScoredLine:
        return ScoredLine(self.line, self.X, self.y)

    def wrong(self, line: Floats) -> Bools:
        """A line's mistakes, by the course's rule."""
        return _wrong(self.X, self.y, line, self.convention)

    @property
    def identity(self) -> Hashable:
        """Equal for two exercises that ask the same."""
        return self.kind, *(tuple(array.ravel().tolist()) for array in (self.X, self.y, self.line))

    def mark(self, given: Sequence[float]) -> tuple[bool, Slip | None]:
        """Whether an answer is right and, if not, the slip that would explain it."""
        if self.kind is Kind.TRACE:
            fault = self.first_fault(given)
            return not fault, fault[1] if fault else None
        if self.kind is Kind.SUPPORT:
            chosen, wanted = set(given), set(self.right[0])
            return chosen == wanted, Slip.TOO_FEW if chosen < wanted else Slip.TOO_MANY if chosen > wanted else None
        if self.kind is Kind.MISTAKE and len(given) > 1:
            return next((marked for point in given if not (marked := self.mark([point]))[0]), (True, None))
        if any(is_same(given, answer) for answer in self.right):
            return True, None
        return False, next((slip for answer, slip in self.slips if is_same(given, answer)), None)

    def updates(self, answer: Sequence[float]) -> list[Answer]:
        """The rows of a trace. Each has the point that was corrected, and the line after that."""
        width = 3 + self.convention.bias
        return [tuple(answer[start : start + width]) for start in range(0, len(answer), width)]

    def first_fault(self, given: Sequence[float]) -> tuple[int, Slip] | None:
        """The first update of a trace that is wrong or missing, from 0, and why."""
        theirs, ours = self.updates(given), self.updates(self.right[0])
        for t, (their, our) in enumerate(zip(theirs, ours, strict=False)):
            if not is_same(their, our):
                return t, self._slip_in_update(self.path[t], their, int(our[0]) - 1)
        if len(theirs) == len(ours):
            return None
        t = min(len(theirs), len(ours))
        if len(theirs) > t:
            return t, Slip.WENT_ON
        return t, Slip.STOPPED_EARLY if line_scores(self.path[t], self.X)[
            self.wrong(self.path[t])
        ].any() else Slip.ON_LINE

    def _slip_in_update(self, before: Floats, update: Answer, due: int) -> Slip:
        scores, row = line_scores(before, self.X), int(update[0]) - 1
        if update[0] not in range(1, len(self.y) + 1):
            return Slip.NO_SUCH_POINT
        if not self.wrong(before)[row]:
            return Slip.NOT_A_MISTAKE if scores[row] else Slip.RIGHT_ON_LINE
        if row != due:
            return Slip.ON_LINE if scores[row] and not scores[due] else Slip.OUT_OF_TURN
        slips = _update_slips(before, _steps(self.X, self.y, self.convention)[[row]], self.convention)
        return next((slip for answer, slip in slips if is_same(update[1:], answer)), Slip.MISCOUNTED)


def suits(kind: Kind, convention: Convention) -> bool:
    """The max-margin line has a b."""
    return convention.bias or kind is not Kind.SUPPORT


def exercise(number: int, seed: int, kinds: Sequence[Kind] = USUAL_KINDS, convention: Convention = LI_HANG) -> Exercise:
    """The kinds take turns. Points are drawn again until they make a fair question.

    Most draws are thrown away, and a class's marking makes thousands of exercises. So plain Python tests a draw first.
    """
    kind, stream = kinds[number % len(kinds)], _stream(number, seed)
    while True:
        cells = stream.permutation(81)[:6].tolist()  # of a grid of 9 by 9
        if not NEIGHBOURS.isdisjoint(permutations(cells, 2)):
            continue
        points, line = [(cell // 9 - 4, cell % 9 - 4) for cell in cells], _line(kind, stream, convention)
        if _may_be_fair(kind, points, line):
            X, y = np.array(points, float), np.array(LABELS, float)
            used = 4 if kind is Kind.TRACE else 6
            if candidate := MAKERS[kind](X[:used], y[:used], np.array(line, float), convention):
                return candidate


def exercise_on(
    X: Floats,
    y: Floats,
    kind: Kind,
    number: int,
    seed: int,
    convention: Convention = LI_HANG,
    taken: Container[Hashable] = (),
    in_order: bool = False,
) -> Exercise | None:
    """On given points, or on a few of them if they are many. None if they seem to make no fair question.

    `taken` has the identities of exercises not to repeat. `in_order` tries a trace on the points as they stand first.
    """
    stream, is_few = _stream(number, seed), len(y) <= MOST_POINTS
    attempts = ATTEMPTS if kind in WITH_A_LINE else 1 if kind is Kind.SUPPORT and is_few else ATTEMPTS // 10
    for attempt in progress.reporting(range(attempts)):
        rows = stream.permutation(len(y))[: len(y) if is_few else 6]
        if kind not in (Kind.POCKET, Kind.TRACE) or (kind is Kind.TRACE and in_order and not attempt):
            rows = np.sort(rows)
        elif kind is Kind.TRACE:
            rows = rows[:4]
        # A small w, and a whole b that puts the line near a spot between two of the points.
        w = np.array(_line(kind if attempt < ATTEMPTS // 2 else Kind.UPDATE, stream, convention)[:2], float)
        b = stream.randint(-1, 2) - np.rint(w @ X[rows[stream.randint(len(rows), size=2)]].mean(axis=0))
        line = np.append(w, b * convention.bias + 0.0)
        candidate = len(set(y[rows].tolist())) == 2 and MAKERS[kind](X[rows], y[rows], line, convention)
        if candidate and candidate.identity not in taken and not _rests_on_rounding(candidate):
            return candidate
    return None


def _stream(number: int, seed: int) -> np.random.RandomState:
    return random_stream((1009 * seed + number) % 2**32)


def is_same(given: Sequence[float], answer: Sequence[float]) -> bool:
    return len(given) == len(answer) and all(
        abs(a - b) <= (1e-9 if b == round(b) else TOLERANCE) for a, b in zip(given, answer, strict=True)
    )


def _line(kind: Kind, stream: np.random.RandomState, convention: Convention) -> tuple[int, int, int]:
    if kind in (Kind.MISTAKE, Kind.UPDATE):
        u, v, b = (WEIGHTS[place] for place in stream.randint(len(WEIGHTS), size=3).tolist())
    elif kind in (Kind.DISTANCE, Kind.MARGIN):
        (u, v), b = NORMALS[stream.randint(len(NORMALS))], BIASES[stream.randint(len(BIASES))]
    else:
        u = v = b = 0
    return u, v, b * convention.bias


def _may_be_fair(kind: Kind, points: list[tuple[int, int]], line: tuple[int, int, int]) -> bool:
    """A quick test, which passes all that the kind's maker would."""
    if kind is Kind.SUPPORT:
        return _has_wide_gap(points[::2], points[1::2])
    u, v, b = line
    on_wrong_side = sum(y * (u * p + v * q + b) < 0 for (p, q), y in zip(points, LABELS, strict=True))
    return on_wrong_side <= {Kind.MISTAKE: 2, Kind.UPDATE: 2, Kind.MARGIN: 0}.get(kind, len(points))


def _has_wide_gap(red: list[tuple[int, int]], green: list[tuple[int, int]]) -> bool:
    """The widest gap lies across two points of different classes, or along two of one class."""
    across = [(a - c, b - d) for (a, b), (c, d) in product(red, green)]
    sides = [(b - d, c - a) for one in (red, green) for (a, b), (c, d) in combinations(one, 2)]
    for u, v in [*across, *sides, *((-u, -v) for u, v in sides)]:
        least = 2 * LEAST_MARGIN * (u * u + v * v) ** 0.5 - 1e-6
        for p, q in across:
            if u * p + v * q < least:
                break
        else:
            return True
    return False


def _rests_on_rounding(made: Exercise) -> bool:
    """In plain floats, rounding decides the side of a point on the line, unless the numbers are whole."""
    if made.convention.exact or (made.X.round() == made.X).all():
        return False
    lines = made.line[None] if made.kind in (Kind.MISTAKE, Kind.UPDATE) else made.path[1:]
    return not line_scores(lines, made.X).all()


def _wrong(X: Floats, y: Floats, line: Floats, convention: Convention) -> Bools:
    return convention.on_line.is_wrong(line_scores(line, X), y)


def _steps(X: Floats, y: Floats, convention: Convention) -> Floats:
    """What each point's update adds to (w₁, w₂, b)."""
    return signed_points(X, y) * [1, 1, convention.bias]


def _answer(line: Floats, convention: Convention) -> Answer:
    return tuple(line[: 2 + convention.bias].tolist())


def _why_no_mistake(scores: Floats) -> list[Slip]:
    return [Slip.NOT_A_MISTAKE if score else Slip.RIGHT_ON_LINE for score in scores.tolist()]


def _mistake(X: Floats, y: Floats, line: Floats, convention: Convention) -> Exercise | None:
    wrong = _wrong(X, y, line, convention)
    if wrong.sum() not in (1, 2):
        return None
    without_b, reasons = _wrong(X, y, line * [1, 1, 0], convention), _why_no_mistake(line_scores(line, X))
    slips: list[tuple[Answer, Slip]] = [
        ((row + 1.0,), Slip.FORGOT_B if without_b[row] and reasons[row] is Slip.NOT_A_MISTAKE else reasons[row])
        for row in np.flatnonzero(~wrong).tolist()
    ]
    right: list[Answer] = [(row + 1.0,) for row in np.flatnonzero(wrong).tolist()]
    return Exercise(Kind.MISTAKE, X, y, line, convention, right, slips, int(wrong.argmax()))


def _update(X: Floats, y: Floats, line: Floats, convention: Convention) -> Exercise | None:
    wrong = _wrong(X, y, line, convention)
    if wrong.sum() not in (1, 2):
        return None
    scores, Z = line_scores(line, X), _steps(X, y, convention)
    needless = [_answer(line + z, convention) for z in Z[~wrong]]
    slips = [*_update_slips(line, Z[wrong], convention), *zip(needless, _why_no_mistake(scores[~wrong]), strict=True)]
    if not scores[wrong].all():
        slips.append((_answer(line, convention), Slip.ON_LINE))
    right = [_answer(line + z, convention) for z in Z[wrong]]
    return Exercise(Kind.UPDATE, X, y, line, convention, right, slips, int(wrong.argmax()))


def _update_slips(line: Floats, steps: Floats, convention: Convention) -> list[tuple[Answer, Slip]]:
    signs = {(-1, -1, -1): Slip.SIGN, (1, 1, -1): Slip.SIGN, (-1, -1, 1): Slip.SIGN, (1, 1, 0): Slip.FORGOT_B}
    return [(_answer(line + z * sign, convention), slip) for z in steps for sign, slip in signs.items()]


def _length_slips(scored: ScoredLine, row: int) -> list[tuple[Answer, Slip]]:
    score = abs(scored.scores[row])
    return [
        ((score,), Slip.FUNCTIONAL),
        ((-score / scored.norm,), Slip.SIGN),
        ((abs(scored.scores[row] - scored.line[2]) / scored.norm,), Slip.FORGOT_B),
        ((score / scored.norm**2,), Slip.SQUARED),
    ]


def _distance(X: Floats, y: Floats, line: Floats, convention: Convention) -> Exercise | None:
    scored = ScoredLine(line, X, y)
    if scored.distances[0] < 1:
        return None
    return Exercise(Kind.DISTANCE, X, y, line, convention, [(scored.distances[0],)], _length_slips(scored, 0))


def _margin(X: Floats, y: Floats, line: Floats, convention: Convention) -> Exercise | None:
    scored = ScoredLine(line, X, y)
    if scored.wrong.any():
        return None
    row = int(scored.distances.argmin())
    slips = [((2 * scored.distances[row],), Slip.WHOLE_WIDTH), *_length_slips(scored, row)]
    return Exercise(Kind.MARGIN, X, y, line, convention, [(scored.distances[row],)], slips, row)


def _support(X: Floats, y: Floats, _line: Floats, convention: Convention) -> Exercise | None:
    run = max_margin(X, y)
    others = np.delete(y * run.scores(X), run.support)
    # It must be plain to the eye, and both definitions of a support vector must agree.
    if run.margin < LEAST_MARGIN or not len(others) or others.min() < 1.6 or run.alpha[run.support].min() < 1e-9:
        return None
    return Exercise(Kind.SUPPORT, X, y, run.lines[-1], convention, [tuple(run.support + 1.0)])


def _pocket(X: Floats, y: Floats, _line: Floats, convention: Convention) -> Exercise | None:
    run = pocket(X[:4], y[:4], **vars(_by_hand(convention, 3)), effort=0)
    if run.updates < 3 or run.answer in (0, 3) or not run.weights[1:].any(axis=1).all():
        return None
    answers = [_answer(line, convention) for line in run.lines]
    ties = [(answers[t], Slip.TIE) for t in np.flatnonzero(run.mistakes == run.mistakes[run.answer]).tolist()]
    slips, kept = [*ties, (answers[-1], Slip.LAST_LINE)], run.answer
    return Exercise(Kind.POCKET, X[:4], y[:4], run.lines[kept], convention, [answers[kept]], slips, path=run.lines)


def _trace(X: Floats, y: Floats, _line: Floats, convention: Convention) -> Exercise | None:
    run = _by_hand(convention, MOST_UPDATES).run(X, y)
    if run.mistakes[-1] or run.updates < 3:
        return None
    rows = [
        (row + 1.0, *_answer(line, convention)) for row, line in zip(run.picked.tolist(), run.lines[1:], strict=True)
    ]
    return Exercise(Kind.TRACE, X, y, run.lines[-1], convention, [sum(rows, ())], path=run.lines)


def _by_hand(convention: Convention, budget: int) -> Convention:
    return replace(convention, budget=budget, passes=None, exact=True)


MAKERS: dict[Kind, Callable[[Floats, Floats, Floats, Convention], Exercise | None]] = {
    Kind.MISTAKE: _mistake,
    Kind.UPDATE: _update,
    Kind.DISTANCE: _distance,
    Kind.MARGIN: _margin,
    Kind.SUPPORT: _support,
    Kind.POCKET: _pocket,
    Kind.TRACE: _trace,
}
