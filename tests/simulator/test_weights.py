import numpy as np
import pytest

from simulator import pla
from simulator.analysis.convergence import novikoff
from simulator.analysis.weights import directions, losses, mistakes, sectors, signed_rows

X, Y = np.array([[4.0, -2], [-2, 0], [0, 2], [2, -4]]), np.array([1.0, -1, 1, -1])


def test_the_worked_example_of_weight_space():
    run, Z, bound = pla(X, Y, bias=False), signed_rows(X, Y), novikoff(X, Y, bias=False)
    assert (run.picked + 1).tolist() == [1, 3, 4, 1, 4]
    assert run.weights[1:].tolist() == [[4, -2], [4, 0], [2, 4], [6, 2], [4, 6]]
    assert mistakes(Z, run.weights).tolist() == [4, 2, 2, 1, 1, 0]
    assert losses(Z, run.weights).tolist() == [0, 20, 8, 0, 4, 0]
    assert [bound.gamma**2, bound.radius**2, bound.updates, *bound.best] == pytest.approx(
        [2, 20, 10, 0.5**0.5, 0.5**0.5]
    )
    angles, counts = sectors(Z)
    (wedge,) = np.flatnonzero(counts == 0)
    assert np.tan(angles[wedge : wedge + 2]) == pytest.approx([1 / 2, 2])


@pytest.mark.parametrize("seed", range(30))
def test_every_w_makes_the_mistakes_of_its_sector(seed):
    """Small whole numbers bring parallel edges, twins and a point at the origin."""
    stream = np.random.RandomState(seed)
    X, y = stream.randint(-2, 3, (7, 1 + seed % 2)).astype(float), stream.choice([-1.0, 1], 7)
    angles, counts = sectors(signed_rows(X, y))
    for angle in stream.uniform(angles[0], angles[-1], 40):
        w = directions(angle)
        scores = X @ w if X.shape[1] == 2 else X[:, 0] * w[0] + w[1]
        assert counts[np.searchsorted(angles, angle) - 1] == (y * scores <= 0).sum()
