"""The homework experiment: repeat the learners over random orders or fresh samples, a little at a time."""

import time
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lab import limits
from lab.learners.learner import training_data
from lab.learners.perceptron import COST_OF_AN_UPDATE, check_work, most_updates, why_unfinished
from lab.resources import cache, jobs
from lab.state.scene import Scene, TrainingData
from simulator import Ending, Order, max_margin, pocket
from simulator.arrays import Floats
from simulator.experiments import fresh_sample, true_error

COLUMNS = ("seed", "updates", "converged", "pla_error", "pocket_error", "max_margin_error")


@dataclass(eq=False)
class Experiment:
    scene: Scene
    runs: int
    fresh_size: int = 0  # of each fresh sample; 0 repeats on the scene's points
    rows: list[tuple[float, ...]] = field(default_factory=list)
    work: int = 0

    @cached_property
    def data(self) -> TrainingData:
        data = training_data(self.scene)
        check_work(data)
        return data

    @property
    def order(self) -> Order:
        """An order with no chance in it would give one run again and again."""
        order = self.scene.order
        return order if self.fresh_size or order is Order.RANDOM else Order.SHUFFLED

    @cached_property
    def if_unfinished(self) -> Ending:
        """What it means when a run does not converge. Fresh samples are always separable."""
        return Ending.OUT_OF_BUDGET if self.fresh_size else why_unfinished(self.data)

    @cached_property
    def budget(self) -> int:
        """The default would cut the slow runs short. So where PLA is sure to converge, only the limits bound it."""
        if self.scene.budget != Scene.budget or self.if_unfinished is not Ending.OUT_OF_BUDGET:
            return self.scene.budget
        return most_updates(*((self.fresh_size, 2) if self.fresh_size else self.data.X.shape))

    @property
    def finished(self) -> bool:
        return len(self.rows) >= self.runs or self.work > limits.EXPERIMENT_WORK

    def column(self, name: str) -> Floats:
        return np.array([row[COLUMNS.index(name)] for row in self.rows])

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
            jobs.announce(np.inf)
            self.advance(seconds)
            cache.keep(key, (tuple(self.rows), self.work))

    def advance(self, seconds: float) -> None:
        """Run k has the seed plus k, so the results do not depend on how the work was cut up."""
        deadline = time.monotonic() + seconds
        while not self.finished and (not self.rows or time.monotonic() < deadline):
            seed = (self.scene.seed + len(self.rows)) % 2**32
            self.rows.append((seed, *(self._fresh(seed) if self.fresh_size else self._reordered(seed))))

    def _learn(
        self, X: Floats, y: Floats, seed: int, start: tuple[float, ...] = ()
    ) -> tuple[int, bool, Floats, list[int]]:
        """Pocket's path is PLA's, so one run gives both: their lines and their mistakes, PLA's first."""
        settings = self.scene
        run = pocket(
            X,
            y,
            self.order,
            settings.rate,
            self.budget,
            seed,
            on_line=settings.on_line,
            start=start or None,
            bias=bool(self.fresh_size) or not settings.through_origin,
            effort=0,
        )
        self.work += (run.updates + 1) * (X.size + COST_OF_AN_UPDATE)
        both = [run.updates, run.answer]
        return run.updates, run.ending is Ending.CONVERGED, run.lines[both], run.mistakes[both].tolist()

    def _reordered(self, seed: int) -> tuple[float, ...]:
        data = self.data
        updates, converged, lines, mistakes = self._learn(data.X, data.y, seed, self.scene.start)
        errors = data.test_mistakes(lines) / len(data.test[1]) if data.test else np.array(mistakes) / len(data.y)
        return updates, converged, *errors, np.nan

    def _fresh(self, seed: int) -> tuple[float, ...]:
        data = fresh_sample(self.fresh_size, seed)
        assert data.target is not None
        updates, converged, lines, _mistakes = self._learn(data.X, data.y, seed)
        return (
            updates,
            converged,
            *(true_error(line, data.target) for line in [*lines, max_margin(data.X, data.y).lines[-1]]),
        )
