"""An update as a sum of images: w before, plus or minus the mistaken image, is w now."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from lab.learners.images.run import ImageRun
from lab.locale import _
from lab.views import images
from lab.views.show import Image, Layer, Moving, Text, cases, say
from simulator import LinearRun, Order, Run
from simulator.arrays import Bools, Floats, Ints
from simulator.images import multiples
from simulator.mistakes import line_scores
from simulator.visits import ByVisit

KEPT_SHOWN = 4


@dataclass(frozen=True, eq=False)
class Updates:
    shown: ImageRun

    @property
    def path(self) -> Run:
        """The run that makes the updates. An average follows another, and so does a run that goes by visits."""
        run = self.shown.run
        return run.moving if isinstance(run, ByVisit) else getattr(run, "path", run)

    @property
    def corrects_mistakes(self) -> bool:
        return hasattr(self.path, "picked")

    @cached_property
    def made(self) -> Ints:
        """How many updates have been made before each step, and how many after it."""
        run, steps = self.shown.run, np.array([np.maximum(self.shown.steps - 1, 0), self.shown.steps])
        return run.visits.steps[steps] if isinstance(run, ByVisit) else steps

    @cached_property
    def rows(self) -> Ints:
        """The training row that each step looks at; −1 at the start and for a batch."""
        run = self.shown.run
        rows = run.visits.rows if isinstance(run, ByVisit) else np.append(-1, getattr(self.path, "picked", ()))
        return np.asarray(rows[self.shown.steps], np.intp)

    @property
    def changed(self) -> Bools:
        return np.asarray(self.made[1] > self.made[0])

    @cached_property
    def lines(self) -> Floats:
        """Before each step, and after it."""
        assert isinstance(self.path, LinearRun)
        return self.path.lines[self.made]

    @cached_property
    def is_red(self) -> Bools:
        return self.shown.data.y[self.rows] > 0

    @cached_property
    def times(self) -> Floats:
        """How many times the image is added or subtracted: the learning rate, or MIRA's τ."""
        before, now = self.lines
        return np.abs(multiples((now - before)[:, :-1], self.shown.data.X[self.rows]))

    @property
    def is_whole(self) -> Bools:
        """Whether that is once."""
        return np.isclose(self.times, 1)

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
        if not isinstance(self.path, LinearRun):
            return self._kept()
        if shown.lines is None:
            return images.strip("update", self._sum(), _("There is no one w: every w along the way has a vote."))
        row = self._sum() if self.corrects_mistakes else [shown.answer_image("w")]
        if shown.answer:
            row.append(shown.answer_image(shown.answer.shape("w")))
        return images.strip("update", row, key(shown), until="score" if len(row) == 1 else "")  # That has w too.

    @property
    def drawing_title(self) -> str:
        """Where there is no w to multiply a drawing by, it says what scores it."""
        if self.shown.lines is not None:
            return _("your drawing")
        if isinstance(self.path, LinearRun):
            return _("your drawing, put to the vote")
        return _("your drawing, compared with each")

    def _kept(self) -> Layer:
        """A kernel's classifier is the images that it has corrected. This step's comes first, and then the latest."""
        data, picked = self.shown.data, np.asarray(getattr(self.path, "picked", ()))
        rows, alphas, counts = np.full((len(self.rows), KEPT_SHOWN), -1), [], []
        for shown, row, made in zip(rows, self.rows, self.made[1], strict=True):
            kept, ages = np.unique(picked[:made][::-1], return_index=True)
            latest = [*dict.fromkeys([row, *kept[ages.argsort()[:KEPT_SHOWN]]])][:KEPT_SHOWN]
            shown[: len(latest)] = latest
            alphas.append((picked[:made, None] == shown).sum(axis=0))
            counts.append(len(kept))
        has_one, numbers = rows >= 0, data.rows[rows]
        frames = np.where(has_one, data.y[rows], 0).astype(np.intp)
        row_of_images = images.picked(data.points.X, np.where(has_one, numbers, -1), self.shown.levels, frames)
        titles = [
            cases(
                (has, _("image {image}, α\u00a0=\u00a0{alpha}")),
                (True, _("no image yet")),
                image=Moving(number),
                alpha=Moving(alpha),
            )
            for has, number, alpha in zip(has_one.T, numbers.T + 1, np.transpose(alphas), strict=True)
        ]
        heading = say(
            _("In place of w, it keeps images that it got wrong: {count} so far."), count=Moving(np.array(counts))
        )
        titled = [replace(image, title=title) for image, title in zip(row_of_images, titles, strict=True)]
        return images.strip("update", titled, heading)

    def _example(self, **more: Any) -> Image:
        data, has_one = self.shown.data, self.rows >= 0
        title = cases((has_one, _("image {image}, {truth}")), (True, _("no image yet")), **self.words)
        rows = np.where(has_one, data.rows[self.rows], -1)[:, None]
        frames = np.where(has_one, data.y[self.rows], 0).astype(np.intp)[:, None]
        return images.picked(data.points.X, rows, self.shown.levels, frames, title=title, timing="lead", **more)[0]

    def _sum(self) -> list[Image]:
        data, (before, now) = self.shown.data, (lines[:, :-1] for lines in self.lines)
        full, is_batch = self.shown.full_colour(before, now), self.changed & (self.rows < 0)
        sign = cases(((self.rows >= 0) & ~self.is_red, "−"), (True, "+"))
        times = {"times": Moving(self.times), **self.words}
        is_scaled = (self.rows >= 0) & ~self.is_whole
        if self.shown.values_name or is_batch.any():
            what = self.shown.values_name or _("its pixels' values")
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
        """Nothing, if the steps are not about single images."""
        if not self.corrects_mistakes:
            return None
        return cases(
            ((self.rows < 0) & ~self.changed, _("No image has been looked at yet.")),
            (self.rows < 0, _("All the mistaken images change w at once.")),
            (~self.changed, _("Image {image} is {truth}, and is classified rightly, so there is no update.")),
            *(self._corrections() if isinstance(self.path, LinearRun) else []),
            (True, _("Image {image} is {truth} but was not called so, and is corrected.")),
            **self.words,
        )

    def _corrections(self) -> list[tuple[Bools, str]]:
        examples = zip(self.lines[0], self.shown.data.X[self.rows, None], strict=True)
        is_tie = np.concatenate([line_scores(line, x) for line, x in examples]) == 0
        mistakes = [
            (is_tie, _("Image {image} is {truth} but scored 0")),
            (~is_tie, _("Image {image} is {truth} but was taken for {other}")),
        ]
        remedies = [
            (self.is_red & self.is_whole, _("{mistake}, so it is added to w.")),
            (self.is_whole, _("{mistake}, so it is subtracted from w.")),
            (self.is_red, _("{mistake}, so a multiple of it is added to w.")),
            (~self.is_red, _("{mistake}, so a multiple of it is subtracted from w.")),
        ]
        return [(found & fits, remedy.format(mistake=words)) for found, words in mistakes for fits, remedy in remedies]


def key(shown: ImageRun) -> str:
    if not shown.data.points.classes:
        return _("Red weights are positive, and green ones negative.")
    return _("Red pixels vote for {red}, and green ones for {green}.").format(**shown.names)
