"""An activity whose points have any number of classes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Self

import numpy as np

from lab.activities import stored
from lab.activities.menus import MOST_IN_A_THUMBNAIL
from lab.activities.on_points import OnPoints
from lab.files.drafts import Draft
from lab.files.every_class import class_names, classes_of, classes_of_test, with_every_class
from lab.files.tables import as_csv, class_cell
from lab.limits import Refusal
from lab.locale import _
from lab.messages.actions import Action
from lab.messages.answers import Brush
from lab.state import classes
from lab.state.box import Box
from lab.state.classes import EXAMPLES, LABELS, Example, Letters, as_letters, from_letters
from lab.state.parameters import AnyText, HeldOut, ListOf, SplitSeed
from lab.state.points import Points
from lab.state.presets import display_name
from lab.views.controls import Menu, among, button, note
from lab.views.thumbnails import Frame, Outline, Thumbnail
from simulator.arrays import Floats, Ints, random_stream

LONGEST_NAME = 24


def opens_with(example: Callable[[], Example]) -> Any:
    """The default of `points`, beside an `EXAMPLE`."""
    return field(default_factory=lambda: example().points)


@dataclass(frozen=True)
class OnClasses(OnPoints):
    EXAMPLE: ClassVar[str] = "Three clouds"
    PLANE_ONLY: ClassVar[bool] = False  # whether it offers only data sets of two features

    points: Points = opens_with(classes.three_clouds)  # noqa: RUF009
    test: Points | None = None  # from a second file
    labels: Annotated[str, Letters()] = ""  # With none for these points, they are the example, or red and green.
    test_labels: Annotated[str, Letters()] = ""
    class_names: Annotated[tuple[str, ...], ListOf(AnyText())] = ()  # empty for the colours'
    holdout: HeldOut = 0.0
    split_seed: SplitSeed = 0

    @cached_property
    def _named(self) -> Example:
        if len(self.labels) == len(self.points.y):
            return Example(self.points, from_letters(self.labels), self.class_names)
        if self.on_example:
            return EXAMPLES[self.EXAMPLE]()
        return Example(self.points, (self.points.y < 0).astype(np.intp), self.points.classes)

    @property
    def classes(self) -> Ints:
        return self._named.classes

    @property
    def test_classes(self) -> Ints:
        y = self.test.y if self.test else np.empty(0)
        return from_letters(self.test_labels) if len(self.test_labels) == len(y) else (y < 0).astype(np.intp)

    @property
    def names(self) -> list[str]:
        """Of every class, even one that has no point yet."""
        names = [*map(display_name, self._named.names[: classes.MOST_CLASSES])] or [*map(_, classes.NAMES)]
        count = max(self.classes.max(initial=0), self.test_classes.max(initial=0)) + 1
        return [*names, *map(str, range(len(names) + 1, count + 1))]

    @property
    def editable(self) -> bool:
        return self.points.editable and len(self.names) <= len(LABELS)

    @property
    def rows(self) -> Floats:
        return np.column_stack([self.points.X, np.take(LABELS, self.classes, mode="clip")])

    def brushes(self) -> list[Brush]:
        return [
            Brush(
                label=label, name=name, swatch=classes.swatch_of(place), option=f"{classes.shape_of(place).sign} {name}"
            )
            for place, (label, name) in enumerate(
                zip(LABELS, [name[:LONGEST_NAME] for name in self.names], strict=False)
            )
        ]

    def apply(self, action: Action) -> Self:
        if action["kind"] == "dataset" and (name := str(action["values"].get("name"))) in EXAMPLES:
            return self.with_example(EXAMPLES[name]())
        if action["kind"] == "open":
            return self._opened(with_every_class(Draft().with_settings(**action["draft"])))
        return super().apply(action)

    def with_rows(self, rows: Floats) -> Self:
        places = (rows[:, 2:] == LABELS).argmax(axis=1)
        edited = super().with_rows(np.column_stack([rows[:, :2], places == 0]))
        return replace(edited, labels=as_letters(places), class_names=self._named.names)

    def with_pasted(self, text: str, at: int | None, label: int) -> Self:
        try:
            return super().with_pasted(text, at, label)
        except Refusal as refusal:
            raise Refusal(_("{reason} To paste rows of more classes, use Open file.").format(reason=refusal)) from None

    def with_points(self, points: Points) -> Self:
        return replace(self, points=points, test=None, labels="", test_labels="", class_names=(), holdout=0.0)

    def with_example(self, example: Example) -> Self:
        taken = self.with_points(example.points)
        if example is EXAMPLES[self.EXAMPLE]():
            return taken
        return replace(taken, labels=as_letters(example.classes), class_names=example.names)

    def _opened(self, draft: Draft) -> Self:
        (points, test), table, selection = stored.points_from(draft), draft.table, draft.selection
        names = class_names(table, selection.label)
        opened = self.with_example(Example(points, classes_of(draft.sample, table, selection.label, names), names))
        if draft.test_sample and draft.test_table:
            unseen = classes_of_test(draft.test_sample, draft.test_table, table, selection)
            return replace(opened, test=test, test_labels=as_letters(unseen))
        return (
            replace(opened, holdout=draft.holdout, split_seed=draft.split_seed) if draft.testing == "split" else opened
        )

    def menus(self) -> list[Menu]:
        chosen = next((name for name, made in EXAMPLES.items() if made().points.digest == self.points.digest), None)
        names = {
            name: _(name) for name, made in EXAMPLES.items() if made().points.dimension == 2 or not self.PLANE_ONLY
        }
        sets = among("name", _("Data sets"), chosen, "gallery", names, "dataset")
        warning = note(_("A data set replaces the points on the board. Undo brings yours back."))
        rows = [[button("open", _("Open file"), "open file")], [sets], [warning]]
        return [Menu(_("Data"), rows)]

    def points_csv(self) -> str:
        points, cells = self.points, [*map(class_cell, self.names)]
        head = [*map(display_name, points.features)] or [f"x{index + 1}" for index in range(points.dimension)]
        body = ([*map(repr, x.tolist()), cells[place]] for x, place in zip(points.X, self.classes, strict=True))
        return "".join(as_csv([*head, _("label")], body))


def class_outlines(frame: Frame, X: Floats, places: Ints, radius: float) -> list[Outline]:
    """Each class's points on a thumbnail: a circle, a triangle, a square, a diamond or a star."""
    outlines = [frame.dots(X[places == 0], "red", radius)]
    unit = radius * (frame.box.top - frame.box.bottom) / 100
    for place, (corners, turn) in enumerate([(3, 0), (4, 0.5), (4, 0), (10, 0)], 1):
        angles = 2 * np.pi * (np.append(np.arange(corners + 1), np.nan) + turn) / corners
        reach = 1.3 * unit * np.resize([1, 0.5] if corners == 10 else [1], len(angles))
        shapes = X[places == place, None] + reach[:, None] * np.column_stack([np.sin(angles), np.cos(angles)])
        colour = classes.colour_of(place)
        outlines.append(frame.path(shapes, f"{colour}-edge", colour, 0.6))
    return outlines


@cache
def example_thumbnails() -> dict[str, Thumbnail]:
    frame, thumbnails = Frame(Box(-0.62, 0.62, -0.62, 0.62)), {}
    for name, make in EXAMPLES.items():
        points, places, _names = make()
        rows = random_stream(0).permutation(len(places))[:MOST_IN_A_THUMBNAIL]
        X = points.X[rows, -2:]
        X = (X - (X.min(axis=0) + X.max(axis=0)) / 2) / np.ptp(X, axis=0)
        thumbnails[name] = frame.thumbnail(*class_outlines(frame, X, places[rows], 8 if len(X) < 8 else 5))
    return thumbnails
