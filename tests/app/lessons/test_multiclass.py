"""More than two classes: the regions, the board's work, files, the command line, and what the lesson's words claim."""

import csv
import io
import json

import numpy as np
import pytest
from sklearn.datasets import load_digits, load_iris
from sklearn.linear_model import Perceptron
from sklearn.metrics import confusion_matrix
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from lab.cli import main
from lab.lessons.multiclass import digits, own_file, regions, rest, rule
from lab.lessons.multiclass.playing import illustrated
from lab.lessons.multiclass.training import train
from lab.state import classes
from lab.state.box import Box
from lab.views.show import Focus
from scripts.tab import decoded
from simulator import multiclass, one_against_rest
from simulator.relatives.multiclass import clearances
from tests.app.test_cards import opened
from tests.course import course_file
from tests.tab import Tab

THREE = [[2, 0, 1], [-1, 2, -1], [-1, -2, 2]]


def by_the_book(X, y, passes):
    """W after so many passes, and the number of updates."""
    W, updates = np.zeros((y.max() + 1, X.shape[1] + 1)), 0
    for x, own in [*zip(np.c_[X, np.ones(len(X))], y, strict=True)] * passes:
        if (winner := (W @ x).argmax()) != own:
            W[own], W[winner], updates = W[own] + x, W[winner] - x, updates + 1
    return W, updates


def calls(W, X):
    return (np.c_[X, np.ones(len(X))] @ W.T).argmax(axis=1)


def as_file(X, labels):
    rows = [",".join([*map(str, x), str(label)]) for x, label in zip(X.tolist(), labels, strict=True)]
    return "\n".join([",".join([*(f"f{index}" for index in range(X.shape[1])), "label"]), *rows]).encode()


def holds(outlines, spots):
    """(polygons, spots), by counting the edges that a ray crosses."""
    (x0, y0), (x1, y1) = (np.moveaxis(ends, -1, 0)[..., None] for ends in (outlines[:, :-1], outlines[:, 1:]))
    with np.errstate(all="ignore"):
        crosses = ((y0 > spots[:, 1]) != (y1 > spots[:, 1])) & (
            spots[:, 0] < x0 + (spots[:, 1] - y0) * (x1 - x0) / (y1 - y0)
        )
    return crosses.sum(axis=1) % 2 == 1


@pytest.mark.parametrize("count", [2, 3, 5, 9])
def test_each_spot_lies_in_the_outline_that_its_scores_name(count):
    random, view = np.random.RandomState(count), Box(-3, 9, -1, 2)
    lines = random.randint(-2, 3, (60, count, 3)).astype(float)  # Small numbers make twins, zeros and parallels.
    lines[0], spots = 0, random.uniform(-9, 9, (200, 2))
    each = zip(lines, regions.largest_score(lines, view), *regions.claimed(lines, view), strict=True)
    for W, won, alone, nobody, several in each:
        claims = W @ np.c_[spots, np.ones(200)].T > 0
        assert (holds(won, spots) == (calls(W, spots) == np.arange(count)[:, None])).all()
        assert (holds(alone, spots) == (claims & (claims.sum(axis=0) == 1))).all()
        assert (holds(nobody, spots)[0] == ~claims.any(axis=0)).all()
        assert (holds(several, spots).sum(axis=0) == (claims.sum(axis=0) > 1)).all()


@pytest.mark.parametrize("seed", range(5))
def test_one_against_the_rest_is_scikit_learns(seed):
    random = np.random.RandomState(seed)
    X, y = random.randint(-9, 10, (40, 3)), random.choice(["ant", "bee", "cat", "dog"], 40)
    run, peer = one_against_rest(X, y, passes=6), Perceptron(shuffle=False, tol=None, max_iter=6).fit(X, y)
    assert run.last_lines.tolist() == np.c_[peer.coef_, peer.intercept_].tolist()
    assert run.predict(X).tolist() == peer.predict(X).tolist()


def test_any_stretch_of_a_run_is_rebuilt_with_its_predictions():
    random = np.random.RandomState(0)
    X, y, other = random.randint(-5, 6, (30, 2)), np.arange(30) % 4, random.randint(-5, 6, (50, 2))
    run = multiclass(X, y, budget=40)
    lines = [multiclass(X, y, budget=budget).last_lines for budget in range(17, 41)]
    assert run.lines_at(np.arange(17, 41)).tolist() == np.array(lines).tolist()
    assert np.array([*run.predictions(other, 17)]).tolist() == [calls(W, other).tolist() for W in lines]
    assert run.mistakes_on(X, y).tolist() == run.mistakes.tolist()


