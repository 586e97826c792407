"""The homework experiment: repeat the learners over random orders or fresh samples, a little at a time."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lab import limits
from lab.learners.learner import training_data
from lab.learners.perceptron_runs import (
    COST_OF_AN_UPDATE,
    check_convention,
    check_work,
    most_updates,
    why_unfinished,
    with_start,
)
from lab.resources import cache, jobs
from lab.state.scene import Scene, TrainingData
from simulator import Ending, Order, max_margin
from simulator.analysis.experiments import fresh_sample, true_error
from simulator.analysis.repeats import Outcome, outcome, outcomes
from simulator.arrays import Floats
from simulator.conventions import Convention

WORK_AT_ONCE = 4 * 10**8  # multiplications: a few tenths of a second at most
GROWTH = 10  # A few runs say little about the next ones' length, so at most this many times as many follow at once.


class Row(NamedTuple):
    seed: int
    updates: int
    converged: bool
    pla_error: float
    pocket_error: float
    max_margin_error: float
    updates_per_pass: list[int]  # if the budget is in passes


@dataclass(eq=False)
class Experiment:
    scene: Scene
    runs: int
    fresh_size: int = 0  # of each fresh sample; 0 repeats on the scene's points
    rows: list[Row] = field(default_factory=list)
    work: int = 0

    @cached_property
    def data(self) -> TrainingData:
        data = training_data(self.scene)
        check_work(TrainingData(replace(self.scene, order=self.order)))
        return data

    @property
    def order(self) -> Order:
        """On fixed points a deterministic order is replaced by a shuffled one, or every run would be the same."""
        order = self.scene.order
        return order if self.fresh_size or order.is_seeded else Order.SHUFFLED

    @cached_property
    def if_unfinished(self) -> Ending:
        """What it means when a run does not converge. Fresh samples are always separable."""
        return Ending.OUT_OF_BUDGET if self.fresh_size else why_unfinished(self.data)

    @cached_property
    def budget(self) -> int:
        """The default would cut the slow runs short. So where PLA is sure to converge, only the limits bound it."""
        is_bounded = self.scene.passes or self.if_unfinished is Ending.OUT_OF_BUDGET
        if self.scene.budget is not None or not is_bounded:
            return self.scene.budget_without_passes
        return most_updates(*((self.fresh_size, 2) if self.fresh_size else self.data.X.shape))

    @cached_property
    def convention(self) -> Convention:
        """A fresh sample's target line has a b, and the start was chosen for other points."""
        scene = replace(self.scene, order=self.order, budget=self.budget)
        if self.fresh_size:
            scene = replace(scene, through_origin=False, start=())
            check_convention(scene, 2)
        return scene.convention

    @property
    def finished(self) -> bool:
        return len(self.rows) >= self.runs or self.work > limits.EXPERIMENT_WORK

    def column(self, name: str) -> Floats:
        return np.array([getattr(row, name) for row in self.rows])

    def resume(self, seconds: float) -> None:
        """Go on from where the cache has this experiment, and leave it there again."""
        digests = [points.digest for points in (self.scene.points, self.scene.test) if points]
        key = (
            "experiment",
            self.runs,
            self.fresh_size,
            *digests,
            self.scene.points.one_hot,
            *(getattr(self.scene, name) for name in Scene.checks()),
        )
        rows, self.work = cache.recall(key) or ((), 0)
        self.rows = list(rows)
        if not self.finished:
            jobs.defer_if_heavy(np.inf)
            self.advance(seconds)
            cache.keep(key, (tuple(self.rows), self.work))

    def advance(self, seconds: float) -> None:
        """Run k has the seed plus k, so the results do not depend on how the work was cut up."""
        deadline = time.monotonic() + seconds
        while not self.finished and (not self.rows or time.monotonic() < deadline):
            seeds = [(self.scene.seed + len(self.rows) + k) % 2**32 for k in range(self._runs_at_once())]
            results = map(self._run_fresh, seeds) if self.fresh_size else self._run_reordered(seeds)
            cost = (2 * self.fresh_size or self.data.X.size) + COST_OF_AN_UPDATE
            for seed, (run, (of_pla, of_pocket, of_margin)) in zip(seeds, results, strict=True):
                if self.work > limits.EXPERIMENT_WORK:
                    break
                self.rows.append(
                    Row(seed, run.updates, run.converged, of_pla, of_pocket, of_margin, run.updates_per_pass)
                )
                self.work += (run.updates + 1) * cost

    def _runs_at_once(self) -> int:
        """Runs on the same points are quicker together. Those so far say how many more fit in a moment."""
        done = len(self.rows)
        if self.fresh_size or not done:
            return 1
        return max(1, min(self.runs - done, GROWTH * done, WORK_AT_ONCE * done // self.work))

    def _run_reordered(self, seeds: list[int]) -> list[tuple[Outcome, list[float]]]:
        data = self.data
        runs = outcomes(data.X, data.y, with_start(self.convention, self.scene, data.X, data.y), seeds)
        if data.test:
            errors = data.test_mistakes(np.vstack([run.lines for run in runs])).reshape(-1, 2) / len(data.test[1])
        else:
            errors = np.array([run.mistakes for run in runs]) / len(data.y)
        return [(run, [*pair, np.nan]) for run, pair in zip(runs, errors.tolist(), strict=True)]

    def _run_fresh(self, seed: int) -> tuple[Outcome, list[float]]:
        data = fresh_sample(self.fresh_size, seed)
        assert data.target is not None
        run = outcome(data.X, data.y, with_start(self.convention, self.scene, data.X, data.y), seed)
        lines = *run.lines, max_margin(data.X, data.y).lines[-1]
        return run, [true_error(line, data.target) for line in lines]
