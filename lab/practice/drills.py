"""One exercise of a set, on the board."""

from collections.abc import Sequence

import numpy as np

from lab.locale import _
from lab.numerals import listed, vector
from lab.practice import wording, worksheet
from lab.practice.sets import BY_CLICKING, PracticeSet, exercise_of
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane, vectors
from lab.views.controls import Control, button
from lab.views.geometry import Lines
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Grid, Layer, Show, Verdict, say
from simulator.exercises import Exercise, Kind


def drill(state: PracticeSet, _focus: Focus) -> Show:
    place, exercise = state.place, state.exercise
    points, blanks = Points(exercise.X, exercise.y, locked=True), wording.blanks(exercise)
    story, verdict = [say("{text}", text=wording.question(exercise))], None
    if marking := state.marking:
        right, slip = marking
        verdict = Verdict(
            _("Right.") if right else _("Not quite. {slip}").format(slip=wording.slip_words(slip) if slip else ""),
            right,
        )
        chosen = state.given[:1] if exercise.kind is Kind.MISTAKE and not right else []
        lines = [*(wording.scoring(exercise, int(point) - 1) for point in chosen), *wording.worked(exercise)]
        story += [say("{text}", "sum", text=line) for line in lines]
    score = state.score[: state.size]
    first_try = {1: _("right"), -1: _("wrong"), 0: "—"}[score[place]]
    typed = state.typed[place] or [""] * len(blanks)
    return Show(
        [plane.plane(points, _layers(points, state))],
        readouts=[
            out_of(_("Exercise"), place + 1, state.size),
            fact(_("Your first try"), first_try),
            fact(_("Right at the first try"), score.count(1)),
        ],
        grid=Grid(
            _("Points"),
            [_("Point"), *(str(row + 1) for row in range(len(points.y)))],
            [["x", *map(vector, points.X)], ["y", *("+1" if label > 0 else "−1" for label in points.y)]],
        ),
        story=story,
        verdict=verdict,
        controls=[
            Control(f"answer {place}", _("Check"), typed, "answer", names=blanks, does="gesture"),
            button("previous", _("Previous")),
            button("next", _("Next")),
        ],
        hint=_hint(exercise, score),
        picking=exercise.kind in BY_CLICKING,
        points=points,
        downloads={
            "worksheet.html": (_("Worksheet"), lambda: _printed(state, key=False)),
            "answer-key.html": (_("Answer key"), lambda: _printed(state, key=True)),
        },
        still=True,
    )


def _hint(exercise: Exercise, score: Sequence[int]) -> str:
    if all(score):
        missed = [str(place) for place, mark in enumerate(score, 1) if mark < 0]
        return (
            _("The set is done. Look again at: {places}.").format(places=listed(missed, 12))
            if missed
            else _("The set is done, and all of it was right at the first try.")
        )
    if exercise.kind in BY_CLICKING:
        return _("Click in the plane, or type the numbers of the points.")
    return _("Fractions and decimals are both fine.")


def _printed(state: PracticeSet, key: bool) -> str:
    whole_set = [exercise_of(place, state.set) for place in range(state.size)]
    return worksheet.page(whole_set, state.set, key)


def _layers(points: Points, state: PracticeSet) -> list[Layer]:
    """Until the answer is in, the picture must not give it away."""
    exercise, marked = state.exercise, state.marked[state.place]
    lines, rows = Lines(exercise.line[None], Box()), np.arange(len(points.y))[None]
    behind, rings = [], []
    if marked or exercise.kind not in (Kind.SUPPORT, Kind.POCKET):
        behind = [plane.line(lines, _("line")), *plane.normal(lines, points.X)]
    if exercise.kind in BY_CLICKING:
        rings.append(marks.spotlight(np.isin(rows + 1, state.given), _("your choice")))
    if marked:
        behind.insert(0, plane.sides(lines))
        if exercise.kind is Kind.SUPPORT:
            behind.insert(1, plane.street(exercise.line[None], Box()))
            rings.append(marks.support(np.isin(rows + 1, exercise.right[0])))
        elif exercise.kind in (Kind.DISTANCE, Kind.MARGIN):
            behind.append(
                vectors.perpendiculars(
                    exercise.line, points.X[[exercise.row]], "drops", _("perpendicular"), "violet", 5
                )
            )
        else:
            rings.append(marks.mistakes(exercise.scored.wrong[None], _("mistakes")))
    return [
        *behind,
        *plane.numbers(points),
        *(mark.layer(plane.places(points.X)) for mark in [*rings, *marks.classes(points, points.y)]),
    ]
