"""What the harness tells of a student's code. It needs no browser."""

import pytest

from tests.sandbox import call, run_calls


def outcome(code, *arguments):
    return run_calls(code, [call("f", *arguments, most_shown=3)])[0]


def test_show_keeps_the_values_of_its_moment_and_ignores_the_codes_own_trial():
    code = "def f(w):\n    for _ in range(2):\n        w += 1\n        show(w, b=w[0])\nf(np.array([50.0]))"
    assert outcome(code, [0, 1])["shown"] == [[[1, 2], 1], [[2, 3], 2]]


def test_every_show_of_a_long_run_comes_out_in_order_even_if_it_ends_in_an_error():
    [found] = run_calls("def f():\n    for t in range(83): show([t], 0)\n    1 / 0", [call("f")])
    assert found["shown"] == [[[t], 0] for t in range(83)]


def test_each_call_starts_from_the_top_with_the_same_random_numbers():
    code = "import random\nseen = []\ndef f():\n    seen.append(1)\n    return seen, random.random(), np.random.rand()"
    first, second = run_calls(code, [call("f")] * 2)
    assert first == second
    assert first["returned"][0] == [1]


@pytest.mark.parametrize(
    ("value", "returned"),
    [
        ("np.int64(3), np.bool_(1), None", [3, True, None]),
        ("np.array([np.nan, np.inf])", ["nan", "inf"]),
        ("__import__('fractions').Fraction(1, 4)", 0.25),
        ("10**400", "1" + "0" * 299),
        ("{1: 2}", "{1: 2}"),
    ],
)
def test_only_plain_values_come_out(value, returned):
    assert outcome(f"def f(): return {value}")["returned"] == returned


@pytest.mark.parametrize(
    ("code", "kind", "line", "words"),
    [
        ("def f():\nreturn 1", "IndentationError", 2, "expected an indented block"),
        ("def g(): pass", "MissingFunction", 0, "f"),
        ("def f():\n    return g()\ndef g():\n    return np.ones(2) @ np.ones(3)", "ValueError", 4, "mismatch"),
        ("def f():\n    assert False, 'no'", "AssertionError", 2, "no"),
        ("def f():\n    input()", "EOFError", 2, "EOF"),
        ("import sys\nsys.exit(1)", "SystemExit", 2, "1"),
        ("def f():\n    show(1, 2, 3)", "TypeError", 2, "show() takes"),
    ],
)
def test_a_fault_names_the_students_own_line(code, kind, line, words):
    fault = outcome(code)["fault"]
    assert (fault["kind"], fault["line"]) == (kind, line)
    assert words in fault["message"]


def test_a_flood_is_stopped_and_its_start_is_kept():
    printing = outcome("def f():\n    while True: print('x' * 99)")
    assert (printing["stopped"], len(printing["printed"]), printing["printed"][-1]) == ("printing", 10_001, "…")
    showing = outcome("def f():\n    while True:\n        try: show([1], 0)\n        except Exception: pass")
    assert (showing["stopped"], len(showing["shown"]), showing["fault"]) == ("showing", 3, None)