def test_a_clearance_is_the_distance_to_the_nearest_border():
    lines = np.array([[[0.0, 0, 0], [2, 0, -2], [0, 5, -20]]])  # The borders of the first are x = 1 and y = 4.
    assert clearances(lines, np.array([[-1.0, 0], [-9, 3], [4, 0]]), np.zeros(3, int)).tolist() == [[2, 1, -3]]


def test_clicked_classes_are_trained_exported_and_kept_by_links_scenes_and_lectures():
    tab = Tab("multiclass").do({"kind": "clear"}).add(*THREE, [4, 4, 4])
    tab.do({"kind": "edit", "index": 3, "old": [4, 4, 4], "new": None})
    assert (tab.state["labels"], tab.state["points"]["y"]) == ([1, -1, 2], [1, -1, -1])
    assert tab.readings()["story"][1:] == [
        "Blue: (w, b) ← (0, 0, 0) + (−1, −2, 1) = (−1, −2, 1)",
        "Red: (w, b) ← (1, −2, −1) − (−1, −2, 1) = (2, 0, −2)",
    ]
    steps, points = (b"".join(tab.export(what)).decode().splitlines() for what in ("csv", "points"))
    assert (steps[-1], points[-1]) == ("2,3,Blue,Red,2,0,-2,-1,2,1,-1,-2,1,0", "-1.0,-2.0,Blue")
    assert Tab("multiclass", s=tab.link()).state == Tab().open(b"".join(tab.export("scene"))).state == tab.state
    (card,) = tab.ask("capture", **tab.subject, step=None, layers={}, eye=[], hideFuture=False)["cards"]
    recorded = decoded(tab.ask("record", state={"card": card})["bytes"])["show"]
    traces = [trace for layer in recorded["panels"][0]["layers"] for trace in layer["traces"]]
    assert (recorded["steps"], any(trace["source"] for trace in traces)) == (2, False)


def test_the_playgrounds_points_come_as_red_and_green_and_take_a_third_class():
    tab = Tab().data("XOR")
    copy = {"kind": "copy", "from": tab.subject}
    assert tab.go("multiclass").data("Five clouds").do(copy).readings()["ending"] == "inseparable"
    assert sorted(tab.add([3, 3, 4]).state["labels"]) == [-1, -1, 1, 1, 4]


@pytest.mark.parametrize(
    ("name", "rows", "count"), [("iris.data", 150, 3), ("penguins.csv", None, 3), ("drawdata.csv", None, None)]
)
def test_a_course_file_opens_with_every_class(name, rows, count):
    choices = {"label": 0} if name == "penguins.csv" else {}
    tab = Tab("multiclass", part="file").open(course_file(name).read_bytes(), name, **choices)
    matrix = np.array([row[1:] for row in tab.show().result.rows], int)
    assert (tab.notice, matrix.sum(), len(matrix)) == ("", rows or tab.answer["trainedOn"], count or len(matrix))
    assert len(matrix) > 2
    assert str(matrix.sum() - matrix.trace()) == tab.readings()["readouts"][1]


def test_classes_in_very_different_units_are_standardised_and_offered_it_again_if_that_is_undone():
    points, y, _names = classes.five_clouds()
    tab = Tab("multiclass").open(as_file((points.X * [1000, 1] + [5000, 0]).round(1), y))
    (chip,) = [control for control in tab.show().controls if control.kind == "chip"]
    assert tab.readings()["ending"] == "converged"
    assert tab.set(**{chip.name: chip.value}).readings()["ending"] == "out_of_budget"
    assert Tab("multiclass", s=tab.link()).readings()["ending"] == "out_of_budget"
    assert tab.set(**tab.show().verdict.settings).readings()["ending"] == "converged"


@pytest.mark.parametrize("part", ["regions", "file"])
@pytest.mark.parametrize(("name", "most"), [("penguins.csv", 0), ("iris.data", 5)])
def test_a_course_files_first_run_is_a_good_one(part, name, most):
    tab = Tab("multiclass", part=part).open(course_file(name).read_bytes(), name)
    assert int(tab.readings()["readouts"][1]) <= most


