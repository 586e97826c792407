"""Seeded students' programs, in exact fractions and with no simulator, and the many ways in which they print."""

import random
from fractions import Fraction
from typing import NamedTuple

import numpy as np

# What each slip adds to a weight and to b, before the rate.
UPDATES = {
    "right": lambda x, y: (y * x, y),
    "b forgotten": lambda x, y: (y * x, 0),
    "w -= y*x": lambda x, y: (-y * x, -y),
    "b += 1": lambda x, y: (y * x, 1),
    "b -= y": lambda x, y: (y * x, -y),
    "w += x": lambda x, y: (x, 1),
    "w += y": lambda x, y: (y, y),
    "b += 2y": lambda x, y: (y * x, 2 * y),
}
TESTS = {"no test": lambda score, y: True, "no label": lambda score, y: score <= 0, "<": lambda score, y: y * score < 0}
BUGS = [*UPDATES, *TESTS, "one pass", "one wrong update", "one more update"]
NOT_IN_THE_DUAL = ("w += y", "one wrong update")
MOST_PASSES = 40
NUMBERS = ["{!r}", "{:.4f}", "{:.6f}", "{:g}", "{:.6e}", "{:9.4f}", "{:+.5f}"]
WORDS = [
    ("update", "weights", "bias", "point", "wrong", "fine"),
    ("第", "更新后的权重为", "偏置", "样本", "误分类", "正确"),
    ("paso", "pesos", "sesgo", "muestra", "mal clasificada", "bien"),
    ("шаг", "веса", "сдвиг", "точка", "ошибка", "верно"),
    ("ステップ", "重み", "バイアス", "点", "誤り", "正解"),
    ("Schritt", "Gewichte", "Schwelle", "Punkt", "falsch", "richtig"),
]
# T, W, B, P and V are words. The vector is w, x is the point, and `all` has b first.
LAYOUTS = {
    "bare": "{w:sp} {b}",
    "CSV with a counter": "{t},{w:csv},{b}",
    "b first": "{all:list}",
    "NumPy": "{T} {t}: {W} = {w:np} {B} = {b}",
    "NumPy 2": "{w:np2} np.float64({b})",
    "tensor": "tensor({w:list}, dtype=torch.float64) tensor({b})",
    "C": "{T} {t}, {P} {i}: {w:indexed} {B}={b}",
    "Java": "{W}: {w:list}\n{B}: {b}",
    "MATLAB": "{W} =\n\n   {w:sp}\n\n{B} =\n\n   {b}\n",
    "R": "[1] {w:sp}\n[1] {b}",
    "one a line": "{w:lines}\n{b}",
    "named, one a line": "{w:named}\n{B} = {b}",
    "JSON": '{{"{B}": {b}, "{W}": {w:list}, "{T}": {t}}}',
    "with the point": "{P} {i} {V}: x = {x:list}, y = {y} -> {W} {w:list}, {B} {b}",
    "remarks between": "{P} {i} {V}\n{W}: {all:np}",
    "before and after": "{W}: {old:list} {B}: {old_b}\n=> {W}: {w:list} {B}: {b}",
    "table": "│ {t} │ {x:bars} │ {y} │ {w:bars} │ {b} │",
    "with errors": "{T}={t} {W}={w:np} {B}={b} errors={errors}",
    "decimal commas": "{w:semi};{b}",
}


class Visit(NamedTuple):
    point: int
    epoch: int
    updates: int
    is_update: bool
    old: list
    line: list
    alpha: list


class Program(NamedTuple):
    points: list
    text: str
    is_right: bool | None  # None if a right program could print the same: at another rate, or missing a tie in floats
    about: tuple

    @property
    def data(self):
        return np.array([[*map(float, x), y] for x, y in self.points])


def score(line, x):
    return sum(w * value for w, value in zip(line, [*x, 1], strict=True))


def separable_points(rng):
    features, size, scale = rng.choice([1, 2, 2, 2, 3, 5]), rng.choice([4, 5, 8, 14]), rng.choice([1, 1, 10, 100])
    while True:
        target = [rng.uniform(-1, 1) for _ in range(features)] + [rng.uniform(-2, 2)]
        X = [[Fraction(rng.randint(-5 * scale, 5 * scale), scale) for _ in range(features)] for _ in range(size)]
        points = [(x, 1 if score(target, x) > 0 else -1) for x in X]
        if abs(sum(y for _x, y in points)) < size and visits(points, 1, "right")[-1].epoch < MOST_PASSES - 5:
            return points


