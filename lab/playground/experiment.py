"""The homework experiment: repeat the learners over random orders or fresh samples, a little at a time."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lab import limits
from lab.learners.learner import training_data
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, check_convention, check_work, most_updates, why_unfinished
from lab.resources import cache, jobs
from lab.state.scene import Scene, TrainingData
from simulator import Ending, Order, PocketRun, max_margin, pocket
from simulator.analysis.experiments import fresh_sample, true_error
from simulator.arrays import Floats
from simulator.conventions import Convention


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
        return order if self.fresh_size or order is Order.RANDOM else Order.SHUFFLED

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
            seed = (self.scene.seed + len(self.rows)) % 2**32
            run, (of_pla, of_pocket, of_margin) = (
                self._run_fresh(seed) if self.fresh_size else self._run_reordered(seed)
            )
            converged, passes = run.ending is Ending.CONVERGED, run.updates_per_pass if self.scene.passes else []
            self.rows.append(Row(seed, run.updates, converged, of_pla, of_pocket, of_margin, passes))

    def _learn(self, X: Floats, y: Floats, seed: int) -> PocketRun:
        """Pocket's path is PLA's, so one run gives both."""
        run = pocket(X, y, **vars(self.convention), seed=seed, effort=0)
        self.work += (run.updates + 1) * (X.size + COST_OF_AN_UPDATE)
        return run

    def _run_reordered(self, seed: int) -> tuple[PocketRun, list[float]]:
        data = self.data
        run = self._learn(data.X, data.y, seed)
        both = [run.updates, run.answer]
        errors = (
            data.test_mistakes(run.lines[both]) / len(data.test[1]) if data.test else run.mistakes[both] / len(data.y)
        )
        return run, [*errors, np.nan]

    def _run_fresh(self, seed: int) -> tuple[PocketRun, list[float]]:
        data = fresh_sample(self.fresh_size, seed)
        assert data.target is not None
        run = self._learn(data.X, data.y, seed)
        lines = run.lines[-1], run.lines[run.answer], max_margin(data.X, data.y).lines[-1]
        return run, [true_error(line, data.target) for line in lines]
