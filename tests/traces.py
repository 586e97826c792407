"""Seeded runs under every setting, and students' programs with a slip, in exact fractions and with no simulator."""

from fractions import Fraction
from itertools import count, islice, pairwise
from typing import NamedTuple

import numpy as np

from simulator import pla

SLIPS = {  # what each multiplies the right change of w, and of b, by, given the label
    "bias_not_updated": lambda y: (1, 0),
    "subtracted": lambda y: (-1, -1),
    "subtracted w": lambda y: (-1, 1),
    "bias_sign": lambda y: (1, y),
    "label_ignored": lambda y: (y, y),
    "b at another rate": lambda y: (1, 3),
}
ENDINGS = ["one pass", "last missing", "one too many"]
PLANTED = [*SLIPS, "every point", "one missing", *ENDINGS]


class Case(NamedTuple):
    X: np.ndarray
    y: np.ndarray
    settings: dict
    form: str  # how a number is printed
    shows_start: bool

    def run(self):
        return pla(self.X, self.y, **self.settings)

    @property
    def given_settings(self):
        """What the checker is told. It has to find the rate and the picks itself."""
        return {name: value for name, value in self.settings.items() if name not in ("rate", "seed", "exact")}

    def printed(self, lines):
        """`lines` begins with the start."""
        shown = lines if self.shows_start or len(lines) == 1 else lines[1:]
        return [[float(self.form % float(value)) for value in line] for line in shown]


def case(seed, rounded=True):
    """Unless `rounded`, the printing keeps every digit of an exact run."""
    rng = np.random.RandomState(seed)

    def one_of(*choices):
        return choices[rng.randint(len(choices))]

    size, features = one_of(3, 4, 6, 12, 30), one_of(1, 2, 2, 3, 6)
    X = rng.uniform(-4, 4, (size, features)).round(one_of(0, 0, 1, 2, 8 if rounded else 3)) + 0.0
    if rng.rand() < 0.25:
        X[rng.randint(size)] = 0
    y = np.where(X @ rng.normal(size=features) + rng.normal() > 0, 1, -1)
    y[:2] = y[:2] if abs(y.sum()) < size and rng.rand() < 0.7 else (1, -1)
    bias, order = rng.rand() < 0.7, one_of("cyclic", "cyclic", "first", "shuffled", "random")
    start = rng.uniform(-2, 2, features + 1).round(one_of(0, 1, 2, 3)) * np.append(np.ones(features), bias) + 0.0
    settings = {
        "order": order,
        "seed": seed,
        "rate": one_of(1, 1, 0.5, 0.1, 0.01, 2, 0.25, 0.3, 1 / 3 if rounded else 5),
        "on_line": one_of("mistake", "mistake", "negative", "positive"),
        "bias": bias,
        "x0": one_of(1, 1, 1, 2, -1, 0.5),
        "start": one_of(None, tuple(start.tolist())),
        "budget": one_of(1, 3, 10, 40),
        "passes": one_of(None, 1, 2, 5) if order in ("cyclic", "shuffled") else None,
        "exact": not rounded or rng.rand() < 0.7,
    }
    if rng.rand() < (0.7 if settings["passes"] else 0.05):
        settings["budget"] = None
    form = one_of("%r", "%.4f", "%.8f", "%g", "%.3e") if rounded else one_of("%r", "%.8f")
    return Case(X, y, settings, form, rng.rand() < 0.5)


class Program:
    """A cyclic PLA as a student would write it."""

    def __init__(self, case):
        how = case.settings
        self.rule, self.passes = how["on_line"], how["passes"]
        self.budget = how["budget"] or (None if self.passes else 1000)
        self.points = [([*map(exact, x)], int(y)) for x, y in zip(case.X, case.y, strict=True)]
        self.start = [*map(exact, how["start"] or [0] * (case.X.shape[1] + 1))]
        self.rate, self.step = exact(how["rate"]), exact(how["rate"]) * exact(how["x0"]) ** 2 * how["bias"]

    def score(self, line, x):
        return sum(w * value for w, value in zip(line, [*x, 1], strict=True))

    def is_mistake(self, line, x, y):
        score = self.score(line, x)
        return y * score < 0 if score else y != {"mistake": 0, "negative": -1, "positive": 1}[self.rule]

    def moved(self, line, x, y, of_w=1, of_b=1):
        moves = [*(of_w * self.rate * y * value for value in x), of_b * self.step * y]
        return [w + move for w, move in zip(line, moves, strict=True)]

    def first_illegal(self, lines):
        """The first row that does not come of correcting a mistake, or a point on the line."""
        for update, (before, after) in enumerate(pairwise(lines), 1):
            legal = (self.moved(before, x, y) for x, y in self.points if y * self.score(before, x) <= 0)
            if after != before and after not in legal:
                return update
        return None

    def meets_a_tie(self, lines):
        """There rounding may let a right program pass over a mistake. A point at the origin with no b is always one."""
        return any(not self.score(line, x) for line in lines[not any(lines[0]) :] for x, _y in self.points)

    def updates(self, slip, passes):
        line = self.start
        for _ in range(passes) if passes else count():
            made = 0
            for x, y in self.points:
                if slip == "every point" or self.is_mistake(line, x, y):
                    made += 1
                    yield (line := self.moved(line, x, y, *(SLIPS[slip](y) if slip in SLIPS else ())))
            if not made:
                return

    def lines(self, slip=None):
        passes = 1 if slip == "one pass" else None if slip == "one too many" else self.passes
        most = len(self.lines()) if slip == "one too many" else 60 if slip in SLIPS else None
        lines = [self.start, *islice(islice(self.updates(slip, passes), most or self.budget), most)]
        if slip in ("last missing", "one missing") and len(lines) > 1:
            del lines[-1 if slip == "last missing" else len(lines) // 2]
        return lines


def slips(seed):
    """Each slip that changes this seed's run: the case, the slip, its lines, and any one update to blame."""
    each = case(seed, rounded=False)
    how = each.settings
    how.update(order="cyclic", budget=how["budget"] or (None if how["passes"] else 20))
    program = Program(each)
    right = program.lines()
    has_origin = not how["bias"] and not each.X.any(axis=1).all()
    for slip in PLANTED:
        lines = program.lines(slip)
        # Where x₀ is not 1, a row may hold w₀. A slip that gives just that is no slip.
        as_w0 = [lines[0], *([*w, b * exact(how["x0"])] for *w, b in lines[1:])]
        if (update := program.first_illegal(lines)) and program.first_illegal(as_w0):
            is_plain = how["x0"] == 1 and not program.meets_a_tie(lines[:update]) and how["on_line"] == "mistake"
            yield each, slip, lines, update if is_plain and all(a != b for a, b in pairwise(lines)) else None
        elif slip in ENDINGS and lines != right and not has_origin and not program.meets_a_tie(lines):
            yield each, slip, lines, min(len(lines), len(right)) if how["x0"] == 1 else None


def exact(value):
    return Fraction(repr(float(value)))
