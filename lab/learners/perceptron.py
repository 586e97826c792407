"""PLA on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from lab import limits
from lab.learners.learner import DATA_SETTINGS, Learner, Trained, solving_cost, training_data
from lab.learners.readouts import (
    active_lines,
    answer_words,
    drawn_mistakes,
    error_columns,
    errors,
    line_columns,
    with_units,
)
from lab.learners.updates import aside, headline, narration, picked_rows
from lab.limits import Refusal
from lab.locale import N_, _, ngettext
from lab.numerals import join_list, number
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.curves import curve, curves
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Guide, Moving, Panel, Pseudocode, Readout, Show, Verdict, cases, say
from lab.views.spaces import Picture, panels, step_bytes
from simulator import BadPick, Ending, OnLine, Order, PerceptronRun, pla, training
from simulator.arrays import Bools, Ints
from simulator.exact import denoised_scores
from simulator.perceptron import perceptron_steps

P = TypeVar("P", bound=PerceptronRun)
SETTINGS = (
    *("start", "picks", "order", "seed", "on_line", "rate", "through_origin", "x0", "exact", "budget", "passes"),
    *DATA_SETTINGS,
)
MOST_PASSES_LISTED = 12
COST_OF_AN_UPDATE = 10_000  # An update of any size takes about as long as this many multiplications.


def train(scene: Scene) -> Trained[PerceptronRun]:
    data = training_data(scene)
    return Trained(PLA, data, *run_with_picks(pla, data))


def run_with_picks(algorithm: Callable[..., P], data: TrainingData) -> tuple[P, int]:
    """The run of `pla` or `pocket`, and how many of the scene's picks it could use."""
    scene = data.scene
    check_work(data)
    convention = replace(scene.convention, budget=budget_of(data))

    def make() -> tuple[P, int]:
        def attempt(picks: list[int]) -> P:
            run = algorithm(data.X, data.y, **vars(convention), seed=scene.seed, picks=picks, effort=0)
            return replace(run, ending=why_unfinished(data)) if run.ending is Ending.UNDECIDED else run

        # A point that is held out, or is not there, gets a row that can be no mistake.
        places = {int(row) + 1: place for place, row in enumerate(data.rows)} if scene.picks else {}
        picks = [places.get(point, len(data.y)) for point in scene.picks]
        try:
            return attempt(picks), len(picks)
        except BadPick as bad:
            # An edit can turn a chosen mistake into a correct point. The picks before it still hold.
            return attempt(picks[: bad.position]), bad.position

    key = algorithm, data.key, convention, scene.seed, scene.picks
    return remembered(key, make, cost=budget_of(data) * (data.points.X.size + COST_OF_AN_UPDATE))


def why_unfinished(data: TrainingData) -> Ending:
    """The check can take longer than the run, and its answer holds for every order, budget and learner."""
    bias = not data.scene.through_origin
    key = training.why_unfinished, data.key, bias
    return remembered(key, lambda: training.why_unfinished(data.X, data.y, bias), solving_cost(data.points))


