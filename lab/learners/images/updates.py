"""An update as a sum of images: w before, plus or minus the mistaken image, is w now."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from lab.learners.images.run import ImageRun
from lab.locale import _
from lab.views import images
from lab.views.show import Image, Layer, Moving, Text, cases
from simulator import LinearRun, Order, Run
from simulator.arrays import Bools, Floats, Ints
from simulator.images import multiples
from simulator.mistakes import line_scores


@dataclass(frozen=True, eq=False)
class Updates:
    shown: ImageRun

    @property
    def path(self) -> Run:
        """The run that makes the updates. An average follows another."""
        return getattr(self.shown.run, "path", self.shown.run)

    @property
    def corrects_mistakes(self) -> bool:
        return hasattr(self.path, "picked")

    @cached_property
    def rows(self) -> Ints:
        """The training row that each step looks at; −1 at the start and for a batch."""
        return np.asarray(np.append(-1, getattr(self.path, "picked", ()))[self.shown.steps], np.intp)

    @cached_property
    def changed(self) -> Bools:
        return np.asarray(self.shown.steps > 0)

    @cached_property
    def lines(self) -> tuple[Floats, Floats]:
        """Before each step and after it."""
        assert isinstance(self.path, LinearRun)
        return self.path.lines[np.maximum(self.shown.steps - 1, 0)], self.path.lines[self.shown.steps]

    @cached_property
    def is_red(self) -> Bools:
        return self.shown.data.y[self.rows] > 0

    @cached_property
    def times(self) -> Floats:
        """How many times the image is added or subtracted: the learning rate, or MIRA's τ."""
        before, now = self.lines
        return np.abs(multiples((now - before)[:, :-1], self.shown.data.X[self.rows])).round(12)

    @cached_property
    def words(self) -> dict[str, Any]:
        red, green = self.shown.names.values()
        return {
            "image": Moving(self.shown.data.rows[self.rows] + 1),
            "truth": Moving([red if is_red else green for is_red in self.is_red]),
            "other": Moving([green if is_red else red for is_red in self.is_red]),
        }

    def strip(self) -> Layer:
        """With as much of the sum as is true of this run."""
        shown = self.shown
        if not self.corrects_mistakes:
            row = [] if shown.lines is None else [shown.answer_image("w")]
        elif shown.lines is None:
            row = [self._example()]
        else:
            row = self._sum()
        if shown.answer and shown.lines is not None:
            row.append(shown.answer_image(shown.answer.shape("w")))
        return images.strip("update", row, "" if shown.lines is None else key(shown))

    def _example(self, **more: Any) -> Image:
        data, has_one = self.shown.data, self.rows >= 0
        title = cases((has_one, _("image {image}, {truth}")), (True, _("no image yet")), **self.words)
        rows = np.where(has_one, data.rows[self.rows], -1)[:, None]
        frames = np.where(has_one, data.y[self.rows], 0).astype(np.intp)[:, None]
        return images.picked(data.points.X, rows, self.shown.levels, frames, title=title, timing="lead", **more)[0]

    def _sum(self) -> list[Image]:
        data, (before, now) = self.shown.data, (lines[:, :-1] for lines in self.lines)
        full, is_batch = images.largest(before, now), self.changed & (self.rows < 0)
        sign = cases(((self.rows >= 0) & ~self.is_red, "−"), (True, "+"))
        times = {"times": Moving(self.times), **self.words}
        is_scaled = (self.rows >= 0) & (self.times != 1)
        if data.scaler or is_batch.any() or self.shown.levels[0] != 0:  # What is added is then not the ink alone.
            what = _("its standardised pixels") if data.scaler else _("its pixels' values")
            title = cases(
                (is_batch, _("the sum of η·y·x over the mistakes")),
                (is_scaled, f"{{times}} × {what}"),
                (self.rows >= 0, what),
                **times,
            )
            added = np.where((self.rows >= 0) & ~self.is_red, -1, 1)[:, None] * (now - before)
            first = [self._example()] if data.scene.order is not Order.BATCH else []
            middle = images.weights(added, title, sign=sign, timing="lead")
        else:
            name = _("image {image}, {truth}")
            title = cases(
                (is_scaled, f"{{times}} × {name}"), (self.rows >= 0, name), (True, _("no image yet")), **times
            )
            first, middle = [], replace(self._example(sign=sign), title=title)
        return [
            *first,
            images.weights(before, _("w before"), full, timing="lead"),
            middle,
            images.weights(now, _("w now"), full, sign="=", timing="lead", glides=True),
        ]

    def headline(self) -> Text | None:
        """Nothing, if the learner's own says it better."""
        if not self.corrects_mistakes or self.shown.lines is None:
            return None
        examples = zip(self.lines[0], self.shown.data.X[self.rows, None], strict=True)
        scores = np.concatenate([line_scores(line, x) for line, x in examples])
        mistake = [
            (scores == 0, _("Image {image} is {truth} but scored 0")),
            (True, _("Image {image} is {truth} but was taken for {other}")),
        ]
        remedies = [
            (self.is_red & (self.times == 1), _("{mistake}, so it is added to w.")),
            (self.times == 1, _("{mistake}, so it is subtracted from w.")),
            (self.is_red, _("{mistake}, so {times} times the image is added to w.")),
            (True, _("{mistake}, so {times} times the image is subtracted from w.")),
        ]
        return cases(
            ((self.rows < 0) & ~self.changed, _("No image has been looked at yet.")),
            (self.rows < 0, _("All the mistaken images change w at once.")),
            (~self.changed, _("Image {image} is {truth}, and is classified rightly, so w stays as it is.")),
            *(
                (np.logical_and(found, fits), remedy.replace("{mistake}", words))
                for found, words in mistake
                for fits, remedy in remedies
            ),
            times=Moving(self.times),
            **self.words,
        )


def key(shown: ImageRun) -> str:
    if not shown.data.points.classes:
        return _("Red weights are positive, and green ones negative.")
    return _("Red pixels vote for {red}, and green ones for {green}.").format(**shown.names)
