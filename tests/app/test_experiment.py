"""The homework experiments, against the published figures. Each tolerance is about four standard errors."""

import numpy as np
import pytest

from lab.playground.experiment import Experiment
from lab.state import presets
from lab.state.points import Points
from lab.state.scene import Scene
from simulator import datasets
from tests.course import course_table


def finished(points, test=None, runs=0, fresh_size=0, **settings):
    experiment = Experiment(Scene(points, test).changed(**settings), runs, fresh_size)
    experiment.advance(np.inf)
    return experiment


def test_shuffled_runs_on_lins_homework_average_40_updates():
    updates = finished(Points(*course_table("hw1_15_train.dat")), runs=500, fresh_size=0).column("updates")
    assert updates.mean() == pytest.approx(40, abs=2.2)


def test_test_errors_on_lins_noisy_homework():
    train, test = (Points(*course_table(f"hw1_18_{part}.dat")) for part in ("train", "test"))
    short, long = (finished(train, test, order="random", budget=budget, runs=300, fresh_size=0) for budget in (50, 100))
    assert short.column("pocket_error").mean() == pytest.approx(0.133, abs=0.007)
    assert short.column("pla_error").mean() == pytest.approx(0.35, abs=0.04)
    assert long.column("pocket_error").mean() == pytest.approx(0.116, abs=0.004)
    assert not short.column("converged").any()


@pytest.mark.parametrize(("size", "updates", "error"), [(10, (7, 14), 0.11), (100, (80, 170), 0.013)])
def test_fresh_samples_from_a_target_line(size, updates, error):
    points = presets.generated(datasets.warm_up)
    experiment = finished(points, order="random", budget=100_000, runs=500, fresh_size=size)
    assert updates[0] < experiment.column("updates").mean() < updates[1]
    assert experiment.column("pla_error").mean() == pytest.approx(error, rel=0.15)
    better = experiment.column("max_margin_error") < experiment.column("pla_error")
    assert better.mean() == pytest.approx(0.62, abs=0.09)


def test_results_do_not_depend_on_how_the_work_is_cut_up():
    whole = finished(presets.generated(datasets.thin_gap), runs=20, fresh_size=0)
    sliced = Experiment(whole.scene, 20)
    while not sliced.finished:
        sliced.resume(0.001)
    assert np.array_equal(sliced.rows, whole.rows, equal_nan=True)