def most_updates(rows: int, features: int) -> int:
    return min(limits.UPDATES, limits.WORK // (rows * features), limits.PATH // features)


def budget_of(data: TrainingData) -> int:
    """The most updates. A limit on passes replaces the default budget."""
    scene = data.scene
    if scene.passes and scene.budget is None:
        return min(scene.passes * len(data.y), most_updates(*data.X.shape))
    return scene.budget_without_passes


def check_work(data: TrainingData) -> None:
    scene, rows, features = data.scene, len(data.y), data.points.dimension
    if budget_of(data) > (most := most_updates(rows, features)):
        message = _("On {rows:,} points with {features:,} features, the limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, features=features, most=most))
    check_convention(scene, features)


def check_convention(scene: Scene, features: int) -> None:
    if scene.passes and scene.order not in (Order.CYCLIC, Order.SHUFFLED):
        raise Refusal(_("Only the cyclic and shuffled orders make passes. Choose one, or empty the budget of passes."))
    if not scene.x0:
        raise Refusal(_("x₀ cannot be 0. To leave b out, let the line pass through the origin."))
    if scene.start and len(scene.start) != features + 1:
        message = _("The starting line needs {count} numbers: one weight for each feature, and then b.")
        raise Refusal(message.format(count=features + 1))
    if scene.start and scene.start[-1] and scene.through_origin:
        raise Refusal(_("A line through the origin has b = 0, so the starting line under Settings must end in 0."))


def show(trained: Trained[PerceptronRun], focus: Focus) -> Show:
    data, run = trained.data, trained.run
    steps = focus.window(run.updates, step_bytes(data))
    own = [
        measure(_("Mistakes now"), run.mistakes[steps], _("points it gets wrong")),
        measure(_("Loss now"), run.losses[steps], _("how badly wrong")),
    ]
    return Show(
        panels=panels(data, picture(data, run, steps)),
        steps=run.updates,
        window=steps,
        ending=run.ending,
        readouts=[
            update_counter(run, steps),
            *(errors(data, run.lines[steps], run.mistakes[steps]) if data.test else own),
        ],
        curves=[*loss_curves(run, steps), mistakes_curve(run, steps)],
        story=[*narration(data, run, steps), aside(data, run, steps)],
        verdict=verdict(trained),
        table=partial(table, data, run),
        footnote=footnote(data.scene),
        notice=unused_picks(trained),
    )


def guide(trained: Trained[PerceptronRun], steps: Ints) -> Guide:
    flat = trained.data.points.dimension == 2
    conclusion = {
        Ending.CONVERGED: _("Every point is now on its own side, so PLA stops."),
        Ending.INSEPARABLE: _("PLA never settles, because no line through the origin gets every point right.")
        if trained.data.scene.through_origin
        else _("PLA never settles, because no line gets every point right."),
    }.get(trained.ending, _("PLA has used up its budget of updates, and still makes mistakes."))
    return Guide(
        _("Can one straight line separate red from green?") if flat else _("Can one linear rule separate the classes?"),
        _("Press Play, and the perceptron learning algorithm (PLA) will look for it, fixing one mistake at a time."),
        headline(trained.data, trained.run, steps),
        conclusion,
    )


def picture(data: TrainingData, run: PerceptronRun, steps: Ints) -> Picture:
    rings = [correction_mark(data, run, steps), marks.mistakes(drawn_mistakes(data, run, steps), _("mistakes"))]
    return Picture(run.lines, run.lines[steps], rings, before=run.lines[np.maximum(steps - 1, 0)])


def correction_mark(data: TrainingData, run: PerceptronRun, steps: Ints) -> marks.Mark:
    picked = picked_rows(data, run, steps)
    chosen: Bools = picked[:, None] == data.drawn
    if (batches := (picked < 0) & (steps > 0)).any():
        chosen[batches] = drawn_mistakes(data, run, steps[batches] - 1)
    return marks.spotlight(chosen, _("being corrected"))


def update_counter(run: PerceptronRun, steps: Ints) -> Readout:
    return counter(_("Update"), steps, run.updates)


def loss_curves(run: PerceptronRun, steps: Ints) -> list[Panel]:
    return [
        curves(_("Loss"), _("updates"), [curve(run.losses, steps)]),
        curves(_("Distance sum"), _("updates"), [curve(run.distance_sums, steps)]),
    ]


def mistakes_curve(run: PerceptronRun, steps: Ints) -> Panel:
    return curves(_("Mistakes"), _("updates"), [curve(run.mistakes, steps)])


def table(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    counts = [measure(_("Mistakes"), run.mistakes[steps]), measure(with_units(data, _("Loss")), run.losses[steps])]
    return [*book_columns(data, run, steps), *counts, *error_columns(data, run.lines[steps])]


def book_columns(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    """The columns of Li Hang's table 2.1."""
    picked = picked_rows(data, run, steps)
    corrected = cases(
        (picked >= 0, "{point}"),
        (steps > 0, _("all {count}")),
        point=Moving(picked + 1),
        count=Moving(run.mistakes[steps - 1]),
    )
    batch = data.scene.order is Order.BATCH
    columns = [
        measure(_("Update"), steps),
        Readout(_("Points corrected") if batch else _("Point corrected"), corrected),
        *line_columns(data, run, steps),
    ]
    if data.scene.passes:
        columns.insert(1, measure(_("Pass"), np.searchsorted(np.cumsum([0, *run.updates_per_pass]), steps)))
    if data.scene.x0 != 1 and not data.scene.through_origin:
        columns.append(measure("w₀", run.biases[steps] / data.scene.x0 + 0.0))
    if data.points.dimension <= 2 and not data.scaler:
        columns.append(Readout("w·x + b", say("{line:linear}", line=Moving(run.lines[steps]))))
    return columns


def pseudocode(data: TrainingData, run: PerceptronRun, steps: Ints) -> Pseudocode:
    lines = [*first_lines(data.scene), _("Go back to step 2. When no mistake is left, stop.")]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 3), 4))


def first_lines(scene: Scene) -> list[str]:
    """The start, the test and the update, under these settings."""
    rate = "" if scene.rate == 1 else "η·"
    each = "Σ " if scene.order is Order.BATCH else ""
    score, zero, update = "w·x", "w = 0", f"w ← w + {rate}{each}y·x"
    if not scene.through_origin:
        constant = "" if scene.x0 == 1 else "·x₀²"
        score, zero, update = "w·x + b", "w = 0, b = 0", f"{update},\u2002b ← b + {rate}{each}y{constant}"
    test = f"y({score}) ≤ 0" if scene.on_line is OnLine.MISTAKE else f"sign({score}) ≠ y"
    find = _("Find all the mistakes: the points with {test}.") if each else _("Find a mistake: a point with {test}.")
    return [
        _("Start with the given line.") if scene.start else _("Start with {zero}.").format(zero=zero),
        find.format(test=test),
        _("Update: {update}.").format(update=update),
    ]


def footnote(scene: Scene) -> str:
    if scene.x0 != 1:
        text = _("Each row shows the state after its update. The constant feature is x₀ = {x0}, and b = x₀·w₀.")
        return text.format(x0=number(scene.x0))
    return _(
        "Each row shows the state after its update. In Lin's notation x₀ = 1 and w₀ = b = −threshold, "
        "so his weight vector is (b, w)."
    )


def unused_picks(trained: Trained[Any]) -> str:
    picks, used = trained.data.scene.picks, trained.picks_used
    notice = _("Update {update} has no mistake numbered {point} to correct, so your picks from there on are not used.")
    return notice.format(update=used + 1, point=picks[used]) if used < len(picks) else ""


def verdict(trained: Trained[PerceptronRun]) -> Verdict:
    text = ending_text(trained)
    if trained.ending is Ending.CONVERGED:
        return Verdict(text, good=True)
    if trained.data.scene.through_origin:
        return Verdict(text, False, _("Bring in b"), {"through_origin": False})
    if trained.ending is Ending.OUT_OF_BUDGET:
        return Verdict(text, False, _("Show that line"), {"algorithm": "max-margin", "C": 0})
    return pocket_offer(text, trained.data)


def pocket_offer(text: str, data: TrainingData) -> Verdict:
    """A verdict with a button that switches to pocket. The button also resets settings that pocket would refuse."""
    settings: dict[str, Any] = {"algorithm": "pocket"}
    try:
        check_work(data)
    except Refusal:
        settings |= {"start": (), "x0": 1, "budget": training.BUDGET, "passes": None}
    return Verdict(text, False, _("Try pocket"), settings)


def facts(trained: Trained[Any]) -> dict[str, Any]:
    return {"updates_per_pass": trained.run.updates_per_pass} if trained.data.scene.passes else {}


def ending_text(trained: Trained[Any]) -> str:
    text = _ending(trained) + _rounded_ties(trained)
    if not trained.data.scene.passes:
        return text
    passes = trained.run.updates_per_pass
    if trained.ending is not Ending.CONVERGED and trained.run.updates == most_updates(*trained.data.X.shape):
        limit = _(" That is the limit of updates on these points, and it came in pass {reached} of {passes}.")
        text += limit.format(reached=len(passes), passes=trained.data.scene.passes)
    counts = join_list([*map(str, passes)], MOST_PASSES_LISTED)
    return text + _(" Updates in each pass: {counts}.").format(counts=counts)


def _rounded_ties(trained: Trained[Any]) -> str:
    """A student who checks such a line by hand finds a mistake, and should be told why the run did not."""
    data, scene = trained.data, trained.data.scene
    if scene.exact or trained.ending is not Ending.CONVERGED:
        return ""
    tied = data.rows[scene.on_line.is_wrong(denoised_scores(trained.run.lines[-1], data.X), data.y)] + 1
    words = ngettext(
        " Point {points} lies on this line, and only rounding makes it right.",
        " Points {points} lie on this line, and only rounding makes them right.",
        len(tied),
    )
    return words.format(points=join_list([*map(str, tied)])) if len(tied) else ""


def _ending(trained: Trained[Any]) -> str:
    if trained.ending is Ending.INSEPARABLE and trained.data.scene.through_origin:
        ending = _("Stopped at update {count}. No line through the origin separates these points.")
        return ending.format(count=trained.run.updates)
    return {
        Ending.CONVERGED: ngettext(
            "Converged after {count} update, with no mistakes: {line}.",
            "Converged after {count} updates, with no mistakes: {line}.",
            trained.run.updates,
        ),
        Ending.OUT_OF_BUDGET: _(
            "Out of budget at update {count}. A separate check, not PLA, found that a separating line exists."
        ),
        Ending.INSEPARABLE: _(
            "Stopped at update {count}. A separate check, not PLA, proved that no line separates these points."
        ),
        Ending.UNDECIDED: _(
            "Out of budget at update {count}. The data is too large to check whether a separating line exists."
        ),
    }[trained.ending].format(count=trained.run.updates, line=answer_words(trained))


PLA: Learner[PerceptronRun] = Learner(
    name="pla",
    label=N_("PLA"),
    train=train,
    show=show,
    picture=picture,
    table=table,
    verdict=verdict,
    guide=guide,
    pseudocode=pseudocode,
    source=[perceptron_steps],
    facts=facts,
    is_perceptron=True,
    depends_on=SETTINGS,
)
