import numpy as np
import pytest

from simulator import Ending, averaged, logistic, mira, pla, sparse, voted
from simulator.arrays import random_stream
from simulator.svm.hulls import separable, share_a_spot


def word_counts():
    stream = random_stream(4)
    X = stream.poisson(0.02, (1000, 200)).astype(float)
    X[:2] = 0
    return X, np.append([1, -1], np.where(X[2:] @ stream.normal(size=200) > 0, 1, -1))


def test_products_that_skip_the_zeros_are_numpys():
    X, stream = word_counts()[0], random_stream(5)
    quick, w, several = sparse.for_products(X), stream.normal(size=200), stream.normal(size=(3, 1000))
    assert isinstance(quick, sparse.Sparse)
    assert quick @ w == pytest.approx(X @ w)
    assert several @ quick == pytest.approx(several @ X)


@pytest.mark.parametrize(
    ("learn", "settings"),
    [
        (pla, {"budget": 60}),
        (pla, {"budget": 60, "exact": False, "rate": 0.1}),
        (averaged, {"passes": 1}),
        (voted, {"passes": 1}),
        (mira, {"budget": 60}),
        (logistic, {"budget": 20, "method": "gradient"}),
    ],
)
def test_a_run_on_counts_of_words_is_the_same_with_every_zero_multiplied(learn, settings, monkeypatch):
    X, y = word_counts()
    quick = learn(X, y, **settings)
    monkeypatch.setattr(sparse, "LARGE", np.inf)
    plain = learn(X, y, **settings)
    assert quick.ending is plain.ending is Ending.INSEPARABLE
    assert quick.mistakes.tolist() == plain.mistakes.tolist()
    assert quick.scores(X) == pytest.approx(plain.scores(X))


def test_both_classes_on_one_spot_settle_separability_with_no_search():
    X, y = word_counts()
    X[1] = -0.0
    assert separable(X, y, effort=0) is False
    assert not share_a_spot(np.array([[0.0, 1], [1, 0], [0, 1]]), np.array([1, -1, 1]))
