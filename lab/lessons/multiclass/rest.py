"""One against the rest: a PLA for each class, beside the multiclass perceptron."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, ClassVar

import numpy as np

from lab import limits
from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_classes import opens_with
from lab.activities.words import Facts
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, budget_of
from lab.lessons.multiclass import pictures, regions
from lab.lessons.multiclass.playing import Classes, illustrated, run_show
from lab.lessons.multiclass.rule import POINTS
from lab.lessons.multiclass.telling import line_columns
from lab.lessons.multiclass.training import ClassData, TrainedClasses, train
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import join_list
from lab.questions import Choice
from lab.resources.cache import remembered
from lab.state.classes import LABELS, colour_of, three_clouds, three_stripes
from lab.state.parameters import BUDGETS, OneOf, OrNone
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.controls import among
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.sentences import join_sentences
from lab.views.show import Focus, Grid, Layer, Moving, Panel, Readout, Show, Trace, Verdict, say
from lab.views.style import stroke
from simulator import Ending
from simulator.arrays import Bools, Floats, Ints
from simulator.relatives.multiclass import RestRun, one_against_rest, sole_claims, winners

RULES = {"claims": sole_claims, "largest": winners}
BUDGET = 100


@dataclass(frozen=True)
class AgainstTheRest(Classes):
    EXAMPLE: ClassVar[str] = "Three stripes"
    PLANE_ONLY: ClassVar[bool] = True

    points: Points = opens_with(three_stripes)  # noqa: RUF009
    budget: Annotated[int | None, OrNone(BUDGETS)] = BUDGET
    rule: Annotated[str, OneOf([*RULES, "together"])] = "claims"


def _train(data: ClassData) -> RestRun:
    scene, count = data.scene, len(np.unique(data.labels))

    def make() -> RestRun:
        return one_against_rest(data.X, data.labels, scene.order, budget_of(data), scene.seed, scene.passes)

    return remembered(
        (one_against_rest, data.run_key), make, count * budget_of(data) * (data.X.size + COST_OF_AN_UPDATE)
    )


def _wrong(run: RestRun, rule: str, steps: Ints, X: Floats, y: Ints) -> Bools:
    # No class has the label −1, which is the answer where there is no one claim.
    return np.asarray(np.append(run.classes, -1)[RULES[rule](run.lines_at(steps), X)] != y)


def _mistakes(data: ClassData, run: RestRun, rule: str, steps: Ints) -> Ints:
    blocks = np.array_split(steps, min(len(steps), 1 + len(steps) * len(data.labels) // 200_000))
    return np.concatenate([_wrong(run, rule, some, data.X, data.labels).sum(axis=1) for some in blocks])


def _picture(together: TrainedClasses, run: RestRun, rule: str, steps: Ints) -> Panel:
    data, view = together.data, together.data.points.view
    lines = together.in_original_units(run.lines_at(steps))
    if rule == "claims":
        alone, nobody, several = regions.claimed(lines, view)
        behind = [
            pictures.region_layer(alone, run.classes, edged=False),
            Layer("nobody", _("nobody claims"), [pictures.pieces(nobody, "unclaimed")], "area faint"),
            Layer("several", _("several claim"), [pictures.pieces(several, "contested")], "area amber"),
        ]
    else:
        behind = [pictures.region_layer(regions.largest_score(lines, view), run.classes)]
    for row, place in enumerate(run.classes):
        own, colour = Lines(lines[:, row], view), colour_of(place)
        look = stroke(colour, 4) if rule == "claims" else stroke(colour, 2, "dash")
        trace = Trace(plane.corners(own.line()) | look)
        behind.append(Layer(f"line{place + 1}", "", [trace], f"line {colour}"))
    wrong = _wrong(run, rule, steps, data.to_training_units(data.points.X), data.classes) & ~data.is_test
    return pictures.plane_of(data, behind, [marks.mistakes(wrong, _("mistakes"))])


def _table(together: TrainedClasses, run: RestRun, rule: str, steps: Ints) -> list[Readout]:
    columns = line_columns(together, run.lines_at(steps))
    return [measure(_("Update"), steps), *columns, measure(_("Mistakes"), _mistakes(together.data, run, rule, steps))]


def _verdict(names: list[str], run: RestRun) -> Verdict:
    def of_those(words: str, *endings: Ending) -> list[str]:
        those = [name for name, own in zip(names, run.runs, strict=True) if own.ending in endings]
        return [words.format(names=join_list(those))] if those else []

    hopeless = _("No line separates these from the rest: {names}.")
    unfinished = _("The budget ran out before these had their lines: {names}.")
    faults = of_those(hopeless, Ending.INSEPARABLE) + of_those(unfinished, Ending.OUT_OF_BUDGET, Ending.UNDECIDED)
    return Verdict(
        join_sentences(faults) or _("Done: each class has a line that separates it from the rest."), not faults
    )


def compared(data: ClassData, rule: str, focus: Focus) -> Show:
    if data.points.dimension != 2 or len(data.classes) > limits.DRAWN_POINTS or len(data.class_names) > len(LABELS):
        message = _("This needs two features, at most five classes and at most 5,000 points. Undo brings yours back.")
        raise Refusal(message)
    together, run = train(data), _train(data)
    names = {"claims": _("One claim"), "largest": _("Largest score"), "together": _("Trained together")}
    ends = [*(_mistakes(data, run, each, np.array([run.updates]))[0] for each in RULES), together.run.mistakes[-1]]
    grid = Grid(_("Mistakes at the end"), ["", *names.values()], [[_("Mistakes at the end"), *map(str, ends)]])
    controls = [among("rule", "", rule, "choice", names)]
    if rule == "together":
        return replace(run_show(together, focus), controls=controls, grid=grid, curves=(), counting="together")
    count = len(run.classes)
    steps = focus.window(run.updates, 16 * (count + 6) * (count**2 + count) + count * len(data.classes))
    still_wrong = np.array([own.mistakes[np.minimum(steps, own.updates)] for own in run.runs])
    return Show(
        [_picture(together, run, rule, steps)],
        run.updates,
        steps,
        ending=next((own.ending for own in run.runs if own.ending is not Ending.CONVERGED), Ending.CONVERGED),
        readouts=[
            counter(_("Update"), steps, run.updates),
            measure(_("Mistakes now"), _mistakes(data, run, rule, steps)),
        ],
        story=[
            say(
                _("Each class runs a PLA of its own. Those that still make mistakes: {busy} of {count}."),
                busy=Moving(np.count_nonzero(still_wrong, axis=0)),
                count=count,
            )
        ],
        verdict=_verdict([name[:24] for name in together.names], run),
        controls=controls,
        grid=grid,
        title=_("One against the rest"),
        trained_on=len(data.labels),
        table=partial(_table, together, run, rule),
        dense=True,
    )


def rest_show(state: AgainstTheRest, focus: Focus) -> Show:
    return compared(state.data, state.rule, focus)


def clouds_show(rule: str, _state: Activity, focus: Focus) -> Show:
    return compared(illustrated(three_clouds(), budget=BUDGET), rule, focus)


def stripes_show(rule: str, _state: Activity, focus: Focus) -> Show:
    return compared(illustrated(three_stripes(), budget=BUDGET), rule, focus)


def facts() -> Facts:
    data = illustrated(three_stripes(), budget=BUDGET)
    run = _train(data)
    left = _mistakes(data, run, "largest", np.array([run.updates]))[0]
    return {"budget": BUDGET, "left": left, "updates": train(data).run.updates}


LINES, END = f"{POINTS} line1 line2 line3", (BUDGET, BUDGET)
CARDS: list[Card[Any]] = [
    Card("lines", partial(clouds_show, "claims"), shows=f"{LINES} regions mistakes verdict"),
    Card(
        "claims",
        partial(clouds_show, "claims"),
        shows=LINES,
        reveals="regions nobody several",
        question=Choice("yes no", "no", prediction=True),
        steps=END,
    ),
    Card(
        "largest",
        partial(clouds_show, "largest"),
        shows=f"{LINES} regions",
        question=Choice("red green blue nobody", "green"),
        steps=END,
    ),
    Card(
        "stripes",
        partial(stripes_show, "largest"),
        shows=POINTS,
        reveals="line1 line2 line3 regions mistakes",
        question=Choice("red green blue", "green"),
        steps=END,
    ),
    Card("together", partial(stripes_show, "together"), shows=f"{POINTS} regions weights mistakes spotlight verdict"),
]
