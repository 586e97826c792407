"""Any of the learners on the same points, side by side."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.learners import IN_VIEW, LEARNERS
from lab.learners.curved_words import in_terms_of
from lab.learners.learner import Learner, Trained, window
from lab.learners.readouts import with_units
from lab.limits import Refusal
from lab.locale import _
from lab.playground.settings import ONE_RUN, settings_menu, with_chips
from lab.playground.state import Playground
from lab.views.controls import Menu, Tool, among
from lab.views.readouts import counter, measure
from lab.views.sentences import join_sentences
from lab.views.show import Focus, Grid, Layer, Moving, Panel, Readout, Show, Text, Trace, cases, say
from lab.views.spaces import main_panel
from simulator.arrays import Ints
from simulator.features import least_margins

ABREAST = 4  # More pictures than this are small tiles.
TILE_SCALE = 0.5


def comparison_tools(state: Playground) -> list[Tool]:
    names = {name: _(learner.label) for name, learner in LEARNERS.items()}
    choice = among("compared", _("Compare these"), _chosen(state), "checks", names)
    settings = settings_menu(state, _compared(state), ONE_RUN)
    return [Menu(_("Algorithms"), [[choice]]), state.file_and_data_menu(), settings]


def _chosen(state: Playground) -> tuple[str, ...]:
    wanted = (*IN_VIEW, state.algorithm) if state.compared is None else state.compared
    return tuple(name for name in LEARNERS if name in wanted)


def _compared(state: Playground) -> list[Learner[Any]]:
    return [LEARNERS[name] for name in _chosen(state)]


def comparison_show(state: Playground, focus: Focus) -> Show:
    runs, notice = _train_each(state)
    first, total = next(iter(runs.values())), max(trained.run.updates for trained in runs.values())
    steps = window(focus, total, [*runs.values()])
    columns = {title: _columns(trained, steps) for title, trained in runs.items()}
    rows: list[list[str | Text]] = [
        [title, *(column.text for column in columns[title]), _ending(trained, steps)] for title, trained in runs.items()
    ]
    pictures = [replace(_picture(trained, steps, len(runs) > ABREAST), title=title) for title, trained in runs.items()]
    show = Show(
        _with_one_legend(pictures),
        steps=total,
        window=steps,
        milestones=np.unique(np.concatenate([*map(_milestones, runs.values())])).tolist(),
        ending=first.run.ending,
        readouts=[counter(_("Steps taken"), steps, total)],
        grid=Grid(_("Compare"), ["", *(column.label for column in next(iter(columns.values()))), _("Ending")], rows),
        table=lambda at: [
            measure(_("Steps taken"), at),
            *(
                replace(column, label=f"{title}: {column.label}")
                for title, trained in runs.items()
                for column in (columns[title] if at is steps else _columns(trained, at))[1:]
            ),
        ],
        controls=[
            *(control for each in runs.values() for control in each.learner.controls(each)),
            *state.switches(),
        ],
        trained_on=len(first.data.y),
        notice=notice,
        hint="" if first.data.test else _("For a test error, hold a share out under Settings."),
        folded=True,
    )
    return with_chips(show, state, _compared(state), ONE_RUN)


def _train_each(state: Playground) -> tuple[dict[str, Trained[Any]], str]:
    """The runs by their learners' names. One that is refused is left out, and the reason is given."""
    runs, refusals = {}, {}
    for learner in _compared(state):
        try:
            runs[_(learner.label)] = learner.train(state)
        except Refusal as refusal:
            refusals[_(learner.label)] = str(refusal)
    if not runs:
        raise Refusal(next(iter(refusals.values()), _("Choose what to compare, under Algorithms.")))
    left_out = (_("{name} is left out. {reason}").format(name=name, reason=why) for name, why in refusals.items())
    return runs, join_sentences([*left_out, *(each.notice for each in runs.values() if each.notice)])


