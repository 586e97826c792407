"""A program for the student to finish. It holds only numbers and our own words, and the server never runs it."""

from lab.learners.perceptron_runs import budget_of
from lab.locale import _
from lab.state.scene import TrainingData
from simulator import OnLine

PROGRAM = """\
# {title}
import numpy as np

# {points}
DATA = np.array([
{rows}
])
X, Y = DATA[:, :-1], DATA[:, -1]
RATE = {rate!r}
X0 = {x0!r}  # {constant}
BUDGET = {budget}


def is_mistake(w, b, x, y):
    return {test}


def update(w, b, x, y):
    # {task}
    raise NotImplementedError({undone!r})


def show(t, w, b):
    print(t, "w =", w.tolist(), "b =", float(b))


w, b, t = np.array({w!r}), {b!r}, 0
show(t, w, b)
for _ in range({passes}):
    before = t
    for x, y in zip(X, Y):
        if t < BUDGET and is_mistake(w, b, x, y):
            w, b = update(w, b, x, y)
            t += 1
            show(t, w, b)
    if t == before:
        break
"""
TESTS = {
    OnLine.MISTAKE: "y * (w @ x + b) <= 0",
    OnLine.NEGATIVE: "(1 if w @ x + b > 0 else -1) != y",
    OnLine.POSITIVE: "(1 if w @ x + b >= 0 else -1) != y",
}


def starter(data: TrainingData, rate: float) -> str:
    scene = data.scene
    *w, b = scene.start or [0.0] * (data.points.dimension + 1)
    return PROGRAM.format(
        title=_("Write update(), run this file, and paste what it prints into Check my PLA."),
        points=_("Each row is a point: its features, and then its label."),
        rows="\n".join(f"    {[*x.tolist(), int(y)]}," for x, y in zip(data.X, data.y, strict=True)),
        rate=rate,
        x0=0.0 if scene.through_origin else scene.x0,
        constant=_("the constant feature, so that b = x₀·w₀; 0 keeps b at 0"),
        budget=budget_of(data),
        passes=scene.passes or "BUDGET",
        test=TESTS[scene.on_line],
        task=_("The point (x, y) is a mistake. Return the new w and the new b."),
        undone=_("Write update() first."),
        w=w,
        b=b,
    )
