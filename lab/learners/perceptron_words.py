"""What is said of a run of PLA as a whole: its guide, its pseudocode and how it ends."""

from typing import Any

from lab.learners.learner import Trained
from lab.learners.perceptron_runs import most_updates
from lab.learners.readouts import (
    active_lines,
)
from lab.learners.updates import headline
from lab.locale import _, ngettext
from lab.numerals import join_list, number
from lab.state.scene import Scene, TrainingData
from lab.views.show import Guide, Pseudocode, Verdict
from simulator import Ending, OnLine, Order, PerceptronRun
from simulator.arrays import Ints
from simulator.exact import denoised_scores

MOST_PASSES_LISTED = 12


def guide(trained: Trained[PerceptronRun], steps: Ints) -> Guide:
    flat = trained.data.points.dimension == 2 or trained.is_curved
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
    start = _("Start with the given line.") if scene.start else _("Start with {zero}.").format(zero=zero)
    return [
        _("Start with the least-squares line.") if scene.least_squares_start else start,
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


def verdict(trained: Trained[Any], name: str = "PLA") -> Verdict:
    text = ending_text(trained, name)
    if trained.ending is Ending.CONVERGED:
        return Verdict(text, good=True)
    if trained.data.scene.through_origin:
        return Verdict(text, False, _("Bring in b"), {"through_origin": False})
    if trained.ending is Ending.OUT_OF_BUDGET:
        return Verdict(text, False, _("Show that line"), {"algorithm": "max-margin", "C": 0})
    return pocket_offer(text)


def pocket_offer(text: str) -> Verdict:
    return Verdict(text, False, _("Try pocket"), {"algorithm": "pocket"})


def ending_text(trained: Trained[Any], name: str = "PLA") -> str:
    text = _ending(trained, name) + _rounded_ties(trained)
    if not (trained.data.scene.passes and isinstance(trained.run, PerceptronRun)):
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


def _ending(trained: Trained[Any], name: str) -> str:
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
            "Out of budget at update {count}. A separate check, not {name}, found that a separating line exists."
        ),
        Ending.INSEPARABLE: _(
            "Stopped at update {count}. A separate check, not {name}, proved that no line separates these points."
        ),
        Ending.UNDECIDED: _(
            "Out of budget at update {count}. The data is too large to check whether a separating line exists."
        ),
    }[trained.ending].format(count=trained.run.updates, line=trained.answer_words, name=name)
