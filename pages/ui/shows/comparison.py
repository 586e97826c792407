"""PLA, pocket and max-margin on the same points, side by side."""

from dataclasses import replace

import numpy as np

from pages.ui.board.show import Figure, Focus, Moving, Sheet, Show, Text, cases, say
from pages.ui.layers.spaces import Picture, panels, step_bytes
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.session import Visit
from pages.ui.settings import Algorithm, algorithm_names
from pages.ui.shows import margin, perceptron, soft
from pages.ui.shows.measures import counter, measure
from pages.ui.shows.playground import margin_controls, missing_class, standardising
from pages.ui.training import Trained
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
    course, total = next(iter(runs.values())).course, max(trained.run.updates for trained in runs.values())
    steps = focus.window(total, 3 * step_bytes(course))
    pictures = []
    for title, trained in runs.items():
        picture = _picture(trained, np.minimum(steps, trained.run.updates))
        panel = panels(
            course, replace(picture, before=None, behind=[layer for layer in picture.behind if layer.shown])
        )[0]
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
        figures=[counter(_("Steps taken"), steps, total)],
        grid=Sheet(_("Compare"), head, rows),
        table=lambda at: [
            measure(_("Steps taken"), at),
            *(
                replace(column, label=f"{title}: {column.label}")
                for title, trained in runs.items()
                for column in _columns(trained, at)[1:]
            ),
        ],
        controls=[*margin_controls(scene, trained.ending), *standardising(scene)],
        trained_on=len(course.y),
        hint="" if course.test else _("For a test error, hold a share out under Settings."),
        folded=True,
    )


def _picture(trained: Trained, steps: Ints) -> Picture:
    course, run = trained.course, trained.run
    if isinstance(run, MarginRun):
        return margin.picture(course, run, steps)
    return soft.picture(course, run, steps) if isinstance(run, SoftRun) else perceptron.picture(course, run, steps)


def _columns(trained: Trained, steps: Ints) -> list[Figure]:
    """The classifier that a learner has at each step of the shared playback."""
    course, run = trained.course, trained.run
    own = np.minimum(steps, run.updates)
    held, place = np.unique(run.kept[own] if isinstance(run, PocketRun) else own, return_inverse=True)
    lines = run.lines[held]
    test = say("—", t=Moving(steps))
    if course.test:
        test = say("{share}%", share=Moving((100 * course.test_mistakes(lines) / len(course.test[1])).round(1)[place]))
    return [
        measure(_("Updates or iterations"), own),
        measure(_("Mistakes"), run.mistakes[held][place]),
        measure(_("Geometric margin"), least_margins(lines, course.X, course.y)[place]),
        Figure(_("Test error"), test),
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
