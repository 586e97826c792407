"""What a student's function did on one case, on the board."""

from dataclasses import replace

import numpy as np

from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Layer, Moving, Panel, Readout, Show, cases, say
from lab.views.spaces import Picture, panels, points_alone, step_bytes
from lab.writing.records import ABOUT_THE_PROGRAM, Tried
from simulator.arrays import Bools, Floats, Ints
from simulator.coding import Case, Result, Slip, Step
from simulator.coding.judging import legal_line, path_of
from simulator.conventions import Convention
from simulator.mistakes import count_mistakes, line_scores


def points_of(case: Case) -> Points:
    return Points(case.X, case.y, Box() if Box().contains(case.X).all() else Box.fitted(case.X), locked=True)


def no_case(points: Points) -> Show:
    """It has the playback controls, so that the plane does not move when a run comes or goes."""
    bare = ("red", "green", "numbers")  # Points that cannot be edited come with the key of a line.
    kept = [
        replace(panel, layers=[each for each in panel.layers if each.name in bare]) for panel in points_alone(points)
    ]
    return Show(kept)


def case_show(step: Step, case: Case, rules: Convention, points: Points, tried: Tried | None, focus: Focus) -> Show:
    """Before a run it shows what the function will be given."""
    data, result = TrainingData(Scene(points)), tried.result if tried else Result()
    if step is Step.PREDICT:
        return Show(_on_given_line(data, case, *_predicted(case, result)), still=True)
    if step is Step.MISTAKE:
        found = [] if result.row is None else [marks.spotlight(_only(data, [result.row]), _("your answer"))]
        rings = [marks.mistakes(_wrong(data, rules, case.line[None]), _("mistakes"))] if tried else []
        return Show(_on_given_line(data, case, [*found, *rings], []), still=True)
    if step is Step.UPDATE and result.line is None:
        given = marks.spotlight(_only(data, [int(case.wrong(rules).argmax())]), _("the mistake to correct"))
        return Show(_on_given_line(data, case, [given], []))
    if not tried or (result.slip in ABOUT_THE_PROGRAM and not result.picks and not result.illegal):
        return no_case(points)
    return _run_show(step, data, case, rules, result, focus)


def _on_given_line(data: TrainingData, case: Case, own: list[marks.Mark], layers: list[Layer]) -> list[Panel]:
    return panels(data, Picture(case.line[None], case.line[None], own, in_front=layers))


def _predicted(case: Case, result: Result) -> tuple[list[marks.Mark], list[Layer]]:
    if not any(result.labels):
        return [], []
    points = Points(case.X[: len(result.labels)], case.y[: len(result.labels)])
    tags = plane.tags(points, [{1: "<b>+1</b>", -1: "<b>−1</b>"}.get(label, "?") for label in result.labels], "violet")
    tags = replace(tags, plotly=tags.plotly | {"textposition": "bottom center"})
    layer = Layer("labels", _("your labels"), [tags], "bar violet")
    if result.row is None:
        return [], [layer]
    return [marks.spotlight(np.arange(len(case.y))[None] == result.row, _("labelled wrongly"))], [layer]


def _run_show(step: Step, data: TrainingData, case: Case, rules: Convention, result: Result, focus: Focus) -> Show:
    path, legal = path_of(case, rules, result), len(result.picks)
    last = len(path) - 1
    steps = focus.window(last, step_bytes(data))
    lines = path[steps]
    about = -1 if result.row is None else result.row
    corrected = np.r_[-1, result.picks, about, np.full(len(result.illegal), -1)].astype(int)[steps]
    has_a_line = lines.any(axis=1) | (steps > 0) | (last == 0)
    own = [
        marks.spotlight(_only(data, corrected), _("being corrected")),
        marks.mistakes(_wrong(data, rules, lines) & has_a_line[:, None], _("mistakes")),
    ]
    beside = []
    if result.illegal and (should := legal_line(case, rules, result)) is not None:
        beside.append(_other_line(data, should, steps == legal + 1, _("after a legal update"), "legal", "amber"))
    if result.line and (step is Step.POCKET or result.slip == Slip.NOT_THE_LAST):
        beside.append(_other_line(data, np.array(result.line), steps == last, _("you returned"), "pocket", "violet"))
    if result.slip == Slip.NOT_THE_BEST:
        best = path[count_mistakes(path, case.X, case.y, rules.on_line).argmin()]
        beside.append(_other_line(data, best, steps == last, _("the best on the way"), "best", "amber"))
    picture = Picture(path, lines, own, before=path[np.maximum(steps - 1, 0)], behind=beside)
    (panel,) = panels(data, picture)
    layers = [replace(each, label=_("your line")) if each.name == "line" else each for each in panel.layers]
    mistakes = count_mistakes(lines, case.X, case.y, rules.on_line)
    line = say("w\u00a0=\u00a0{w}, b\u00a0=\u00a0{b}", "late", w=Moving(lines[:, :-1]), b=Moving(lines[:, -1]))
    return Show(
        [replace(panel, layers=layers)],
        steps=last,
        window=steps,
        opens_at=legal + 1 if result.illegal else last if result.slip else 0,
        ending=result.slip or "ok",
        readouts=[
            counter(_("Update"), steps, last),
            measure(_("Mistakes now"), mistakes),
            Readout(_("your line"), line),
        ],
        table=lambda at: _table(path, result, at),
    )


def _only(data: TrainingData, rows: Ints | list[int]) -> Bools:
    return np.asarray(np.array(rows)[:, None] == data.drawn)


def _wrong(data: TrainingData, rules: Convention, lines: Floats) -> Bools:
    return rules.on_line.is_wrong(line_scores(lines, data.X), data.y)


def _other_line(data: TrainingData, line: Floats, when: Bools, label: str, name: str, colour: str) -> Layer:
    layer = plane.line(Lines(when[:, None] * line, data.points.view), label, name, colour, 8)
    return replace(layer, traces=[replace(trace, glides=False) for trace in layer.traces])


def _table(path: Floats, result: Result, steps: Ints) -> list[Readout]:
    picked = np.r_[-1, result.picks, np.full(len(result.illegal), -1)][steps]
    corrected = cases(
        (picked >= 0, "{point}"), (steps == len(result.picks) + 1, _("not legal")), point=Moving(picked + 1)
    )
    return [
        measure(_("Update"), steps),
        Readout(_("Point corrected"), corrected),
        measure("w", path[steps, :-1]),
        measure("b", path[steps, -1]),
    ]
