"""PLA, pocket and max-margin on the same points, side by side."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.learners import LEARNERS
from lab.learners.learner import Trained
from lab.learners.readouts import with_units
from lab.locale import _
from lab.playground.state import Playground
from lab.views.changed_settings import active_settings, with_changed_settings
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Moving, Readout, Show, Text, cases, say
from lab.views.spaces import panels, step_bytes
from simulator.arrays import Ints
from simulator.features import least_margins


def comparison_show(state: Playground, focus: Focus) -> Show:
    runs = {_(learner.label): learner.train(state) for learner in LEARNERS.values()}
    data, total = next(iter(runs.values())).data, max(trained.run.updates for trained in runs.values())
    steps = focus.window(total, len(runs) * step_bytes(data))
    pictures = []
    for title, trained in runs.items():
        picture = trained.learner.picture(data, trained.run, np.minimum(steps, trained.run.updates))
        panel = panels(data, replace(picture, before=None, behind=[layer for layer in picture.behind if layer.shown]))[
            0
        ]
        # One legend for three pictures has room only for what differs between them.
        layers = [
            layer if layer.name in ("pocket", "mistakes", "support", "proof") else replace(layer, quiet=True)
            for layer in panel.layers
        ]
        pictures.append(replace(panel, title=title, layers=layers))
    rows: list[list[str | Text]] = [
        [title, *(column.text for column in _columns(trained, steps)), _ending(trained, steps)]
        for title, trained in runs.items()
    ]
    head = ["", *(column.label for column in _columns(trained, steps[:1])), _("Ending")]
    show = Show(
        pictures,
        steps=total,
        window=steps,
        milestones=np.unique(np.concatenate([*map(_milestones, runs.values())])).tolist(),
        ending=next(iter(runs.values())).run.ending,
        readouts=[counter(_("Steps taken"), steps, total)],
        grid=Grid(_("Compare"), head, rows),
        table=lambda at: [
            measure(_("Steps taken"), at),
            *(
                replace(column, label=f"{title}: {column.label}")
                for title, trained in runs.items()
                for column in _columns(trained, at)[1:]
            ),
        ],
        controls=[
            *(control for each in runs.values() for control in each.learner.controls(each)),
            *state.switches(),
        ],
        trained_on=len(data.y),
        hint="" if data.test else _("For a test error, hold a share out under Settings."),
        folded=True,
    )
    relevant = active_settings(state, (name for learner in LEARNERS.values() for name in learner.settings_in(state)))
    return with_changed_settings(show, state, relevant)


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
    lines = run.lines[answers]
    test = say("—", t=Moving(steps))
    if data.test:
        test = say("{share}%", share=Moving((100 * data.test_mistakes(lines) / len(data.test[1])).round(1)[place]))
    return [
        measure(_("Updates or iterations"), own),
        measure(_("Mistakes"), run.mistakes[answers][place]),
        measure(with_units(data, _("Geometric margin")), least_margins(lines, data.X, data.y)[place]),
        Readout(_("Test error"), test),
    ]


def _ending(trained: Trained[Any], steps: Ints) -> Text:
    words = trained.learner.ending(trained)
    return cases((steps >= trained.run.updates, words))
