"""What is known of any run on images, at the steps of a window."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lab.learners.readouts import KnowsMistakes
from lab.locale import _
from lab.resources import jobs
from lab.state import presets
from lab.state.scene import TrainingData
from lab.views import images
from lab.views.show import Image, Layer, Moving, Text, cases, say
from lab.views.spaces.answers import Answer
from simulator import LinearRun, Run, progress
from simulator.arrays import Floats, Ints
from simulator.images import SAMPLE, ink_levels
from simulator.mistakes import SCORES_AT_ONCE

MOST_SHOWN = 14  # of the images that are wrong
LONGEST_NAME = 16
HARDLY = 0.2  # A pixel hardly varies if its spread is under this share of the largest.


@dataclass(frozen=True, eq=False)
class ImageRun:
    data: TrainingData
    run: Run
    steps: Ints  # the run's, for each row of the window
    answer: Answer | None = None  # its names, if the answer is not the w that the updates change

    @cached_property
    def levels(self) -> tuple[float, float]:
        return ink_levels(self.data.points.X)

    @property
    def values_name(self) -> str:
        """What the learner's features are called, unless they are simply amounts of ink."""
        if self.data.scaler:
            return _("its standardised pixels")
        return _("its pixels' values") if self.levels[0] else ""

    @cached_property
    def names(self) -> dict[str, str]:
        """What the classes are called within a sentence."""
        red, green = (
            map(_in_a_sentence, self.data.points.classes) if self.data.points.classes else (_("red"), _("green"))
        )
        return {"red": red, "green": green}

    @property
    def credit(self) -> str:
        return _(presets.DIGITS_CREDIT) if presets.goes_by_name(self.data.scene.points) else ""

    @cached_property
    def answers(self) -> Ints:
        return self.run.answers(self.steps)

    @cached_property
    def lines(self) -> Floats | None:
        """(*w, b) of the answer, if it has one weight for each pixel."""
        return self.run.lines[self.answers] if isinstance(self.run, LinearRun) else None

    def scores(self, x: Floats) -> Floats:
        """The answer's score for one image."""
        return self.run.scores_at(self.answers, self.data.to_training_units(x[None]))[:, 0]

    def wrong(self, Z: Floats, y: Floats) -> tuple[Ints, Ints]:
        """How many of these images, in the training's units, the answer gets wrong, and the first few of them."""
        distinct, place = np.unique(self.answers, return_inverse=True)
        jobs.defer_if_heavy(len(distinct) * Z.size)
        counts, rows = [], []
        for block in progress.reporting(
            np.array_split(distinct, -(-len(distinct) // max(1, SCORES_AT_ONCE // len(y))))
        ):
            if Z is self.data.X and isinstance(self.run, KnowsMistakes):
                wrong = self.run.wrong(block, np.arange(len(y)))
            else:
                wrong = self.data.scene.on_line.is_wrong(self.run.scores_at(block, Z), y)
            counts.append(wrong.sum(axis=1))
            rows.append(images.first_rows(wrong, MOST_SHOWN))
        return np.concatenate(counts)[place], np.concatenate(rows)[place]

    def full_colour(self, *weights: Floats) -> Floats:
        """The largest weight of a pixel that varies. One that is nearly always blank may get any weight at all."""
        spreads = self.data.X[:SAMPLE].std(axis=0)
        return images.largest(*(each[:, spreads >= HARDLY * spreads.max()] for each in weights))

    def answer_image(self, title: Text | str, **more: Any) -> Image:
        assert self.lines is not None
        weights = self.lines[:, :-1]
        return images.weights(weights, title, self.full_colour(weights), glides=True, **more)

    def scale_notes(self) -> list[Text]:
        """Said at the steps where a weight is far beyond the full colour."""
        if self.lines is None:
            return []
        weights = self.lines[:, :-1]
        is_beyond = images.largest(weights) > 2 * self.full_colour(weights)
        words = _("A few pixels that are nearly always blank have far larger weights than their colour shows.")
        return [cases((is_beyond, words), style="note")] if is_beyond.any() else []

    def still_wrong(self, small: bool = True) -> list[Layer]:
        """The training images that the answer gets wrong, and the test images."""
        data = self.data
        sets = [("wrong", data.X, data.y, _("Training images that are wrong: {count} of {all}"))]
        if data.test:
            sets.append(("unseen", *data.test, _("Test images that are wrong: {count} of {all}")))
        return [self.wrong_strip(*each, small=small) for each in sets]

    def wrong_strip(self, name: str, Z: Floats, y: Floats, heading: str, small: bool = True) -> Layer:
        counts, rows = self.wrong(Z, y)
        rows = rows[:, : max(1, counts.max())]
        frames = np.where(rows < 0, 0, y[rows]).astype(np.intp)
        shown = images.picked(self.data.to_original_units(Z), rows, self.levels, frames)
        words = say(heading, count=Moving(counts), all=len(y))
        return images.strip(name, shown, words, small)


def _in_a_sentence(name: str) -> str:
    if name == "8":
        return _("an 8")
    template = _("a {name}") if name in set("012345679") else _("“{name}”")
    return template.format(name=name[:LONGEST_NAME])
