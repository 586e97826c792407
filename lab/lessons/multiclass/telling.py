"""A run of the multiclass perceptron in words and numbers."""

import re

import numpy as np

from lab.files.tables import as_csv, class_cell, digits
from lab.learners.perceptron_runs import budget_of, most_updates
from lab.lessons.multiclass.pictures import confusion_counts, confusion_title, corrected_rows, has_own_scale
from lab.lessons.multiclass.training import TrainedClasses
from lab.locale import _
from lab.views.curves import curve, curves
from lab.views.readouts import counter, measure
from lab.views.sentences import join_sentences
from lab.views.show import Grid, Moving, Panel, Pseudocode, Readout, Text, Verdict, cases, say
from lab.views.style import feature_names
from simulator import Ending
from simulator.arrays import Floats, Ints
from simulator.features import is_badly_scaled
from simulator.mistakes import line_scores

IN_ARITHMETIC, IN_TABLE = 3, 4  # the most features whose vectors are written out


def _update_names(names: list[str], trained: TrainedClasses, steps: Ints) -> dict[str, Moving]:
    both = {"own": trained.run.raised, "rival": trained.run.lowered}
    return {key: Moving([names[place] for place in np.append(0, each)[steps]]) for key, each in both.items()}


def story(trained: TrainedClasses, steps: Ints) -> list[Text]:
    data, run, started = trained.data, trained.run, steps > 0
    earlier, each = np.maximum(steps - 1, 0), np.arange(len(steps))
    names = _update_names([name[:24] for name in trained.names], trained, steps)
    own, rival, picked = (np.append(0, some)[steps] for some in (run.raised, run.lowered, run.picked))
    before, after, x = run.lines_at(earlier), run.lines_at(steps), data.X[picked]
    scores = np.array([line_scores(lines, row[None])[:, 0] for lines, row in zip(before, x, strict=True)])
    behind, ahead = scores[each, own], scores[each, rival]
    mistake = cases(
        (~started, _("At the start every score is 0. A tie goes to the first class, {first}.")),
        (
            np.isclose(behind, ahead, 1e-12, 0),
            _("Point {point} is of class {own}, but a tie at {ahead} goes to {rival}."),
        ),
        (True, _("Point {point} is of class {own}, which scores {behind}, but {rival} wins with {ahead}.")),
        first=trained.names[0][:24],
        point=Moving(corrected_rows(trained, steps) + 1),
        behind=Moving(behind),
        ahead=Moving(ahead),
        **names,
    )
    if data.dimension > IN_ARITHMETIC:
        words = _("So the w of {own} rises, and that of {rival} falls.")
        return [mistake, cases((started, words), style="late", **names)]
    sums = [
        cases(
            (
                started,
                _("{name}: (w, b) ← {sum}").format(name=f"{{{key}}}", sum=f"{{old}} {sign} {{x}} = {{new}}"),
            ),
            style="sum late",
            old=Moving(before[each, rows]),
            x=Moving(np.column_stack([x, np.ones(len(x))])),
            new=Moving(after[each, rows]),
            **names,
        )
        for key, rows, sign in (("own", own, "+"), ("rival", rival, "−"))
    ]
    return [mistake, *sums]


def _error(label: str, wrong: Ints, total: int) -> Readout:
    share = Moving((100 * wrong / total).round(1))
    return Readout(label, say("{share}% ({wrong}/{all})", "late long", share=share, wrong=Moving(wrong), all=total))


def readouts(trained: TrainedClasses, steps: Ints) -> list[Readout]:
    data, run = trained.data, trained.run
    update = counter(_("Update"), steps, run.updates)
    if not data.unseen:
        return [update, measure(_("Mistakes now"), run.mistakes[steps])]
    return [
        update,
        _error(_("Training error"), run.mistakes[steps], len(data.labels)),
        _error(_("Test error"), trained.test_mistakes[steps], len(data.unseen[1])),
    ]


def mistake_curves(trained: TrainedClasses, steps: Ints) -> Panel:
    data, run = trained.data, trained.run
    if not data.unseen:
        return curves(_("Mistakes"), _("updates"), [curve(run.mistakes, steps)])
    training = curve(100 * run.mistakes / len(data.labels), steps, label=_("Training error"))
    test = curve(100 * trained.test_mistakes / len(data.unseen[1]), steps, "amber", _("Test error"))
    return curves(_("Error (%)"), _("updates"), [training, test])


