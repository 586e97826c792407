import json
import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from lab import limits
from lab.cli import main
from simulator import pla
from tests.course import course_file, course_table
from tests.outputs import BUGS, program, visits
from tests.students import BOOK, LANGUAGES, VERDICTS, printed
from tests.sweeps import sampled, sweep
from tests.tab import Tab
from tests.traces import case, slips

ROWS = [(3, 3, 1), (2, 2, 0), (1, 1, -1), (0, 0, -2), (3, 3, -1), (2, 2, -2), (1, 1, -3)]


@pytest.fixture
def command(tmp_path, capsys):
    def command(trace, *flags, data=BOOK):
        (tmp_path / "data").write_text(data)
        (tmp_path / "trace").write_bytes(trace if isinstance(trace, bytes) else trace.encode())
        status = main("check", str(tmp_path / "data"), str(tmp_path / "trace"), "--json", *flags)
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else err

    return command


def each(form, between="\n"):
    return between.join(form.format(*row, t=t, w=np.array(row[:2], float)) for t, row in enumerate(ROWS, 1))


@pytest.mark.parametrize(("bug", "language"), sampled(product(VERDICTS, LANGUAGES), every=7))
def test_real_programs_get_the_same_verdict_from_the_command_and_the_page(command, language, bug):
    (update, slip), trace = VERDICTS[bug], printed(language, bug)
    assert command(trace) == (int(bool(slip)), {"ok": not slip, "update": update, "slip": slip})
    show = Tab("check").set(trace=trace).show()
    assert (show.ending, show.steps, show.verdict.good) == (slip or "ok", update or 7, not slip)


ON_LINS_HOMEWORK = ("right", "bias_not_updated", "subtracted", "bias_sign", "label_ignored", "one_pass")


@pytest.mark.parametrize(("bug", "language"), sampled(product(ON_LINS_HOMEWORK, LANGUAGES), every=18))
def test_real_programs_on_lins_homework(command, language, bug):
    data = course_file("hw1_15_train.dat").read_text()
    assert command(printed(language, bug, data), data=data)[1]["slip"] == VERDICTS[bug][1]


