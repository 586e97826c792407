"""The playground's tools: asking the line, weight space, and the lit pseudocode."""

from itertools import product

import numpy as np
import pytest
from sklearn.svm import SVC

from lab.learners import IN_VIEW, LEARNERS
from lab.numerals import vector
from lab.state.scene import Scene
from tests.sweeps import sampled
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
    assert (tab.answer["trainedOn"], tab.readings()["steps"]) == (3, 7)
    assert tab.set(on_line="negative").show().story[-1].at(0).endswith("green.")
    assert "query" not in tab.data("XOR").state["settings"]


def test_the_pocket_answers_with_its_own_line_and_standardising_leaves_the_point_in_its_units():
    tab = Tab().data("Overlapping clouds").set(algorithm="pocket", standardize=True, query="1, 2")
    state = tab.situation.state
    w1, w2, b = LEARNERS["pocket"].train(state).answer
    assert tab.show().story[-1].values["score"].rows[-1] == pytest.approx(w1 + 2 * w2 + b)
    assert "one number for each feature" in tab.set(query="1").show().notice


def test_weight_space_is_drawn_only_where_it_is_exact():
    def kinds(tab):
        return [panel.kind for panel in tab.show().panels]

    tab = Tab().set(weight_space=True)
    assert (kinds(tab), tab.readings()["ending"]) == (["plane", "weights"], "converged")
    assert tab.set(weight_space=False).state == Tab().state
    tab = Tab().add([4, 4, 1]).set(weight_space=True)
    assert (kinds(tab), "three numbers" in tab.show().hint) == (["plane"], True)
    assert kinds(tab.set(through_origin=True)) == kinds(tab.set(algorithm="pocket")) == ["plane", "weights"]
    assert "no wedge" in tab.show().hint
    assert kinds(tab.set(algorithm="max-margin")) == ["plane"]
    assert "500" in tab.set(algorithm="pla").data("Wide gap", size=1000).show().hint
    tab = Tab().place([[-4], [-1], [3]], [-1, 1, 1]).set(weight_space=True)
    assert kinds(tab) == ["plane", "weights"]
    assert tab.gesture("start", [1, 2]).readings()["steps"] == 0


def test_a_line_through_the_origin_keeps_b_at_zero_and_is_named_wherever_it_applies():
    tab = Tab().place([[1, 1], [2, -1], [0, -1]], [1, 1, -1])
    assert (tab.readings()["steps"], tab.set(through_origin=True).readings()["steps"]) == (4, 1)
    assert "through the origin" in tab.data(BOOK).readings()["verdict"]
    assert "must end in 0" in tab.set(start=[0, 0, 1]).show().prompt
    tab.set(start=[], runs=2, budget=20)
    for part in ("abreast", "experiment"):
        assert "through_origin" in [control.name for control in tab.go("compare", part=part).show().controls]
    assert "No line" in tab.readings()["story"][0]


def test_the_pseudocode_follows_the_settings_and_the_run():
    tab = Tab().data(BOOK)
    code = tab.show().pseudocode
    assert code.lit.rows[[0, 1, -1]].tolist() == [[1, 1, 1], [2, 3, 3], [2, 3, 4]]
    lines = tab.set(rate=2, through_origin=True, on_line="negative").show().pseudocode.lines
    assert lines[1:3] == ["Find a mistake: a point with sign(w·x) ≠ y.", "Update: w ← w + η·y·x."]
    for settings in ({"algorithm": "pocket"}, {"algorithm": "max-margin"}, {"C": 1}):
        code = tab.set(**settings).show().pseudocode
        assert set(code.lit.rows.ravel()) == set(range(1, len(code.lines) + 1))


def chips_in(show):
    return [control for control in show.controls if control.kind == "chip"]


