"""Whatever the dimension, the split and the units, what is drawn is the classifier."""

import numpy as np
import pytest

from lab import limits
from lab.board import wire
from lab.learners import LEARNERS
from lab.learners.perceptron import PLA
from lab.learners.shows import run_show
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views.show import Focus

LINEAR = [name for name in LEARNERS if name not in ("voted", "kernel")]


def trained_on(rows, features, algorithm="pla", **settings):
    stream = np.random.RandomState(features)
    X = stream.normal(size=(rows, features))
    y = np.sign(X.sum(axis=1) - 0.3)
    X = (X + 0.05 * y[:, None]) * stream.uniform(1, 3, features) + 10
    return LEARNERS[algorithm].train(
        Scene(Points(X, y, Box.fitted(X) if features == 2 else Box())).with_settings(**settings)
    )


def layer(show, name):
    return next(layer for layer in show.panels[0].layers if layer.name == name)


@pytest.mark.parametrize("algorithm", LINEAR)
@pytest.mark.parametrize("features", [1, 2, 3])
def test_the_drawn_line_or_plane_is_where_the_score_is_zero(features, algorithm):
    trained = trained_on(40, features, algorithm=algorithm, standardize=True, holdout=0.25)
    show, (*w, b) = run_show(trained, Focus()), trained.answer
    shape = layer(show, {"pocket": "pocket", "averaged": "average"}.get(algorithm, "line")).traces[-1].plotly
    corners = np.column_stack([shape[axis].rows[-1] for axis in "xyz"[:features]])
    assert corners @ w + b == pytest.approx(0, abs=1e-8)
    wire.encode({"show": show})


@pytest.mark.parametrize("algorithm", LINEAR)
def test_with_more_features_each_point_is_at_its_signed_distance(algorithm):
    trained = trained_on(40, 6, algorithm=algorithm, budget=30)
    show, run = run_show(trained, Focus()), trained.run
    distances = run.scores(trained.data.X) / np.linalg.norm(run.w)
    assert layer(show, "red").traces[0].plotly["x"].rows[-1] == pytest.approx(distances, rel=1e-5)
    assert show.panels[1].layers[0].traces[0].plotly["y"].rows[-1][1::4] == pytest.approx(run.w, rel=1e-5)


def test_held_out_points_get_no_ring_and_give_the_test_error():
    trained = trained_on(40, 2, holdout=0.25, budget=5)
    show, data = run_show(trained, Focus()), trained.data
    wrong = data.points.y * trained.run.scores(data.points.X) <= 0
    assert layer(show, "mistakes").traces[0].only.rows[-1].tolist() == (wrong & ~data.is_test).tolist()
    training, test = (figure.text.values for figure in show.readouts[1:])
    assert (training["all"], test["all"], test["wrong"].rows[-1]) == (30, 10, (wrong & data.is_test).sum())


def test_a_second_files_points_are_drawn_hollow():
    X, y = np.array([[3.0, 3], [4, 3], [1, 1]]), np.array([1.0, 1, -1])
    show = run_show(PLA.train(Scene(Points(X, y), test=Points(X + 0.5, y))), Focus())
    red, green = (layer.traces[0] for layer in show.panels[0].layers if layer.name == "held")
    assert red.plotly["x"][red.only.rows[0]].tolist() == [3.5, 4.5]
    assert green.plotly["y"][green.only.rows[0]].tolist() == [1.5]


@pytest.mark.parametrize(("rows", "features"), [(8000, 2), (6000, 3), (6000, 20), (100, 1000)])
def test_large_data_is_sampled_and_sent_in_windows(rows, features):
    show = run_show(trained_on(rows, features, algorithm="pocket"), Focus())
    assert (show.trained_on, bool(show.caption)) == (rows, rows > limits.DRAWN_POINTS)
    assert len(wire.encode({"show": show})) < 2 * limits.WINDOW_BYTES


def is_inside(trace, row, spots):
    """By the even-odd rule, over an outline of loops with gaps between them."""
    x, y = (trace.plotly[axis].rows[row].astype(float) for axis in "xy")
    with np.errstate(all="ignore"):
        crosses = np.diff(y > spots[:, 1:], axis=1) & np.isfinite(np.diff(y))
        return (crosses & (x[:-1] + np.diff(x) * (spots[:, 1:] - y[:-1]) / np.diff(y) > spots[:, :1])).sum(
            axis=1
        ) % 2 > 0


@pytest.mark.parametrize("features", [1, 2])
@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [
        ("voted", {}),
        ("kernel", {}),
        ("kernel", {"kernel": "rbf"}),
        ("pocket", {"degree": 3}),
        ("max-margin", {"degree": 2}),
    ],
)
def test_a_curved_boundary_is_tinted_as_it_classifies_and_has_no_arrow(features, algorithm, settings):
    trained = trained_on(40, features, algorithm, standardize=True, budget=20, passes=2, **settings)
    show, run = run_show(trained, Focus()), trained.run
    ends = np.array([show.main_panel.layout[axis]["range"] for axis in ("xaxis", "yaxis")])
    spots = np.random.RandomState(0).uniform(*ends.T, (500, 2))
    scores = run.scores_at(run.answers(show.window), trained.data.to_training_units(spots[:, :features]))
    red, green = layer(show, "sides").traces
    for row, truth in enumerate(np.sign(scores)):
        assert np.mean(1 * is_inside(red, row, spots) - is_inside(green, row, spots) != truth) <= 0.02
    assert "normal" not in [each.name for each in show.main_panel.layers]


@pytest.mark.parametrize("algorithm", ["voted", "kernel"])
def test_with_no_hyperplane_and_more_features_each_point_is_at_its_score(algorithm):
    trained = trained_on(40, 3, algorithm, budget=30)
    scores, show = trained.run.scores(trained.data.X), run_show(trained, Focus())
    assert layer(show, "red").traces[0].plotly["x"].rows[-1] == pytest.approx(scores / np.abs(scores).max(), abs=1e-6)
