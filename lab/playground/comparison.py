"""PLA, pocket and max-margin on the same points, side by side."""

from dataclasses import replace

import numpy as np

from lab.learners import margin, perceptron, soft
from lab.learners.measures import counter, measure
from lab.learners.training import Trained
from lab.limits import Refusal
from lab.locale import _
from lab.playground.single import margin_controls, missing_class, standardising
from lab.state.settings import Algorithm, algorithm_names
from lab.views.show import Focus, Grid, Moving, Readout, Show, Text, cases, say
from lab.views.spaces import Picture, panels, step_bytes
from pages.frame.session import Visit
from simulator import Ending, MarginRun, PocketRun, SoftRun
from simulator.arrays import Ints
from simulator.features import least_margins


def side_by_side(visit: Visit, focus: Focus) -> Show:
    scene = visit.scene
    if not scene.points.both_classes:
        raise Refusal(missing_class(scene.points))
    names = algorithm_names()
    runs = {
        names[name]: visit.trained(replace(scene, settings=replace(scene.settings, algorithm=name)))
        for name in Algorithm
    }
    data, total = next(iter(runs.values())).data, max(trained.run.updates for trained in runs.values())
    steps = focus.window(total, 3 * step_bytes(data))
    pictures = []
    for title, trained in runs.items():
        picture = _picture(trained, np.minimum(steps, trained.run.updates))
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
    return Show(
        pictures,
        steps=total,
        window=steps,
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
        controls=[*margin_controls(scene, trained.ending), *standardising(scene)],
        trained_on=len(data.y),
        hint="" if data.test else _("For a test error, hold a share out under Settings."),
        folded=True,
    )


def _picture(trained: Trained, steps: Ints) -> Picture:
    data, run = trained.data, trained.run
    if isinstance(run, MarginRun):
        return margin.picture(data, run, steps)
    return soft.picture(data, run, steps) if isinstance(run, SoftRun) else perceptron.picture(data, run, steps)


def _columns(trained: Trained, steps: Ints) -> list[Readout]:
    """The classifier that a learner has at each step of the shared playback."""
    data, run = trained.data, trained.run
    own = np.minimum(steps, run.updates)
    held, place = np.unique(run.kept[own] if isinstance(run, PocketRun) else own, return_inverse=True)
    lines = run.lines[held]
    test = say("—", t=Moving(steps))
    if data.test:
        test = say("{share}%", share=Moving((100 * data.test_mistakes(lines) / len(data.test[1])).round(1)[place]))
    return [
        measure(_("Updates or iterations"), own),
        measure(_("Mistakes"), run.mistakes[held][place]),
        measure(_("Geometric margin"), least_margins(lines, data.X, data.y)[place]),
        Readout(_("Test error"), test),
    ]


def _ending(trained: Trained, steps: Ints) -> Text:
    words = {
        Ending.CONVERGED: _("converged"),
        Ending.OUT_OF_BUDGET: _("out of budget"),
        Ending.INSEPARABLE: _("no line exists"),
        Ending.UNDECIDED: _("undecided"),
    }
    ending = _("soft margin") if isinstance(trained.run, SoftRun) else words[trained.run.ending]
    return cases((steps >= trained.run.updates, ending))