def _picture(trained: Trained[Any], steps: Ints, is_tile: bool) -> Panel:
    picture = trained.learner.picture(trained.data, trained.run, np.minimum(steps, trained.run.updates))
    shown = [layer for layer in picture.behind if layer.shown]
    panel = main_panel(trained.data, replace(picture, before=None, behind=shown))
    # One legend for all the pictures has room only for what differs between them, or could be taken for that.
    named = "mistakes", "held", "support", "proof", picture.answer and picture.answer.name
    layers = [_in_company(layer if layer.name in named else replace(layer, quiet=True)) for layer in panel.layers]
    if is_tile:
        layers = [_scaled(layer) for layer in layers if layer.name not in ("normal", "numbers")]
        panel = replace(panel, equation=None)
    return replace(panel, layers=layers)


def _in_company(layer: Layer) -> Layer:
    """Each picture's title says whose the mistakes are. Amber is kept for the answers, so slack is violet."""
    if layer.name == "mistakes":
        return replace(layer, label=_("mistakes"))
    if layer.name != "slack":
        return layer
    lines = [(trace, trace.plotly["line"] | {"color": "@violet"}) for trace in layer.traces]
    traces = [replace(trace, plotly=trace.plotly | {"line": line}) for trace, line in lines]
    return replace(layer, traces=traces, swatch="line violet")


def _with_one_legend(panels: list[Panel]) -> list[Panel]:
    """What looks alike in several pictures has one entry, with all of its names."""
    listed = [layer for panel in panels for layer in panel.layers if layer.label and not layer.quiet]

    def shared(layer: Layer) -> Layer:
        if layer.quiet or not layer.label:
            return layer
        alike = [other for other in listed if other.swatch == layer.swatch]
        return replace(layer, name=alike[0].name, label=" / ".join(dict.fromkeys(other.label for other in alike)))

    return [replace(panel, layers=[*map(shared, panel.layers)]) for panel in panels]


def _scaled(layer: Layer) -> Layer:
    """With markers and lines to suit a tile."""

    def scaled(trace: Trace) -> Trace:
        plotly = dict(trace.plotly)
        for part, measure_of in (("marker", "size"), ("line", "width")):
            if measure_of in plotly.get(part, {}):
                plotly[part] = plotly[part] | {measure_of: max(1, TILE_SCALE * plotly[part][measure_of])}
        if "line" in plotly.get("marker", {}):
            plotly["marker"] = plotly["marker"] | {"line": plotly["marker"]["line"] | {"width": 1}}
        return replace(trace, plotly=plotly)

    return replace(layer, traces=[*map(scaled, layer.traces)])


def _milestones(trained: Trained[Any]) -> Ints:
    """Where a learner ends, and where its answer changes if that is seldom enough to show each time."""
    run = trained.run
    changes = np.flatnonzero(np.diff(run.answers(np.arange(run.updates + 1)))) + 1
    return np.append(changes if len(changes) <= limits.GIF_FRAMES // 2 else changes[:0], run.updates)


def _columns(trained: Trained[Any], steps: Ints) -> list[Readout]:
    """The classifier that a learner has at each step of the shared playback."""
    data, run = trained.data, trained.run
    own = np.minimum(steps, run.updates)
    answers, place = np.unique(run.answers(own), return_inverse=True)
    margins = least_margins(run.lines[answers], data.X, data.y) if trained.is_linear else np.nan * answers
    test = say("—", t=Moving(steps))
    if data.test:
        test = say("{share}%", share=Moving((100 * trained.test_mistakes(own) / len(data.test[1])).round(1)))
    return [
        measure(_("Updates or iterations"), own),
        measure(_("Mistakes"), run.mistakes[answers][place]),
        measure(with_units(data, _("Geometric margin")), margins[place]),
        Readout(_("Test error"), test),
    ]


def _ending(trained: Trained[Any], steps: Ints) -> Text:
    return cases((steps >= trained.run.updates, in_terms_of(trained.data, trained.learner.ending(trained))))
