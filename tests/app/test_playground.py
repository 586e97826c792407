"""The playground's tools: asking the line, weight space, and the lit pseudocode."""

import pytest

from lab.learners import LEARNERS
from tests.tab import Tab

BOOK = "Li Hang, example 2.1"


def test_asking_gives_the_score_at_each_step_and_trains_on_nothing():
    tab = Tab().data(BOOK).set(order="first").gesture("ask", [2, 0.5])
    answer = tab.show().story[-1]
    assert [answer.at(t) for t in (0, 1, 7)] == [
        "The new point (2, 0.5) scores 0, so it is in neither class.",
        "The new point (2, 0.5) scores 8.5, so it is called red.",
        "The new point (2, 0.5) scores −0.5, so it is called green.",
    ]
    assert (tab.answer["trainedOn"], tab.told()["steps"]) == (3, 7)
    assert tab.set(on_line="negative").show().story[-1].at(0).endswith("green.")
    assert "query" not in tab.data("XOR").state["settings"]


def test_the_pocket_answers_with_its_own_line_and_standardising_leaves_the_point_in_its_units():
    tab = Tab().data("Overlapping clouds").set(algorithm="pocket", standardize=True, query="1, 2")
    state = tab.work.state
    w1, w2, b = LEARNERS["pocket"].train(state).answer
    assert tab.show().story[-1].values["score"].rows[-1] == pytest.approx(w1 + 2 * w2 + b)
    assert "one number for each feature" in tab.set(query="1").show().notice


def test_weight_space_is_drawn_only_where_it_is_exact():
    def kinds(tab):
        return [panel.kind for panel in tab.show().panels]

    tab = Tab().set(weight_space=True)
    assert (kinds(tab), tab.told()["ending"]) == (["plane", "weights"], "converged")
    assert tab.set(weight_space=False).state == Tab().state
    tab = Tab().add([4, 4, 1]).set(weight_space=True)
    assert (kinds(tab), "three numbers" in tab.show().hint) == (["plane"], True)
    assert kinds(tab.set(through_origin=True)) == kinds(tab.set(algorithm="pocket")) == ["plane", "weights"]
    assert "no wedge" in tab.show().hint
    assert kinds(tab.set(algorithm="max-margin")) == ["plane"]
    assert "500" in tab.set(algorithm="pla").data("Wide gap", size=1000).show().hint
    tab = Tab().place([[-4], [-1], [3]], [-1, 1, 1]).set(weight_space=True)
    assert kinds(tab) == ["plane", "weights"]
    assert tab.gesture("start", [1, 2]).told()["steps"] == 0


def test_a_line_through_the_origin_keeps_b_at_zero_and_is_named_wherever_it_applies():
    tab = Tab().place([[1, 1], [2, -1], [0, -1]], [1, 1, -1])
    assert (tab.told()["steps"], tab.set(through_origin=True).told()["steps"]) == (4, 1)
    assert "through the origin" in tab.data(BOOK).told()["verdict"]
    assert "must end in 0" in tab.set(start=[0, 0, 1]).show().prompt
    tab.set(start=[], runs=2, budget=20)
    for part in ("abreast", "experiment"):
        assert "through_origin" in [control.name for control in tab.go("compare", part=part).show().controls]
    assert "No line" in tab.told()["story"][0]


def test_the_pseudocode_follows_the_settings_and_the_run():
    tab = Tab().data(BOOK)
    code = tab.show().pseudocode
    assert code.lit.rows[[0, 1, -1]].tolist() == [[1, 1, 1], [2, 3, 3], [2, 3, 4]]
    lines = tab.set(rate=2, through_origin=True, on_line="negative").show().pseudocode.lines
    assert lines[1:3] == ["Find a mistake: a point with sign(w·x) ≠ y.", "Update: w ← w + η·y·x."]
    for settings in ({"algorithm": "pocket"}, {"algorithm": "max-margin"}, {"C": 1}):
        code = tab.set(**settings).show().pseudocode
        assert set(code.lit.rows.ravel()) == set(range(1, len(code.lines) + 1))