def visits(points, rate, bug, rng=None):
    line, alpha, made, found = [0] * (len(points[0][0]) + 1), [0] * len(points), 0, []
    update, test = UPDATES.get(bug, UPDATES["right"]), TESTS.get(bug, lambda score, y: y * score <= 0)
    for epoch in range(1, 2 if bug == "one pass" else MOST_PASSES):
        before, order = made, rng.sample(range(len(points)), len(points)) if rng else range(len(points))
        is_over = all(y * score(line, x) > 0 for x, y in points)
        for row in order:
            (x, y), old = points[row], line
            if is_update := test(score(line, x), y) or (bug == "one more update" and is_over and row == order[-1]):
                made += 1
                steps = [*(update(value, y)[0] for value in x), update(1, y)[1]]
                steps[0] += bug == "one wrong update" and made == 2
                line = [w + rate * step for w, step in zip(line, steps, strict=True)]
                alpha = [each + rate * (place == row) * update(1, y)[0] * y for place, each in enumerate(alpha)]
            found.append(Visit(row, epoch, made, is_update, old, line, alpha))
        if made == before or is_over:
            break
    return found


def is_a_run(points, rate, lines, hides_ties=False):
    """The oracle: each change corrects a mistake, and no mistake is left."""
    line = [0] * len(lines[0])
    for after in lines:
        wrong = [[*(y * value for value in x), y] for x, y in points if y * score(line, x) <= 0]
        if after != line and [(new - old) / rate for old, new in zip(line, after, strict=True)] not in wrong:
            return False
        line = after
    is_rounded = hides_ties and any(Fraction(each).denominator % 5 == 0 for x, _y in points for each in [*x, rate])
    return all(y * score(line, x) > 0 or (is_rounded and any(line) and not score(line, x)) for x, y in points)


class Vector(NamedTuple):
    texts: list

    def __format__(self, style):
        texts = self.texts
        return {
            "list": f"[{', '.join(texts)}]",
            "np": f"[{' '.join(texts)}]",
            "np2": f"[{', '.join(f'np.float64({each})' for each in texts)}]",
            "indexed": " ".join(f"w[{place}]={each}" for place, each in enumerate(texts)),
            "named": "\n".join(f"w{place} = {each}" for place, each in enumerate(texts, 1)),
        }.get(style) or {"sp": " ", "csv": ",", "semi": ";", "bars": " │ ", "lines": "\n"}.get(style, style).join(texts)


def program(seed, bug, layouts=LAYOUTS):
    rng = random.Random(seed)
    points, rate = separable_points(rng), rng.choice([1, 1, Fraction(1, 2), Fraction(1, 10)])
    name, number, words = rng.choice([*layouts]), rng.choice(NUMBERS), rng.choice(WORDS)
    when = rng.choice(["update", "update", "update", "visit", "pass"])
    is_dual = rng.random() < 0.15 and bug not in NOT_IN_THE_DUAL and "{old" not in layouts[name]
    run = visits(points, rate, bug, rng if when != "pass" and rng.random() < 0.3 else None)

    def shown(run):
        last = len(points) - 1
        tests = {"update": lambda each: each.is_update, "visit": bool, "pass": lambda each: each.point == last}
        return [*filter(tests[when], run)]

    def vector(values):
        return Vector([number.format(float(value)) for value in values])

    rows, previous = [], run[0].old
    for each in shown(run):
        (x, y), w, b = points[each.point], each.alpha if is_dual else each.line[:-1], each.line[-1]
        row = layouts[name].format(
            **dict(zip("TWBP", words, strict=False)),
            V=words[4 if each.is_update else 5],
            t=each.epoch if when == "pass" else each.updates,
            epoch=each.epoch,
            i=each.point + 1,
            x=vector(x),
            y=y,
            w=vector(w),
            b=vector([b]).texts[0],
            all=vector([b, *w]),
            old=vector(previous[:-1]),
            old_b=vector(previous).texts[-1],
            errors=sum(y * score(each.line, x) <= 0 for x, y in points),
        )
        rows.append(row.replace(".", ",") if "decimal commas" in name else row)
        previous = each.line
    if rng.random() < 0.5:
        rows = [f"PLA, n = {len(points)}", *rows, f"{words[5]}! {run[-1].updates} {words[0]} ({rng.random():.3f} s)"]
    lines = [each.line for each in shown(run)] or [run[0].old]
    is_right = is_a_run(points, rate, [each.line for each in run])
    if when == "pass" and not is_right:  # Only what it printed can be judged.
        ends = [each.line for each in shown(visits(points, rate, "right"))]
        is_right = lines in (ends, ends[:-1]) or is_a_run(points, rate, lines)
    own_rate = next((abs(line[-1]) for line in lines if line[-1]), rate)
    if not is_right and is_a_run(points, own_rate, lines, hides_ties=True):
        is_right = None
    return Program(points, "\n".join(rows), is_right, (seed, bug, name, when, is_dual, number, len(points[0][0])))
