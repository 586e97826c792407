"""An experiment's histograms and summaries."""

from dataclasses import replace

import numpy as np

from lab.files.tables import as_csv, digits
from lab.learners import perceptron
from lab.learners.curved_words import in_terms_of
from lab.learners.learner import DATA_SETTINGS
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number
from lab.playground.experiment import Experiment, Row
from lab.playground.settings import ONE_RUN, settings_menu
from lab.playground.state import Playground
from lab.views.changed_settings import active_settings, with_changed_settings
from lab.views.controls import Control, Tool, among, button
from lab.views.show import Focus, Grid, Layer, Panel, Show, Trace, say
from lab.views.style import axis, stroke
from simulator import Ending, Order
from simulator.analysis.experiments import Summary, histogram, summary
from simulator.arrays import Floats

RUNS = [10, 20, 50, 100, 200, 500, 1000, 2000]
SIZES = [5, 10, 20, 50, 100, 200, 500, 1000]
SLICE_SECONDS = 0.3  # Between slices other jobs and the visitor's own changes get a turn.


def experiment_tools(state: Playground) -> list[Tool]:
    return [state.file_and_data_menu(), settings_menu(state, [perceptron.PLA], [*ONE_RUN, "picks"])]


def experiment_show(state: Playground, _focus: Focus) -> Show:
    default_size = 10 if state.on_example else 0
    fresh = default_size if state.fresh_size < 0 else state.fresh_size
    # The story names the order, which is the experiment's own. The seed counts in every order.
    unused = {
        "order",
        "picks",
        *ONE_RUN,
        *(["start", "through_origin", *DATA_SETTINGS] if fresh else []),
    }
    as_run = replace(state, order=Order.RANDOM, through_origin=state.through_origin and not fresh)
    relevant = [name for name in active_settings(as_run, perceptron.PLA.settings_in(state)) if name not in unused]
    return with_changed_settings(_results(state, fresh), state, relevant)


def _results(state: Playground, fresh: int) -> Show:
    sources = {0: _("Random orders of my points"), fresh or 10: _("Fresh samples")}
    controls = [among("fresh_size", "", fresh, "choice", sources)]
    controls += [Control("fresh_size", _("Number of points"), fresh, "slider", SIZES)] if fresh else state.switches()
    experiment = Experiment(state, state.runs, fresh)
    try:
        experiment.resume(SLICE_SECONDS)
    except Refusal as refusal:
        return replace(state.prompt_show(str(refusal)), controls=controls)

    updates, cut_short = experiment.column("updates"), experiment.column("converged") == 0
    kind = _("True error") if fresh else _("Test error") if experiment.data.test else _("Training error")
    errors = [("PLA", "pla_error", "accent"), (_("Pocket"), "pocket_error", "amber")]
    errors += [(_("Max-margin"), "max_margin_error", "violet")] if fresh else []
    rows = [
        _row(_("{kind}: {name}").format(kind=kind, name=name), summary(experiment.column(key)))
        for name, key, _colour in errors
    ]
    panels = [_histograms(kind, [(name, colour, experiment.column(key)) for name, key, colour in errors], whole=False)]
    if not cut_short.all():
        title = _("updates; the last bar means “at least”") if cut_short.any() else _("updates until PLA converged")
        panels.insert(0, _histograms(title, [("", "accent", updates)], whole=True))
    if experiment.if_unfinished is not Ending.INSEPARABLE:
        rows.insert(0, _row(_("Updates to converge"), summary(updates, cut_short)))

    if state.passes:
        passes = np.array([len(row.updates_per_pass) for row in experiment.rows], float)
        rows.insert(0, _row(_("Passes made"), summary(passes)))

    order = {
        Order.RANDOM: _("random"),
        Order.SHUFFLED: _("shuffled"),
        Order.RESHUFFLED: _("reshuffled"),
        Order.CYCLIC: _("cyclic"),
        Order.FIRST: _("first"),
        Order.BATCH: _("batch"),
    }
    story = [
        say(_ending_text(experiment), budget=f"{experiment.budget:,}", count=int(cut_short.sum())),
        say(
            _("The order is {order}. Settings has the order, the budget and the seed."),
            "note",
            order=order[experiment.order],
        ),
    ]
    if fresh:
        better = experiment.column("max_margin_error") < experiment.column("pla_error")
        story.insert(1, say(_("Max-margin beat PLA in {share}% of the runs."), share=round(100 * better.mean(), 1)))
        if state.through_origin or state.start:
            story.append(say(_("Fresh samples always have a b, and start from zero."), "note"))
    done = len(experiment.rows)
    return Show(
        panels,
        ending="finished" if experiment.finished else "",
        grid=Grid(_("Experiment"), ["", _("Mean ± standard error"), _("Median"), _("Runs")], rows),
        story=story,
        controls=[
            *controls,
            Control("runs", _("Runs"), state.runs, "slider", RUNS),
            Control("progress", _("Runs done"), done / state.runs, "progress"),
            button("results.csv", _("Download CSV"), "download"),
        ],
        hint=_("Runs done: {done:,} of {runs:,}").format(done=done, runs=state.runs),
        notice=_(
            "Stopped after {done:,} runs, at the limit of work. For more runs, set a small budget under Settings."
        ).format(done=done)
        if experiment.finished and done < state.runs
        else "",
        downloads={
            "results.csv": (
                _("Every run, as CSV"),
                lambda: _every_run(experiment),
            )
        },
        points=state.points,
        unfinished=not experiment.finished,
        still=True,
        folded=True,
    )


