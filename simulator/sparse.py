"""Counts of words are nearly all 0. Products that skip the zeros matter most in a browser, which has no BLAS."""

from typing import Any, cast

import numpy as np

from .arrays import Floats

LARGE = 200_000  # numbers
SPARSE = 1 / 16  # the share of them that are not 0
FEW_PRODUCTS = 10  # Finding the zeros takes as long as this many.


class Sparse:
    """A matrix with a quicker `@`. For anything else it is the array that it was made from."""

    __array_priority__ = 1  # so that an array on the left of `@` leaves the product to this class

    def __init__(self, X: Floats) -> None:
        self.X, self.shape = X, X.shape
        self.rows, self.columns = X.nonzero()
        self.values = X[self.rows, self.columns]

    def __matmul__(self, w: Floats) -> Floats:
        return np.asarray(np.bincount(self.rows, self.values * w[self.columns], len(self.X)), float)

    def __rmatmul__(self, v: Floats) -> Floats:
        if v.ndim > 1:
            return np.array([row @ self for row in v])
        return np.asarray(np.bincount(self.columns, self.values * v[self.rows], self.shape[1]), float)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Floats:
        return np.array(self.X, dtype, copy=True) if copy else np.asarray(self.X, dtype)

    def __getitem__(self, index: Any) -> Any:
        return self.X[index]

    def __len__(self) -> int:
        return len(self.X)


def for_products(X: Floats, products: float = np.inf) -> Floats:
    """X, in whichever form is quicker for so many products with a vector."""
    if X.size < LARGE or products <= FEW_PRODUCTS or np.count_nonzero(X) > SPARSE * X.size:
        return X
    return cast(Floats, Sparse(X))
