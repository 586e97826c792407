"""Seeded exercises on small whole numbers, and their marking. A seed gives the same exercise in every release."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from . import progress
from .arrays import Floats, random_stream
from .mistakes import signed_points
from .svm.margin import max_margin
from .training import pocket
from .vectors import ScoredLine

Answer = tuple[float, ...]
TOLERANCE = 0.00501  # An answer that is not whole may be given to two decimals.
ATTEMPTS = 400
MOST_POINTS = 8
NORMALS = [(3, 4), (4, 3), (-3, 4), (4, -3), (3, -4), (-4, 3)]  # ‖w‖ = 5, so that distances are short decimals


class Kind(StrEnum):
    MISTAKE = "mistake"  # name a misclassified point
    UPDATE = "update"  # give the next w and b
    DISTANCE = "distance"
    MARGIN = "margin"
    SUPPORT = "support"
    POCKET = "pocket"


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


@dataclass(frozen=True, eq=False)
class Exercise:
    """Points are named from 1, as on screen."""

    kind: Kind
    X: Floats
    y: Floats
    line: Floats  # (w₁, w₂, b): the one that is given or, for `SUPPORT` and `POCKET`, the answer's
    right: list[Answer]  # every right answer
    slips: list[tuple[Answer, Slip]] = field(default_factory=list)
    row: int = 0  # the point that the worked step is about
    path: Floats = field(default_factory=lambda: np.empty((0, 3)))  # PLA's lines, for `POCKET`

    @property
    def scored(self) -> ScoredLine:
        return ScoredLine(self.line, self.X, self.y)

    def mark(self, given: Sequence[float]) -> tuple[bool, Slip | None]:
        """Whether an answer is right and, if not, the slip that would explain it."""
        if self.kind is Kind.SUPPORT:
            chosen, wanted = set(given), set(self.right[0])
            return chosen == wanted, Slip.TOO_FEW if chosen < wanted else Slip.TOO_MANY if chosen > wanted else None
        if self.kind is Kind.MISTAKE and len(given) > 1:
            return next((marked for point in given if not (marked := self.mark([point]))[0]), (True, None))
        if any(is_same(given, answer) for answer in self.right):
            return True, None
        return False, next((slip for answer, slip in self.slips if is_same(given, answer)), None)


def exercise(number: int, seed: int, kinds: Sequence[Kind] = tuple(Kind)) -> Exercise:
    """The kinds take turns. Points are drawn again until they make a fair question."""
    kind, stream = kinds[number % len(kinds)], _stream(number, seed)
    while True:
        cells = stream.permutation(81)[:6]
        X, y = np.column_stack([cells // 9 - 4.0, cells % 9 - 4.0]), np.resize([1.0, -1], 6)
        if np.abs(X[:, None] - X).sum(axis=2)[np.triu_indices(6, 1)].min() >= 2 and (
            candidate := MAKERS[kind](X, y, _line(kind, stream))
        ):
            return candidate


def exercise_on(X: Floats, y: Floats, kind: Kind, number: int, seed: int) -> Exercise | None:
    """On given points, or on a few of them if they are many. None if they seem to make no fair question."""
    stream = _stream(number, seed)
    for attempt in progress.reporting(range(ATTEMPTS // 10 if kind in (Kind.SUPPORT, Kind.POCKET) else ATTEMPTS)):
        rows = stream.permutation(len(y))[: len(y) if len(y) <= MOST_POINTS else 6]
        rows = rows if kind is Kind.POCKET else np.sort(rows)
        # A small w, and a whole b that puts the line near a spot between two of the points.
        w = _line(kind if attempt < ATTEMPTS // 2 else Kind.UPDATE, stream)[:2] if kind in WITH_A_LINE else np.zeros(2)
        b = stream.randint(-1, 2) - np.rint(w @ X[stream.choice(rows, 2)].mean(axis=0))
        if len(set(y[rows])) == 2 and (candidate := MAKERS[kind](X[rows], y[rows], np.append(w, b + 0.0))):
            return candidate
    return None


def _stream(number: int, seed: int) -> np.random.RandomState:
    return random_stream((1009 * seed + number) % 2**32)


def is_same(given: Sequence[float], answer: Sequence[float]) -> bool:
    return len(given) == len(answer) and all(
        abs(a - b) <= (1e-9 if b == round(b) else TOLERANCE) for a, b in zip(given, answer, strict=True)
    )


def _line(kind: Kind, stream: np.random.RandomState) -> Floats:
    if kind in (Kind.MISTAKE, Kind.UPDATE):
        return np.array(stream.choice([-3.0, -2, -1, 1, 2, 3], 3))
    if kind in (Kind.DISTANCE, Kind.MARGIN):
        return np.array([*NORMALS[stream.randint(len(NORMALS))], stream.choice([-7, -5, -3, -2, 2, 3, 5, 7])], float)
    return np.zeros(3)


def _mistake(X: Floats, y: Floats, line: Floats) -> Exercise | None:
    wrong, without_b = ScoredLine(line, X, y).wrong, ScoredLine(line * [1, 1, 0], X, y).wrong
    if wrong.sum() not in (1, 2):
        return None
    slips: list[tuple[Answer, Slip]] = [
        ((row + 1.0,), Slip.FORGOT_B if without_b[row] else Slip.NOT_A_MISTAKE)
        for row in np.flatnonzero(~wrong).tolist()
    ]
    return Exercise(
        Kind.MISTAKE, X, y, line, [(row + 1.0,) for row in np.flatnonzero(wrong).tolist()], slips, int(wrong.argmax())
    )


def _update(X: Floats, y: Floats, line: Floats) -> Exercise | None:
    scored, Z = ScoredLine(line, X, y), signed_points(X, y)
    if scored.wrong.sum() not in (1, 2):
        return None
    slips = [(tuple(line + z * signs), slip) for z in Z[scored.wrong] for signs, slip in _UPDATE_SLIPS]
    slips += [(tuple(line + z), Slip.NOT_A_MISTAKE) for z in Z[~scored.wrong]]
    if (scored.scores == 0).any():
        slips.append((tuple(line), Slip.ON_LINE))
    return Exercise(
        Kind.UPDATE, X, y, line, [tuple(line + z) for z in Z[scored.wrong]], slips, int(scored.wrong.argmax())
    )


_UPDATE_SLIPS = [
    ((-1, -1, -1), Slip.SIGN),
    ((1, 1, -1), Slip.SIGN),
    ((-1, -1, 1), Slip.SIGN),
    ((1, 1, 0), Slip.FORGOT_B),
]


def _length_slips(scored: ScoredLine, row: int) -> list[tuple[Answer, Slip]]:
    score = abs(scored.scores[row])
    return [
        ((score,), Slip.FUNCTIONAL),
        ((-score / scored.norm,), Slip.SIGN),
        ((abs(scored.scores[row] - scored.line[2]) / scored.norm,), Slip.FORGOT_B),
        ((score / scored.norm**2,), Slip.SQUARED),
    ]


def _distance(X: Floats, y: Floats, line: Floats) -> Exercise | None:
    scored = ScoredLine(line, X, y)
    if scored.distances[0] < 1:
        return None
    return Exercise(Kind.DISTANCE, X, y, scored.line, [(scored.distances[0],)], _length_slips(scored, 0))


def _margin(X: Floats, y: Floats, line: Floats) -> Exercise | None:
    scored = ScoredLine(line, X, y)
    if scored.wrong.any():
        return None
    row = int(scored.distances.argmin())
    slips = [((2 * scored.distances[row],), Slip.WHOLE_WIDTH), *_length_slips(scored, row)]
    return Exercise(Kind.MARGIN, X, y, scored.line, [(scored.distances[row],)], slips, row)


def _support(X: Floats, y: Floats, _line: Floats) -> Exercise | None:
    run = max_margin(X, y)
    others = np.delete(y * run.scores(X), run.support)
    # It must be plain to the eye, and both definitions of a support vector must agree.
    if run.margin < 0.7 or not len(others) or others.min() < 1.6 or run.alpha[run.support].min() < 1e-9:
        return None
    return Exercise(Kind.SUPPORT, X, y, run.lines[-1], [tuple(run.support + 1.0)])


def _pocket(X: Floats, y: Floats, _line: Floats) -> Exercise | None:
    run = pocket(X[:4], y[:4], "first", budget=3, effort=0)
    if run.updates < 3 or run.answer in (0, 3) or not run.weights[1:].any(axis=1).all():
        return None
    ties = [(tuple(line), Slip.TIE) for line in run.lines[run.mistakes == run.mistakes[run.answer]]]
    slips = [*ties, (tuple(run.lines[-1]), Slip.LAST_LINE)]
    return Exercise(
        Kind.POCKET, X[:4], y[:4], run.lines[run.answer], [tuple(run.lines[run.answer])], slips, path=run.lines
    )


MAKERS: dict[Kind, Callable[[Floats, Floats, Floats], Exercise | None]] = {
    Kind.MISTAKE: _mistake,
    Kind.UPDATE: _update,
    Kind.DISTANCE: _distance,
    Kind.MARGIN: _margin,
    Kind.SUPPORT: _support,
    Kind.POCKET: _pocket,
}
