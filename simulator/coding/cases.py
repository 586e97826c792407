"""The points on which each step's function is tried. They are small, so that a failure can be worked by hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

import numpy as np

from ..arrays import Bools, Floats, random_stream
from ..conventions import Convention
from ..mistakes import line_scores
from ..orders import Order

TRIES = 200  # draws of random points, after which the last is taken as it is
MOST_PASSES, MOST_UPDATES = 7, 30  # that a separable case needs, so that any sensible budget is enough
MOST_PREDICTED = 50  # points. Each takes a call of its own.


class Step(StrEnum):
    PREDICT = "predict"
    MISTAKE = "mistake"
    UPDATE = "update"
    LOOP = "loop"
    POCKET = "pocket"

    @property
    def function(self) -> str:
        return {Step.MISTAKE: "find_mistake", Step.LOOP: "train", Step.POCKET: "train"}.get(self, self.value)

    @property
    def trains(self) -> bool:
        return self in (Step.LOOP, Step.POCKET)


class Kind(StrEnum):
    OWN = "own"
    UNSEEN = "unseen"
    TIE = "tie"
    ONE_CLASS = "one_class"
    INSEPARABLE = "inseparable"


@dataclass(frozen=True, eq=False)
class Case:
    kind: Kind
    X: Floats
    y: Floats
    line: Floats = field(default_factory=lambda: np.zeros(3))  # (*w, b) that the function is given, or starts from

    @property
    def scores(self) -> Floats:
        return line_scores(self.line, self.X)

    def wrong(self, convention: Convention) -> Bools:
        return convention.on_line.is_wrong(self.scores, self.y)

    def arguments(self, step: Step, convention: Convention) -> list[list[object]]:
        """For each call of the step's function."""
        X, y, w, b = self.X.tolist(), self.y.tolist(), self.line[:-1].tolist(), float(self.line[-1])
        match step:
            case Step.PREDICT:
                return [[w, b, x] for x in X[:MOST_PREDICTED]]
            case Step.MISTAKE:
                return [[w, b, X, y]]
            case Step.UPDATE:
                row = int(self.wrong(convention).argmax())
                return [[w, b, X[row], y[row]]]
        return [[X, y]]


def own_case(step: Step, X: Floats, y: Floats, centre: Floats, convention: Convention) -> Case:
    """A person's points. The first steps also need a line: a poor one, near the middle of the picture."""
    case = Case(Kind.OWN, X, y)
    if step.trains:
        return case
    w = np.array([-1.0, 2.0])
    case = replace(case, line=np.append(w, 2 - np.round(w @ centre) if convention.bias else 0))
    if step is not Step.UPDATE:
        return case
    # An update needs a mistake. If all the points are on the line, moving it a little makes them so.
    lines = case.line, 0 - case.line, case.line - [0, 0, y[0]]
    return next(each for line in lines if (each := replace(case, line=line)).wrong(convention).any())


@lru_cache(maxsize=64)
def unseen_cases(step: Step, seed: int, convention: Convention) -> tuple[Case, ...]:
    """The smallest come first."""
    maker = _Maker(seed, convention)
    cases = {
        Step.PREDICT: maker.to_predict,
        Step.MISTAKE: maker.to_search,
        Step.UPDATE: maker.to_update,
        Step.LOOP: maker.to_train,
        Step.POCKET: maker.to_pocket,
    }[step]()
    return tuple(sorted(cases, key=lambda case: len(case.y)))


