"""PLA on images: an update adds one to w, and the result is tested on images that it has not seen."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lab.activities.cards import Card
from lab.activities.drawing import WithDrawing
from lab.activities.words import Facts
from lab.learners.images.board import as_images, step_bytes
from lab.learners.images.run import ImageRun
from lab.learners.images.updates import Updates
from lab.learners.perceptron import PLA
from lab.learners.shows import run_show
from lab.lessons.digits.pair import HALF, Pair
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state.parameters import Switch
from lab.state.scene import Scene
from lab.views import images
from lab.views.controls import Control
from lab.views.curves import curve, curves
from lab.views.show import Focus, Show, Verdict
from simulator import Ending, datasets, pla
from simulator.features import holdout_mask
from simulator.mistakes import count_mistakes
from simulator.training import BUDGET

SPLIT_SEED = 1
SEEN_SINGLY = 2  # updates, which have a card each
DATA = datasets.digits(Pair.red, Pair.green)
UNSEEN = holdout_mask(len(DATA.y), HALF, SPLIT_SEED)
ON_HALF = pla(DATA.X[~UNSEEN], DATA.y[~UNSEEN])
WRONG_BEFORE, WRONG = map(int, count_mistakes(ON_HALF.lines[-2:], DATA.X[UNSEEN], DATA.y[UNSEEN]))
ERROR = WRONG / int(UNSEEN.sum())


@dataclass(frozen=True)
class Tested(Pair, WithDrawing):
    tested: Switch = False  # whether half of the images are held out

    def scene(self) -> Scene:
        return Scene(self.digits, holdout=HALF if self.tested else 0, split_seed=SPLIT_SEED)

    def test_control(self) -> Control:
        return Control("tested", _("Keep half for testing"), self.tested)


def learning_show(state: Tested, focus: Focus) -> Show:
    trained = PLA.train(state.scene())
    data, run = trained.data, trained.run
    show = run_show(trained, replace(focus, extra_bytes=step_bytes(data.dimension)))
    steps = show.window
    shown = ImageRun(data, run, steps)
    headline = Updates(shown).headline()
    assert headline
    lines = [curve(100 * run.mistakes / len(data.y), steps, "accent", _("Training error"))]
    if data.test:
        tests = 100 * trained.test_mistakes(np.arange(run.updates + 1)) / len(data.test[1])
        lines.append(curve(tests, steps, "amber", _("Test error")))
    ending = _("After {count} updates, every training image is classified rightly.").format(count=run.updates)
    show = replace(
        show,
        story=[headline],
        readouts=show.readouts[1:] if data.test else show.readouts[:2],
        curves=[curves(_("Error (%)"), _("updates"), lines)],
        verdict=Verdict(ending, True) if run.ending is Ending.CONVERGED else show.verdict,
        controls=[*state.digit_controls(), state.test_control()],
        opens_at=0,
        result=None,
        dense=False,
    )
    return as_images(show, shown)


def next_show(state: Tested, focus: Focus) -> Show:
    """A mistake, and apart from it the update that it leads to."""
    show = learning_show(state, focus)
    update = show.main_panel.layers[0]
    assert update.strip
    before, image, _now = update.strip.images
    mistake = images.strip("mistake", [replace(before, title="w"), replace(image, sign="")], until="update")
    return replace(show, panels=[images.panel(mistake, update)])


def unseen_show(state: Tested, _focus: Focus) -> Show:
    trained = PLA.train(state.scene())
    shown = ImageRun(trained.data, trained.run, np.array([trained.run.answer]))
    return Show([images.panel(shown.still_wrong(small=False)[-1])], caption=shown.credit)


def facts() -> Facts:
    run = pla(DATA.X, DATA.y)
    halves = {"seen": (~UNSEEN).sum(), "unseen": UNSEEN.sum(), "wrong": WRONG, "earlier": WRONG_BEFORE}
    whole = {"count": len(DATA.y), "more": run.updates - SEEN_SINGLY, "score": run.scores_before[1]}
    return whole | halves | {"share": round(100 * ERROR, 1)}


CARDS: list[Card[Any]] = [
    Card("first", learning_show, Tested(), shows="update story", steps=(0, 1)),
    Card(
        "second",
        next_show,
        Tested(),
        shows="mistake",
        reveals="update",
        question=Choice("add subtract replace", "subtract"),
        steps=(2, 2),
    ),
    Card(
        "run",
        learning_show,
        Tested(),
        shows="update wrong",
        reveals="curves",
        question=Choice("yes no", "yes", prediction=True),
        steps=(SEEN_SINGLY, BUDGET),
    ),
    Card(
        "unseen",
        learning_show,
        Tested(tested=True),
        shows="update unseen",
        reveals="curves",
        question=Choice("none few half", "few", prediction=True),
    ),
    Card(
        "error",
        unseen_show,
        Tested(tested=True),
        question=Numbers(
            [N_("Test error")],
            ERROR,
            {"all": WRONG / len(UNSEEN), "seen": WRONG / np.count_nonzero(~UNSEEN), "percent": 100 * ERROR},
        ),
    ),
]
