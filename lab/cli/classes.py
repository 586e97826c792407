"""`perceptron-lab run FILE --algorithm multiclass`."""

import argparse
import json
import sys
from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.activities.stored import from_saved
from lab.cli.flags import as_flags, given_settings, read_file, read_tables, refuse_test_flags, table_notes
from lab.engine.addresses import adapt_to_page
from lab.files.every_class import class_names, classes_of, classes_of_test
from lab.files.reading import select, select_like, suggest
from lab.files.scenes import from_file, is_scene
from lab.files.sources import as_points, as_test, reading_summary, summary_of_test
from lab.files.tables import plain_table
from lab.lessons.multiclass import LESSON, telling
from lab.lessons.multiclass.playing import Classes
from lab.lessons.multiclass.training import ClassData, TrainedClasses, train
from lab.limits import Refusal
from lab.numerals import number, vector, weights_and_bias
from lab.state.encoding import fitted_on
from lab.state.scene import Scene
from lab.views.style import feature_names
from simulator import Order
from simulator.evaluation import splits

SETTINGS = ("order", "passes", "budget", "seed", "holdout", "split_seed", "standardize", "degree", "folds")


def run_multiclass(options: argparse.Namespace) -> int:
    settings = _settings(options)
    data, names, notes = _read(options)
    trained = train(replace(data, scene=data.scene.with_settings(**settings)))
    result = _result(trained, list(trained.data.names) or names)
    # The notes go to standard error beside JSON, so that nothing is left out in silence.
    print(*notes, sep="\n", file=sys.stderr if options.json else sys.stdout)
    print(json.dumps(result) if options.json else _report(trained, result))
    return 0


def _settings(options: argparse.Namespace) -> dict[str, object]:
    given = {name: value for name, value in given_settings(options).items() if name != "algorithm"}
    others = [name for name in given if name not in SETTINGS]
    others += [name for name in ("positive", "negative", "as_in") if getattr(options, name) is not None]
    if others:
        raise Refusal(f"multiclass does not take {as_flags(others)}. It takes {as_flags(SETTINGS)}.")
    if options.order == Order.BATCH:
        raise Refusal("multiclass corrects one point at a time, so it has no batch order.")
    return given


def _read(options: argparse.Namespace) -> tuple[ClassData, list[str], list[str]]:
    """The points with their classes, the features' names, and notes on how the file was read."""
    contents = read_file(options.file)
    if is_scene(contents):
        refuse_test_flags(options)
        place, saved = adapt_to_page(from_file(contents), {"page": LESSON.name})
        if not issubclass(place.part.state, Classes):
            raise Refusal("This scene holds no points.")
        state = from_saved(place.part.state(), saved)
        return state.data, feature_names(state.points), []
    table, selection, other = read_tables(options, contents)
    names = class_names(table, selection.label)
    selection = suggest(table, selection.label, selection.features, names[0])
    sample = select(table, selection)
    notes = reading_summary(sample, table, every_class=True)
    notes += [f"The labels are in column “{table.names[selection.label]}”. The classes are: {', '.join(names)}."]
    scene, test_classes = Scene(as_points(sample, selection, table, options.file.name)), np.empty(0, np.intp)
    if other:
        unseen = select_like(other, table, selection)
        notes.append(summary_of_test(unseen, other, every_class=True))
        scene, test_classes = replace(scene, test=as_test(unseen)), classes_of_test(unseen, other, table, selection)
    data = ClassData(scene, classes_of(sample, table, selection.label, names), list(names), test_classes)
    return data, list(sample.features), [*notes, *table_notes(table, other)]


def _fold_errors(trained: TrainedClasses, count: int) -> list[float]:
    """Each fold's share of mistakes. Points that are held out take no part."""
    data, scene, errors = trained.data, trained.data.scene, []
    if count > len(data.labels):
        raise Refusal(f"{count} folds need at least as many training points, and there are {len(data.labels)}.")
    if count > (most := max(2, limits.FOLDS_WORK // max(1, trained.run.updates * data.X.size))):
        raise Refusal(f"For a run as large as this one, the limit is {most} folds.")
    for fold, rows in enumerate(splits(len(data.labels), count), 1):
        others, own = (data.rows[each] for each in rows)
        if len(lost := np.setdiff1d(data.classes[own], data.classes[others])):
            raise Refusal(
                f"Without fold {fold}, no training point is of class “{data.class_names[lost[0]]}”. Folds are runs "
                "of rows, so use more folds, or shuffle the rows in the file if they are sorted by class."
            )
        points = fitted_on(scene.points, others)
        part = replace(scene, points=points.subset(others), test=points.subset(own), holdout=0.0)
        errors.append(
            _test_mistakes(train(ClassData(part, data.classes[others], data.class_names, data.classes[own]))) / len(own)
        )
    return errors


def _test_mistakes(trained: TrainedClasses) -> int:
    assert trained.data.unseen
    X, y = trained.data.unseen
    return int(np.count_nonzero(trained.run.predict(X) != y))


def _result(trained: TrainedClasses, features: list[str]) -> dict[str, Any]:
    data, run, lines = trained.data, trained.run, trained.in_original_units(trained.run.last_lines)
    result = {"rows": len(data.labels), "features": features, "classes": trained.names, "updates": run.updates}
    result |= {"w": lines[:, :-1].tolist(), "b": lines[:, -1].tolist()}
    result |= {"mistakes": int(run.mistakes[-1]), "ending": str(run.ending)}
    if data.unseen:
        result |= {"test_rows": len(data.unseen[1]), "test_mistakes": _test_mistakes(trained)}
    if data.scene.folds:
        result["fold_errors"] = _fold_errors(trained, data.scene.folds)
    return result


def _report(trained: TrainedClasses, result: dict[str, Any]) -> str:
    data, steps, matrix = trained.data, np.arange(trained.run.updates + 1), telling.confusion_grid(trained)
    lines = ["The steps are in standard units, and the last weights in the file's."] if data.scaler else []
    lines += [f"The features are {', '.join(result['features'])}."] if data.degree > 1 else []
    lines += ["", plain_table(telling.table(trained, steps), len(steps)), telling.verdict(trained).text]
    cells = [["", *(str(row[0]) for row in matrix.rows)], *([*map(str, row)] for row in matrix.rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines += [
        "",
        f"{matrix.title} (a row for each true class):",
        *("  ".join(map(str.rjust, row, widths)) for row in cells),
        "",
    ]
    for name, w, b in zip(result["classes"], result["w"], result["b"], strict=True):
        lines.append(f"{name}: {weights_and_bias([*w, b], most=len(w))}")
    if errors := result.get("fold_errors"):
        lines.append(f"fold errors = {vector(errors, len(errors))}, mean = {number(np.mean(errors))}")
    last = ", test mistakes = {test_mistakes} of {test_rows}" if data.unseen else ""
    lines.append(("mistakes = {mistakes}, {ending}" + last).format(**result))
    return "\n".join(lines).replace("−", "-").replace("\u00a0", " ")