def test_a_file_of_images_with_a_test_file_gives_the_reference_run():
    X, y = load_digits(return_X_y=True)
    tab = Tab("multiclass", part="file")
    test = tab.upload(as_file(X[1200:], y[1200:]))
    tab.open(as_file(X[:1200], y[:1200]), testing="file", test_file=test).set(passes=10, order="cyclic")
    assert tab.readings()["readouts"] == Tab("multiclass", part="digits").readings()["readouts"]
    assert tab.readings()["readouts"][::2] == ["733 of 733", "12.2% (73/597)"]
    assert tab.show().main_panel.kind == "images"
    for picture in ("distances", "confusion"):
        assert tab.set(picture=picture).show().main_panel.kind != "images"


def test_thirty_classes_are_drawn_and_one_more_is_refused_by_name():
    X, tab = np.random.RandomState(0).normal(size=(124, 2)).round(2), Tab("multiclass").set(budget=20)
    tab.open(as_file(X, np.arange(124) % 30), testing="split")
    swatches = {layer.swatch for layer in tab.show().main_panel.layers if layer.name.startswith("class")}
    assert (len(swatches), tab.answer["editing"], tab.answer["trainedOn"]) == (30, None, 93)
    before, changes = tab.state, {"file": tab.upload(too_many := as_file(X, np.arange(124) % 31))}
    assert "limit is 30" in tab.ask("review", draft={}, changes=changes, page="multiclass")["review"]["problem"]
    assert ("limit is 30" in tab.open(too_many).notice, tab.state) == (True, before)


def test_a_classs_name_stays_text():
    names = np.array(["=1+1", "<b>x</b>", "a|b"])[np.arange(9) % 3]
    tab = Tab("multiclass").open(as_file(np.arange(18).reshape(9, 2) % 7, names)).set(picture="confusion", budget=9)
    assert "<b>x" not in str([trace.plotly for layer in tab.show().main_panel.layers for trace in layer.traces])
    for what in ("csv", "points", "weights.csv"):
        cells = [cell for row in csv.reader(io.StringIO(b"".join(tab.export(what)).decode())) for cell in row]
        assert not [cell for cell in cells if cell.startswith("=")]


@pytest.fixture
def command(tmp_path, capsys):
    def command(contents, *flags):
        (tmp_path / "data").write_bytes(contents)
        code = main("run", str(tmp_path / "data"), "--algorithm", "multiclass", *flags)
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if "--json" in flags else out

    return command


def test_the_command_puts_numbers_in_rising_order_and_reads_a_scene(command):
    contents = as_file(np.array([*THREE, *THREE])[:, :2], [2, 9, 10] * 2)
    result = command(contents, "--json")
    assert (result["classes"], result["w"], result["b"]) == (["2", "9", "10"], [[2, 0], [-1, 2], [-1, -2]], [-2, 1, 1])
    assert command(contents).endswith("10: w = (-1, -2), b = 1\nmistakes = 0, converged\n")
    scene = b"".join(Tab("multiclass").data("Three points").export("scene"))
    assert command(scene, "--json")["w"] == result["w"]


def test_the_commands_folds_fit_the_scale_of_the_powers_on_their_own_rows(command):
    X, y = (each[np.random.RandomState(0).permutation(150)] for each in load_iris(return_X_y=True))
    Z, errors = PolynomialFeatures(2, include_bias=False).fit_transform(X), []
    for own in np.array_split(np.arange(150), 4):
        scaler = StandardScaler().fit(others := np.delete(Z, own, axis=0))
        W, _updates = by_the_book(scaler.transform(others), np.delete(y, own), 3)
        errors.append(np.mean(calls(W, scaler.transform(Z[own])) != y[own]))
    result = command(as_file(X, y), "--json", "--folds", "4", "--degree", "2", "--standardize", "--passes", "3")
    assert result["fold_errors"] == pytest.approx(errors)
    assert result["mistakes"] == np.count_nonzero(calls(np.c_[result["w"], result["b"]], Z) != y)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--rate", "2", "--no-bias"], "--rate, --no-bias"),
        (["--positive", "1"], "--positive"),
        (["--order", "batch"], "no batch order"),
        (["--order", "random", "--passes", "2"], "makes no passes"),
        (["--folds", "9"], "9 folds need"),
    ],
)
def test_the_command_refuses_what_makes_no_sense(command, flags, words):
    assert words in command(as_file(np.array([*THREE, *THREE])[:, :2], [1, 2, 3] * 2), *flags)


def test_the_worked_update_is_the_references():
    facts = rule.facts()
    assert [facts[name].tolist() for name in ("before", "after", "raised")] == [[1, -2, -1], [2, 0, -2], [-1, -2, 1]]
    assert [facts[name] for name in ("red", "green", "blue", "red3", "green3", "blue3")] == [0, 6, -6, 2, -2, 0]
    assert (facts["rises"] > 1, train(illustrated(classes.five_clouds())).run.ending) == (True, "converged")


