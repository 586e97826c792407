"""Stepping by example, the order `reshuffled`, and least squares as the start, through the engine."""

import numpy as np
import pytest

from lab.files.exports import step_table
from lab.views.show import Focus
from simulator import datasets, pla
from simulator.features import polynomial
from tests.simulator.peers import LinearRegression
from tests.tab import Tab

BOOK = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
VISITORS = ["pla", "pocket", "averaged", "voted", "mira", "kernel"]


def table(tab):
    show = tab.show()
    steps = np.arange(show.steps + 1)
    return {column.label: [column.text.at(t) for t in steps[1:]] for column in show.table(steps)}


def test_the_table_of_two_passes_lists_the_visits_that_changed_nothing():
    tab = Tab().place(*BOOK).set(by_example=True, passes=2)
    assert {label: " ".join(cells) for label, cells in table(tab).items() if label != "w"} == {
        "Visit": "1 2 3 4 5 6",
        "Pass": "1 1 1 2 2 2",
        "Point": "1 2 3 1 2 3",
        "Score": "0 22 7 12 14 4",
        "Mistake?": "yes no yes no no yes",
        "b": "1 1 0 0 0 −1",
        "Mistakes": "1 1 1 1 1 1",
    }
    assert table(tab.set(algorithm="voted"))["Votes"] == ["1", "2", "1", "2", "3", "1"]
    means = [float(cell) for cell in table(tab.set(algorithm="averaged"))["Average's b"]]
    assert means == pytest.approx([1, 1, 2 / 3, 1 / 2, 2 / 5, 1 / 6], abs=1e-3)


def test_the_exported_table_has_a_row_for_each_visit():
    show = Tab().place(*BOOK).set(by_example=True, passes=1).show()
    assert step_table(show, "csv", 2, 0).contents.decode("utf-8-sig").splitlines() == [
        "Visit,Pass,Point,Score,Mistake?,w1,w2,b,Mistakes",
        "0,,,,,0,0,0,3",
        "1,1,1,0,yes,3,3,1,1",
        "2,1,2,22,no,3,3,1,1",
        "3,1,3,7,yes,2,2,0,1",
    ]


def test_li_hangs_run_ends_with_a_clean_pass_and_a_link_keeps_it():
    tab = Tab(s=Tab().place(*BOOK).set(by_example=True, order="first").link())
    columns = table(tab)
    corrected = [point for point, wrong in zip(columns["Point"], columns["Mistake?"], strict=True) if wrong == "yes"]
    assert (corrected, columns["Mistake?"][-4:]) == ([*"1333133"], ["yes", "no", "no", "no"])
    assert "Nothing changes. A whole pass has now found no mistake." in tab.readings()["story"]
    assert tab.readings()["verdict"].startswith("Converged after 7 updates")


@pytest.mark.parametrize("algorithm", VISITORS)
@pytest.mark.parametrize("more", [{}, {"order": "reshuffled", "holdout": 0.25, "degree": 2, "query": [1, 1]}])
def test_each_learner_reaches_the_same_answer_by_visits(algorithm, more):
    data = datasets.overlapping_clouds(size=12)
    tab = Tab().place(data.X, data.y).set(algorithm=algorithm, budget=12, passes=2, **more)
    plain, plain_table = tab.readings(), table(tab)
    stepped, columns = tab.set(by_example=True).readings(), table(tab)
    assert (tab.notice, stepped["verdict"], stepped["ending"]) == ("", plain["verdict"], plain["ending"])
    assert columns["Mistake?"].count("yes") == plain["steps"] < stepped["steps"]
    last = list(columns)[-1]
    assert columns[last][-1] == plain_table[last][-1].removesuffix(" ★")
    show = tab.show(Focus(0))
    assert all(show.story[0].at(row) for row in range(len(show.window)))


@pytest.mark.parametrize("other", [{"order": "random"}, {"order": "batch"}, {"algorithm": "max-margin"}])
def test_a_run_that_makes_no_visits_ignores_the_switch(other):
    tab = Tab().place(*BOOK).set(**other)
    assert tab.readings() == tab.set(by_example=True).readings()


def test_too_many_visits_are_refused_by_name():
    tab = Tab().place([[k, 0] for k in range(200)] + [[199, 0]], [1] * 200 + [-1])
    assert "the limit is 100,000 visits" in tab.set(by_example=True, budget=5000).readings()["prompt"]


@pytest.mark.parametrize("more", [{}, {"through_origin": True}, {"standardize": True}, {"degree": 2}])
def test_pocket_starts_from_scikit_learns_least_squares_line(more):
    data = datasets.overlapping_clouds()
    X = polynomial(data.X, more.get("degree", 1))
    X = (X - X.mean(axis=0)) / X.std(axis=0) if "standardize" in more else X
    theirs = LinearRegression(fit_intercept="through_origin" not in more).fit(X, data.y)
    tab = Tab().place(data.X, data.y).set(algorithm="pocket", start="1, 2", least_squares_start=True, budget=5, **more)
    show = tab.show()
    w, b = (column.text.values["value"].rows[0] for column in show.table(np.arange(1))[2:4])
    assert [*w, b] == pytest.approx([*theirs.coef_, theirs.intercept_], abs=1e-9)
    assert "least-squares" in show.story[0].at(0)


def test_the_experiment_reshuffles_if_that_is_the_order():
    data = datasets.warm_up()
    tab = Tab("compare", part="experiment").place(data.X, data.y).set(order="reshuffled", runs=10, fresh_size=0)
    mean = np.mean([pla(data.X, data.y, "reshuffled", seed=seed).updates for seed in range(10)])
    assert float(tab.readings()["grid"][0][1].split()[0]) == pytest.approx(mean, abs=0.05)


def test_the_check_ignores_settings_for_runs_that_it_does_not_know():
    tab = Tab("check").set(trace=str(pla(*BOOK).lines))
    assert tab.readings() == tab.set(degree=2, least_squares_start=True, by_example=True).readings()
