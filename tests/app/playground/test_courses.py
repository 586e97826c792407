"""Other courses' conventions, in the playground, Experiment, links and the command line."""

import csv
import json

import pytest
from sklearn.linear_model import Perceptron

from lab import limits
from lab.cli import main
from simulator import pla
from tests.course import course_file, course_table
from tests.tab import Tab

AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
TIE = [[0.2, 0.4], [0.4, 0.3], [0.5, 1.1]], [1, -1, 1]
ORIGIN = [[1, 1], [2, -1], [0, -1]], [1, 1, -1]


def as_in(tab):
    rows = next(tool for tool in tab.answer["tools"] if tool["label"] == "Settings")["rows"]
    choice, *words = next(row for row in rows if row[0]["name"] == "as_in")
    return choice["value"], " ".join(each["label"] for each in words)


def test_one_choice_sets_a_whole_convention_says_so_and_travels_in_a_link():
    tab = Tab().place(*ORIGIN).set(rate=0.5, x0=3, start="1, 1, 0", order="random")
    assert as_in(tab) == ("own", "")
    tab = Tab(s=tab.set(as_in="MIT 6.036 simplified").link())
    assert tab.readings()["verdict"].startswith("Converged after 1 update, with no mistakes: w\u00a0=\u00a0(1, 1)")
    assert as_in(tab)[0] == "MIT 6.036 simplified"
    assert "passes through the origin" in as_in(tab)[1]
    assert (tab.set(as_in="usual").state["settings"], tab.readings()["steps"]) == ({}, 4)


@pytest.mark.parametrize(("course", "updates"), [("usual", 45), ("Li Hang", 60), ("scikit-learn", 45)])
def test_each_course_on_lins_homework(course, updates):
    assert Tab().open(course_file("hw1_15_train.dat").read_bytes()).set(as_in=course).readings()["steps"] == updates


def test_the_constant_feature_shows_in_the_arithmetic_and_the_table():
    tab = Tab().data("Li Hang, example 2.1").set(x0=2)
    assert tab.readings()["story"][2] == "w ← (2, 2) − (1, 1) = (1, 1)\u2003\u2003b ← 0 − 2² = −4"
    last = list(csv.DictReader(b"".join(tab.export("csv")).decode("utf-8-sig").splitlines()))[-1]
    assert (last["Update"], last["b"], last["w₀"]) == ("3", "-4", "-2")
    assert "cannot be 0" in tab.set(x0=0).readings()["prompt"]


def test_a_budget_in_passes_counts_each_ones_updates():
    tab = Tab().place(*AND).set(as_in="scikit-learn")
    assert tab.readings()["verdict"].endswith("Updates in each pass: 2, 3, 3, 2, 2, 3, 2, 1, 0.")
    show = tab.set(passes=2).show()
    assert [show.table(show.window)[1].text.at(step) for step in range(6)] == list("011222")
    assert "makes no passes" in tab.set(order="first").readings()["prompt"]


def test_experiment_follows_the_convention():
    tab = Tab("compare", part="experiment").place(*ORIGIN).set(as_in="MIT 6.036 simplified", passes=1, runs=20)
    rows = list(csv.DictReader(b"".join(tab.export("results.csv")).decode("utf-8-sig").splitlines()))
    assert all(row["updates_per_pass"].removesuffix(" 0") == row["updates"] for row in rows)
    assert {row["updates"] for row in rows} <= {"1", "2", "3"}
    assert tab.chips() == ["b stays 0", "budget of passes = 1"]


def test_the_command_gives_scikit_learns_line_past_the_usual_budget(capsys):
    X, y = course_table("hw1_18_train.dat")
    for flags, intercept in [([], True), (["--no-bias"], False)]:
        assert main("run", str(course_file("hw1_18_train.dat")), "--json", "--passes", "20", *flags) == 0
        result = json.loads(capsys.readouterr().out)
        peer = Perceptron(max_iter=20, tol=None, shuffle=False, fit_intercept=intercept).fit(X, y)
        assert [*result["w"], result["b"]] == pytest.approx([*peer.coef_[0], *peer.intercept_])
        assert sum(result["updates_per_pass"]) == result["updates"] > 1000


def test_a_tie_is_rounded_as_in_scikit_learn_and_passes_alone_stay_exact(tmp_path, capsys):
    X, y = TIE
    peer = Perceptron(tol=None, shuffle=False).fit(X, y)
    (file := tmp_path / "tie.csv").write_text("".join(f"{a},{b},{label}\n" for (a, b), label in zip(X, y, strict=True)))
    assert main("run", str(file), "--json", "--as-in", "scikit-learn") == 0
    result = json.loads(capsys.readouterr().out)
    assert [*result["w"], result["b"]] == [*peer.coef_[0], *peer.intercept_]

    tab = Tab(s=Tab().place(X, y).set(as_in="scikit-learn").link())
    assert as_in(tab)[0] == "scikit-learn"
    assert "w\u00a0=\u00a0(−0.2, 0.1), b\u00a0=\u00a00. Point 1 lies on this line" in tab.readings()["verdict"]
    # A link from before `exact` was a setting holds the passes alone.
    assert Tab().place(X, y).set(passes=1000).readings()["steps"] == pla(X, y).updates != result["updates"]


def test_a_run_that_the_limit_stops_before_its_last_pass_says_so(monkeypatch):
    monkeypatch.setattr(limits, "UPDATES", 10)
    assert "it came in pass 4 of 1000." in Tab().place(*AND).set(as_in="scikit-learn").readings()["verdict"]
