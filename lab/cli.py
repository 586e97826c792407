"""`perceptron-lab run FILE`: an answer key, from the app's reader and with the app's defaults."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from lab import limits
from lab.activities.stored import from_saved
from lab.engine.addresses import suited
from lab.files.reading import column, read_table, select, select_like, suggest
from lab.files.scenes import from_file, is_scene
from lab.files.sources import account_of_test, as_points, as_test, doubt_about_header, doubt_about_id, left_out
from lab.files.tables import plain
from lab.learners import LEARNERS
from lab.learners.learner import Trained
from lab.limits import Refusal
from lab.numerals import weights_and_bias
from lab.playground.state import Playground
from lab.views.style import feature_names
from simulator import OnLine, Order


def parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser("perceptron-lab run", description="Print the step table and the result for a file.")
    flags.add_argument("file", type=Path, help="CSV, TSV, white-space, .xlsx, LIBSVM, ARFF or a scene")
    flags.add_argument("--json", action="store_true", help="print the result as one JSON object")
    flags.add_argument("--algorithm", choices=list(LEARNERS))
    flags.add_argument("--order", choices=[str(name) for name in Order])
    flags.add_argument("--on-line", choices=[str(name) for name in OnLine], help="what a score of 0 counts as")
    flags.add_argument("--rate", type=float)
    flags.add_argument("--budget", type=int, help="the most updates")
    flags.add_argument("--C", type=float, help="max-margin's price of slack; by default hard, or 1 if no line exists")
    flags.add_argument("--seed", type=int)
    flags.add_argument(
        "--standardize", action="store_true", default=None, help="w and b are still reported in the file's units"
    )
    flags.add_argument("--sheet")
    flags.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names")
    flags.add_argument("--label", metavar="COLUMN", help="a name, or a number from 1")
    flags.add_argument("--features", metavar="A,B")
    flags.add_argument("--positive", metavar="CLASS", help="alone, this class against the rest")
    flags.add_argument("--negative", metavar="CLASS")
    flags.add_argument("--test", type=Path, metavar="FILE", help="a second file, to report the answer's mistakes on")
    flags.add_argument("--holdout", type=float, metavar="SHARE", help="or a seeded share of the rows to test on")
    flags.add_argument("--split-seed", type=int)
    return flags


def run(arguments: list[str]) -> int:
    options = parser().parse_args(arguments)
    try:
        trained, names, notes = _train(options)
    except (Refusal, OSError) as refusal:
        print(f"perceptron-lab: {refusal}", file=sys.stderr)
        return 2
    # The notes go to standard error beside JSON, so that nothing is left out in silence.
    print(*notes, sep="\n", file=sys.stderr if options.json else sys.stdout)
    print(json.dumps(_result(trained, names)) if options.json else _report(trained))
    return 0


def _train(options: argparse.Namespace) -> tuple[Trained[Any], list[str], list[str]]:
    given = {name: value for name, value in vars(options).items() if name in Playground.checks() and value is not None}
    settings = Playground().changed(**given)
    data = _read(options.file)
    if is_scene(data):
        if options.test:
            raise Refusal("A scene holds its own test data. Leave out --test.")
        _place, saved = suited(from_file(data), {"page": ""})
        scene = from_saved(Playground(), saved).changed(**given)
        return LEARNERS[scene.algorithm].train(scene), feature_names(scene.points), []
    table = read_table(data, options.sheet, options.header)
    label = None if options.label is None else column(table, options.label)
    features = None if options.features is None else tuple(column(table, name) for name in options.features.split(","))
    selection = suggest(table, label, features, options.positive, options.negative)
    selected = select(table, selection)
    classes = f"The labels are in column “{table.names[selection.label]}”. Red (+1) is “{selection.positive}”"
    notes = [*left_out(selected, table), f"{classes}, and green (-1) is “{selection.negative or 'the rest'}”."]
    notes += [f"Sheet: {table.sheet}."] if len(table.sheets) > 1 else []
    if doubt := doubt_about_header(table):
        notes.append(f"{doubt} It was read as data. Say which with --header or --no-header.")
    if features is None and (doubt := doubt_about_id(table, selection)):
        notes.append(f"{doubt} It was used as a feature. To leave it out, name the others with --features.")
    points, test = as_points(selected, selection, table, options.file.name), None
    if options.test:
        other = read_table(_read(options.test))
        unseen = select_like(other, table, selection)
        notes.append(account_of_test(unseen, other))
        test = as_test(unseen)
    return (
        LEARNERS[settings.algorithm].train(replace(settings, points=points, test=test)),
        list(selected.features),
        notes,
    )


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def _tested(trained: Trained[Any]) -> dict[str, int]:
    data, run = trained.data, trained.run
    if not data.test:
        return {}
    return {"test_rows": len(data.test[1]), "test_mistakes": int(data.test_mistakes(run.lines[[run.answer]])[0])}


def _result(trained: Trained[Any], names: list[str]) -> dict[str, Any]:
    run, (*w, b) = trained.run, trained.answer.tolist()
    result = {"rows": len(trained.data.y), "features": names, "updates": run.updates, "w": w, "b": b}
    result |= {"mistakes": int(run.mistakes[run.answer]), "ending": str(trained.ending)} | _tested(trained)
    return result | trained.learner.facts(run)


def _report(trained: Trained[Any]) -> str:
    data, run, steps = trained.data, trained.run, np.arange(trained.run.updates + 1)
    columns, verdict = trained.learner.table(data, run, steps), trained.learner.verdict(trained)
    line = weights_and_bias(trained.answer, most=len(trained.answer))
    units = "The steps are in standard units, and the last line in the file's.\n" if data.scaler else ""
    last = f"{line}, mistakes = {run.mistakes[run.answer]}, {trained.ending}"
    if tested := _tested(trained):
        last += ", test mistakes = {test_mistakes} of {test_rows}".format(**tested)
    return f"{units}\n{plain(columns, len(steps))}\n{verdict.text}\n{last}".replace("−", "-").replace("\u00a0", " ")
