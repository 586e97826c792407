"""`perceptron-lab check DATA TRACE`: the page's check, for a marking script."""

import json
import sys
from pathlib import Path
from typing import Any

from lab.cli.flags import parse, parser, read_file, scene_of
from lab.homework.reading import Reading, read_output
from lab.homework.sizes import text_of
from lab.learners.learner import training_data


def check(arguments: list[str]) -> int:
    flags = parser("check", "Check what a student's PLA printed after each update.")
    flags.add_argument("trace", type=Path, help="the program's output, as a text file")
    options = parse(flags, arguments)
    scene, _names, notes = scene_of(options)
    reading = read_output(text_of(read_file(options.trace)), training_data(scene), options.rate)
    print(*notes, reading.summary(), sep="\n", file=sys.stderr if options.json else sys.stdout)
    verdict = _verdict(reading)
    print(json.dumps(verdict) if options.json else f"\n{reading.result or reading.trace}")
    if verdict["ok"]:
        return 0
    if (trace := reading.trace) and not reading.result and (trace.has_drifted or not trace.is_sure):
        return 2  # The printing cannot be judged, which is no fault of the program's.
    return 1


def _verdict(reading: Reading) -> dict[str, Any]:
    """A result alone is no trace, so it is never ok."""
    trace, result = reading.trace, reading.result
    verdict: dict[str, Any] = {"ok": False, "update": None, "slip": None}
    if trace and not (result and (trace.ok or result.matches or not result.mistakes)):
        verdict = {"ok": trace.ok, "update": trace.update, "slip": trace.slip}
    if result:
        verdict["separates"] = None if result.line is None else not result.mistakes
        verdict["conventions"] = [vars(each.matching) for each in result.matches]
    return verdict
