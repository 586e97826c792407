"""`perceptron-lab check DATA TRACE`: the page's check, for a marking script."""

import json
import sys
from pathlib import Path
from typing import Any

from lab.cli.flags import parse, parser, read_file, scene_of
from lab.homework.reading import Reading, read_output
from lab.homework.sizes import text_of
from lab.learners.learner import training_data
from lab.limits import Refusal
from simulator import Order
from simulator.conventions import FIXED_ORDERS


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
    scene, _names, notes = scene_of(options)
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
