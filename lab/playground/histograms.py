"""An experiment's histograms and summaries."""

from dataclasses import replace

import numpy as np

from lab.files.tables import as_csv, digits
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number
from lab.playground.experiment import COLUMNS, Experiment
from lab.playground.single import missing_class
from lab.state.settings import Algorithm
from lab.views.show import Control, Focus, Grid, Layer, Panel, Show, Trace, say
from lab.views.style import axis, stroke
from pages.frame.session import Visit
from simulator import Order
from simulator.arrays import Floats
from simulator.experiments import histogram, summary

RUNS = [10, 20, 50, 100, 200, 500, 1000, 2000]
SIZES = [5, 10, 20, 50, 100, 200, 500, 1000]
SLICE_SECONDS = 0.3  # Between slices the visitor's own changes get a turn.


def experiment_show(visit: Visit, _focus: Focus) -> Show:
    scene = visit.scene
    fresh = 10 * bool(scene.points.example) if scene.settings.fresh_size < 0 else scene.settings.fresh_size
    settings = replace(scene.settings, algorithm=Algorithm.PLA, fresh_size=fresh)
    scene = replace(scene, settings=settings)
    if not fresh and not scene.points.both_classes:
        raise Refusal(missing_class(scene.points))
    experiment = visit.remembered("experiment", scene, lambda: Experiment(scene))
    experiment.advance(SLICE_SECONDS)

    converged = experiment.column("converged") > 0
    updates = np.where(converged, experiment.column("updates"), np.nan)
    kind = _("True error") if fresh else _("Test error") if experiment.data.test else _("Training error")
    errors = [("PLA", "pla_error", "accent"), (_("Pocket"), "pocket_error", "amber")]
    errors += [(_("Max-margin"), "max_margin_error", "violet")] if fresh else []
    measures = {_("Updates, if converged"): updates} | {
        _("{kind}: {name}").format(kind=kind, name=name): experiment.column(key) for name, key, _c in errors
    }
    rows = []
    for name, values in measures.items():
        mean, error, median, runs = summary(values)
        rows.append([name, f"{number(mean, 3)} ± {number(error, 2)}" if runs else "—", number(median, 3), str(runs)])

    order = {
        Order.RANDOM: _("random"),
        Order.SHUFFLED: _("shuffled"),
        Order.CYCLIC: _("cyclic"),
        Order.FIRST: _("first"),
        Order.BATCH: _("batch"),
    }
    story = [
        say(
            _("Every run converged within the budget of {budget}.")
            if converged.all()
            else _("Runs that hit the budget of {budget}: {count}. They count in the errors, but not in the updates."),
            budget=settings.budget,
            count=int((~converged).sum()),
        ),
        say(
            _("The order is {order}. Settings has the order, the budget and the seed."),
            "note",
            order=order[experiment.order],
        ),
    ]
    if fresh:
        better = experiment.column("max_margin_error") < experiment.column("pla_error")
        story.insert(1, say(_("Max-margin beat PLA in {share}% of the runs."), share=round(100 * better.mean(), 1)))
    sources = Control(
        "fresh_size", "", fresh, "choice", [0, fresh or 10], [_("Random orders of my points"), _("Fresh samples")]
    )
    sizes = [Control("fresh_size", _("Number of points"), fresh, "slider", SIZES)] if fresh else []
    done = len(experiment.rows)
    return Show(
        [
            _histograms(_("updates until PLA converged"), [("", "accent", updates)], whole=True),
            _histograms(kind, [(name, colour, experiment.column(key)) for name, key, colour in errors], whole=False),
        ],
        ending="finished" if experiment.finished else "",
        grid=Grid(_("Experiment"), ["", _("Mean ± standard error"), _("Median"), _("Runs")], rows),
        story=story,
        controls=[
            sources,
            *sizes,
            Control("runs", _("Runs"), settings.runs, "slider", RUNS),
            Control("progress", _("Runs done"), done / settings.runs, "progress"),
            Control("results.csv", _("Download CSV"), kind="download"),
        ],
        hint=_("Runs done: {done:,} of {runs:,}").format(done=done, runs=settings.runs),
        notice=_("Stopped after {done:,} runs, at the limit of work. Lower the budget.").format(done=done)
        if experiment.finished and done < settings.runs
        else "",
        downloads={
            "results.csv": (
                _("Every run, as CSV"),
                lambda: as_csv(list(COLUMNS), (map(digits, row) for row in experiment.rows)),
            )
        },
        points=scene.points,
        unfinished=not experiment.finished,
        still=True,
        folded=True,
    )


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