FORMS = {
    "bare": each("{0} {1} {2}"),
    "b first": each("{2},{0},{1}"),
    "counter": each("{t}: [{0}, {1}, {2}]"),
    "counter, b first": each("{t} {2} {0} {1}"),
    "NumPy": each("w = {w} b = {2}"),
    "NumPy, bare": each("{w} {2}"),
    "NumPy 2 in a list": each("[np.float64({0}), np.float64({1}), np.int64({2})]"),
    "repr": each("(array([{0}., {1}.], dtype=float32), {2})"),
    "tensor": each("tensor([[{0}., {1}.]]) tensor([{2}.])"),
    "one matrix": str(np.array(ROWS, float)),
    "one list": f"history = {[list(row) for row in ROWS]}",
    "list of pairs": str([(np.array(row[:2]), row[2]) for row in ROWS]),
    "column vectors": each("[[{0}.]\n [{1}.]] [[{2}.]]"),
    "wrapped": each("[{0}.\n {1}. {2}.]"),
    "MATLAB": each("w =\n\n     {0}     {1}\n\nb =\n\n     {2}\n"),
    "MATLAB column": each("w =\n\n   {2}\n   {0}\n   {1}\n"),
    "MATLAB disp": each("    {0:.4f}    {1:.4f}   {2:.4f}\n"),
    "R": each("[1]  {0}  {1} {2}"),
    "JSON": each('{{"b": {2}, "w": [{0}, {1}], "step": {t}}}'),
    "JavaScript's template": each("{t}: {0},{1} {2}"),
    "indexed": each("w[0]={2} w[1]={0} w[2]={1}"),
    "subscripts": each("w₁={0}, w₂={1}, b={2}").replace("-", "−"),
    "MIT": each("th = [{0} {1}], th0 = {2}"),
    "chatty": each("Update {t}: x=[9 9], y=-1 -> Weights: [{0}, {1}], Bias: {2} (mistakes: 4)"),
    "labelled extras": each("iter {t} point 3: {0} {1} {2} errors=2"),
    "two lines": each("Step {t}\nb: {2}\nw: [{0} {1}]"),
    "Chinese": each("第{t}次更新：权重=[{0} {1}]，偏置={2}"),
    "Chinese, bare": each("第{t}次：{0}，{1}，{2}"),
    "header": "My homework\n\nt,mistakes,b,w1,w2\n" + each("{t},9,{2},{0},{1}"),
    "Markdown": "| t | w1 | w2 | b |\n|---|---|---|---|\n" + each("| {t} | {0} | {1} | {2} |"),
    "decimal commas": each("{0},0;{1},0;{2},0"),
    "remarks": f"$ python pla.py\nEpoch 1\n{each('{0} {1} {2}')}\nConverged after 7 updates in 6 passes, 0 errors\n",
    "named start and end": f"Initial weights: [0. 0.], bias: 0\n{each('{w} {2}')}\nFinal w: [1. 1.] b: -3\nTime: 0.2 s",
    "count at the end": each("{0} {1} {2}") + "\n7",
    "numbered": each("w_{t} = [{0}, {1}], b_{t} = {2}"),
    "numbered in brackets": each("w({t}) = {w}\nb({t}) = {2}"),
    "dashes": each("{0} {1} {2}").replace("-", "–"),
    "counter in brackets": each("({t}) {0} {1} {2}"),
    "counter out of all": each("step {t}/7 - w: {w} - b: {2}"),
    "a comma after each": each("{0}, {1}, {2},"),
    "an empty column of notes": "w1,w2,b,note\n" + each("{0},{1},{2},"),
    "scientific": each("{0:.3e} {1:.3e} {2:.3e}", "\r\n"),
}


@pytest.mark.parametrize("form", sampled(FORMS, every=3))
def test_the_books_table_as_programs_print_it(form):
    show = Tab("check").set(trace=FORMS[form]).show()
    assert show.ending == "ok", show.verdict.text
    *_, w, b = show.table(show.window)
    assert np.column_stack([w.text.values["value"].rows, b.text.values["value"].rows])[1:].tolist() == [
        *map(list, ROWS)
    ]


def test_the_playgrounds_own_step_table_is_a_trace_and_so_is_powershells_file(command):
    table = b"".join(Tab().data("Li Hang, example 2.1").export("csv"))
    assert command(table)[0] == command(FORMS["NumPy"].encode("utf-16"))[0] == command(FORMS["JSON"])[0] == 0


