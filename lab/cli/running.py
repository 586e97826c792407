"""`perceptron-lab run FILE`: an answer key, from the app's reader and with the app's defaults."""

import json
import sys
from typing import Any

import numpy as np

from lab.cli.classes import run_multiclass
from lab.cli.flags import parse, parser, scene_of
from lab.files.tables import plain_table
from lab.learners import LEARNERS
from lab.learners.learner import Trained
from lab.numerals import weights_and_bias
from lab.playground.visits import by_example


def run(arguments: list[str]) -> int:
    options = parse(parser("run", "Print the step table and the result for a file."), arguments)
    if options.algorithm == "multiclass":
        return run_multiclass(options)
    scene, names, notes = scene_of(options)
    trained = by_example(LEARNERS[scene.algorithm].train(scene))
    # The notes go to standard error beside JSON, so that nothing is left out in silence.
    print(*notes, sep="\n", file=sys.stderr if options.json else sys.stdout)
    print(json.dumps(_result(trained, names)) if options.json else _report(trained))
    return 0


def _test_results(trained: Trained[Any]) -> dict[str, int]:
    data, run = trained.data, trained.run
    if not data.test:
        return {}
    return {"test_rows": len(data.test[1]), "test_mistakes": int(data.test_mistakes(run.lines[[run.answer]])[0])}


def _result(trained: Trained[Any], names: list[str]) -> dict[str, Any]:
    run, (*w, b) = trained.run, trained.answer.tolist()
    result = {"rows": len(trained.data.y), "features": names, "updates": run.updates, "w": w, "b": b}
    result |= {"mistakes": int(run.mistakes[run.answer]), "ending": str(trained.ending)} | _test_results(trained)
    return result | trained.learner.facts(trained)


def _report(trained: Trained[Any]) -> str:
    data, run, steps = trained.data, trained.run, np.arange(trained.run.updates + 1)
    columns, verdict = trained.learner.table(data, run, steps), trained.learner.verdict(trained)
    line = weights_and_bias(trained.answer, most=len(trained.answer))
    units = "The steps are in standard units, and the last line in the file's.\n" if data.scaler else ""
    last = f"{line}, mistakes = {run.mistakes[run.answer]}, {trained.ending}"
    if test_results := _test_results(trained):
        last += ", test mistakes = {test_mistakes} of {test_rows}".format(**test_results)
    return f"{units}\n{plain_table(columns, len(steps))}\n{verdict.text}\n{last}".replace("−", "-").replace(
        "\u00a0", " "
    )
