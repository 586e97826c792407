"""The little that the board works out for itself, it works out as Python does."""

import json
import subprocess

import numpy as np
from deno import find_deno_bin

from lab.board.assets import WEB
from lab.limits import Refusal
from lab.numerals import linear, number, parse_blanks, vector
from tests.tab import Tab


def in_deno(module, expression, given):
    program = f"""import * as board from "./src/{module}";
    console.log(JSON.stringify({json.dumps(given)}.map((given) => {expression})));
    Deno.exit();"""
    return json.loads(subprocess.check_output([find_deno_bin(), "eval", program], cwd=WEB))


def test_numbers_vectors_and_lines_are_written_alike():
    stream = np.random.RandomState(0)
    awkward = [0.1 + 0.2, -0.0, 1e-7, 123456789012.5, 1e22, 1, -1, 0]
    values = [*awkward, *(stream.normal(size=200) * 10.0 ** stream.randint(-9, 16, 200))]
    rows = [stream.choice(values[: stream.choice([8, 200])], stream.randint(2, 10)) for _ in range(100)]
    expression = "[given.map(board.number), board.vector(given), board.linear(given.slice(0, 4))]"
    written = in_deno("text/numerals.ts", expression, [values, *(row.tolist() for row in rows)])
    assert written == [[[*map(number, row)], vector(row), linear(row[:4])] for row in [np.array(values), *rows]]
    assert written[0][0][:2] == ["0.3", "0"]


def test_a_phone_reads_a_decimal_or_a_fraction_as_python_does():
    def read(text):
        try:
            return parse_blanks([text])[0]
        except Refusal:
            return None

    numbers = ["2", "-1.5", "−3/4", "０．５", "1,25", "1,000", "+7", " 8 ", "1e-3", ".5", "7 / 5", "- 2"]
    percentages = ["40%", "40 % ", "４０％", "12,5%"]
    texts = [*numbers, *percentages, "–2", "%", "4%0", "", "1/0", "1 2", "x", "1e16", "1.2.3"]
    assert in_deno("text/numerals.ts", "board.typedAnswer(given)", texts) == [read(text) for text in texts]
    assert None not in map(read, numbers)
    assert [*map(read, percentages)] == [0.4, 0.4, 0.4, 0.125]


def test_the_points_that_are_drawn_at_once_are_those_that_python_answers_with():
    stream, tab, cases = np.random.RandomState(0), Tab(), []

    def row():
        return [*stream.randint(-1, 2, 2).tolist(), int(stream.choice([-1, 1]))]

    for _ in range(40):
        # Points repeat, and an edit may name a place or a point that has gone.
        edits = [{"kind": "edit", "index": int(stream.randint(4)), "old": row(), "new": row()} for _ in range(8)]
        actions = [edit | stream.choice([{}, {"old": None}, {"old": None}, {"new": None}]) for edit in edits]
        actions = [{"kind": "clear"}, *actions] if stream.rand() < 0.2 else actions
        before, points = tab.state, tab.do(*actions).state["points"]
        cases.append(([before, actions], [*map(list, zip(*points["columns"], points["y"], strict=True))]))
    assert in_deno("engine/edits.ts", "board.rowsOf(...given)", [given for given, _ in cases]) == [
        rows for _, rows in cases
    ]