def test_the_worked_update_plays_and_its_table_keeps_the_weights_from_before():
    show = opened("multiclass/regions/work").show()
    _name, before, after = show.grid.rows[0]
    assert (show.steps, before, after.at(0), after.at(1)) == (1, "(1, −2, −1)", "?", "(2, 0, −2)")


def test_the_last_images_of_w_have_no_frames_and_each_row_of_distances_has_its_name():
    tab = Tab("multiclass", part="digits")
    frames = np.array([image.frame.rows for image in tab.show().main_panel.layers[0].strip.images])
    assert np.count_nonzero(frames[:, -2:], axis=0).tolist() == [2, 0]
    names = tab.set(picture="distances").show().main_panel.layers[-1].traces[0].plotly
    assert (names["text"], names["y"].tolist()) == ([f"<b>{digit}</b>" for digit in range(10)], [*range(0, -10, -1)])


def test_a_digits_w_tends_to_be_positive_where_it_has_more_ink_than_the_others():
    X, y = (each[:1200] for each in load_digits(return_X_y=True))
    for digit, w in enumerate(by_the_book(X, y, 10)[0][:, :-1]):
        agrees = w * (X[y == digit].mean(axis=0) - X[y != digit].mean(axis=0))
        assert (agrees > 0).sum() > (agrees < 0).sum() > 0


def test_the_petals_mean_and_spread_are_the_irises():
    scaler = StandardScaler().fit(load_iris().data[:, [own_file.PETAL_LENGTH]])
    assert np.round([*scaler.mean_, *scaler.scale_], 1).tolist() == [own_file.MEAN, own_file.SPREAD]
    assert pytest.approx(1) == (own_file.LENGTH - own_file.MEAN) / own_file.SPREAD


def test_one_against_the_rest_manages_the_clouds_but_not_the_middle_stripe():
    clouds, stripes = classes.three_clouds(), classes.three_stripes()
    endings = [[run.ending for run in one_against_rest(each.points.X, each.classes).runs] for each in (clouds, stripes)]
    assert endings == [["converged"] * 3, ["converged", "inseparable", "converged"]]
    assert (one_against_rest(clouds.points.X, clouds.classes).scores([[0, 0]]) < 0).all()
    stuck = one_against_rest(stripes.points.X, stripes.classes, budget=rest.BUDGET)
    assert (stuck.predict(stripes.points.X[stripes.classes == 0]) == 1).all()
    W, updates = by_the_book(stripes.points.X, stripes.classes, 50)
    assert (calls(W, stripes.points.X).tolist(), updates) == (stripes.classes.tolist(), rest.facts()["updates"])
    assert Tab("multiclass", part="rest").readings()["grid"][0][2:] == [str(rest.facts()["left"]), "0"] != ["0", "0"]


def test_the_digits_commonest_mistake_is_the_one_that_is_asked_about():
    X, y = load_digits(return_X_y=True)
    matrix = confusion_matrix(y[1200:], calls(by_the_book(X[:1200], y[:1200], 10)[0], X[1200:]))
    assert (
        np.array([row[1:] for row in Tab("multiclass", part="digits").show().result.rows], int).tolist()
        == matrix.tolist()
    )
    np.fill_diagonal(matrix, 0)
    assert np.argwhere(matrix == matrix.max()).tolist() == [[digits.TRUE_DIGIT, digits.TAKEN_FOR]]
    assert (matrix.max(), matrix[digits.TAKEN_FOR, digits.TRUE_DIGIT]) == (digits.CONFUSED, digits.CONFUSED_BACK)


def test_setosa_keeps_clear_of_the_edge_and_the_other_irises_overlap():
    trained = own_file.trained_irises()
    run, y = trained.run, trained.data.labels
    nearest = [clearances(run.last_lines[None], trained.data.X, y)[0, y == own].min() for own in range(3)]
    assert (run.ending, len(y)) == ("inseparable", 150)
    assert nearest[1] < 0 < nearest[2] < nearest[0] / 3


def test_one_against_the_rest_offers_only_data_that_it_can_run():
    state = rest.AgainstTheRest()
    offered = state.menus()[0].rows[1][0].options
    assert len(offered) == len(classes.EXAMPLES) - 1
    assert all(rest.rest_show(state.with_example(classes.EXAMPLES[name]()), Focus()).verdict for name in offered)
