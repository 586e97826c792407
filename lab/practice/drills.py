"""A set of exercises on the board. The set is in the scene, so a link shares it; the answers stay with the visitor."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from lab.learners.measures import fact, out_of
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import listed, typed_numbers, vector
from lab.practice import wording, worksheet
from lab.state.box import Box
from lab.state.scene import Points
from lab.state.settings import Settings
from lab.views import marks, plane, vectors
from lab.views.geometry import Lines
from lab.views.shapes import nearest
from lab.views.show import Control, Focus, Gesture, Grid, Layer, Show, Verdict, say
from pages.frame.session import Visit
from simulator import exercises
from simulator.exercises import Exercise, Kind, Slip

exercise_of = lru_cache(maxsize=512)(exercises.exercise)
BY_CLICKING = (Kind.MISTAKE, Kind.SUPPORT)


@dataclass
class Attempt:
    typed: list[str] = field(default_factory=list)
    marked: tuple[bool, Slip | None] | None = None


def _current(visit: Visit) -> tuple[int, Exercise, Attempt]:
    """The exercise on show, with its place in the set from 0."""
    settings = visit.scene.settings
    attempts: dict[int, Attempt] = visit.remembered("attempts", settings.set_seed, dict)
    place = min(settings.question, settings.set_size) - 1
    return place, exercise_of(place, settings.set_seed), attempts.setdefault(place, Attempt())


def _score(settings: Settings) -> list[int]:
    kept = settings.score if settings.scored_set == settings.set_seed else ()
    return [*kept, *[0] * (settings.set_size - len(kept))]


def _hand_in(visit: Visit, given: list[float]) -> None:
    """Marking shows the answer, so only the first try scores."""
    (place, exercise, attempt), score = _current(visit), _score(visit.scene.settings)
    attempt.marked = exercise.mark(given)
    score[place] = score[place] or (1 if attempt.marked[0] else -1)
    visit.set(score=score, scored_set=visit.scene.settings.set_seed)


def drill(visit: Visit, _focus: Focus) -> Show:
    (place, exercise, attempt), settings = _current(visit), visit.scene.settings
    points, blanks = Points(exercise.X, exercise.y, locked=True), wording.blanks(exercise)
    story, verdict = [say("{text}", text=wording.question(exercise))], None
    if attempt.marked:
        right, slip = attempt.marked
        verdict = Verdict(
            _("Right.") if right else _("Not quite. {slip}").format(slip=wording.slip_words(slip) if slip else ""),
            right,
        )
        chosen = _numbers(attempt)[:1] if exercise.kind is Kind.MISTAKE and not right else []
        lines = [*(wording.scoring(exercise, int(point) - 1) for point in chosen), *wording.worked(exercise)]
        story += [say("{text}", "sum", text=line) for line in lines]
    score = _score(settings)[: settings.set_size]
    first_try = {1: _("right"), -1: _("wrong"), 0: "—"}[score[place]]
    return Show(
        [plane.plane(points, _layers(points, exercise, attempt))],
        readouts=[
            out_of(_("Exercise"), place + 1, settings.set_size),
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
            Control(
                f"answer {settings.set_seed} {place}",
                _("Check"),
                attempt.typed or [""] * len(blanks),
                "answer",
                names=blanks,
            ),
            Control("previous", _("Previous"), kind="button"),
            Control("next", _("Next"), kind="button"),
        ],
        hint=_hint(exercise, score),
        picking=exercise.kind in BY_CLICKING,
        points=points,
        downloads={
            "worksheet.html": (_("Worksheet"), lambda: _printed(settings, key=False)),
            "answer-key.html": (_("Answer key"), lambda: _printed(settings, key=True)),
        },
        on_points=False,
        still=True,
    )


def _hint(exercise: Exercise, score: list[int]) -> str:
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


def _printed(settings: Settings, key: bool) -> str:
    whole_set = [exercise_of(place, settings.set_seed) for place in range(settings.set_size)]
    return worksheet.page(whole_set, settings.set_seed, key)


def _layers(points: Points, exercise: Exercise, attempt: Attempt) -> list[Layer]:
    """Until the answer is in, the picture must not give it away."""
    lines, rows = Lines(exercise.line[None], Box()), np.arange(len(points.y))[None]
    behind, rings = [], []
    if attempt.marked or exercise.kind not in (Kind.SUPPORT, Kind.POCKET):
        behind = [plane.line(lines, _("line")), *plane.normal(lines, points.X)]
    if exercise.kind in BY_CLICKING:
        rings.append(marks.spotlight(np.isin(rows + 1, _numbers(attempt)), _("your choice")))
    if attempt.marked:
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


def _numbers(attempt: Attempt) -> list[float]:
    return typed_numbers(", ".join(attempt.typed))


def respond(visit: Visit, gesture: Gesture) -> None:
    (place, exercise, attempt), settings = _current(visit), visit.scene.settings
    if gesture.name in ("previous", "next"):
        visit.set(question=(place + (1 if gesture.name == "next" else -1)) % settings.set_size + 1)
    elif gesture.name == "pick" and (row := nearest(exercise.X, gesture.spot, Box())) is not None:
        chosen = {row + 1.0} ^ (set(_numbers(attempt)) if exercise.kind is Kind.SUPPORT else set())
        attempt.typed = [", ".join(f"{point:g}" for point in sorted(chosen))]
        attempt.marked = None
        if exercise.kind is Kind.MISTAKE:
            _hand_in(visit, [row + 1])
    elif gesture.name.startswith("answer"):
        attempt.marked = None
        given = _understood(exercise, gesture.words)
        attempt.typed = list(gesture.words)
        _hand_in(visit, given)


def _understood(exercise: Exercise, words: Sequence[str]) -> list[float]:
    """What cannot be read is not marked wrong."""
    if not all(word.strip() for word in words):
        raise Refusal(_("Fill in every blank first."))
    if exercise.kind in BY_CLICKING:
        given = typed_numbers(", ".join(words))
        if not given or not set(given) <= set(range(1, len(exercise.y) + 1)):
            raise Refusal(_("Name points from 1 to {count}, with commas between them.").format(count=len(exercise.y)))
        return given
    with suppress(Refusal):
        # A blank holds one number, so a comma in it is a decimal comma.
        each = [typed_numbers(re.sub("[,，]", ".", word)) for word in words]
        if all(len(numbers) == 1 for numbers in each):
            return [number for (number,) in each]
    raise Refusal(_("Each blank takes one number, such as −2, 1.4 or 7/5."))
