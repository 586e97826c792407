"""`perceptron-lab run FILE`: an answer key, from the app's reader and with the app's defaults."""

import argparse
import json
import sys
from typing import Any

import numpy as np

from lab.cli.classes import run_multiclass
from lab.cli.flags import as_flags, given_settings, parse, parser, scene_of
from lab.files.tables import plain_table
from lab.learners import LEARNERS
from lab.learners.curved_words import in_terms_of
from lab.learners.learner import Trained
from lab.learners.visits import by_example
from lab.limits import Refusal
from lab.numerals import number, vector, weights_and_bias
from lab.playground.features import feature_notes
from lab.playground.state import Playground
from lab.playground.validation import fold_errors
from simulator.visits import has_visits


def run(arguments: list[str]) -> int:
    options = parse(parser("run", "Print the step table and the result for a file."), arguments)
    if options.algorithm == "multiclass":
        return run_multiclass(options)
    scene, names, notes = scene_of(options)
    ignored = _ignored_flags(options, scene)
    trained = LEARNERS[scene.algorithm].train(scene)
    notes += [trained.notice] if trained.notice else []
    result = _result(trained, names if trained.data.names == scene.points.features else list(trained.data.names))
    # The notes go to standard error beside JSON, so that nothing is left out in silence.
    print(*notes, *feature_notes(trained), sep="\n", file=sys.stderr if options.json else sys.stdout)
    print(json.dumps(result) if options.json else _report(trained, result), flush=True)
    if ignored:  # Last, so that a long table does not push it off the screen.
        print(f"This run of {scene.algorithm} ignored {as_flags(ignored)}.", file=sys.stderr)
    return 0


def _ignored_flags(options: argparse.Namespace, scene: Playground) -> list[str]:
    """The flags that this run has no use for. One that asks for what it cannot do is refused."""
    learner = LEARNERS[scene.algorithm]
    used = learner.settings_in(scene)
    if "order" in used and scene.order not in learner.orders and (options.order or options.as_in):
        raise Refusal(f"{learner.name} has no {scene.order} order. Give --order {' or '.join(learner.orders)}.")
    if options.by_example and "by_example" in used and not has_visits(scene.order):
        raise Refusal(f"The {scene.order} order does not visit the points in turn. Leave out --by-example.")
    unused = [name for name in given_settings(options) if name not in (*used, "algorithm")]
    unused += ["start"] if scene.least_squares_start and options.start and "start" in used else []
    unused += ["as_in"] if options.as_in and "on_line" not in used else []
    unused += [name for name in learner.defaults(scene) if getattr(options, name) == 0]
    unused += ["holdout"] if options.holdout and scene.test else []
    unused += ["by_example"] if options.by_example and options.json and "by_example" in used else []
    return unused


def _result(trained: Trained[Any], names: list[str]) -> dict[str, Any]:
    data, run = trained.data, trained.run
    result: dict[str, Any] = {"rows": len(data.y), "features": names, "updates": run.updates}
    if trained.is_linear:
        *result["w"], result["b"] = trained.answer.tolist()
    result |= {"mistakes": trained.mistakes, "ending": str(trained.ending)}
    if data.test:
        wrong = trained.test_mistakes(np.array([run.updates]))
        result |= {"test_rows": len(data.test[1]), "test_mistakes": int(wrong[0])}
    if data.scene.folds:
        result["fold_errors"] = fold_errors(trained)
    return result | trained.learner.facts(trained)


def _report(trained: Trained[Any], result: dict[str, Any]) -> str:
    data, stepped = trained.data, by_example(trained)
    steps = np.arange(stepped.run.updates + 1)
    units = ", and the last line in the file's." if trained.is_linear else "."
    lines = [f"The steps are in standard units{units}"] if data.scaler else []
    lines += [f"The features are {', '.join(result['features'])}."] if data.degree > 1 else []
    lines += ["", plain_table(stepped.learner.table(data, stepped.run, steps), len(steps))]
    lines.append(in_terms_of(data, trained.learner.verdict(trained).text))
    if errors := result.get("fold_errors"):
        lines.append(f"fold errors = {vector(errors, len(errors))}, mean = {number(np.mean(errors))}")
    last = [f"mistakes = {trained.mistakes}", str(trained.ending)]
    if trained.is_linear:
        last.insert(0, weights_and_bias(trained.answer, most=len(trained.answer)))
    elif alpha := result.get("alpha"):
        last.insert(0, f"alpha = {vector(alpha, len(alpha))}, b = {number(result['b'])}")
    if data.test:
        last.append("test mistakes = {test_mistakes} of {test_rows}".format(**result))
    return "\n".join([*lines, ", ".join(last)]).replace("−", "-").replace("\u00a0", " ")