def plain_names(trained: TrainedClasses) -> list[str]:
    """For a step table. It goes into spreadsheets, Markdown and LaTeX, where a name's signs could act."""
    return [
        name if re.fullmatch(r"-?[\d.]+|\w[\w .-]{0,39}", name) else _("class {name}").format(name=place + 1)
        for place, name in zip(trained.run.classes, trained.names, strict=True)
    ]


def line_columns(trained: TrainedClasses, lines: Floats) -> list[Readout]:
    heading = _("standardised {name}") if trained.data.scaler else "{name}"
    return [
        measure(f"{name}: {heading.format(name=part)}", values)
        for row, name in enumerate(plain_names(trained))
        for part, values in (("w", lines[:, row, :-1]), ("b", lines[:, row, -1]))
    ]


def table(trained: TrainedClasses, steps: Ints) -> list[Readout]:
    data, run, started = trained.data, trained.run, steps > 0
    names = _update_names(plain_names(trained), trained, steps)
    columns = [
        measure(_("Update"), steps),
        Readout(_("Point corrected"), cases((started, "{point}"), point=Moving(corrected_rows(trained, steps) + 1))),
        Readout(_("Rises"), cases((started, "{own}"), own=names["own"])),
        Readout(_("Falls"), cases((started, "{rival}"), rival=names["rival"])),
    ]
    if data.dimension <= IN_TABLE:
        columns += line_columns(trained, run.lines_at(steps))
    columns.append(measure(_("Mistakes"), run.mistakes[steps]))
    if data.unseen:
        columns.append(measure(_("Test error"), trained.test_mistakes[steps] / len(data.unseen[1])))
    return columns


def pseudocode(trained: TrainedClasses, steps: Ints) -> Pseudocode:
    lines = [
        _("Start with w = 0 and b = 0 for every class."),
        _("Find a mistake: a point x for which a wrong class wins."),
        _("Add (x, 1) to the true class's (w, b), and subtract it from the winner's."),
        _("Go back to step 2. When no mistake is left, stop."),
    ]
    lit = np.where(steps[:, None] > 0, (2, 3, 3), 1)
    lit[steps == trained.run.updates, 2] = 4
    return Pseudocode(lines, Moving(lit))


def verdict(trained: TrainedClasses) -> Verdict:
    data, run = trained.data, trained.run
    if run.ending is Ending.CONVERGED:
        return Verdict(_("Done: at every training point, its own class wins."), True)
    why = {
        Ending.OUT_OF_BUDGET: _("A longer run would end with none."),
        Ending.INSEPARABLE: _("No weights get every point right."),
        Ending.UNDECIDED: _("The data is too large to check whether all could be right."),
    }[run.ending]
    left = _("The budget is spent. Mistakes left: {count:,}.").format(count=run.mistakes[-1])
    if not data.scaler and is_badly_scaled(data.X) and not has_own_scale(data.points):
        text = _("Mistakes left: {count:,}. The features' scales slow it down.").format(count=run.mistakes[-1])
        return Verdict(text, False, _("Standardise the features"), {"standardize": True})
    text = join_sentences([left, why])
    more = min(10 * max(run.updates, 100), most_updates(len(data.labels), data.dimension))
    if run.ending is Ending.OUT_OF_BUDGET and not data.scene.passes and more > budget_of(data):
        return Verdict(text, False, _("Allow {count:,} updates").format(count=more), {"budget": more})
    return Verdict(text, False)


def confusion_grid(trained: TrainedClasses) -> Grid:
    names, (counts,) = confusion_counts(trained, np.array([trained.run.updates]))
    names = [name[:24] for name in names]
    head = [_("Truly"), *(_("called “{name}”").format(name=name) for name in names)]
    rows = [[name, *map(str, row)] for name, row in zip(names, counts, strict=True)]
    return Grid(confusion_title(trained.data), head, rows)


def weights_csv(trained: TrainedClasses) -> str:
    lines = trained.in_original_units(trained.run.last_lines)
    body = ([class_cell(name), *map(digits, line)] for name, line in zip(trained.names, lines, strict=True))
    return "".join(as_csv([_("class"), *feature_names(trained.data.points), "b"], body))
