"""The picture of one exercise of a set."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lab.activities.attempts import Attempt
from lab.activities.cards import with_answer
from lab.locale import _
from lab.numerals import join_list, number
from lab.practice import worksheet
from lab.practice.recipes import Item
from lab.practice.sets import PracticeSet
from lab.questions import RIGHT, Given
from lab.views import marks, plane, vectors
from lab.views.geometry import Lines
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Grid, Layer, Show, say
from simulator.exercises import WITH_A_LINE, Kind


def drill(state: PracticeSet, focus: Focus) -> Show:
    score = state.marks()
    downloads = {"worksheet.html": (_("Worksheet"), lambda: worksheet.page(state, key=False))}
    if state.has_key:
        downloads["answer-key.html"] = _("Answer key"), lambda: worksheet.page(state, key=True)
    story = [say("{text}", text=_summary(score))] if all(score) and focus.solved else []
    if state.is_code(state.place):  # Its question brings the picture.
        points = state.recipe.coding_step(state.plan[state.place]).points
        return Show([], story=story, points=points, downloads=downloads)
    item = state.item
    points = item.points
    table = Grid(
        _("Points"),
        [_("Point"), *(str(row + 1) for row in range(len(points.y)))],
        [
            ["x⁽¹⁾", *map(number, points.X[:, 0])],
            ["x⁽²⁾", *map(number, points.X[:, 1])],
            ["y", *("+1" if label > 0 else "−1" for label in points.y)],
        ],
    )
    return Show(
        [plane.plane(points, _layers(item, focus.solved or bool(item.reason)))],
        readouts=[
            out_of(_("Exercise"), state.place + 1, state.count),
            fact(_("Your first try"), {1: _("right"), -1: _("not right"), 0: "—"}[score[state.place]]),
            fact(_("Right at the first try"), score.count(1)),
        ],
        grid=None if item.reason else table,
        story=story,
        points=points,
        downloads=downloads,
        still=True,
    )


def answer_show(state: PracticeSet, place: int, given: Given) -> Show:
    """For a teacher: the exercise solved, with a student's answer drawn in it."""
    show = replace(drill(replace(state, card=place + 1), Focus(solved=True)), readouts=[], story=[], downloads={})
    if not (item := state.recipe.item(place)).reason:
        label = _("given line") if item.exercise.kind in WITH_A_LINE else _("right line")
        layers = [replace(each, label=label) if each.name == "line" else each for each in show.main_panel.layers]
        show = replace(show, panels=[replace(show.main_panel, layers=layers)])
    return with_answer(show, state.question_at(place), Attempt(given, RIGHT))


def _summary(score: Sequence[int]) -> str:
    if missed := [str(place) for place, mark in enumerate(score, 1) if mark < 0]:
        return _("The set is done. Look again at: {places}.").format(places=join_list(missed, 12, _(", ")))
    return _("The set is done, and all of it was right at the first try.")


def _layers(item: Item, solved: bool) -> list[Layer]:
    """Until the answer is in, the picture must not give it away."""
    exercise, points = item.exercise, item.points
    lines, behind, rings = Lines(exercise.line[None], points.view), [], []
    if solved or exercise.kind in WITH_A_LINE:
        behind = [plane.line(lines, _("line")), *plane.normal(lines, points.X)]
    if solved:
        behind.insert(0, plane.sides(lines))
        if exercise.kind is Kind.SUPPORT:
            behind.insert(1, plane.street(lines.lines, points.view))
            rings.append(marks.support(np.isin(np.arange(len(points.y))[None] + 1, exercise.right[0])))
        elif exercise.kind in (Kind.DISTANCE, Kind.MARGIN):
            nearest = points.X[[exercise.row]]
            behind.append(vectors.perpendiculars(exercise.line, nearest, "drops", _("perpendicular"), "violet", 5))
        else:
            rings.append(marks.mistakes(exercise.wrong(exercise.line)[None], _("mistakes")))
    return [
        *behind,
        *plane.numbers(points),
        *(mark.layer(plane.places(points.X)) for mark in [*rings, *marks.classes(points, points.y)]),
    ]