def test_a_start_that_was_dragged_in_weight_space_leaves_with_its_example_or_is_named():
    book = [[3, 3, 1], [4, 3, 1], [1, 1, -1]]
    tab = Tab().set(weight_space=True).gesture("start", [2, -3]).set(weight_space=False)
    assert tab.do({"kind": "clear"}).add(*book).set(order="first").readings()["steps"] == 7

    tab = Tab().data("AND").set(weight_space=True, through_origin=True).gesture("start", [2, -3])
    tab.set(weight_space=False).set(through_origin=False).do({"kind": "clear"})
    assert tab.chips() == ["the start is w\u00a0=\u00a0(2, −3), b\u00a0=\u00a00"]
    assert "(2, −3)" in tab.add(*book).chips()[0]


CHANGES = {
    "order": "random",
    "rate": 0.5,
    "budget": 2,
    "passes": 1,
    "seed": 3,
    "on_line": "negative",
    "start": [1, -2, 0],
    "picks": [3],
    "through_origin": True,
    "x0": 2,
    "exact": False,
    "standardize": True,
    "holdout": 0.3,
    "split_seed": 5,
    "C": 0.03,
    "proof": True,
    "degree": 3,
    "kernel": "rbf",
    "gamma": 0.5,
    "method": "gradient",
    "least_squares_start": True,
    "by_example": True,
    "folds": 2,
}
CHOSEN_FOR = {"C": "max-margin", "kernel": "kernel", "gamma": "kernel", "method": "logistic"}


@pytest.mark.parametrize(
    ("page", "part", "algorithm"),
    [
        *(("", "", name) for name in IN_VIEW),
        ("compare", "abreast", "pla"),
        ("compare", "experiment", "pla"),
        *sampled([("", "", name) for name in LEARNERS if name not in IN_VIEW], 3),
    ],
)
def test_a_setting_that_changes_the_run_changes_what_is_said(page, part, algorithm):
    tab = Tab(page, part=part).data("Wide gap", size=10).set(algorithm=algorithm, runs=2)
    start = tab.state

    def seen(settings):
        tab.states[tab.activity] = start
        show = tab.set(**settings).show()
        assert tab.notice == ""
        numbers = [column.text.at(row) for column in show.table(show.window) for row in range(len(show.window))]
        return (numbers, show.grid and tab.readings()["grid"]), [chip.label for chip in chips_in(show)]

    assert CHANGES.keys() == Scene.checks().keys() - {"confusion"}  # It steers no run.
    assert seen({})[1] == []
    relevant = set()
    for others in ({}, {"order": "shuffled", "holdout": 0.2}):
        run, words = seen(others)
        for name, value in CHANGES.items():
            other_run, other_words = seen(others | {name: value})
            if other_run != run and (name, part) != ("order", "experiment"):  # Its story names the order.
                relevant.add(name)
                assert other_words != words, name
    assert "holdout" in relevant


def test_settings_that_steer_nothing_are_not_named():
    assert Tab().set(seed=4, split_seed=2, C=3).chips() == []
    assert Tab().set(algorithm="max-margin", order="first", rate=2).chips() == []
    assert Tab("pocket", part="cost").set(order="first").chips() == ["each search starts from point 1"]


@pytest.mark.parametrize("name", sorted(CHANGES.keys() - {"proof"}))
def test_a_chip_puts_back_its_own_setting_and_no_other(name):
    others = {"algorithm": CHOSEN_FOR.get(name, "pla"), "order": "shuffled", "holdout": 0.2}
    tab = Tab().data("Wide gap", size=10).set(**others | {name: CHANGES[name]})
    before = tab.state["settings"]
    (chip,) = (each for each in tab.answer["show"]["controls"] if (each["kind"], each["name"]) == ("chip", name))
    after = tab.set(**{name: chip["value"]}).state["settings"]
    assert after == {setting: value for setting, value in before.items() if setting != name}


