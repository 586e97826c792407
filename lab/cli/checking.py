"""`perceptron-lab check DATA TRACE`: the page's check, for a marking script."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from lab.cli.flags import given_settings, parse, parser, read_file, scene_of
from lab.homework.reading import Reading, read_output
from lab.homework.sizes import text_of
from lab.learners import IN_VIEW
from lab.learners.learner import training_data
from lab.limits import Refusal
from simulator import Order
from simulator.conventions import FIXED_ORDERS

ONLY_FOR_RUN = ("degree", "kernel", "gamma", "method", "least_squares_start", "by_example", "folds")


def check(arguments: list[str]) -> int:
    flags = parser("check", "Check what a student's PLA printed after each update.")
    flags.add_argument("trace", type=Path, help="the program's output, as a text file")
    flags.add_argument(
        "--numbers",
        type=places,
        default=(),
        metavar="W,B",
        help="which of its numbers, from 1, are a first weight and a b",
    )
    options = parse(flags, arguments)
    for name in given_settings(options):
        if name in ONLY_FOR_RUN or (name == "algorithm" and options.algorithm not in IN_VIEW):
            raise Refusal(f"check judges plain PLA on the file's own features. Leave out --{name.replace('_', '-')}.")
    scene, _names, notes = scene_of(options)
    scene = replace(scene, degree=None, least_squares_start=False)  # A scene file may hold them.
    order = Order(options.order) if options.order in FIXED_ORDERS else None
    text = text_of(read_file(options.trace))
    reading = read_output(text, training_data(scene), options.rate, order, options.numbers)
    if reading.doubt:
        raise Refusal(
            reading.doubt + ("\nTo choose the numbers yourself, give --numbers." if reading.first_row else "")
        )
    taken = [f"The numbers taken begin with {reading.first_row}."] if reading.first_row else []
    print(*notes, *taken, reading.summary, sep="\n", file=sys.stderr if options.json else sys.stdout)
    verdict = _verdict(reading)
    print(json.dumps(verdict) if options.json else f"\n{reading.result or reading.trace}")
    if verdict["ok"]:
        return 0
    if (trace := reading.trace) and not reading.result and trace.is_undecided:
        return 2  # The printing cannot be judged, which is no fault of the program's.
    return 1


def places(typed: str) -> tuple[int, ...]:
    return tuple(int(each) - 1 for each in typed.split(",", 1))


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
