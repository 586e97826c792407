"""What the board concludes agrees with the numbers and the picture beside it."""

import numpy as np
import pytest

from lab.state.box import Box
from tests.simulator.test_mistakes import BOOK, SIGNS, small_sets
from tests.sweeps import sweep
from tests.tab import Tab


def layer(show, name):
    return next(layer for layer in show.main_panel.layers if layer.name == name)


@pytest.mark.parametrize("fourth", [[0, 0], [-3, -2]])
def test_a_soft_margin_whose_best_w_is_0_says_so_and_draws_no_line(fourth):
    tab = Tab().place([*BOOK, fourth], [*SIGNS, 1]).set(algorithm="max-margin")
    readings, show = tab.readings(), tab.show()
    assert (
        readings["verdict"] == "No line helps, so everything is called red. The best soft margin has w = 0 and b = 1."
    )
    assert "it loses on others" in readings["story"][0]
    assert all(np.isnan(layer(show, name).traces[0].plotly["x"].rows[-1]).all() for name in ("line", "street"))


@pytest.mark.parametrize("settings", [{"algorithm": "max-margin", "C": 1}, {"budget": 40, "standardize": True}])
@sweep("count", 12, 60)
def test_the_count_the_rings_and_the_table_agree_at_every_step(settings, count):
    tab = Tab().set(**settings)
    for X, y in small_sets(count):
        show = tab.place(X, y).show()
        column = next(column for column in show.table(show.window) if column.label == "Mistakes")
        for row, rings in enumerate(layer(show, "mistakes").traces[0].only.rows):
            assert show.readouts[1].text.at(row) == column.text.at(row)
            is_blank = row == 0 and show.guide.starts_blank  # Before there is a line, nothing is ringed.
            assert str(rings.sum()) == ("0" if is_blank else column.text.at(row))


def test_the_dual_forms_alphas_give_w_on_iris():
    tab = Tab("update", part="dual").data("Fisher's iris", red="versicolor", green="virginica")
    readings, points = tab.readings(), tab.situation.state.points
    w = sum(int(row[1]) * points.y[int(row[0]) - 1] * points.X[int(row[0]) - 1] for row in readings["grid"])
    assert readings["story"][2] == f"w = Σ α·y·x = ({w[0]:.10g}, {w[1]:.10g})".replace("-", "−")


def test_the_dual_form_plays_on_thirds():
    X, y = np.array([[8, 4], [-9, -8], [-3, 0], [-4, 3], [1, 7]]) / 3, [1, -1, 1, -1, 1]
    assert Tab("update", part="dual").place(X, y).readings()["steps"] == Tab().place(X, y).readings()["steps"]


def test_moons_with_the_splits_own_seed_hold_out_a_random_share():
    tab = Tab().data("Moons").set(holdout=0.25, algorithm="pocket")
    assert float(tab.readings()["readouts"][2].partition("%")[0]) < 35


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("One outlier", {"size": 100}),
        ("Wide gap", {}),
        ("Moons", {}),
        ("Fisher's iris", {"across": "sepal length (cm)", "up": "sepal width (cm)"}),
    ],
)
def test_what_pocket_bought_is_what_the_mistakes_say(name, options):
    tab = Tab("pocket", part="cost").data(name, **options)
    budget = tab.situation.state.budget
    pla, pocket = Tab().data(name, **options).set(algorithm="pocket", budget=budget).readings()["readouts"][1:]
    words = tab.readings()["verdict"]
    assert ("bought nothing" in words, "a better line" in words) == (pla == pocket, pla != pocket)
    assert "separable" not in words


def test_pasted_coordinates_keep_the_classes_of_the_points_that_they_move():
    tab = Tab().place(BOOK, SIGNS).do({"kind": "paste", "text": "3,2\n4,2\n1,0\n5,5", "at": 0, "label": 1})
    assert tab.situation.state.points.y.tolist() == [1, 1, -1, 1]


@pytest.mark.parametrize("typo", [30, 300])
def test_the_view_comes_back_when_a_typo_is_corrected(typo):
    tab, right, wrong = Tab(), [3, 1, 1], [typo, 1, 1]
    assert tab.do({"kind": "edit", "index": 4, "old": right, "new": wrong}).situation.state.points.view.right > typo
    assert tab.do({"kind": "edit", "index": 4, "old": wrong, "new": right}).situation.state.points.view == Box()


@pytest.mark.parametrize("algorithm", ["pla", "pocket", "max-margin"])
def test_the_step_table_ends_with_the_test_error_that_the_board_shows(algorithm):
    tab = Tab().data("Overlapping clouds", size=100).set(holdout=0.25, algorithm=algorithm, budget=30)
    head, *_, last = (line.split(",") for line in b"".join(tab.export("csv")).decode().splitlines())
    assert head[-1].lower().endswith("test error")
    assert tab.readings()["readouts"][-1].endswith(f"({round(25 * float(last[-1]))}/25)")


@pytest.mark.parametrize(("red", "green", "written"), [("pear", "=plum", "'=plum"), ("4", "2", "class 2")])
def test_the_points_csv_has_the_files_names_and_opens_as_the_same_points(red, green, written):
    tab = Tab().open(f"length,width,kind\n1,1,{green}\n3,3,{red}\n4,3,{red}".encode(), positive=red)
    saved = b"".join(tab.export("points"))
    assert saved.decode("utf-8-sig").splitlines()[:2] == ["length,width,class,label", f"1.0,1.0,{written},-1"]
    assert Tab().open(saved).situation.state.points.digest == tab.situation.state.points.digest


def test_on_unequal_axes_the_arrow_points_to_the_red_side():
    tab = Tab().place([[20, 1000], [60, 9000], [30, 2000], [50, 8000]], [-1, 1, -1, 1]).set(algorithm="max-margin")
    show = tab.show()
    arrow, line = layer(show, "normal"), show.main_panel.equation.values
    tip = [arrow.traces[0].plotly[axis].rows[-1, 1] for axis in "xy"]
    assert (arrow.label, line["w"].rows[-1] @ tip + line["b"].rows[-1] > 0.1) == ("the side that w points to", True)