@pytest.mark.parametrize(
    ("trace", "row"),
    [
        ("", 1),
        ("\n \n", 1),
        ("hello", 1),
        ("3 3 1\n2 2", 2),
        ("3 3 1\n\n2 2 0 5", 3),
        ("3 3 1\n2 abc 0\n1 1 -1", 2),
        ("3 3 1\n2 nan 0", 2),
        ("3 3 1\n1e999 0 0", 2),
        ("w=[3 3] b=1\nw=[2] b=0", 2),
        ("Update 1: 3 3 1\nUpdate 2: 2 2", 2),
        ("3 1\n2 0", 1),
        ("[[3 3 1]\n ...\n [1 1 -3]]", 2),
        ("3,3,1\n2,,0", 2),
        ("n/a,3,1\n0,0,-2\n3,3,-1\n2,2,-2", 1),
        ("1,3,3,1\n2,2, ,0", 2),
        ("1,3,3,\n2,2,2,", 1),
        ("1\t3\t\t1\n2\t2\t\t0", 1),
        ('"1","3","","1"\n"2","2","","0"', 1),
        ("1;3;;1\n2;2;;0", 1),
        ("t,w1,w2,b\n1,3,3,\n2,2,2,", 2),
        ("t\tw1\tw2\tb\n1\t3\t\t1\n2\t2\t\t0", 2),
        *((f"3,3,1\n2,2,0\n1,1,{cell}", 3) for cell in ["(1)", "(0.5)", "0.5-", "- 1", "#DIV/0!", "#N/A", "Err:502"]),
        *((f"w=[3 3] b=1\nw=[2 2] b={cell}", 2) for cell in ["(0.5)", "0.5-", "#DIV/0!", "1/3", "50%", "1.2.3"]),
        ("(3),(3),(1)\n(2),(2),0", 1),
        ("#REF!,#REF!,1\n2,2,0", 1),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_row(command, trace, row):
    status, message = command(trace)
    assert (status, f"row {row}" in message.lower()) == (2, True)
    if trace.strip():
        tab = Tab("check").set(trace=trace)
        assert tab.show().verdict.text in message
        assert tab.state["settings"]["trace"] == trace


def test_the_commands_flags_are_the_courses_conventions(command):
    origin = "1 1 1\n2 -1 1\n0 -1 -1\n"
    assert [
        command("0 0\n1 1", *flags, data=origin)[0]
        for flags in ([], ["--no-bias"], ["--as-in", "mit-6.036-simplified"])
    ] == [
        2,
        0,
        0,
    ]
    assert [command("3 3 2\n2 2 0\n1 1 -2", *flags)[0] for flags in ([], ["--x0", "2"])] == [1, 0]
    assert command("-1 -1 -2\n2 2 -1\n1 1 -2\n0 0 -3\n3 3 -2\n2 2 -3\n1 1 -4", "--start", "-1,-1,-2")[0] == 0
    assert [command("3 3 1\n2 2 0", *flags)[0] for flags in ([], ["--passes", "1"], ["--budget", "2"])] == [1, 0, 0]
    assert [command(printed("javascript", "right"), "--rate", rate)[0] for rate in ("1", "0.5")] == [1, 0]


@pytest.mark.parametrize(
    "text", sampled(["w = [1. 1.] b = -3", "w = [0.1 0.1], b = -0.3 after 7 updates", "-3 1 1"], every=3)
)
def test_a_final_line_is_told_that_it_separates_and_whose_it_is(command, text):
    show = Tab("check").set(trace=text).show()
    assert (show.hint, "Li Hang" in show.verdict.text) == ("Your line separates the points.", True)
    status, verdict = command(text)
    assert (status, verdict["separates"], len(verdict["conventions"])) == (
        1,
        True,
        sum("✓" in row[0] for row in show.result.rows),
    )


@pytest.mark.sweeps
def test_a_count_alone_or_a_line_that_no_convention_gives():
    assert "Li Hang" in Tab("check").set(trace="7").show().verdict.text
    assert "No usual convention" in Tab("check").set(trace="9 updates").show().verdict.text
    assert (
        Tab("check").set(trace="9 1 4").show().hint
        == "Your line does not separate the points. It is wrong about point 3."
    )


def test_the_wrong_update_is_drawn_beside_a_legal_one_with_its_arithmetic():
    tab = Tab("check").set(trace="3 3 1\n2 2 2")
    layers = {layer.name: layer for layer in tab.show().main_panel.layers}
    assert layers["sides"].lines()[-1].tolist() == [2, 2, 2]
    x, y = (layers["legal"].traces[0].plotly[axis].rows for axis in "xy")
    assert np.isnan(x[:-1]).all()
    assert 2 * x[-1] + 2 * y[-1] == pytest.approx(0)
    assert "A legal update: w ← (3, 3) − (1, 1) = (2, 2), b ← 1 − 1 = 0." in tab.readings()["story"]


@pytest.mark.parametrize("settings", [{"bias": False}, {"x0": 2}, {"start": (1, -1, 2)}])
def test_taking_the_offer_of_another_convention_makes_the_trace_right(settings):
    X, y = [[1, 1], [2, -1], [0, -1], [-1, 0]], [1, 1, -1, -1]
    tab = Tab("check").place(X, y).set(trace=str(pla(X, y, **settings).lines))
    assert tab.show().ending != "ok"
    assert tab.set(**tab.show().verdict.settings).show().ending == "ok"


@pytest.mark.parametrize(("features", "language"), [(1, "en"), (2, "zh"), (3, "en"), (9, "zh")])
def test_any_number_of_features_has_a_picture_at_each_verdict(features, language):
    X = np.random.RandomState(features).uniform(1, 3, (8, features)).round(2) * np.resize([1, -1], 8)[:, None]
    tab = Tab("check", language).open("\n".join(f"{','.join(map(str, x))},{np.sign(x[0]):g}" for x in X).encode())
    first = np.append(X[0], 1)
    for rows, ending in [
        ([0 * first, first], "ok"),
        ([-first], "subtracted"),
        ([0 * first] * 2, "stopped_early"),
        ([first + 7], ""),
    ]:
        show = tab.set(trace="\n".join(map(str, rows))).show()
        assert (bool(show.panels), show.ending) == (True, ending)


def test_a_file_and_a_paste_take_each_others_place_and_a_link_holds_the_paste():
    tab = Tab("check").set(trace="3 3 0\n2 2 0")
    assert tab.set(trace_file=tab.upload(FORMS["MATLAB"].encode())).show().ending == "ok"
    assert Tab("check", s=tab.set(trace="-3 -3 1\n-6 -6 2").link()).show().ending == "subtracted"


@pytest.mark.parametrize(
    "course", sampled(["usual", "MIT 6.036", "Lin", "scikit-learn", "MIT 6.036 simplified"], every=5)
)
def test_the_starter_asks_for_its_update_and_then_prints_a_right_trace(tmp_path, course):
    tab = Tab("check", "zh").data("Through the origin").set(as_in=course)
    source = b"".join(tab.export("starter.py")).decode()

    def output(source):
        (tmp_path / "starter.py").write_text(source, encoding="utf-8")
        return subprocess.run([sys.executable, tmp_path / "starter.py"], capture_output=True, text=True)

    assert "NotImplementedError" in output(source).stderr
    finished = source.replace("raise NotImplementedError", "return w + RATE * y * x, b + RATE * y * X0**2  # ")
    assert tab.set(trace=output(finished).stdout).show().ending == "ok"


@pytest.mark.parametrize(
    ("trace", "advice"),
    [
        ("epoch 1: w=[2. 2.] b=0.0\nepoch 2: w=[1. 1.] b=-1.0\nepoch 3: w=[0. 0.] b=-2.0", "stops after pass 3"),
        ("-1 -1 3\n" * 7, "add a copy"),
        ("w = [1.5 1.5] b = 1\nw = [1 1] b = 0", "b moved by another amount"),
        ("\n".join(each("{0} {1} {2}").splitlines()[:-1]), "print the last line too"),
        ("\n".join(str(-np.array(row)) for row in ROWS), "calls the other class"),
        ("3 3 1\n2 2 0", "stops after pass 1"),
        ("0.31 0.77 0.2\n0.5 0.1 0.9", "random weights"),
    ],
)
def test_a_habit_of_printing_is_not_blamed_on_the_update(trace, advice):
    assert advice in Tab("check").set(trace=trace).show().verdict.text


def test_a_right_trace_is_told_its_rule_for_a_point_on_the_line_and_an_old_start_can_be_dropped():
    X, y = course_table("hw1_15_train.dat")
    trace = "\n".join(map(str, np.roll(pla(X, y, on_line="positive").lines[1:], 1, axis=1)))
    tab = Tab("check").open(course_file("hw1_15_train.dat").read_bytes()).set(trace=trace, start="1, 2, 3, 4, 5")
    readings = tab.set(**tab.show().verdict.settings).show().verdict.text
    assert "checked in turn" in readings
    assert "called +1" in readings


@pytest.mark.parametrize("earlier", [{"budget": 5}, {"passes": 2}])
def test_a_budget_that_suited_a_shorter_trace_is_offered_anew(earlier):
    X, y = [[3, 3], [1, 1], [2, 2]], [1, 1, -1]
    tab = Tab("check").place(X, y).set(trace=str(pla(X, y, budget=30).lines), **earlier)
    assert "past the budget" in tab.show().hint
    assert tab.set(**tab.show().verdict.settings).show().ending == "ok"


@pytest.mark.parametrize(
    "text", ["w = [2. 2.] b = 0", "Final weights: [1. 1.], bias: 0", "Final w = [2. 2.], b = 0\n2 updates"]
)
@pytest.mark.sweeps
def test_a_final_line_that_pla_only_passes_through_is_no_slip_and_no_courses(command, text):
    show = Tab("check").set(trace=text).show()
    assert (show.verdict.good, "stops too early" in show.verdict.text) == (False, True)
    assert ("no b" in show.verdict.text) == ("[1. 1.]" in text)
    status, verdict = command(text)
    assert (status, verdict["slip"], {each["rate"] for each in verdict["conventions"]}) == (1, None, {1})


@pytest.mark.sweeps
def test_a_final_line_is_held_to_the_rate_that_was_set_and_is_not_one_large_update(command):
    assert "No usual" in Tab("check").set(trace="0.1 0.1 -0.3", set_rate=0.5).show().verdict.text
    assert command("2 2 2")[1]["slip"] == "unknown"
    # Two updates at a rate of 1 end where one would at a rate of 2.
    for text, flags in (("2 0", ["--rate=1"]), ("2 0\n2 updates", [])):
        verdict = command(text, "--no-bias", *flags, data="1 1 1\n1 -1 1\n-1 0 -1\n")[1]
        assert (verdict["ok"], verdict["separates"]) == (False, True)


@pytest.mark.parametrize("text", [f"w = [{w} {w}] b = {b}" for w, b in [(0.1, -0.4), (0.2, -0.5), (0.1, -0.2)]])
@pytest.mark.sweeps
def test_no_rate_is_fitted_into_the_rounding_of_a_final_line(command, text):
    assert "No usual convention" in Tab("check").set(trace=text).show().verdict.text
    assert command(text)[1]["conventions"] == []


@pytest.mark.parametrize(
    ("text", "data", "flags"),
    [
        ("1,-0.1,-0.25,-0.26", "0.2 2.8 -1\n3.5 -4.7 1\n0.3 -1.9 1\n2.5 2.6 -1\n", []),
        ("2 0", "1 1 1\n1 -1 1\n-1 0 -1\n", ["--no-bias"]),  # Two updates at a rate of 1 end there too.
        ("w = [0.1 0.0] b = -0.1", "2 1 1\n2 -1 1\n-1 0 -1\n", []),
    ],
)
def test_one_legal_update_that_leaves_no_mistake_is_a_right_trace(command, text, data, flags):
    assert command(text, *flags, data=data) == (0, {"ok": True, "update": None, "slip": None})


def test_digits_too_few_to_show_an_update_are_not_blamed_on_the_program(command):
    status, verdict = command("0.0 0.0 0.0\n0.1 0.2 0.0", "--rate", "0.001", data="101 203 1\n-90 -70 -1\n")
    assert (status, verdict["ok"]) == (2, False)


def through_the_reader(command, each, lines, seed, *flags):
    forms = ["{t} w = {w} b = {b}", "{w} {b}", "step {t}: bias {b}, weights {w}"]
    rows = (forms[seed % 3].format(t=t, w=w, b=b) for t, (*w, b) in enumerate(each.printed(lines)))
    for name, value in each.given_settings.items():
        if name == "bias":
            flags += () if value else ("--no-bias",)
        elif value is not None:
            flags += (f"--{name.replace('_', '-')}={','.join(map(str, value)) if name == 'start' else value}",)
    return on_points(command, np.column_stack([each.X, each.y]), "\n".join(rows), *flags)


@sweep("seeds", 6, 40)
def test_seeded_runs_of_pla_are_right_as_text(command, seeds):
    for seed in range(seeds):
        each = case(seed)
        status, verdict = through_the_reader(command, each, each.run().lines, seed)
        assert status == 0, (seed, verdict)


@pytest.mark.sweeps
def test_seeded_slips_are_rejected_as_text(command):
    for seed in range(4):
        for each, slip, lines, _update in slips(seed):
            status, verdict = through_the_reader(command, each, lines, seed, f"--rate={each.settings['rate']}")
            assert status == 1, (seed, slip, verdict)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: "3 3 1\n" * (limits.TRACE_BYTES // 6 + 1), "10 MB"),
        (lambda: ("1 " * 1000 + "\n") * 1001, "1,000,000 numbers"),
        (lambda: ("第1" * 1000 + "\n") * 1001, "1,000,000 numbers"),
        (lambda: ("a " * 1000 + "\n") * 1001, "as many words"),
        (lambda: "3 3 1\n" + "1 " * (limits.TRACE_LINE // 2 + 1), "Row 2 is too long"),
        (lambda: "\ufdfa" * (limits.TRACE_LINE // 10), "Row 1 is too long"),
    ],
)
@pytest.mark.sweeps
def test_a_trace_past_a_limit_is_refused_before_it_is_parsed(command, monkeypatch, text, limit):
    monkeypatch.delattr("lab.homework.rows.Output")
    status, message = command(text())
    assert (status, limit in message) == (2, True)


@sweep("seeds", 4, 300)
def test_no_generated_program_with_a_slip_passes_and_nearly_every_right_one_does(command, seeds):
    statuses = {True: [], False: [], None: []}
    for seed in range(seeds):
        for bug in ("right", BUGS[1 + seed % (len(BUGS) - 1)]):
            each = program(seed, bug)
            statuses[each.is_right].append(on_points(command, each.data, each.text)[0])
    assert 0 not in statuses[False]
    assert statuses[True].count(0) >= 0.9 * len(statuses[True])


def on_points(command, table, trace, *flags):
    names = [f"x{place}" for place in range(len(table[0]) - 1)]
    data = "\n".join([",".join([*names, "label"]), *(",".join(f"{each:.15g}" for each in row) for row in table)])
    reading = ["--header", "--no-totals", "--label=label", "--positive=1", f"--features={','.join(names)}"]
    return command(trace, *flags, *reading, data=data)


PASSES = "2 2 0\n1 1 -1\n0 0 -2\n2 2 -2\n1 1 -3"
ALPHAS = "[1 0 0] 1\n[1 0 1] 0\n[1 0 2] -1\n[1 0 3] -2\n[2 0 3] -1\n[2 0 4] -2\n[2 0 5] -3"


@pytest.mark.parametrize(
    ("trace", "status"),
    [
        (PASSES, 0),
        (f"0 0 0\n{PASSES}\n1 1 -3", 0),
        ("0.2 0.2 0\n0.1 0.1 -0.1\n0 0 -0.2\n0.2 0.2 -0.2\n0.1 0.1 -0.3", 0),
        (PASSES.replace("0 0 -2\n", ""), 1),
        (PASSES.replace("2 2 -2", "2 2 -1"), 1),
        (f"{PASSES}\n4 4 -2", 1),
        (ALPHAS, 0),
        ("\n".join(row[:7] for row in ALPHAS.splitlines()), 0),
        ("[1 0 1] 0\n[1 0 2] -1\n[1 0 3] -2\n[2 0 4] -2\n[2 0 5] -3", 0),
        (ALPHAS.replace("[2 0 3]", "[1 1 3]"), 1),
        (ALPHAS.replace("] -", "]\n").replace("] ", "]\n"), 1),
    ],
)
def test_rows_may_come_once_a_pass_or_be_the_dual_forms(command, trace, status):
    assert command(trace)[0] == status


TWELVE = np.array(
    [
        [2.5, 1, 1.5, 3.5, 3, -0.5, -3, -1.5, 3, -1.5, 1.5, -3.5],
        [-3.5, 2, -1, -1, 1, 4, 2.5, -2.5, 2.5, 0.5, 3.5, -1],
        [-1, 1, -1, 1, 1, 1, -1, -1, 1, -1, 1, -1],
    ]
).T
THREE = np.array([[3, 3, 1], [4, 3, 1], [1, 1, -1]])


def once_a_pass(table, rate=1, step_of_b=1, order=np.arange):
    w, b, rows = np.zeros(2), 0, []
    for epoch in range(1, 30):
        errors = 0
        for *x, y in table[order(len(table))]:
            if y * (w @ x + b) <= 0:
                w, b, errors = w + rate * y * np.array(x), b + step_of_b * y, errors + 1
        rows.append(f"epoch {epoch} errors {errors} w={w} b={b:g}")
        if not errors:
            break
    return "\n".join(rows)


@sweep("seeds", 2, 25)
@pytest.mark.parametrize("table", [TWELVE, THREE])
def test_a_right_program_that_shuffles_and_prints_once_a_pass_is_never_called_wrong(command, table, seeds):
    for seed in range(seeds):
        trace = once_a_pass(table, order=np.random.RandomState(seed).permutation)
        status, message = on_points(command, table, trace)
        assert status == 0 or (status == 2 and "look like whole passes" in message), (seed, message)


def test_brackets_that_hold_the_weights_are_not_split_to_fit_by_chance():
    trace = "epoch 1 w=[1. 3.] b=-2\nepoch 2 w=[3. 3.] b=-2\nepoch 3 w=[3. 3.] b=-2"
    show = Tab("check").place(TWELVE[:, :2].tolist(), TWELVE[:, 2].astype(int).tolist()).set(trace=trace).show()
    assert marked(show)[:3] == [("1.", "w"), ("3.", "w"), ("-2", "b")]
    assert "no verdict" in show.verdict.text


@pytest.mark.parametrize(
    ("table", "rate", "step_of_b", "status", "words"),
    sampled(
        [
            (THREE, 1, -1, 1, "Pass 2 is the first"),
            (THREE, 0.1, 1, 1, "Pass 2 is the first"),
            (TWELVE, 1, -1, 2, "Pass 1 is the first"),
            (TWELVE, 0.1, 1, 2, "Pass 1 is the first"),
        ],
        every=2,
    ),
)
def test_a_wrong_program_that_prints_once_a_pass_is_told_which_pass_differs(
    command, table, rate, step_of_b, status, words
):
    trace = once_a_pass(table, rate, step_of_b)
    assert [on_points(command, table, trace, *flags)[0] for flags in ([], ["--order=cyclic"])] == [status, 1]
    show = Tab("check").place(table[:, :2].tolist(), table[:, 2].astype(int).tolist()).set(trace=trace).show()
    assert words in show.hint + show.verdict.text
    assert show.verdict.text.endswith("Print after each update, and check again.")


def test_a_run_from_a_start_that_was_not_printed_leads_with_that_and_has_no_verdict(command):
    trace = "\n".join(map(str, pla(THREE[:, :2], THREE[:, 2], start=(0.417, 0.72, 0)).lines[1:]))
    assert Tab("check").set(trace=trace).show().hint.startswith("If your first row is the starting line")
    assert command(trace)[0] == 2


@pytest.mark.parametrize("wrong", ["oops w=[9 9] b=9", "w=[4 3] b=7 !", "Final weights: [2, 5], bias 1", "5 5 5"])
@pytest.mark.parametrize("place", [3, 7])
def test_a_row_of_another_shape_hides_no_wrong_update(command, wrong, place):
    lines = each("w=[{0} {1}] b={2}").splitlines()
    assert command("\n".join([*lines[:place], wrong, *lines[place:]]))[0] != 0


@pytest.mark.parametrize("write", [str, lambda rows: "\n".join(map(str, np.ravel(rows)))])
def test_two_rows_are_never_taken_as_one(command, write):
    assert command(write([list(each) for row in ROWS for each in ((9, 9, 9), row)]))[0] != 0


def test_an_order_is_enforced_only_when_it_is_asked_for(command):
    from_point_2 = "\n".join(map(str, pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1], picks=[1]).lines))
    assert command(from_point_2)[0] == command(FORMS["bare"], "--order=cyclic")[0] == 0
    assert command(from_point_2, "--order=cyclic") == (1, {"ok": False, "update": 1, "slip": "out_of_order"})
    assert "point 1 comes first" in Tab("check").set(trace=from_point_2, set_order="cyclic").show().verdict.text
    table = np.array([[2, 5, 1], [6, 2, 1], [1, 1, -1], [3, 0, -1], [0, 3, -1]])
    for made, asked in product(("cyclic", "first"), repeat=2):
        trace = "\n".join(map(str, pla(table[:, :2], table[:, 2], made).lines))
        assert on_points(command, table, trace, f"--order={asked}")[0] == (made != asked)


@pytest.mark.parametrize(
    ("bug", "slip", "words"),
    [
        ("no label", "test_without_label", "leave out the label"),
        ("b -= y", "bias_sign", "b -= y"),
        ("b += 1", "bias_sign", "b += 1"),
        ("w += y", "x_left_out", "leaves out x"),
    ],
)
@pytest.mark.parametrize(
    "points", [[([3, 3], 1), ([4, 3], 1), ([1, 1], -1)], [([1, 2], -1), ([3, 0], -1), ([2, 5], 1)]]
)
def test_slips_are_named_by_their_own_code(bug, slip, words, points):
    trace = "\n".join(str(visit.line) for visit in visits(points, 1, bug) if visit.is_update)
    show = Tab("check").place(*zip(*points, strict=True)).set(trace=trace).show()
    assert (show.ending, words in show.verdict.text.replace("\xa0", " ")) == (slip, True)


def marked(show):
    control = next(each for each in show.controls if each.kind == "marked")
    return [(text, mark) for _row, pieces in control.options for text, _place, mark in pieces if mark]


def test_the_numbers_taken_are_marked_and_others_can_be_chosen_until_the_text_changes(command):
    trace = each("step {t}: w = {w}, b = {2}")
    tab = Tab("check").set(trace=trace)
    assert marked(tab.show())[3:6] == [("2.", "w"), ("2.", "w"), ("0", "b")]
    show = tab.set(chosen=[5, 4]).show()
    assert (marked(show)[3], show.ending) == (("2", "b"), "bias_sign")
    assert "cannot be" in tab.set(chosen=[3, 0]).show().verdict.text
    assert tab.set(trace=f"{trace}\n").show().ending == "ok"
    assert [command(trace, f"--numbers={places}")[0] for places in ("2,4", "2,1")] == [0, 1]


def test_a_label_that_could_be_b_is_asked_about(command):
    trace, data = "b 0, w [-2 -1], y -1", "2 1 -1\n-2 -1 1\n"
    status, message = command(trace, data=data)
    assert (status, "two ways" in message) == (2, True)
    assert [command(trace, f"--numbers={places}", data=data)[0] for places in ("2,4", "2,1")] == [0, 1]


def test_the_settings_that_a_trace_is_judged_by_are_named_on_the_page():
    show = Tab("check").set(trace="1.5 1.5\n1 1", set_rate=0.5, through_origin=True).show()
    assert [each.label for each in show.controls if each.kind == "chip"] == ["b stays 0", "learning rate η = 0.5"]
