"""Other courses' conventions, in the playground, Experiment, links and the command line."""

import csv
import json

import pytest
from sklearn.linear_model import Perceptron

from lab.cli import main
from tests.course import course_file, course_table
from tests.tab import Tab

AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
ORIGIN = [[1, 1], [2, -1], [0, -1]], [1, 1, -1]


def as_in(tab):
    choice, *words = tab.answer["tools"][2]["rows"][0]
    return choice["value"], " ".join(each["label"] for each in words)


def test_one_choice_sets_a_whole_convention_says_so_and_travels_in_a_link():
    tab = Tab().place(*ORIGIN).set(rate=0.5, x0=3, start="1, 1, 0", order="random")
    assert as_in(tab) == ("own", "")
    tab = Tab(s=tab.set(as_in="MIT 6.036").link())
    assert tab.told()["verdict"].startswith("Converged after 1 update, with no mistakes: w = (1, 1)")
    assert as_in(tab)[0] == "MIT 6.036"
    assert "passes through the origin" in as_in(tab)[1]
    assert (tab.set(as_in="usual").state["settings"], tab.told()["steps"]) == ({}, 4)


@pytest.mark.parametrize(("course", "updates"), [("usual", 45), ("Li Hang", 60), ("scikit-learn", 45)])
def test_each_course_on_lins_homework(course, updates):
    assert Tab().open(course_file("hw1_15_train.dat").read_bytes()).set(as_in=course).told()["steps"] == updates


def test_the_constant_feature_shows_in_the_arithmetic_and_the_table():
    tab = Tab().data("Li Hang, example 2.1").set(x0=2)
    assert tab.told()["story"][2] == "w ← (2, 2) − (1, 1) = (1, 1)\u2003\u2003b ← 0 − 2² = −4"
    last = list(csv.DictReader(b"".join(tab.export("csv")).decode("utf-8-sig").splitlines()))[-1]
    assert (last["Update"], last["b"], last["w₀"]) == ("3", "-4", "-2")
    assert "cannot be 0" in tab.set(x0=0).told()["prompt"]


def test_a_budget_in_passes_counts_each_ones_updates():
    tab = Tab().place(*AND).set(as_in="scikit-learn")
    assert tab.told()["verdict"].endswith("Updates in each pass: 2, 3, 3, 2, 2, 3, 2, 1, 0.")
    show = tab.set(passes=2).show()
    assert [show.table(show.window)[1].text.at(step) for step in range(6)] == list("011222")
    assert "Only the cyclic and shuffled" in tab.set(order="first").told()["prompt"]


def test_experiment_follows_the_convention():
    tab = Tab("compare", part="experiment").place(*ORIGIN).set(as_in="MIT 6.036", passes=1, runs=20)
    rows = list(csv.DictReader(b"".join(tab.export("results.csv")).decode("utf-8-sig").splitlines()))
    assert all(row["updates_per_pass"].removesuffix(" 0") == row["updates"] for row in rows)
    assert {row["updates"] for row in rows} <= {"1", "2", "3"}
    assert "passes through the origin" in tab.told()["story"][-1]


def test_the_command_gives_scikit_learns_line_past_the_usual_budget(capsys):
    X, y = course_table("hw1_18_train.dat")
    for flags, intercept in [([], True), (["--no-bias"], False)]:
        assert main("run", str(course_file("hw1_18_train.dat")), "--json", "--passes", "20", *flags) == 0
        result = json.loads(capsys.readouterr().out)
        peer = Perceptron(max_iter=20, tol=None, shuffle=False, fit_intercept=intercept).fit(X, y)
        assert [*result["w"], result["b"]] == pytest.approx([*peer.coef_[0], *peer.intercept_])
        assert sum(result["updates_per_pass"]) == result["updates"] > 1000
