"""The experiment makes its runs several at a time."""

import numpy as np

from lab.playground.experiment import Experiment
from lab.state import presets
from lab.state.scene import Scene
from simulator import datasets, pocket


def test_run_k_is_pockets_with_the_seed_plus_k():
    experiment = Experiment(Scene(presets.generate(datasets.one_outlier)).with_settings(budget=30, seed=2**32 - 9), 20)
    experiment.advance(np.inf)
    X, y = experiment.data.X, experiment.data.y
    assert [row.seed for row in experiment.rows] == [*range(2**32 - 9, 2**32), *range(11)]
    for row in experiment.rows:
        run = pocket(X, y, "shuffled", budget=30, seed=row.seed)
        errors = run.mistakes[[-1, run.answer]] / len(y)
        assert (row.updates, row.pla_error, row.pocket_error) == (run.updates, *errors)


def test_the_limit_of_work_stops_at_the_run_that_passes_it(monkeypatch):
    monkeypatch.setattr("lab.limits.EXPERIMENT_WORK", 5_000_000)
    experiment = Experiment(Scene(presets.generate(datasets.xor_gate)).with_settings(budget=9), 200)
    experiment.advance(np.inf)
    assert (len(experiment.rows), experiment.work) == (50, 50 * 10 * 10_008)