def _row(name: str, stats: Summary) -> list[str]:
    mean = number(stats.mean, 3)
    spread = f"≥ {mean}" if stats.mean_is_floor else f"{mean} ± {number(stats.standard_error, 2)}"
    return [name, spread, ("≥ " if stats.median_is_floor else "") + number(stats.median, 3), str(stats.runs)]


def _ending_text(experiment: Experiment) -> str:
    if experiment.column("converged").all():
        return _("Every run went on until PLA converged.")
    if experiment.scene.passes:
        return _("Runs that had not converged within their budget of passes: {count}.")
    if experiment.if_unfinished is Ending.INSEPARABLE:
        words = _("No line separates these points, so every run stopped at the budget of {budget} updates.")
        return in_terms_of(experiment.data, words)
    return _("Runs that had not converged after {budget} updates: {count}. Each counts as at least that many.")


def _every_run(experiment: Experiment) -> str:
    experiment.resume(np.inf)
    count = len(Row._fields) if experiment.scene.passes else len(Row._fields) - 1
    rows = ([*map(digits, row[:-1]), " ".join(map(str, row.updates_per_pass))][:count] for row in experiment.rows)
    return "".join(as_csv(list(Row._fields[:count]), rows))


def _histograms(title: str, series: list[tuple[str, str, Floats]], whole: bool) -> Panel:
    """Outlines over shared bins, so that one does not hide another."""
    edges, counts = histogram([values for _name, _colour, values in series], whole)
    layers = []
    for place, ((name, colour, _values), heights) in enumerate(zip(series, counts, strict=True)):
        outline = {"x": np.repeat(edges, 2), "y": np.r_[0, np.repeat(heights, 2), 0], **stroke(colour, 5 - 1.5 * place)}
        fill = {"fill": "toself", "fillcolor": "@halo"} if place == 0 else {}
        layers.append(Layer(colour, name, [Trace(outline | fill)], f"line {colour}"))
    top = 1.1 * max(1, *(heights.max() for heights in counts))
    return Panel(
        "",
        {"xaxis": axis(title, range=[edges[0], edges[-1]]), "yaxis": axis(_("Runs"), range=[0, top])},
        layers,
        "figure",
    )
