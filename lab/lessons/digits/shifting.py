"""The reader's own digit, the shift that defeats a linear classifier, and two remedies."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

import numpy as np

from lab.activities.cards import Card
from lab.activities.drawing import LIFT, SHIFTS
from lab.activities.words import Facts
from lab.learners.images.board import drawn_image
from lab.learners.images.run import ImageRun
from lab.learners.images.scores import score_strip
from lab.lessons.digits.learning import Tested
from lab.locale import N_, _
from lab.numerals import number
from lab.questions import RIGHT, WRONG, Choice, Goal
from lab.resources.cache import remembered
from lab.state import presets
from lab.state.parameters import OneOf
from lab.state.scene import TrainingData
from lab.views import images
from lab.views.controls import among
from lab.views.show import Focus, Grid, Layer, Show, Text, say
from simulator import PocketRun, pocket
from simulator.arrays import Floats
from simulator.images import recentred, shifted
from simulator.mistakes import is_mistake
from simulator.training import BUDGET

REMEDIES = {"none": N_("No remedy"), "centre": N_("Centre first"), "copies": N_("Shifted copies")}


def drawing_of(*strokes: list[tuple[int, int]]) -> tuple[int, ...]:
    return tuple(length for stroke in strokes for place in (*stroke, (LIFT, LIFT)) for length in place)


EIGHT = drawing_of(
    [(50, 10), (30, 18), (32, 36), (68, 62), (70, 82), (50, 90), (30, 82), (32, 62), (68, 36), (70, 18), (50, 10)]
)
THREE = drawing_of([(30, 10), (70, 10), (70, 50), (50, 50), (70, 50), (70, 90), (30, 90)])
CROSS = drawing_of([(25, 15), (75, 85)], [(75, 15), (25, 85)])


@dataclass(frozen=True)
class Shifting(Tested):
    remedy: Annotated[str, OneOf(REMEDIES)] = "none"

    def prepared(self, X: Floats) -> Floats:
        return recentred(X) if self.remedy == "centre" else X

    @cached_property
    def data(self) -> TrainingData:
        return TrainingData(self.scene())

    @cached_property
    def run(self) -> PocketRun:
        """Pocket ends as PLA does where that converges, which with shifted copies it may not."""
        shifts = SHIFTS if self.remedy == "copies" else [0]

        def train() -> PocketRun:
            X = np.vstack([shifted(self.prepared(self.data.X), right) for right in shifts])
            return pocket(X, np.tile(self.data.y, len(shifts)), effort=0)

        return remembered((Shifting, self.data.key, self.remedy), train, BUDGET * len(shifts) * self.data.X.size)

    @property
    def shown(self) -> ImageRun:
        return ImageRun(self.data, self.run, np.array([self.run.answer]))

    def judged(self, right: int) -> tuple[Floats, Floats]:
        """The test images, or else all of them, as the classifier gets them after a shift."""
        X, y = self.data.test or (self.data.X, self.data.y)
        return self.prepared(shifted(X, right)), y

    def mistakes(self, right: int) -> int:
        X, y = self.judged(right)
        return int(is_mistake(self.run.scores(X), y).sum())

    def score(self, x: Floats) -> float:
        return float(self.run.scores(self.prepared(shifted(x[None], self.shift)))[0])

    @property
    def drawn(self) -> Floats:
        return drawn_image(self.data.points, self.strokes)


def shifting_show(state: Shifting, _focus: Focus) -> Show:
    if state.strokes:
        show = _show(state, state.drawn, _("your drawing"))
    else:
        show = _show(state, state.data.points.X[state.image - 1], _("the image x"))
    remedy = among("remedy", _("Remedy"), state.remedy, "select", {name: _(label) for name, label in REMEDIES.items()})
    images_too = [] if state.strokes else [state.image_control()]
    controls = [state.pad(), *images_too, state.shift_control(), remedy, *state.digit_controls(), state.test_control()]
    return replace(show, controls=controls)


def drawing_show(state: Shifting, _focus: Focus) -> Show:
    show = _show(state, state.drawn, _("your drawing"))
    if not state.strokes:  # A blank square has a score too, b, but that would only puzzle.
        score = show.main_panel.layers[1]
        assert score.strip
        blank = replace(score, strip=replace(score.strip, heading=_("Your drawing will appear here, as pixels.")))
        show = replace(show, panels=[images.panel(blank)])
    return replace(show, controls=[state.pad()])


def cross_show(state: Shifting, _focus: Focus) -> Show:
    return _show(state, state.drawn, _("a cross"))


def wrong_show(state: Shifting, _focus: Focus) -> Show:
    picture = images.panel(_wrong(state, small=False))
    return Show([picture], controls=[state.shift_control()], caption=_(presets.DIGITS_CREDIT))


def _wrong(state: Shifting, small: bool = True) -> Layer:
    words = _("Images that are wrong: {count} of {all}")
    if state.tested:
        words = _("Test images that are wrong: {count} of {all}")
    return state.shown.wrong_strip("wrong", *state.judged(state.shift), words, small)


def _show(state: Shifting, x: Floats, title: str) -> Show:
    shown, moved = state.shown, shifted(x, state.shift)
    given = [images.ink(x, title), *([images.ink(moved, _("shifted"))] if state.shift else [])]
    used = state.prepared(moved[None])[0]
    if state.remedy == "centre":
        score = score_strip(shown, used, _("centred"), source=given[-1])
    else:
        score = score_strip(shown, used, _("shifted") if state.shift else title)
    counts = [
        [_(REMEDIES[remedy]), *(str(replace(state, remedy=remedy).mistakes(right)) for right in SHIFTS)]
        for remedy in dict.fromkeys(["none", state.remedy])
    ]
    return Show(
        [images.panel(images.strip("given", given, until="wrong" if state.shift else "score"), score, _wrong(state))],
        story=_copies_notes(state),
        grid=Grid(_("Mistakes"), [_("Mistakes at a shift of"), *map(number, SHIFTS)], counts),
        caption=_(presets.DIGITS_CREDIT),
        still=True,
    )


def _copies_notes(state: Shifting) -> list[Text]:
    """Why the images that have not been shifted can now be wrong, though they were trained on."""
    wrong = int(state.run.mistakes[state.run.answer])
    if state.remedy != "copies" or not wrong:
        return []
    words = _(
        "One w must now serve all five positions, and the best that was found gets {wrong} of the {all} copies wrong. "
        "A shift of 0 is just one of the five, and may even fare worst."
    )
    return [say(words, wrong=wrong, all=len(SHIFTS) * len(state.data.y))]


def grade_drawing(state: Shifting) -> str:
    if not state.strokes:
        return "blank"
    return RIGHT if state.score(state.drawn) < 0 else WRONG


AN_EIGHT = Shifting(image=2, shift=1)
CENTRED, COPIED = (Shifting(image=2, shift=1, tested=True, remedy=remedy) for remedy in ("centre", "copies"))


def facts() -> Facts:
    plain, x, cross = Shifting(), Shifting().data.X[AN_EIGHT.image - 1], Shifting(drawing=CROSS)
    scores = {"before": plain.score(x), "after": AN_EIGHT.score(x), "cross": cross.score(cross.drawn)}
    wrong = {"count": len(plain.data.y), "right": plain.mistakes(1), "far": plain.mistakes(2)}
    tested = {
        "plain": Shifting(tested=True).mistakes(1),
        "centred": CENTRED.mistakes(1),
        "unseen": len(CENTRED.judged(0)[1]),
    }
    copied = [COPIED.mistakes(right) for right in SHIFTS]
    return scores | wrong | tested | {"fewest": min(copied), "most": max(copied)}


CARDS: list[Card[Any]] = [
    Card(
        "draw",
        drawing_show,
        Shifting(),
        shows="score control:drawing",
        question=Goal(grade_drawing, {"drawing": EIGHT}, {WRONG: {"drawing": THREE}, "blank": {}}),
    ),
    Card(
        "cross",
        cross_show,
        Shifting(drawing=CROSS),
        shows="given",
        reveals="score",
        question=Choice("digit neither zero", "digit"),
    ),
    Card(
        "shift",
        shifting_show,
        AN_EIGHT,
        shows="given",
        reveals="score",
        question=Choice("eight three", "three", prediction=True),
    ),
    Card("all", wrong_show, AN_EIGHT, question=Choice("longer place size", "place")),
    Card("centre", shifting_show, CENTRED, shows="score wrong grid control:shift"),
    Card("copies", shifting_show, COPIED, shows="score wrong grid control:shift"),
]