class _Maker:
    """Coordinates are halves, so every sum is exact, and a tie is a tie in any program."""

    def __init__(self, seed: int, convention: Convention) -> None:
        self.random, self.convention = random_stream(seed), convention
        # One of the square's symmetries, which keep every dot product.
        self.turn = np.eye(2)[self.random.permutation(2)] * self.random.choice([-1, 1], 2)

    def to_predict(self) -> Iterator[Case]:
        for kind, x, line in self._telling_points():
            yield self._turned(kind, [x], [1 if np.dot(line, [*x, 1]) >= 0 else -1], line)
        yield self._labelled(6)

    def to_search(self) -> Iterator[Case]:
        for kind, x, line in self._telling_points():
            for label in (1, -1):
                yield self._turned(kind, [x], [label], line)
        yield (right := self._labelled(4))
        for row in range(4):
            yield replace(right, y=np.where(np.arange(4) == row, -right.y, right.y))
        many = self._labelled(12)
        yield replace(many, y=np.append(many.y[:-1], -many.y[-1]))

    def to_update(self) -> Iterator[Case]:
        for label in (1, -1, 1, -1):
            case = self._labelled(2)
            yield replace(case, X=case.X[case.y != label], y=np.array([float(label)]))
        for label in (1, -1):
            if (tie := self._turned(Kind.TIE, [[1, 2]], [label], [2, -1, 0])).wrong(self.convention).any():
                yield tie

    def to_train(self) -> Iterator[Case]:
        yield self._separable(2, passes=2)
        yield from self._awkward()
        yield self._separable(6, passes=4)
        yield self._separable(12, passes=3)
        corners = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * self.random.choice([2, 2.5, 3], (4, 2))
        yield self._turned(Kind.INSEPARABLE, corners, [1, -1, 1, -1])

    def to_pocket(self) -> Iterator[Case]:
        yield self._separable(2, passes=2)
        yield from self._awkward()
        for count in (7, 9, 11, 13):
            yield self._noisy(count)

    def _telling_points(self) -> Iterator[tuple[Kind, list[float], list[float]]]:
        """Each is on the other side for a score that lacks one of its terms, or is rounded."""
        for side in (1, -1):
            yield Kind.UNSEEN, [side * 2, side * 1], [1, -1, 0]
            yield Kind.UNSEEN, [side * 1, side * 1.5], [1, -1, 0]
            if self.convention.bias:
                yield Kind.UNSEEN, [side * 1, side * 1], [1, 1, side * -3]
                yield Kind.UNSEEN, [side * 2, side * 2], [1, 1, side * -3]
        yield Kind.TIE, [1, 2], [1, 1, -3] if self.convention.bias else [2, -1, 0]

    def _awkward(self) -> Iterator[Case]:
        constant = self.convention.constant
        for label in (1, -1):  # Correcting either point puts the other exactly on the line.
            yield self._turned(Kind.TIE, [[2, 0], [-(constant**2) / 2, 2]], [label, label])
        yield self._turned(Kind.ONE_CLASS, [[3, 1], [-1, 2], [1, 3]], [self.random.choice([-1, 1])] * 3)
        if abs(constant) == 1:  # Li Hang's example 2.1 needs b, and several passes in any order.
            yield self._turned(Kind.UNSEEN, [[3, 3], [4, 3], [1, 1]], [1, 1, -1])

    def _turned(self, kind: Kind, X: object, y: object, line: object = (0, 0, 0)) -> Case:
        *w, b = np.array(line, float)
        return Case(kind, np.array(X, float) @ self.turn + 0.0, np.array(y, float), np.append(w @ self.turn, b) + 0.0)

    def _first(self, draw: Callable[[], Case], suits: Callable[[Case], bool]) -> Case:
        return next((case for _ in range(TRIES) if suits(case := draw())), None) or draw()

    def _labelled(self, count: int) -> Case:
        """Distinct points of both classes, none of them near the line that labels them, or on an axis."""
        ticks = np.delete(np.arange(-8, 9), 8) / 2
        grid = self.random.permutation(np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2))
        line = self.random.choice([-2.0, -1.0, 1.0, 2.0], 3) * [1, 1, self.convention.bias] + 0.0
        scores = line_scores(line, grid)
        rows = np.r_[np.flatnonzero(scores >= 1.5)[: count // 2], np.flatnonzero(scores <= -1.5)[: (count + 1) // 2]]
        return Case(Kind.UNSEEN, grid[np.sort(rows)], np.sign(scores[np.sort(rows)]), line)

    def _separable(self, count: int, passes: int) -> Case:
        """It needs that many passes, counting the last and clean one, and is soon done in the usual orders."""

        def suits(case: Case) -> bool:
            cyclic = replace(self.convention, budget=MOST_UPDATES)
            if not passes <= len(cyclic.run(case.X, case.y).updates_per_pass) <= MOST_PASSES:
                return False
            orders = cyclic, replace(cyclic, order=Order.FIRST)
            return not any(each.run(case.X[::way], case.y[::way]).mistakes[-1] for each in orders for way in (1, -1))

        return replace(self._first(lambda: self._labelled(count), suits), line=np.zeros(3))

    def _noisy(self, count: int) -> Case:
        """A point lies between two of the other class. PLA's best line is rare, so its last is seldom as good."""

        def draw() -> Case:
            case = self._labelled(count - 1)
            pair = case.X[case.y == case.y[0]][:2]
            return Case(Kind.INSEPARABLE, np.vstack([case.X, pair.mean(axis=0)]), np.append(case.y, -case.y[0]))

        def suits(case: Case) -> bool:
            mistakes = replace(self.convention, budget=100).run(case.X, case.y).mistakes
            is_distinct = len(np.unique(case.X, axis=0)) == count
            return bool(is_distinct and min(mistakes[1], mistakes[-1]) > mistakes.min())

        return self._first(draw, suits)
