"""Credit cards: weights as importance, and the bias as a threshold."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.states import WithProbe, illustration
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.questions import RIGHT, Goal, Numbers
from lab.state.box import Box
from lab.state.parameters import ListOf, Range
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.controls import Control
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Show, Trace, say
from lab.views.sketches import boxes, label
from lab.views.spaces import Picture, panels, with_layers
from lab.views.style import stroke
from simulator import datasets
from simulator.vectors import ScoredLine


@dataclass(frozen=True)
class Credit(WithProbe):
    weights: Annotated[tuple[float, ...], ListOf(Range("w", float, -100, 100), 2)] = (1.0, -1.0)
    threshold: Annotated[float, Range(N_("threshold"), float, -100, 100)] = 0.5

    def respond(self, gesture: Gesture) -> Self:
        return self.with_probe_at(_applicants(), gesture.spot) if gesture.name == "pick" else self


def credit(state: Credit, _focus: Focus) -> Show:
    points = _applicants()
    w = np.array(state.weights)
    line, row = np.append(w, -state.threshold), state.probe_row(points)
    scored = ScoredLine(line, points.X, points.y)
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this applicant")),
        marks.mistakes(((scored.scores > 0) != (points.y > 0))[None], _("mistakes")),
    ]
    (income, debt), approved = points.X[row], scored.scores[row] > 0
    values = {"w1": w[0], "w2": w[1], "x1": income, "x2": debt, "threshold": state.threshold}
    values |= {"score": scored.scores[row] + state.threshold, "w0": line[2], "all": scored.scores[row]}
    return Show(
        panels(TrainingData(Scene(points)), Picture(line[None], line[None], rings)),
        readouts=[
            fact(_("Weighted sum"), values["score"]),
            fact(_("Decision"), _("approve") if approved else _("refuse")),
            fact(_("Mistakes"), int(rings[1].where.sum())),
        ],
        story=[
            say(_("Compare the weighted sum with the threshold:")),
            say(
                "{w1} × {x1} + {w2:factor} × {x2} = {score} " + (">" if approved else "≤") + " {threshold}",
                "sum",
                **values,
            ),
            say(_("Or set x₀ = 1 and w₀ = −threshold, and compare with 0:")),
            say(
                "{w0} × 1 + {w1:factor} × {x1} + {w2:factor} × {x2} = {all} " + ("> 0" if approved else "≤ 0"),
                "sum",
                **values,
            ),
        ],
        controls=[
            Control("weights", "", w.tolist(), "numbers", names=[_("w₁ (income)"), _("w₂ (debt)")]),
            Control("threshold", _("threshold"), state.threshold, "slider", [t / 2 for t in range(-8, 21)]),
            state.probe_control(points),
        ],
        picking=True,
        points=points,
        still=True,
    )


def _applicants() -> Points:
    features, classes = (_("income"), _("debt")), (_("paid back"), _("did not pay"))
    return replace(illustration(datasets.applicants), view=Box(0, 11, -2, 9), features=features, classes=classes)


EXAMPLE_APPLICANT, FAIR = 3, 3.5  # the applicant that the words describe, and a threshold that misjudges nobody


def bank_show(state: Credit, focus: Focus) -> Show:
    """With each applicant's weighted sum, and what the bank decides on each side."""
    show, points = credit(state, focus), _applicants()
    sums = plane.tags(points, [f"<b>{number(each)}</b>" for each in points.X @ state.weights], "violet", 17)
    # These corners stay on their sides at every threshold of the slider.
    decisions = [*_credit_card(10.2, -1.25, _("approve"), "accent"), *_credit_card(1.4, 7.1, _("refuse"), "faint")]
    decisions.append(Trace({"x": [0.6, 2.2, None, 0.6, 2.2], "y": [6.55, 7.65, None, 7.65, 6.55], **stroke("ink", 3)}))
    behind, in_front = Layer("decisions", "", decisions, "box accent"), Layer("sums", "", [sums], "bar violet")
    return replace(show, panels=[with_layers(show.main_panel, [behind], [in_front])])


def _credit_card(x: float, y: float, words: str, colour: str) -> list[Trace]:
    return [
        boxes([(x, y)], (1.5, 0.95), colour, colour),
        boxes([(x - 0.42, y + 0.1)], (0.3, 0.24), "amber", "amber-tint", 1),
        Trace({"x": [x - 0.57, x + 0.55], "y": [y - 0.25] * 2, **stroke("paper", 2.5, "dot")}),
        label((x, y + 0.85), f"<b>{words}</b>", "ink", 16),
    ]


def grade_threshold(state: Credit) -> str:
    points = _applicants()
    approved = points.X @ state.weights > state.threshold
    if approved[points.y < 0].any():
        return "low"
    if approved[points.y > 0].all():
        return RIGHT
    return "level" if (points.X[points.y > 0] @ state.weights).min() == state.threshold else "high"


def facts() -> Facts:
    points, w = _applicants(), np.array(Credit.weights)
    sums, (income, debt) = points.X @ w, points.X[EXAMPLE_APPLICANT - 1]
    limits = {"highest": sums[points.y < 0].max(), "lowest": sums[points.y > 0].min(), "fair": FAIR, "bias": -FAIR}
    return limits | {"w1": w[0], "w2": w[1], "income": income, "debt": debt, "sum": sums[EXAMPLE_APPLICANT - 1]}


MISSES = {"low": 0, "level": 5, "high": 7}
CARDS: list[Card[Any]] = [
    Card("bank", bank_show, Credit(EXAMPLE_APPLICANT), "spotlight"),
    Card(
        "threshold",
        bank_show,
        Credit(),
        "sides line mistakes sums decisions control:threshold",
        question=Goal(grade_threshold, {"threshold": FAIR}, {name: {"threshold": at} for name, at in MISSES.items()}),
    ),
    Card(
        "bias",
        bank_show,
        Credit(threshold=FAIR),
        "sides line sums decisions",
        question=Numbers(["b"], -FAIR, {"sign": FAIR}),
    ),
    Card("constant", bank_show, Credit(EXAMPLE_APPLICANT, threshold=FAIR), "sides line decisions spotlight story"),
    Card("summary", credit, Credit(threshold=FAIR), "sides line normal"),
]