def test_weight_space_never_replaces_points_or_settings_that_were_chosen():
    chosen = Tab().data("Through the origin").state["points"]
    before = Tab().data("Through the origin").set(weight_space=True).set(through_origin=True)
    after = Tab().set(weight_space=True).data("Through the origin")
    for tab in (Tab(s=before.link()), before, after):
        state = tab.set(weight_space=False).state
        assert (state["points"]["columns"], state["settings"]) == (chosen["columns"], {"through_origin": True})
    tab = Tab().set(holdout=0.2, start=[1, 1, 1])
    state = tab.state
    assert tab.set(weight_space=True).set(weight_space=False).state == state


@pytest.mark.parametrize(
    "before",
    [{}, {"C": 0.01}, {"proof": True}, {"through_origin": True}, {"start": [1, 2]}, {"order": "first", "passes": 2}],
)
def test_each_offer_gives_what_it_promises_and_no_success_has_a_mistake(before):
    taken = []
    for data, algorithm in product(["Thin gap", "XOR", "One outlier"], [*IN_VIEW, "mira"]):
        tab = Tab().data(data).set(algorithm=algorithm, budget=3, **before)
        while verdict := tab.show().verdict:
            state = tab.situation.state
            run = LEARNERS[state.algorithm].train(state).run
            assert verdict.good == (run.mistakes[run.answer] == 0 and run.ending == "converged")
            if not verdict.offer:
                break
            taken.append(verdict.offer)
            given = tab.set(**verdict.settings).show()
            assert {
                "Show that line": given.verdict and given.verdict.good,
                "Try pocket": given.title == "Pocket",
                "Compare pocket": given.title == "Pocket",
                "Bring in b": "b ←" in given.story[2].at(1) if len(given.story) > 2 else False,
            }[verdict.offer]
    assert {"Try pocket", "Compare pocket"} & set(taken)
    assert "Show that line" in taken or "start" in before or "passes" in before


def test_an_exported_equation_says_whose_line_it_is_and_in_which_units():
    tab = Tab().data(BOOK).set(algorithm="max-margin", standardize=True)
    show = tab.show()
    assert show.main_panel.equation.at(-1).endswith("in the original units")
    spread = np.std([[3, 3], [4, 3], [1, 1]], axis=0)
    w = SVC(kernel="linear", C=1e9, tol=1e-9).fit([[3, 3], [4, 3], [1, 1]] / spread, [1, 1, -1]).coef_[0]
    assert show.verdict.text.startswith(f"In standard units, w = {vector(w)} and")
    assert "Margin reached (standard units)" in b"".join(tab.export("csv")).decode()
    assert tab.set(algorithm="pocket").show().main_panel.equation.at(-1).startswith("In the pocket: w")


def test_an_animation_is_told_of_every_swap():
    tab = Tab().data("Overlapping clouds").set(algorithm="pocket")
    fewest = np.minimum.accumulate(LEARNERS["pla"].train(tab.situation.state).run.mistakes)
    swaps = (np.flatnonzero(np.diff(fewest)) + 1).tolist()
    assert len(swaps) > 1
    assert tab.answer["show"]["milestones"] == swaps
    assert set(swaps) < set(tab.go("compare", part="abreast").answer["show"]["milestones"])


def test_a_chip_in_compare_says_which_learners_follow_it():
    tab = Tab("compare").set(through_origin=True)
    assert tab.chips() == ["b stays 0, except for Max-margin"]
    assert tab.set(compared=["pla", "logistic", "max-margin"]).chips() == ["b stays 0, only for PLA"]
    assert tab.set(compared=["pla", "pocket"]).chips() == ["b stays 0"]


def test_compares_legend_gives_a_swatch_one_meaning():
    show = Tab("compare").data("Overlapping clouds").set(compared=[*LEARNERS], budget=5, passes=1).show()
    layers = [layer for panel in show.panels for layer in panel.layers if layer.label]
    entries = {(layer.swatch, layer.name, layer.label) for layer in layers if not layer.quiet}
    assert len(entries) == len({swatch for swatch, *_words in entries})
    assert {layer.label for layer in layers if layer.swatch == "line amber"} == {
        "pocket's line / averaged line / voted boundary"
    }
