"""A network with one hidden layer of tanh units, trained by backpropagation on ½Σ(y − h)²."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, Ints, points, positive_number, random_stream, two_class_points, whole_number
from .features import Scaler
from .mistakes import is_mistake
from .run import Ending, Run

MOMENTUM = 0.9
GOOD_LOSS = 0.01  # for each point


class Pass(NamedTuple):
    hidden: Floats  # (n, units) each unit's output
    output: Floats  # (n,) h
    output_delta: Floats  # (n,) ∂loss/∂(the output unit's sum)
    hidden_delta: Floats  # (n, units) ∂loss/∂(each hidden unit's sum)


def forward(X: Floats, W: Floats, v: Floats) -> tuple[Floats, Floats]:
    """Each row of W is a hidden unit's (*w, b), and v is the output unit's."""
    hidden = np.tanh(X @ W[:, :-1].T + W[:, -1])
    return hidden, np.tanh(hidden @ v[:-1] + v[-1])


def backward(X: Floats, y: Floats, W: Floats, v: Floats) -> Pass:
    """The chain rule, from the output back. The slope of tanh is 1 − tanh²."""
    hidden, output = forward(X, W, v)
    output_delta = (output - y) * (1 - output**2)
    return Pass(hidden, output, output_delta, np.outer(output_delta, v[:-1]) * (1 - hidden**2))


def gradients(X: Floats, backward_pass: Pass) -> tuple[Floats, Floats]:
    """A weight's gradient is its unit's δ times its own input, summed over the points."""
    return (
        np.column_stack([backward_pass.hidden_delta.T @ X, backward_pass.hidden_delta.sum(axis=0)]),
        np.append(backward_pass.output_delta @ backward_pass.hidden, backward_pass.output_delta.sum()),
    )


@dataclass(frozen=True, eq=False, repr=False)
class NetworkRun(Run):
    """A step is one pass over all the points. The weights are for standardised inputs."""

    scaler: Scaler
    hidden_weights: Floats  # (T + 1, units, d + 1)
    output_weights: Floats  # (T + 1, units + 1)

    @property
    def diverged(self) -> bool:
        """Whether the steps were so long that the loss rose above where it began, and the run never recovered."""
        overshot = self.mistakes[-1] and self.losses.max() > 1.1 * self.losses[0]
        return bool(overshot or self.losses[-1] > self.losses[0])

    @property
    def bouncing(self) -> bool:
        """Whether the loss still jumps up in the last fifth of the run."""
        late = self.losses[self.updates * 4 // 5 :]
        return bool((late[1:] > 1.01 * late[:-1]).any())

    @property
    def stuck(self) -> bool:
        """Whether mistakes remain though the loss has all but stopped falling."""
        return bool(self.mistakes[-1] and self.losses[-1] > 0.97 * self.losses[self.updates * 4 // 5])

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, len(self.scaler.mean)))[0])

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        Z = self.scaler.standard(X)
        return np.array([forward(Z, self.hidden_weights[t], self.output_weights[t])[1] for t in steps])


def network(
    X: ArrayLike, y: ArrayLike, hidden: int = 4, seed: int = 0, rate: float = 0.2, budget: int = 1000
) -> NetworkRun:
    """Gradient descent with momentum, until every point is right and the loss is small. `rate` is for each point."""
    (X, y), rate, stream = two_class_points(X, y), positive_number(rate, "rate"), random_stream(seed)
    if whole_number(hidden, "hidden") < 1:
        raise ValueError("hidden must be at least 1")
    scaler = Scaler.fitted(X)
    X = scaler.standard(X)
    W, v = _starting_lines(hidden, X.shape[1], stream), stream.normal(0, 0.1, hidden + 1)
    velocity_W, velocity_v, path = 0 * W, 0 * v, []
    for t in range(whole_number(budget, "budget") + 1):
        progress.report(t / (budget + 1))
        backward_pass = backward(X, y, W, v)
        mistakes, loss = (
            np.count_nonzero(is_mistake(backward_pass.output, y)),
            ((y - backward_pass.output) ** 2).sum() / 2,
        )
        path.append((W, v, mistakes, loss))
        if not mistakes and loss < GOOD_LOSS * len(y):
            break
        slope_W, slope_v = gradients(X, backward_pass)
        velocity_W, velocity_v = (
            MOMENTUM * velocity_W - rate / len(y) * slope_W,
            MOMENTUM * velocity_v - rate / len(y) * slope_v,
        )
        W, v = W + velocity_W, v + velocity_v
    Ws, vs, counts, losses = map(np.array, zip(*path, strict=True))
    return NetworkRun(Ending.OUT_OF_BUDGET if counts[-1] else Ending.CONVERGED, counts, losses, scaler, Ws, vs)


def _starting_lines(units: int, features: int, stream: np.random.RandomState) -> Floats:
    """Random initial weights, with normals spread out evenly. Similar normals often end in a local minimum."""
    normals = stream.standard_normal((units, features))
    for _ in range(3 if units > 2 else 0):
        normals -= normals.mean(axis=0)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    return np.column_stack([normals, stream.uniform(0.3, 1, units)])
